//! Figures of boards whose places have coordinates: grids, hexagons, points and lines.

use super::{CELL, Canvas, State, Subject};
use crate::engine::presentation::{self, Content, Layout, Line, Mark, Panel, Place, Point, Tile};

/// A wider plane is given in words alone.
const WIDEST: i64 = 36 * presentation::CELL;

fn scaled([x, y]: Point) -> (i64, i64) {
    let scale = |length: i64| (length * CELL + presentation::CELL / 2).div_euclid(presentation::CELL);
    (1 + scale(x), 1 + scale(y))
}

/// `None` if it is too large to draw.
pub fn draw(subject: &Subject, canvas: &mut Canvas) -> Option<()> {
    let restored = with_vanished_places(subject);
    let subject = &Subject { panel: restored.as_ref().unwrap_or(subject.panel), ..*subject };
    let Layout::Plane { size: size @ [..=WIDEST, _], marks } = &subject.panel.frame.layout else { return None };
    let (width, height) = scaled(*size);
    canvas.reach(width + 1, height + 1);
    let (dots, others): (Vec<_>, Vec<_>) = marks.iter().partition(|mark| matches!(mark, Mark::Dot { .. }));
    others.into_iter().for_each(|other| mark(subject, other, canvas));
    subject.panel.places.iter().for_each(|place| tile(subject, place, canvas));
    dots.into_iter().for_each(|dot| mark(subject, dot, canvas));
    for place in subject.panel.places.iter().filter(|place| !matches!(place.tile, Some(Tile::Edge(_)))) {
        subject.piece(place, scaled(place.at), CELL, canvas);
    }
    Some(())
}

/// Where a move has taken places away, as a bite does: the earlier board, with those places empty.
fn with_vanished_places(subject: &Subject) -> Option<Panel> {
    let (mut panel, mut kept) = (subject.before?.clone(), subject.panel.places.iter().peekable());
    for place in &mut panel.places {
        place.content =
            kept.next_if(|kept| kept.spot == place.spot).map_or(Content::Empty, |kept| kept.content.clone());
    }
    let have_vanished =
        panel.places.len() > subject.panel.places.len() && panel.places.iter().all(|place| place.tile.is_none());
    (have_vanished && kept.next().is_none()).then_some(panel)
}

fn mark(subject: &Subject, mark: &Mark, canvas: &mut Canvas) {
    match *mark {
        Mark::Text { at, ref text } => canvas.text("label", scaled(at).0, scaled(at).1, subject.say(text)),
        Mark::Dot { at } => canvas.circle("dot", scaled(at).0, scaled(at).1, 3),
        Mark::Line { kind: Line::Border(look), ends, via } => {
            canvas.path(&format!("border look-{}", look.name()), &curve(ends, via))
        }
        Mark::Line { kind, ends, via } => {
            canvas.path(kind.name(), &curve(ends, via));
            if kind == Line::Arrow {
                canvas.path("arrowhead", &arrowhead(ends, via));
            }
        }
    }
}

fn tile(subject: &Subject, place: &Place, canvas: &mut Canvas) {
    let (x, y) = scaled(place.at);
    match place.tile {
        Some(Tile::Square) => canvas.rounded("square", [x - CELL / 2, y - CELL / 2, CELL, CELL], 0),
        Some(Tile::Hexagon) => canvas.path("square", &format!("M{x},{y}m0,-19.7l17,9.9v19.6l-17,9.9l-17,-9.9v-19.6z")),
        Some(Tile::Point) => canvas.circle("square", x, y, 9),
        Some(Tile::Edge(ends)) => edge(subject, place, &curve(ends, place.at), canvas),
        _ => {}
    }
}

fn edge(subject: &Subject, place: &Place, path: &str, canvas: &mut Canvas) {
    let state = subject.state(place);
    let Some(piece) = place.piece() else {
        return canvas.path(if state == State::Taken { "edge cut" } else { "edge vacant" }, path);
    };
    canvas.path(&format!("casing look-{}{}", piece.look.name(), if state == State::New { " fresh" } else { "" }), path);
    canvas.path(&format!("edge look-{}", piece.look.name()), path);
    if let Some(text) = &piece.text {
        let (x, y) = scaled(place.at);
        canvas.circle("empty", x, y, 10);
        canvas.text("face small", x, y, subject.say(text));
    }
}

/// The point that draws a parabola from its ends towards `via`.
fn control([start, end]: [Point; 2], via: Point) -> Point {
    [0, 1].map(|axis| 2 * via[axis] - (start[axis] + end[axis]) / 2)
}

/// A parabola through `via`, or a circle if the ends are equal.
fn curve(ends @ [start, end]: [Point; 2], via: Point) -> String {
    let [(x, y), (end_x, end_y), (via_x, via_y), (pull_x, pull_y)] = [start, end, via, control(ends, via)].map(scaled);
    // An arc grows from a radius that is too small until it fits, and is then half a circle.
    match start == end {
        true => format!("M{x},{y}A1,1 0 0 1 {via_x},{via_y}A1,1 0 0 1 {x},{y}"),
        false => format!("M{x},{y}Q{pull_x},{pull_y} {end_x},{end_y}"),
    }
}

fn arrowhead(ends @ [start, end]: [Point; 2], via: Point) -> String {
    let pull = control(ends, via);
    let [across, down] =
        if start == end { [via[1] - end[1], end[0] - via[0]] } else { [end[0] - pull[0], end[1] - pull[1]] };
    let length = (across * across + down * down).isqrt().max(1);
    let corner = |side: i64| {
        scaled([end[0] + (side * down - 26 * across) / length, end[1] - (side * across + 26 * down) / length])
    };
    let [(x, y), (left_x, left_y), (right_x, right_y)] = [scaled(end), corner(-12), corner(12)];
    format!("M{x},{y}L{left_x},{left_y}L{right_x},{right_y}z")
}
