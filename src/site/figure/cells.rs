//! Figures of places in a row or a ring, on a blackboard or along a number line.

use super::{CELL, Canvas, PITCH, RADIUS, State, Subject, on_circle, text_width};
use crate::engine::presentation::{Look, Place, Tile};

impl Subject<'_> {
    /// What is written on a place's piece.
    fn face(&self, place: &Place) -> String {
        place.piece().and_then(|piece| piece.text.as_ref()).map(|text| self.say(text)).unwrap_or_default()
    }

    fn widest(&self, text: impl Fn(&Self, &Place) -> String) -> i64 {
        self.panel.places.iter().map(|place| text_width(&text(self, place))).max().unwrap_or(0)
    }
}

/// Labelled places in a line that wraps.
pub fn row(subject: &Subject, canvas: &mut Canvas) {
    const WIDEST: i64 = 12 * 28;
    let places = &subject.panel.places;
    let has_cards = places.iter().any(|place| place.piece().is_some_and(|piece| piece.look == Look::Card));
    let side = match (has_cards, places.len()) {
        (true, _) => CELL.max(subject.widest(Subject::face) + 12),
        (_, ..=8) => CELL,
        _ => 28,
    };
    let (pitch, height) = (side.max(subject.widest(Subject::label)), if has_cards { 42 } else { side });
    let line = (WIDEST / pitch).max(1);
    for (index, place) in (0..).zip(places) {
        let (left, top) = (1 + index % line * pitch, 1 + index / line * (height + 26));
        if place.tile.is_some() {
            canvas.rounded("square", [left, top, pitch, height], 0);
        }
        subject.piece(place, (left + pitch / 2, top + height / 2), side, canvas);
        if place.label.is_some() {
            canvas.text("label", left + pitch / 2, top + height + 11, subject.label(place));
        }
    }
}

pub fn ring(subject: &Subject, canvas: &mut Canvas) {
    let (count, overhang) = (subject.panel.places.len(), (subject.widest(Subject::label) / 2 - 9).max(0));
    let radius = (count as i64 * (PITCH + 6) / 6).max(44);
    let centre = radius + 38 + 2 * overhang;
    canvas.circle("track", centre, centre, radius);
    for (index, place) in subject.panel.places.iter().enumerate() {
        let (x, y) = on_circle(centre, radius, index, count);
        if !subject.piece(place, (x, y), 28, canvas) {
            canvas.circle("empty", x, y, RADIUS / 2);
        }
        let (x, y) = on_circle(centre, radius + 26 + overhang, index, count);
        canvas.text("label", x, y, subject.label(place));
    }
    canvas.reach(2 * centre, 2 * centre);
}

pub fn blackboard(subject: &Subject, canvas: &mut Canvas) {
    const WIDEST: i64 = 8 * CELL;
    let (places, pitch) = (&subject.panel.places, CELL.max(subject.widest(Subject::face) + 16));
    let lines = places.len().div_ceil((WIDEST / pitch).max(1) as usize);
    let (columns, lines) = (places.len().div_ceil(lines) as i64, lines as i64);
    canvas.rectangle("blackboard", [3, 3, columns * pitch + 20, lines * CELL + 20]);
    canvas.reach(canvas.width + 3, canvas.height + 3);
    for (index, place) in (0..).zip(places) {
        let (x, y) = (13 + index % columns * pitch + pitch / 2, 13 + index / columns * CELL + CELL / 2);
        canvas.text(&format!("chalk{}", subject.state(place).class()), x, y, subject.face(place));
    }
}

/// Boxes with their labels inside, which fill as they are called.
pub fn number_line(subject: &Subject, canvas: &mut Canvas) {
    let pitch = subject.widest(Subject::label).max(18) + 12;
    let columns = (300 / pitch).max(1);
    for (index, place) in (0..).zip(&subject.panel.places) {
        let (left, top) = (1 + index % columns * pitch, 1 + index / columns * CELL);
        let (x, y, is_called) = (left + pitch / 2 - 1, top + CELL / 2 - 1, place.piece().is_some());
        if place.tile.is_none() {
            canvas.text("label", x, y, subject.label(place));
            continue;
        }
        let (state, goal) = (subject.state(place), if place.tile == Some(Tile::Goal) { " goal" } else { "" });
        let fill = if is_called { "called" } else { "cell" };
        canvas.rectangle(
            &format!("{fill}{}{goal}", if state == State::New { " new" } else { "" }),
            [left, top, pitch - 3, CELL - 3],
        );
        canvas.text(if is_called { "height" } else { "count" }, x, y, subject.label(place));
    }
}
