//! A calculator, with its opening position worked out.

use super::Draft;
use crate::site::board_data::key;
use crate::site::prose::Writer;
use crate::verify::blocks::calculator::Calculator;
use serde_json::json;

impl Writer<'_> {
    pub(super) fn calculator(&self, calculator: &Calculator, draft: &mut Draft) {
        draft.context.insert("picture", &self.picture(&calculator.picture, None, Some(&calculator.working)));
        draft.context.insert("account", &self.sentence(&calculator.account));
        if let Some(game) = draft.game().filter(|_| self.is_live()) {
            draft.set_data(&json!({ "position": key(game, &calculator.position), "misere": game.is_misere() }));
        }
    }
}
