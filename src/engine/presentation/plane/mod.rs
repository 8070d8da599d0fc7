//! Lays empty boards out on a plane.

mod grid;
mod network;

pub use grid::{Grid, Label};
pub use network::Network;

use super::{CELL, Layout, Mark, Panel, Place, Point, Tile};

/// Room for a label, by its characters; generous, since the font is not known here.
fn half_width(text: &str) -> i64 {
    text.chars().map(|letter| if letter.is_ascii() { 13 } else { 20 }).sum()
}

/// A panel of things that may lie anywhere, moved so that they just fit. `bounds` holds the corners of what is drawn.
fn fitted(mut places: Vec<Place>, mut marks: Vec<Mark>, bounds: &[Point]) -> Panel {
    let extreme =
        |axis: usize, pick: fn(i64, i64) -> i64| bounds.iter().map(|corner| corner[axis]).reduce(pick).unwrap_or(0);
    let (origin, far) = ([0, 1].map(|axis| extreme(axis, i64::min)), [0, 1].map(|axis| extreme(axis, i64::max)));
    let shift = |point: &mut Point| *point = [point[0] - origin[0], point[1] - origin[1]];
    for place in &mut places {
        shift(&mut place.at);
        if let Some(Tile::Edge(ends)) = &mut place.tile {
            ends.iter_mut().for_each(shift);
        }
    }
    for mark in &mut marks {
        match mark {
            Mark::Text { at, .. } | Mark::Dot { at } => shift(at),
            Mark::Line { ends, via, .. } => ends.iter_mut().chain([via]).for_each(shift),
        }
    }
    Panel::new(Layout::Plane { size: [far[0] - origin[0], far[1] - origin[1]], marks }, places)
}

/// Two opposite corners of a box round a point.
fn around([x, y]: Point, [across, down]: Point) -> [Point; 2] {
    [[x - across, y - down], [x + across, y + down]]
}

fn around_cell(at: Point) -> [Point; 2] {
    around(at, [CELL / 2; 2])
}

fn around_label(at: Point, half_width: i64) -> [Point; 2] {
    around(at, [half_width + 4, CELL / 4])
}
