//! Points at given coordinates, and lines between them. Either may be the places.

use super::{around, around_cell, around_label, fitted, half_width};
use crate::engine::presentation::{CELL, Line, Mark, Panel, Place, Point, Tile};
use crate::words::phrase;

/// The least distance between two points, which leaves the line between them in sight.
const APART: f64 = 1.7 * CELL as f64;
/// From a point's centre to where an arrow stops, and to its label.
const RIM: f64 = 0.46 * CELL as f64;
const LABEL: f64 = 0.68 * CELL as f64;
/// How far the middle of a line bends from that of its twin.
const BEND: f64 = 0.7 * CELL as f64;
/// The diagonals first: a label reads best there. Unit vectors, written out so that no platform's sine is needed.
const DIRECTIONS: [Vector; 8] =
    [[-0.707, -0.707], [0.707, -0.707], [-0.707, 0.707], [0.707, 0.707], [0., -1.], [0., 1.], [-1., 0.], [1., 0.]];

type Vector = [f64; 2];

pub struct Network {
    /// Distinct, in any unit, with y upwards.
    pub points: Vec<Point>,
    /// Each by the indexes of its ends.
    pub lines: Vec<[usize; 2]>,
    /// One for each point.
    pub labels: Option<Vec<String>>,
    pub has_arrows: bool,
    /// The points that stand on the ground.
    pub ground: Vec<usize>,
}

/// A network to scale.
struct Drawing<'a> {
    network: &'a Network,
    points: Vec<Vector>,
    /// Of each line.
    middles: Vec<Vector>,
    marks: Vec<Mark>,
    bounds: Vec<Point>,
}

impl Network {
    /// The points are the places.
    pub fn of_points(&self) -> Panel {
        let mut drawing = Drawing::of(self);
        for (&[from, to], &middle) in self.lines.iter().zip(&drawing.middles) {
            let ends = [from, to].map(|end| drawing.points[end]);
            let (kind, ends) = match self.has_arrows {
                true => (Line::Arrow, ends.map(|end| along(end, direction(end, middle), RIM))),
                false => (Line::Road, ends),
            };
            drawing.marks.push(Mark::Line { kind, ends: ends.map(rounded), via: rounded(middle) });
        }
        let place = |index: usize| {
            let name = match &self.labels {
                Some(labels) => phrase!(Verbatim, text = labels[index].as_str()),
                None => phrase!(PlacePoint, number = index + 1),
            };
            Place { tile: Some(Tile::Point), at: rounded(drawing.points[index]), ..Place::new(index, name) }
        };
        let places = (0..self.points.len()).map(place).collect();
        for index in 0..self.points.len() {
            drawing.label_point(
                index,
                self.labels.as_ref().map_or((index + 1).to_string(), |labels| labels[index].clone()),
                LABEL,
            );
        }
        fitted(places, drawing.marks, &drawing.bounds)
    }

    /// The lines are the places. Each goes by its name in `names`, else by its ends' labels, else by its number.
    pub fn of_lines(&self, names: Option<&[String]>) -> Panel {
        let mut drawing = Drawing::of(self);
        drawing.marks.extend(drawing.points.iter().map(|&point| Mark::Dot { at: rounded(point) }));
        for (index, label) in self.labels.iter().flatten().enumerate() {
            drawing.label_point(index, label.clone(), RIM);
        }
        let twin = |index: usize| self.twins(index).count() > 1;
        let mut places = Vec::new();
        for (index, &[from, to]) in self.lines.iter().enumerate() {
            let (ends, middle) = ([from, to].map(|end| drawing.points[end]), drawing.middles[index]);
            let (name, printed) = match (names, &self.labels) {
                (Some(names), _) => (phrase!(Verbatim, text = names[index].as_str()), Some(names[index].clone())),
                (_, Some(labels)) if !twin(index) => {
                    (phrase!(PlaceLineBetween, from = labels[from].as_str(), to = labels[to].as_str()), None)
                }
                _ => (phrase!(PlaceLine, number = index + 1), Some((index + 1).to_string())),
            };
            if let Some(text) = printed {
                let is_near = |other: &&Vector| **other != middle && distance(middle, **other) < APART * 0.6;
                let taken =
                    ends.iter().chain(drawing.middles.iter().filter(is_near)).map(|&other| direction(middle, other));
                drawing.label(middle, taken.collect(), text, 0.3 * CELL as f64);
            }
            places.push(Place {
                tile: Some(Tile::Edge(ends.map(rounded))),
                at: rounded(middle),
                ..Place::new(index, name)
            });
        }
        fitted(places, drawing.marks, &drawing.bounds)
    }

    /// The indexes of the lines that join the same points as this one, itself among them.
    fn twins(&self, index: usize) -> impl Iterator<Item = usize> {
        let [from, to] = self.lines[index];
        (0..self.lines.len()).filter(move |&other| self.lines[other] == [from, to] || self.lines[other] == [to, from])
    }
}

impl<'a> Drawing<'a> {
    fn of(network: &'a Network) -> Self {
        let given: Vec<Vector> = network.points.iter().map(|&[x, y]| [x as f64, -y as f64]).collect();
        let gaps =
            given.iter().enumerate().flat_map(|(at, &one)| given[..at].iter().map(move |&other| distance(one, other)));
        let scale = APART / gaps.reduce(f64::min).unwrap_or(1.);
        let points: Vec<Vector> = given.iter().map(|point| point.map(|coordinate| coordinate * scale)).collect();
        let mut drawing = Self { network, points, middles: Vec::new(), marks: Vec::new(), bounds: Vec::new() };
        drawing.middles = (0..network.lines.len()).map(|index| drawing.middle(index)).collect();
        drawing
            .bounds
            .extend(drawing.points.iter().chain(&drawing.middles).flat_map(|&point| around_cell(rounded(point))));
        drawing.lay_ground();
        drawing
    }

    /// Lines between the same points bend apart, and one from a point to itself is a circle above it.
    fn middle(&self, index: usize) -> Vector {
        let [from, to] = self.network.lines[index];
        let (one, other) = (self.points[from.min(to)], self.points[from.max(to)]);
        let (count, rank) =
            (self.network.twins(index).count(), self.network.twins(index).filter(|&twin| twin < index).count());
        if from == to {
            return along(one, [0., -1.], CELL as f64 + rank as f64 * BEND);
        }
        let [across, down] = direction(one, other);
        let straight = along(one, [across, down], distance(one, other) / 2.);
        along(straight, [down, -across], (rank as f64 - (count - 1) as f64 / 2.) * BEND)
    }

    fn lay_ground(&mut self) {
        let Some(level) = self.network.ground.first().map(|&point| rounded(self.points[point])[1]) else { return };
        let xs = || self.bounds.iter().map(|corner| corner[0]);
        let [left, right] = [xs().min(), xs().max()].map(Option::unwrap_or_default);
        let ends = [[left, level], [right, level]];
        self.marks.push(Mark::Line { kind: Line::Ground, ends, via: [(left + right) / 2, level] });
        self.bounds.extend(ends.into_iter().flat_map(|end| around(end, [6, 6])));
    }

    fn label_point(&mut self, index: usize, text: String, gap: f64) {
        let (point, lines) = (self.points[index], self.network.lines.iter().zip(&self.middles));
        let mut taken: Vec<_> =
            lines.filter(|(ends, _)| ends.contains(&index)).map(|(_, &middle)| direction(point, middle)).collect();
        if self.network.ground.contains(&index) {
            taken.extend([[-1., 0.], [1., 0.]]);
        }
        self.label(point, taken, text, gap);
    }

    /// Writes beside a point, as far as can be from the directions that lines take.
    fn label(&mut self, point: Vector, taken: Vec<Vector>, text: String, gap: f64) {
        let crowding =
            |way: &Vector| taken.iter().map(|line| (100. * (line[0] * way[0] + line[1] * way[1])) as i64).max();
        let way = DIRECTIONS.into_iter().min_by_key(crowding).unwrap_or_default();
        let [x, y] = rounded(along(point, way, gap));
        // A long label grows away from its point.
        let at = [x + (way[0] * (half_width(&text) - half_width("1")) as f64) as i64, y];
        self.bounds.extend(around_label(at, half_width(&text)));
        self.marks.push(Mark::Text { at, text: phrase!(Verbatim, text) });
    }
}

fn distance(one: Vector, other: Vector) -> f64 {
    ((other[0] - one[0]).powi(2) + (other[1] - one[1]).powi(2)).sqrt()
}

fn direction(from: Vector, to: Vector) -> Vector {
    [0, 1].map(|axis| (to[axis] - from[axis]) / distance(from, to))
}

fn along(from: Vector, direction: Vector, length: f64) -> Vector {
    [0, 1].map(|axis| from[axis] + direction[axis] * length)
}

fn rounded(point: Vector) -> Point {
    point.map(|coordinate| coordinate.round() as i64)
}
