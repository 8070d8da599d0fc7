//! Works a sparse game out a block at a time.
//!
//! Each value needs those before it, but a guess that it is common is nearly always right. So one
//! core guesses a block of values while the others check the block before. Only confirmed values
//! are kept, so the result is the same on any number of cores.

use super::lanes::Lanes;
use super::splitting::{Scratch, Splitting};
use super::values::Value;
use super::witnesses::{LONGEST_BLOCK, Witnesses};
use rayon::prelude::*;

/// A shorter block is not worth waking another core for.
const SHORTEST_BLOCK: usize = 64;
/// Bounds the time between two reports of progress.
const MOST_BLOCKS: usize = 32;

/// Adds up to `room` values, stopping before the first rare one.
pub(super) fn extend<V: Value>(game: &Splitting, values: &mut Vec<V>, room: usize) {
    // A wrong guess wastes up to two blocks, so they grow with the distance from the last one.
    let block = game.last_rare().map_or(0, |rare| (values.len() - rare) / 4).min(LONGEST_BLOCK);
    if block < SHORTEST_BLOCK {
        return;
    }
    let end = values.len() + room.min(MOST_BLOCKS * block);
    let dropped = values.len().saturating_sub(game.guess_span()) & !1;
    let mut tail = values[dropped..].to_vec();
    let (mut lanes, mut scratch) = (Lanes::after(game, &tail), Scratch::default());
    let (mut witnesses, mut confirmed) = (Witnesses::after(game, values, end, block), values.len());
    loop {
        let count = block.min(end - values.len());
        let ((), wrong) = rayon::join(
            || match &mut lanes {
                Some(lanes) => lanes.guess(&mut tail, count),
                None => guess_one_by_one(game, &mut tail, count, &mut scratch),
            },
            || first_wrong(game, witnesses.as_mut(), values, confirmed),
        );
        confirmed = wrong.unwrap_or(values.len());
        values.truncate(confirmed);
        if wrong.is_some() || dropped + tail.len() == confirmed {
            return;
        }
        values.extend_from_slice(&tail[confirmed - dropped..]);
    }
}

fn guess_one_by_one<V: Value>(game: &Splitting, tail: &mut Vec<V>, count: usize, scratch: &mut Scratch) {
    for _ in 0..count {
        let Some(guess) = game.guess(tail, scratch).and_then(|guess| V::try_from(guess).ok()) else { return };
        tail.push(guess);
    }
}

fn first_wrong<V: Value>(
    game: &Splitting,
    witnesses: Option<&mut Witnesses>,
    values: &[V],
    start: usize,
) -> Option<usize> {
    let check = |scratch: &mut Scratch, heap: usize| {
        (!game.confirms(&values[..heap], values[heap].index(), scratch)).then_some(heap)
    };
    let doubtful = match witnesses {
        Some(witnesses) => witnesses.doubtful(game, values, start),
        None => (start..values.len()).collect(),
    };
    doubtful
        .into_par_iter()
        .with_max_len(SHORTEST_BLOCK)
        .map_init(Scratch::default, check)
        .find_map_first(|wrong| wrong)
}
