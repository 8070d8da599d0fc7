//! Draws a scene and a binary table for a terminal.

mod plane;

use crate::engine::presentation::{Layout, Look, Panel, Place, Tile};
use crate::verify::explain::Working;
use crate::verify::picture::Picture;
use crate::words::{Lang, phrase};
use unicode_width::UnicodeWidthStr;

/// Stones in a row that are drawn.
const DRAWN: u64 = 30;
/// Columns of a terminal that a row of places may fill.
const LINE: usize = 72;

pub fn draw(picture: &Picture, lang: Lang) -> String {
    let panels = picture.scene.iter().flat_map(|scene| &scene.panels).map(|panel| panel_lines(panel, lang));
    let drawn = panels.collect::<Option<Vec<_>>>().filter(|panels| !panels.is_empty());
    let mut lines = drawn.map_or_else(|| vec![lang.say(&picture.caption)], |panels| panels.join(&String::new()));
    lines.extend(picture.turn.iter().map(|turn| lang.say(turn)));
    lines.iter().map(|line| format!("  {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// `None` if it is too large to draw.
fn panel_lines(Panel { frame, places }: &Panel, lang: Lang) -> Option<Vec<String>> {
    let mut lines = Vec::from_iter(frame.title.iter().map(|title| lang.say(title)));
    lines.extend(match &frame.layout {
        _ if places.is_empty() => vec![lang.say(&phrase!(PositionEmpty))],
        Layout::Heaps | Layout::Stacks => heaps(places, lang),
        Layout::Stairs => heaps(places, lang).into_iter().rev().collect(),
        Layout::Row | Layout::Ring => row(places, lang),
        Layout::Blackboard => {
            vec![format!("[ {} ]", places.iter().map(|place| glyph(place, lang)).collect::<Vec<_>>().join(", "))]
        }
        Layout::Plane { size, marks } => plane::draw(*size, marks, places, lang)?,
    });
    lines.extend(matches!(frame.layout, Layout::Stacks | Layout::Ring).then(|| lang.say(&phrase!(SolveCircle))));
    lines.extend(frame.note.iter().map(|note| lang.say(note)));
    Some(lines)
}

fn label(place: &Place, lang: Lang) -> String {
    place.label.as_ref().map(|label| lang.say(label)).unwrap_or_default()
}

fn padded(text: &str, width: usize) -> String {
    " ".repeat(width - text.width()) + text
}

fn heaps(places: &[Place], lang: Lang) -> Vec<String> {
    let width = places.iter().map(|place| label(place, lang).width()).max().unwrap_or(0);
    let heap = |place: &Place| {
        let (size, bar) = (place.stones(), if width == 0 { "" } else { " | " });
        let stones = "● ".repeat(size.min(DRAWN) as usize) + if size > DRAWN { "… " } else { "" };
        format!("{}{bar}{stones}({size})", padded(&label(place, lang), width))
    };
    places.iter().map(heap).collect()
}

/// Pieces above their labels.
fn row(places: &[Place], lang: Lang) -> Vec<String> {
    let texts = |place: &Place| [glyph(place, lang), label(place, lang)];
    let width = 1 + places.iter().flat_map(texts).map(|text| text.width()).max().unwrap_or(0);
    let line = |places: &[Place], level: usize| {
        places.iter().map(|place| padded(&texts(place)[level], width)).collect::<String>()
    };
    let lines = places.chunks((LINE / width).max(1)).flat_map(|places| [line(places, 0), line(places, 1)]);
    lines.filter(|line| !line.trim().is_empty()).map(|line| line[1..].to_owned()).collect()
}

/// What a place holds, in a character or few.
fn glyph(place: &Place, lang: Lang) -> String {
    let Some(piece) = place.piece() else {
        return if place.tile == Some(Tile::Point) { "+" } else { "·" }.to_owned();
    };
    let text = piece.text.as_ref().map(|text| lang.say(text));
    let mark = match piece.look {
        Look::Card => return format!("[{}]", text.unwrap_or_default()),
        Look::Text | Look::Chalk | Look::Poison | Look::Heads | Look::Tails => "",
        Look::Stone | Look::Black | Look::Called => "●",
        Look::White => "○",
        Look::Red => "R",
        Look::Blue => "B",
        Look::Green => "G",
        Look::X => "X",
        Look::O => "O",
        Look::Block | Look::Chocolate => "■",
    };
    mark.to_owned() + &text.unwrap_or_default()
}

pub fn working(working: &Working, lang: Lang) -> String {
    let (sum, bits) = (working.sum(), working.width);
    let digits = working
        .rows
        .iter()
        .map(|(heap, _)| heap)
        .chain([&sum])
        .map(|number| number.to_string().len())
        .max()
        .unwrap_or(1);
    let line = |heap: String, value: u64| match working.of_nim_values {
        true => format!("  {heap:>digits$}  {value:>digits$} = {value:0bits$b}"),
        false => format!("  {value:>digits$} = {value:0bits$b}"),
    };
    let mut lines = vec![lang.say(&match (working.of_parts, working.of_nim_values) {
        (true, _) => phrase!(SolvePartValues),
        (_, true) => phrase!(SolveNimValues),
        _ => phrase!(SolveBinary),
    })];
    lines.extend(working.rows.iter().map(|&(heap, value)| line(heap.to_string(), value)));
    let total = line(String::new(), sum);
    lines
        .extend([format!("  {}", "-".repeat(total.len() - 2)), format!("{total}  {}", lang.say(&phrase!(PageNimSum)))]);
    lines.join("\n")
}
