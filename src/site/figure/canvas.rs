//! The shapes of one SVG picture, and the room that they take.

use super::State;
use crate::site::escaped;
use std::fmt::{Display, Write};

/// The height of a title or a note.
const CAPTION: i64 = 22;

#[derive(Default)]
pub struct Canvas {
    pub body: String,
    pub width: i64,
    pub height: i64,
}

impl Canvas {
    /// Makes room up to a point.
    pub fn reach(&mut self, x: i64, y: i64) {
        (self.width, self.height) = (self.width.max(x), self.height.max(y));
    }

    pub(super) fn stone(&mut self, x: i64, y: i64, radius: i64, state: State) {
        let class = match state {
            State::Kept => "",
            State::Taken => " class=\"taken\"",
            State::New => " class=\"new\"",
        };
        _ = write!(self.body, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{class}/>");
        self.reach(x + radius + 2, y + radius + 2);
    }

    pub fn circle(&mut self, class: &str, x: i64, y: i64, radius: i64) {
        _ = write!(self.body, "<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>");
        self.reach(x + radius + 2, y + radius + 2);
    }

    pub fn rectangle(&mut self, class: &str, bounds: [i64; 4]) {
        self.rounded(class, bounds, 4);
    }

    pub fn rounded(&mut self, class: &str, [x, y, width, height]: [i64; 4], corner: i64) {
        _ = write!(
            self.body,
            "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{corner}\"/>"
        );
        self.reach(x + width + 1, y + height + 1);
    }

    /// It takes no room of its own.
    pub fn path(&mut self, class: &str, path: &str) {
        _ = write!(self.body, "<path class=\"{class}\" d=\"{path}\"/>");
    }

    /// The picture with a line of text above and below it, all centred.
    pub fn captioned(self, title: Option<String>, note: Option<String>) -> Self {
        let width = [&title, &note].into_iter().flatten().map(|text| text_width(text) + 4).fold(self.width, i64::max);
        let (left, top) = ((width - self.width) / 2, if title.is_some() { CAPTION } else { 0 });
        let body = if left + top == 0 {
            self.body
        } else {
            format!("<g transform=\"translate({left} {top})\">{}</g>", self.body)
        };
        let mut whole = Self { body, width, height: top + self.height };
        for (text, y) in [(title, CAPTION / 2 - 2), (note, whole.height + CAPTION / 2 + 1)] {
            text.into_iter().for_each(|text| whole.text("label", width / 2, y, text));
        }
        whole
    }

    /// Centred on the point.
    pub fn text(&mut self, class: &str, x: i64, y: i64, text: impl Display) {
        let text = text.to_string();
        _ = write!(self.body, "<text class=\"{class}\" x=\"{x}\" y=\"{}\">{}</text>", y + 5, escaped(&text));
        self.reach(x + text_width(&text) / 2 + 2, y + 10);
    }
}

/// Generous, since the font is not known here.
pub fn text_width(text: &str) -> i64 {
    text.chars().map(|letter| if letter.is_ascii() { 9 } else { 14 }).sum()
}
