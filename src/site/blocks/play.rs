//! A playable board: a still picture, until a script brings it to life.

use super::Scene;
use crate::site::board_data::key;
use crate::site::prose::Writer;
use crate::verify::blocks::play::Play;
use serde_json::json;

impl Writer<'_> {
    pub(super) fn play(&mut self, play: &Play, scene: &mut Scene) {
        scene.context.insert("picture", &self.picture(scene, &play.position, None, None));
        if self.is_live() {
            let game = self.game_data(scene, Some(&play.graph));
            scene.set_data(&json!({ "game": game, "position": key(&play.position), "opponent": play.opponent }));
        }
    }
}
