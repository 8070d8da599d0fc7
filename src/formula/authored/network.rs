//! A `[scene]` of points and lines, before anything is put on it.

use super::Inquiry;
use super::stage::place_at;
use crate::engine::presentation::plane::{Label, Network};
use crate::engine::presentation::{Panel, Point};
use crate::engine::{Error, Result};
use crate::formula::{Role, Value};
use crate::words::{clipped, phrase};
use std::collections::BTreeSet;

/// How far a point may lie from the origin.
const FARTHEST: i64 = 1_000;

pub(super) fn of_points(inquiry: Inquiry, has_arrows: bool, names: Option<Vec<Label>>) -> Result<Panel> {
    let mut network = Network { has_arrows, ..read(inquiry)? };
    let labels = inquiry.labels(Role::Labels, network.points.len())?;
    network.labels = labels.as_ref().or(names.as_ref()).map(|labels| labels.iter().map(Label::printed).collect());
    // A list of each point's neighbours gives every road twice.
    let mut seen = BTreeSet::new();
    network.lines.retain(|&[from, to]| seen.insert(if has_arrows { [from, to] } else { [from.min(to), from.max(to)] }));
    let mut panel = network.of_points();
    for (place, name) in panel.places.iter_mut().zip(names.or(labels).into_iter().flatten()) {
        place.name = name.said(|number| phrase!(PlacePoint, number));
    }
    Ok(panel)
}

pub(super) fn of_lines(inquiry: Inquiry, names: Option<Vec<Label>>) -> Result<Panel> {
    let printed = |labels: &Vec<Label>| labels.iter().map(Label::printed).collect::<Vec<_>>();
    let mut network = read(inquiry)?;
    network.labels = inquiry.labels(Role::Labels, network.points.len())?.as_ref().map(printed);
    let mut panel = network.of_lines(names.as_ref().map(printed).as_deref());
    for (place, name) in panel.places.iter_mut().zip(names.into_iter().flatten()) {
        place.name = name.said(|number| phrase!(PlaceLine, number));
    }
    Ok(panel)
}

fn read(inquiry: Inquiry) -> Result<Network> {
    let points: Vec<Point> = inquiry.list(Role::Points, |point| pair(&point, coordinate))?.unwrap_or_default();
    let mut seen = BTreeSet::new();
    if let Some(point) = points.iter().find(|&point| !seen.insert(point)) {
        return Err(
            inquiry.fault(inquiry.span_of(&[Role::Points]), phrase!(ScenePointTwice, point = format!("{point:?}")))
        );
    }
    let point = |index: Value| place_at(&index, points.len(), None);
    let lines = inquiry.list(Role::Lines, |line| pair(&line, point))?.unwrap_or_default();
    let ground = inquiry.list(Role::Ground, point)?.unwrap_or_default();
    if ground.iter().any(|&point| points[point][1] != points[ground[0]][1]) {
        return Err(inquiry.fault(inquiry.span_of(&[Role::Ground]), phrase!(SceneGroundSlopes)));
    }
    // Laying it out compares each part with every other.
    inquiry.budget.charge((points.len() + lines.len()).pow(2) as u64 / 16)?;
    Ok(Network { points, lines, labels: None, has_arrows: false, ground })
}

fn pair<T>(value: &Value, read: impl Fn(Value) -> Result<T>) -> Result<[T; 2]> {
    match value {
        Value::List(list) if list.len() == 2 => Ok([read(list.item(0))?, read(list.item(1))?]),
        other => Err(Error::invalid(phrase!(SceneNotAPair, found = clipped(other)))),
    }
}

fn coordinate(value: Value) -> Result<i64> {
    let is_near = |number: &i64| (-FARTHEST..=FARTHEST).contains(number);
    Some(value.integer()?).filter(is_near).ok_or_else(|| Error::invalid(phrase!(SceneTooFar, limit = FARTHEST)))
}
