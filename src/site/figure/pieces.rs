//! Draws what a place holds.

use super::{Canvas, State, Subject, text_width};
use crate::engine::presentation::{Content, Look, Piece, Place, Tile};

impl Subject<'_> {
    /// Within a cell of this side. Returns whether there was a piece to draw, present or just taken.
    pub(super) fn piece(&self, place: &Place, (x, y): (i64, i64), side: i64, canvas: &mut Canvas) -> bool {
        let state = self.state(place);
        let Content::Piece(Piece { look, text, .. }) =
            (if state == State::Taken { self.earlier(place) } else { &place.content })
        else {
            return false;
        };
        let (half, radius, class) = (side / 2, (side * 3 / 8).max(super::RADIUS), format!("look-{}", look.name()));
        let square = |margin: i64| [x - half + margin, y - half + margin, side - 2 * margin, side - 2 * margin];
        match (look, state) {
            (Look::Chocolate | Look::Block, State::Taken) => canvas.rectangle("taken", square(1)),
            (Look::Stone, _) | (_, State::Taken) => canvas.stone(x, y, super::RADIUS, state),
            (Look::Chocolate, _) => canvas.rectangle("chocolate", square(1)),
            (Look::Poison, _) => canvas.rectangle("chocolate corner", square(1)),
            (Look::Block, _) => canvas.rectangle(&format!("piece {class}"), square(2)),
            (Look::Card, _) => canvas.rectangle("piece look-white", [x - half + 2, y - 20, side - 4, 40]),
            (Look::X, _) => {
                let arm = radius * 2 / 3;
                canvas.path(
                    &format!("stroke {class}"),
                    &format!("M{},{}l{2},{2}m0,-{2}l-{2},{2}", x - arm, y - arm, 2 * arm),
                );
            }
            (Look::O, _) => canvas.circle(&format!("stroke {class}"), x, y, radius * 3 / 4),
            (Look::Text | Look::Chalk | Look::Called, _) => {}
            _ => canvas.circle(&format!("piece {class}"), x, y, radius),
        }
        // A stone shows that it is new by its colour; any other has a colour of its own.
        match (state, look, place.tile) {
            (State::New, Look::Card, _) => canvas.rectangle("fresh", [x - half + 2, y - 20, side - 4, 40]),
            (State::Kept | State::Taken, ..) | (_, Look::Stone, _) => {}
            (.., Some(Tile::Square)) => canvas.rectangle("fresh", square(1)),
            _ => canvas.circle("fresh", x, y, radius + 3),
        }
        if let Some(text) = text.as_ref().filter(|_| state != State::Taken).map(|text| self.say(text)) {
            let room = if matches!(look, Look::Card | Look::Text) { side } else { 2 * radius };
            let size = if text_width(&text) > room - 4 { " small" } else { "" };
            canvas.text(&format!("face {class}{size}"), x, y, text);
        }
        true
    }
}
