//! Draws a position as SVG. Colours are the style sheet's, through the classes set here.

mod cells;
mod heaps;
#[cfg(test)]
mod tests;

use super::escaped;
use crate::engine::Shape;
use crate::words::{Lang, phrase};
use std::fmt::{Display, Write};

/// From one stone's centre to the next.
const PITCH: i64 = 25;
const RADIUS: i64 = 11;
/// A position with more numbers than this is given in figures alone.
const MOST_SLOTS: usize = 100;

pub struct Subject<'a> {
    pub shape: Shape,
    pub position: &'a [u64],
    /// The position that a move has just left, so that what it changed can be marked.
    pub before: Option<&'a [u64]>,
    /// Whether the game sorts its positions, so that numbers do not keep their places.
    pub is_sorted: bool,
    /// Whether to group each heap's stones by powers of two.
    pub in_binary: bool,
    pub lang: Lang,
}

/// How something stands after a move.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Kept,
    Taken,
    New,
}

#[derive(Default)]
struct Canvas {
    body: String,
    width: i64,
    height: i64,
}

pub fn draw(subject: &Subject) -> Option<String> {
    if subject.position.is_empty() || subject.position.len() > MOST_SLOTS {
        return None;
    }
    let mut canvas = Canvas::default();
    match subject.shape {
        Shape::Stairs if subject.has_small_piles() => heaps::stairs(subject, &mut canvas),
        Shape::Stacks if subject.has_small_piles() => heaps::stacks(subject, &mut canvas),
        Shape::Heaps | Shape::Building | Shape::Limited | Shape::Stairs | Shape::Stacks => {
            heaps::rows(subject, &mut canvas)
        }
        Shape::Cells => cells::strip(subject, &mut canvas),
        Shape::Grid { columns } => cells::grid(subject, columns, &mut canvas),
        Shape::Ring => cells::ring(subject, &mut canvas),
        Shape::Numbers => cells::blackboard(subject, &mut canvas),
        Shape::Chocolate => cells::chocolate(subject, &mut canvas)?,
        Shape::Line { end } => cells::number_line(subject, end, &mut canvas),
    }
    let Canvas { body, width, height } = canvas;
    let label = escaped(&subject.lang.say(&phrase!(FigureLabel, position = subject.position)));
    Some(format!(
        "<svg class=\"figure\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"img\" aria-label=\"{label}\">{body}</svg>"
    ))
}

impl Subject<'_> {
    /// What the number in a slot was before the move.
    fn earlier(&self, slot: usize) -> u64 {
        let same_places = self.before.filter(|before| !self.is_sorted && before.len() == self.position.len());
        same_places.unwrap_or(self.position)[slot]
    }

    /// In a game that sorts its positions, whether the move made the number in a slot.
    fn is_new(&self, slot: usize) -> bool {
        let copies = |numbers: &[u64]| numbers.iter().filter(|&&number| number == self.position[slot]).count();
        self.is_sorted && self.before.is_some_and(|before| copies(&self.position[..=slot]) > copies(before))
    }

    /// Of a slot's stone, counted from 0.
    fn state(&self, slot: usize, stone: u64) -> State {
        if stone >= self.position[slot] {
            State::Taken
        } else if stone >= self.earlier(slot) || self.is_new(slot) {
            State::New
        } else {
            State::Kept
        }
    }
}

impl State {
    fn class(self) -> &'static str {
        match self {
            Self::Kept => "",
            Self::Taken => " taken",
            Self::New => " new",
        }
    }
}

impl Canvas {
    /// Makes room up to a point.
    fn reach(&mut self, x: i64, y: i64) {
        (self.width, self.height) = (self.width.max(x), self.height.max(y));
    }

    fn stone(&mut self, x: i64, y: i64, radius: i64, state: State) {
        let class = match state {
            State::Kept => "",
            State::Taken => " class=\"taken\"",
            State::New => " class=\"new\"",
        };
        _ = write!(self.body, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{class}/>");
        self.reach(x + radius + 2, y + radius + 2);
    }

    fn circle(&mut self, class: &str, x: i64, y: i64, radius: i64) {
        _ = write!(self.body, "<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>");
        self.reach(x + radius + 2, y + radius + 2);
    }

    fn rectangle(&mut self, class: &str, bounds: [i64; 4]) {
        self.rounded(class, bounds, 4);
    }

    fn rounded(&mut self, class: &str, [x, y, width, height]: [i64; 4], corner: i64) {
        _ = write!(
            self.body,
            "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{corner}\"/>"
        );
        self.reach(x + width + 1, y + height + 1);
    }

    /// Centred on the point.
    fn text(&mut self, class: &str, x: i64, y: i64, text: impl Display) {
        let text = text.to_string();
        _ = write!(self.body, "<text class=\"{class}\" x=\"{x}\" y=\"{}\">{}</text>", y + 5, escaped(&text));
        self.reach(x + text_width(&text) / 2 + 2, y + 10);
    }
}

/// Generous, since the font is not known here.
fn text_width(text: &str) -> i64 {
    text.chars().map(|letter| if letter.is_ascii() { 9 } else { 14 }).sum()
}

/// The point `index` of `count` round a circle, clockwise from the top.
fn on_circle(centre: i64, radius: i64, index: usize, count: usize) -> (i64, i64) {
    let angle = std::f64::consts::TAU * index as f64 / count as f64;
    // The nudge keeps a half from rounding differently with another platform's sine.
    let offset = |fraction: f64| (radius as f64 * fraction + 1e-6).round() as i64;
    (centre + offset(angle.sin()), centre - offset(angle.cos()))
}
