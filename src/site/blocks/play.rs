//! A playable board: a still picture, until a script brings it to life.

use super::Draft;
use crate::site::board_data::key;
use crate::site::prose::Writer;
use crate::verify::blocks::play::Play;
use serde_json::json;

impl Writer<'_> {
    pub(super) fn play(&mut self, play: &Play, draft: &mut Draft) {
        draft.context.insert("picture", &self.picture(&play.picture, None, None));
        if self.is_live() {
            let (game, position) =
                (self.game_data(draft, Some(&play.graph)), draft.game().map(|game| key(game, &play.position)));
            draft.set_data(&json!({ "game": game, "position": position, "opponent": play.opponent }));
        }
    }
}
