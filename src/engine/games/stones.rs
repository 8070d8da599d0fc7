//! What the games whose heaps and cells keep their place share.

use crate::engine::presentation::difference::changed;
use crate::engine::{Error, Flow, LARGEST, Position, Result, Visit};
use crate::words::{Phrase, phrase};

pub fn last_stone(misere: bool) -> Phrase {
    if misere { phrase!(EndingLastStoneLoses) } else { phrase!(EndingLastStoneWins) }
}

/// The exact sum, if there is one.
pub fn stones(position: &[u64]) -> Option<u64> {
    position.iter().try_fold(0u64, |sum, &heap| sum.checked_add(heap))
}

/// A number that a move has made larger, if a position can still hold it.
pub fn fitting(number: u64) -> Result<u64> {
    if number <= LARGEST { Ok(number) } else { Err(Error::limit(phrase!(MoveTooLarge, limit = LARGEST))) }
}

pub fn check_cells(position: &[u64]) -> Result<()> {
    match position.iter().position(|&cell| cell > 1) {
        Some(slot) => Err(Error::invalid(phrase!(PositionCells, place = slot + 1, found = position[slot]))),
        None => Ok(()),
    }
}

pub fn with_heap(position: &[u64], slot: usize, heap: u64) -> Position {
    let mut target = position.to_vec();
    target[slot] = heap;
    target
}

/// The slots that lost stones, if some did and nothing else changed.
pub fn lowered(from: &[u64], to: &[u64]) -> Option<Vec<usize>> {
    let slots: Vec<_> = changed(from, to).collect();
    let only_lowered = slots.iter().all(|&slot| to[slot] < from[slot]);
    (from.len() == to.len() && !slots.is_empty() && only_lowered).then_some(slots)
}

/// How many stones left one heap, if nothing else changed.
pub fn taken(from: &[u64], to: &[u64]) -> Option<u64> {
    match lowered(from, to)?[..] {
        [slot] => Some(from[slot] - to[slot]),
        _ => None,
    }
}

/// Visits every way to take from one or more of these slots, and from no more than `most`.
/// `target` is the position, and is left as it was found.
pub fn take_from_some(target: &mut [u64], slots: impl Iterator<Item = usize>, most: usize, visit: Visit) -> Flow {
    let heaps: Vec<_> = slots.map(|slot| (slot, target[slot])).filter(|&(_, heap)| heap > 0).collect();
    let (mut chosen, mut next) = (Vec::new(), 0);
    loop {
        if chosen.len() < most && next < heaps.len() {
            chosen.push(next);
            target[heaps[next].0] = 0;
            next += 1;
        } else {
            let Some(&last) = chosen.last() else { return Ok(()) };
            let (slot, heap) = heaps[last];
            target[slot] += 1;
            next = last + 1;
            if target[slot] == heap {
                chosen.pop();
                continue;
            }
        }
        visit(target)?;
    }
}

/// Visits the taking of each leading run of stones along these cells, then puts them back.
pub fn take_runs(target: &mut [u64], cells: impl Iterator<Item = usize> + Clone, visit: Visit) -> Flow {
    let mut length = 0;
    for cell in cells.clone() {
        if target[cell] == 0 {
            break;
        }
        target[cell] = 0;
        length += 1;
        visit(target)?;
    }
    cells.take(length).for_each(|cell| target[cell] = 1);
    Ok(())
}
