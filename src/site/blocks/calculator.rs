//! A calculator, with its opening position worked out.

use super::Scene;
use crate::site::board_data::key;
use crate::site::prose::Writer;
use crate::verify::blocks::calculator::Calculator;
use serde_json::json;

impl Writer<'_> {
    pub(super) fn calculator(&self, Calculator { analysis, working }: &Calculator, scene: &mut Scene) {
        scene.context.insert("picture", &self.picture(scene, &analysis.position, None, Some(working)));
        scene.context.insert("account", &self.sentence(&analysis.account()));
        if self.is_live() {
            scene.set_data(&json!({ "position": key(&analysis.position), "misere": analysis.game.is_misere() }));
        }
    }
}
