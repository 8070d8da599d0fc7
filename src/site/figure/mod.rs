//! Draws a scene as SVG. Colours are the style sheet's, through the classes set here.

mod canvas;
mod cells;
mod heaps;
mod pieces;
mod plane;
#[cfg(test)]
mod tests;

use super::escaped;
use crate::engine::presentation::{Content, Layout, Panel, Place, Scene, Tile};
use crate::words::{Lang, Phrase};
use canvas::{Canvas, text_width};

/// From one stone's centre to the next.
const PITCH: i64 = 25;
const RADIUS: i64 = 11;
/// The side of a cell.
const CELL: i64 = 34;
/// More heaps or cells in a line than this are given in words alone.
const MOST_SLOTS: usize = 100;

pub struct Figure<'a> {
    pub scene: &'a Scene,
    /// The scene that a move has just left, so that what it changed can be marked.
    pub before: Option<&'a Scene>,
    /// What it shows, for a reader who cannot see it.
    pub label: &'a str,
    /// Whether to group each heap's stones by powers of two.
    pub in_binary: bool,
    pub lang: Lang,
}

/// One panel of a figure.
struct Subject<'a> {
    panel: &'a Panel,
    before: Option<&'a Panel>,
    in_binary: bool,
    lang: Lang,
}

/// How something stands after a move.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Kept,
    Taken,
    New,
}

impl Figure<'_> {
    /// A picture for each panel, so that they wrap on a narrow page. `None` if there is too much to draw, or nothing.
    pub fn draw(&self) -> Option<String> {
        let (label, mut pictures) = (escaped(self.label), Vec::new());
        for (index, panel) in self.scene.panels.iter().enumerate() {
            let before = self.before.and_then(|before| before.panels.get(index));
            let Canvas { body, width, height } =
                Subject { panel, before, in_binary: self.in_binary, lang: self.lang }.draw()?;
            let role = if index == 0 {
                format!("role=\"img\" aria-label=\"{label}\"")
            } else {
                "aria-hidden=\"true\"".to_owned()
            };
            pictures.push(format!(
                "<svg class=\"figure\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" {role}>{body}</svg>"
            ));
        }
        Some(pictures.concat())
    }
}

impl Subject<'_> {
    fn draw(&self) -> Option<Canvas> {
        let (Panel { frame, places }, mut canvas) = (self.panel, Canvas::default());
        let is_number_line = places.iter().any(|place| place.tile == Some(Tile::Goal));
        match &frame.layout {
            _ if places.is_empty() && frame.title.is_none() => return None,
            _ if places.is_empty() => {
                canvas.text("label", CELL, CELL / 2, self.say(&crate::words::phrase!(AnswerNone)))
            }
            Layout::Plane { .. } => plane::draw(self, &mut canvas)?,
            _ if is_number_line => cells::number_line(self, &mut canvas),
            _ if places.len() > MOST_SLOTS => return None,
            Layout::Stairs if self.has_small_piles() => heaps::stairs(self, &mut canvas),
            Layout::Stacks if self.has_small_piles() => heaps::stacks(self, &mut canvas),
            Layout::Heaps | Layout::Stairs | Layout::Stacks => heaps::rows(self, &mut canvas),
            Layout::Row => cells::row(self, &mut canvas),
            Layout::Ring => cells::ring(self, &mut canvas),
            Layout::Blackboard => cells::blackboard(self, &mut canvas),
        }
        let [title, note] = [&frame.title, &frame.note].map(|text| text.as_ref().map(|text| self.say(text)));
        Some(canvas.captioned(title, note))
    }

    fn say(&self, phrase: &Phrase) -> String {
        self.lang.say(phrase)
    }

    /// What is printed by a place.
    fn label(&self, place: &Place) -> String {
        place.label.as_ref().map(|label| self.say(label)).unwrap_or_default()
    }

    /// What a place held before the move.
    fn earlier<'p>(&'p self, place: &'p Place) -> &'p Content {
        // Of a row that has closed up, nothing can be told by its spot.
        let keeps_spots = |before: &&Panel| before.places.len() == self.panel.places.len() || place.tile.is_some();
        let before = self.before.filter(|_| !self.panel.frame.is_sorted).filter(keeps_spots);
        &before
            .and_then(|before| before.places.iter().find(|earlier| earlier.spot == place.spot))
            .unwrap_or(place)
            .content
    }

    /// Where the places are sorted anew, whether the move made what one holds.
    fn is_new(&self, place: &Place) -> bool {
        let copies = |places: &[Place]| places.iter().filter(|other| other.content == place.content).count();
        let is_extra = |before: &Panel| copies(&self.panel.places[..=place.spot.slot]) > copies(&before.places);
        self.panel.frame.is_sorted && self.before.is_some_and(is_extra)
    }

    /// Of what a place holds, or has just held.
    fn state(&self, place: &Place) -> State {
        match (&place.content, self.earlier(place)) {
            (now, before) if now == before && !self.is_new(place) => State::Kept,
            (Content::Empty, _) => State::Taken,
            _ => State::New,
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

/// The point `index` of `count` round a circle, clockwise from the top.
fn on_circle(centre: i64, radius: i64, index: usize, count: usize) -> (i64, i64) {
    let angle = std::f64::consts::TAU * index as f64 / count as f64;
    // The nudge keeps a half from rounding differently with another platform's sine.
    let offset = |fraction: f64| (radius as f64 * fraction + 1e-6).round() as i64;
    (centre + offset(angle.sin()), centre - offset(angle.cos()))
}
