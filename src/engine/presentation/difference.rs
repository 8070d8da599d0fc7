//! Reads a move off the difference between two positions: what was touched, and how to say it.

use super::{Action, Pick, Shape};
use crate::engine::Position;
use crate::words::{Phrase, phrase};

/// The ways to make a move of a game about which nothing else is known. There is at least one,
/// and it picks something unless `from` is empty.
pub fn actions_by_difference(shape: Shape, unordered: bool, from: &[u64], to: &[u64]) -> Vec<Action> {
    let change = Change { shape, from, to };
    let actions = if from == to {
        None
    } else if unordered {
        Some(change.by_value())
    } else if from.len() == to.len() {
        Some(vec![change.by_slot()])
    } else {
        change.by_stretch()
    };
    actions.unwrap_or_else(|| vec![change.wholesale()])
}

/// Of two ascending lists, what only the first has and what only the second has.
pub fn exchanged(mut from: &[u64], mut to: &[u64]) -> (Position, Position) {
    let (mut gone, mut come) = (Position::new(), Position::new());
    while let (Some(&before), Some(&after)) = (from.first(), to.first()) {
        if before <= after {
            from = &from[1..];
        } else {
            come.push(after);
        }
        if after <= before {
            to = &to[1..];
        } else {
            gone.push(before);
        }
    }
    gone.extend_from_slice(from);
    come.extend_from_slice(to);
    (gone, come)
}

/// The slots that differ, in two lists of one length.
pub fn changed<'a>(from: &'a [u64], to: &'a [u64]) -> impl Iterator<Item = usize> + Clone + 'a {
    from.iter().zip(to).enumerate().filter(|(_, (before, after))| before != after).map(|(slot, _)| slot)
}

/// The slots of an ascending list that hold this number.
pub fn slots_of(position: &[u64], number: u64) -> std::ops::Range<usize> {
    position.partition_point(|&other| other < number)..position.partition_point(|&other| other <= number)
}

struct Change<'a> {
    shape: Shape,
    from: &'a [u64],
    to: &'a [u64],
}

impl Change<'_> {
    fn has_cells(&self) -> bool {
        matches!(self.shape, Shape::Cells | Shape::Ring | Shape::Grid { .. })
    }

    fn has_heaps(&self) -> bool {
        !self.has_cells() && self.shape != Shape::Numbers
    }

    fn whole(&self, slot: usize) -> Pick {
        let count = match self.shape {
            Shape::Numbers => 1,
            _ if self.has_cells() => self.from[slot].min(1),
            _ => self.from[slot],
        };
        Pick { slot, start: 0, count }
    }

    /// For a move that touches nothing in particular.
    fn anywhere(&self) -> Vec<Pick> {
        (0..self.from.len().min(1)).map(|slot| self.whole(slot)).collect()
    }

    /// Whatever stands between the common beginning and the common end.
    fn stretch(&self) -> (std::ops::Range<usize>, &[u64]) {
        let same = |(before, after): &(&u64, &u64)| before == after;
        let head = self.from.iter().zip(self.to).take_while(same).count();
        let tail = self.from[head..].iter().rev().zip(self.to[head..].iter().rev()).take_while(same).count();
        (head..self.from.len() - tail, &self.to[head..self.to.len() - tail])
    }

    fn wholesale(&self) -> Action {
        let (slots, _) = self.stretch();
        let picks = if slots.is_empty() { self.anywhere() } else { slots.map(|slot| self.whole(slot)).collect() };
        let words = if self.to.is_empty() { phrase!(MoveClear) } else { phrase!(MoveTo, position = self.to) };
        Action::new(picks, words)
    }

    fn by_stretch(&self) -> Option<Vec<Action>> {
        let (slots, parts) = self.stretch();
        (self.has_heaps() && slots.len() == 1).then(|| vec![replace_heap(self.from, slots.start, parts)])
    }

    fn by_value(&self) -> Vec<Action> {
        let (gone, come) = exchanged(self.from, self.to);
        let words = match (self.has_heaps(), gone.as_slice(), come.as_slice()) {
            (true, &[heap], _) => return replace_each(self.from, heap, &come),
            (true, [], come) => phrase!(MoveAddHeaps, come),
            (true, gone, []) => phrase!(MoveTakeHeaps, gone),
            (true, gone, come) => phrase!(MoveReplaceHeaps, gone, come),
            (false, [], come) => phrase!(MoveWrite, come),
            (false, gone, []) => phrase!(MoveErase, gone),
            (false, gone, come) => phrase!(MoveRewrite, gone, come),
        };
        let ways = match gone.as_slice() {
            [] => vec![self.anywhere()],
            &[number] => slots_of(self.from, number).map(|slot| vec![self.whole(slot)]).collect(),
            _ => {
                let equals = gone.chunk_by(|left, right| left == right);
                let slots = equals.flat_map(|equal| slots_of(self.from, equal[0]).take(equal.len()));
                vec![slots.map(|slot| self.whole(slot)).collect()]
            }
        };
        ways.into_iter().map(|picks| Action::new(picks, words.clone())).collect()
    }

    fn by_slot(&self) -> Action {
        let Self { from, to, .. } = *self;
        let slots: Vec<_> = changed(from, to).collect();
        if self.has_heaps() {
            let picks = slots.iter().map(|&slot| top(slot, from[slot], to[slot])).collect();
            return Action::new(picks, self.heap_words(&slots));
        }
        let words = if self.has_cells() && slots.iter().all(|&slot| from[slot].max(to[slot]) == 1) {
            self.cell_words(&slots)
        } else {
            let change = |&slot: &usize| phrase!(PartNumber, place = slot + 1, before = from[slot], after = to[slot]);
            phrase!(MoveChangeNumbers, parts = slots.iter().map(change).collect::<Vec<_>>())
        };
        Action::new(slots.iter().map(|&slot| self.whole(slot)).collect(), words)
    }

    fn heap_words(&self, slots: &[usize]) -> Phrase {
        let Self { from, to, .. } = *self;
        let count = |slot: usize| from[slot].abs_diff(to[slot]);
        let (shrunk, grown): (Vec<usize>, Vec<usize>) = slots.iter().partition(|&&slot| to[slot] < from[slot]);
        let parts = |part: &dyn Fn(usize) -> Phrase| slots.iter().map(|&slot| part(slot)).collect::<Vec<_>>();
        match (shrunk.as_slice(), grown.as_slice()) {
            (&[slot], []) if from.len() == 1 => phrase!(MoveTakeAlone, count = count(slot)),
            (&[slot], []) => phrase!(MoveTake, heap = slot + 1, count = count(slot)),
            ([], &[slot]) => phrase!(MoveAdd, heap = slot + 1, count = count(slot)),
            (&[source], &[sink]) if count(source) == count(sink) => {
                phrase!(MoveShift, source = source + 1, sink = sink + 1, count = count(source))
            }
            (_, []) => {
                let parts = parts(&|slot| phrase!(PartTake, heap = slot + 1, count = count(slot)));
                phrase!(MoveTakeSeveral, parts)
            }
            _ => {
                let parts = parts(&|slot| phrase!(PartResize, heap = slot + 1, count = to[slot]));
                phrase!(MoveResizeSeveral, parts)
            }
        }
    }

    fn cell_words(&self, slots: &[usize]) -> Phrase {
        let cells = |slots: &[usize]| match self.shape {
            Shape::Grid { columns } if columns > 0 => {
                let cell = |slot: &usize| phrase!(PartCell, row = slot / columns + 1, column = slot % columns + 1);
                phrase!(PartGridCells, cells = slots.iter().map(cell).collect::<Vec<_>>())
            }
            _ => phrase!(PartCells, cells = slots.iter().map(|&slot| slot as u64 + 1).collect::<Vec<_>>()),
        };
        let (emptied, filled): (Vec<usize>, Vec<usize>) = slots.iter().partition(|&&slot| self.to[slot] == 0);
        match (emptied.len(), filled.len()) {
            (_, 0) => phrase!(MoveEmptyCells, emptied = cells(&emptied)),
            (0, _) => phrase!(MoveFillCells, filled = cells(&filled)),
            (1, 1) => phrase!(MoveSlide, emptied = cells(&emptied), filled = cells(&filled)),
            _ => phrase!(MoveFlipCells, emptied = cells(&emptied), filled = cells(&filled)),
        }
    }
}

/// The stones that leave the top of a heap, or the heap itself if it grows.
pub fn top(slot: usize, before: u64, after: u64) -> Pick {
    match before.checked_sub(after) {
        Some(count) => Pick { slot, start: after, count },
        None => Pick { slot, start: 0, count: 0 },
    }
}

/// Replaces any one of the heaps of this size; two unequal parts may lie either way round.
fn replace_each(position: &[u64], heap: u64, parts: &[u64]) -> Vec<Action> {
    let mut actions = Vec::new();
    for slot in slots_of(position, heap) {
        let action = replace_heap(position, slot, parts);
        let mirrored = match *parts {
            [left, right] => replace_heap(position, slot, &[right, left]).picks,
            _ => action.picks.clone(),
        };
        let other = (mirrored != action.picks).then(|| Action::new(mirrored, action.words.clone()));
        actions.push(action);
        actions.extend(other);
    }
    actions
}

fn replace_heap(position: &[u64], slot: usize, parts: &[u64]) -> Action {
    // A heap on its own needs no number.
    let (heap, size, is_alone) = (slot + 1, position[slot], position.len() == 1);
    let (pick, words) = match *parts {
        [] if is_alone => (top(slot, size, 0), phrase!(MoveTakeWholeAlone)),
        [] => (top(slot, size, 0), phrase!(MoveTakeWhole, heap)),
        [left] if left < size && is_alone => (top(slot, size, left), phrase!(MoveTakeAlone, count = size - left)),
        [left] if left < size => (top(slot, size, left), phrase!(MoveTake, heap, count = size - left)),
        [left] => (top(slot, size, left), phrase!(MoveAdd, heap, count = left - size)),
        [left, right] if left.min(right) > 0 && left.saturating_add(right) <= size => {
            let count = size - left - right;
            let words = match (count, is_alone) {
                (0, true) => phrase!(MoveSplitAlone, left, right),
                (0, false) => phrase!(MoveSplit, heap, left, right),
                (_, true) => phrase!(MoveTakeSplitAlone, count, left, right),
                (_, false) => phrase!(MoveTakeSplit, heap, count, left, right),
            };
            (if count == 0 { top(slot, size, left) } else { Pick { slot, start: left, count } }, words)
        }
        _ => (top(slot, size, 0), phrase!(MoveReplaceHeap, heap, parts)),
    };
    Action::new(vec![pick], words)
}
