//! The losing positions of an octal game, from the period that the engine has proved for its nim-values.

use super::linear::Linear;
use super::number::Number;
use super::obstacle::{Halt, Step};
use super::space::{Set, Space, Unknown};
use crate::engine::sequence::{Period, Rule, Table};
use crate::engine::{ErrorKind, Game, Result};
use crate::words::phrase;

/// `None` unless it is an octal game in normal play.
pub fn losing(game: &Game, space: &Space) -> Step<Option<Set>> {
    let Some(rule @ Rule::Octal(_)) = game.analysis().sequence_rule().filter(|_| !game.is_misere()) else {
        return Ok(None);
    };
    let (mut table, unproved) = (Table::default(), || Halt::beyond(phrase!(BeyondPeriod, game = game.name())));
    // Only a period gives the value of such a heap.
    match table.value(&rule, u64::MAX, space.budget) {
        Err(error) if error.kind() == ErrorKind::Limit => return Err(unproved()),
        value => _ = value?,
    }
    let period = table.period().ok_or_else(unproved)?;
    space.budget.charge((period.start + period.length) / 4)?;
    let values = (0..period.start + period.length).map(|heap| table.value(&rule, heap, space.budget));
    let values = values.collect::<Result<Vec<_>>>()?;
    if space.length == 1 {
        return Ok(Some(heaps_that(space, 0, &values, period, |value| value == 0)?));
    }
    let mut losing = space.constant(true);
    for bit in 0..=values.iter().max().and_then(|largest| largest.checked_ilog2()).unwrap_or(0) {
        let mut is_odd = space.constant(false);
        for place in 0..space.length {
            is_odd = space.xor(&is_odd, &heaps_that(space, place, &values, period, |value| value >> bit & 1 == 1)?)?;
        }
        losing = space.without(&losing, &is_odd)?;
    }
    Ok(Some(losing))
}

/// Where the heap in this place has a value that is `wanted`. `values` end with one whole period.
fn heaps_that(
    space: &Space,
    place: usize,
    values: &[u64],
    period: Period,
    wanted: impl Fn(u64) -> bool,
) -> Result<Set> {
    let (heap, (early, cycle)) =
        (Linear::unknown(space.track(Unknown::Before(place))), values.split_at(period.start as usize));
    let (start, length) = (i128::from(period.start), i128::from(period.length));
    let late = match cycle.iter().all(|&value| wanted(value) == wanted(cycle[0])) {
        true => space.constant(wanted(cycle[0])),
        false => heap.has_remainder(space, length, |rest| wanted(cycle[(rest - start).rem_euclid(length) as usize]))?,
    };
    let early: Vec<_> = (0..).zip(early).filter(|&(_, &value)| wanted(value)).map(|(heap, _)| heap).collect();
    let heap = Number::Linear(heap);
    space.choose(&heap.is_less(space, &start.into())?, &heap.bits(space)?.is_among(space, &early)?, &late)
}
