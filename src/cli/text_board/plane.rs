//! Draws a plane on a grid of characters.

use super::glyph;
use crate::engine::presentation::{Line, Mark, Place, Point, Tile};
use crate::words::Lang;
use std::collections::{BTreeMap, BTreeSet};
use unicode_width::UnicodeWidthStr;

/// A plane's units to a column of a grid, and to a column and a row of points and lines.
const GRID_ACROSS: i64 = 25;
const ACROSS: i64 = 14;
const DOWN: i64 = 34;
/// The most columns and rows that are drawn.
const LARGEST: i64 = 160;

/// Texts by row and first column. What is written later covers what it overlaps.
struct Sheet {
    across: i64,
    /// Of a grid, the height of each row.
    rows: Option<Vec<i64>>,
    texts: BTreeMap<(i64, i64), String>,
}

/// `None` if it is too large to draw.
pub fn draw(size: Point, marks: &[Mark], places: &[Place], lang: Lang) -> Option<Vec<String>> {
    let labels =
        || marks.iter().filter_map(|mark| if let Mark::Text { at, text } = mark { Some((*at, text)) } else { None });
    let is_grid = !places.iter().any(|place| matches!(place.tile, Some(Tile::Point | Tile::Edge(_))));
    let across = if is_grid { GRID_ACROSS } else { ACROSS };
    if size[0] / across > LARGEST || size[1] / DOWN > LARGEST {
        return None;
    }
    let heights: BTreeSet<_> = places.iter().map(|place| place.at[1]).chain(labels().map(|(at, _)| at[1])).collect();
    let mut sheet = Sheet { across, rows: is_grid.then(|| heights.into_iter().collect()), texts: BTreeMap::new() };
    for mark in marks {
        match *mark {
            Mark::Line { kind: Line::Ground, ends, via } => sheet.trace(ends, via, "="),
            Mark::Line { kind: Line::Road | Line::Arrow, ends, via } => sheet.trace(ends, via, "."),
            _ => {}
        }
    }
    for place in places.iter().filter(|place| place.piece().is_some()) {
        if let Some(Tile::Edge(ends)) = place.tile {
            sheet.trace(ends, place.at, ".");
        }
    }
    for mark in marks {
        match *mark {
            Mark::Line { kind: Line::Arrow, ends: [_, end], via } => sheet.write(end, arrow(via, end)),
            Mark::Dot { at } => sheet.write(at, "o"),
            _ => {}
        }
    }
    labels().for_each(|(at, text)| sheet.write(at, &lang.say(text)));
    for place in places.iter().filter(|place| place.piece().is_some() || !matches!(place.tile, Some(Tile::Edge(_)))) {
        sheet.write(place.at, &glyph(place, lang));
    }
    Some(sheet.lines())
}

fn arrow(from: Point, to: Point) -> &'static str {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    let way = |own: i64, other: i64| if 2 * own.abs() < other.abs() { 1 } else { (1 + own.signum()) as usize };
    [["↖", "↑", "↗"], ["←", "→", "→"], ["↙", "↓", "↘"]][way(down, across)][way(across, down)]
}

impl Sheet {
    /// Centred on the point.
    fn write(&mut self, [x, y]: Point, text: &str) {
        let row =
            self.rows.as_ref().map_or((y + DOWN / 2) / DOWN, |rows| rows.partition_point(|&other| other < y) as i64);
        let start = (x + self.across / 2) / self.across - (text.width() as i64 - 1) / 2;
        let overlaps =
            |first: i64, other: &str| first < start + text.width() as i64 && start < first + other.width() as i64;
        let covered = self
            .texts
            .range((row, i64::MIN)..(row + 1, i64::MIN))
            .filter(|((_, first), other)| overlaps(*first, other));
        for key in covered.map(|(key, _)| *key).collect::<Vec<_>>() {
            self.texts.remove(&key);
        }
        self.texts.insert((row, start), text.to_owned());
    }

    /// Along the parabola through `via`.
    fn trace(&mut self, [start, end]: [Point; 2], via: Point, ink: &str) {
        let steps = 3 * (0..2).map(|axis| (via[axis] - start[axis]).abs() / [ACROSS, DOWN][axis]).fold(1, i64::max);
        for step in 0..=steps {
            let weights = [(steps - step) * (steps - 2 * step), 4 * step * (steps - step), step * (2 * step - steps)];
            let along = |axis: usize| {
                (weights[0] * start[axis] + weights[1] * via[axis] + weights[2] * end[axis]) / (steps * steps)
            };
            self.write([along(0), along(1)], ink);
        }
    }

    fn lines(self) -> Vec<String> {
        let top = self.texts.keys().map(|&(row, _)| row).min().unwrap_or(0);
        let left = self.texts.keys().map(|&(_, column)| column).min().unwrap_or(0);
        let mut lines = Vec::<String>::new();
        for ((row, column), text) in self.texts {
            lines.resize((row - top) as usize + 1, String::new());
            let line = &mut lines[(row - top) as usize];
            *line += &(" ".repeat(((column - left) as usize).saturating_sub(line.width())) + &text);
        }
        lines
    }
}
