//! What the games on unordered heaps share, whether built in or an author's.

use super::search::{loop_error, loop_steps};
use super::{Budget, Error, Flow, Notation, Notes, Origin, Position, Result, Rules, Side, State, Stop, Visit, mex};
use crate::words::phrase;

/// Up to this many heaps are put in place one by one; more are sorted.
const FEW_PARTS: usize = 8;

/// Ascending, without zeros.
pub fn normalize(position: &mut Position) {
    position.retain(|&heap| heap != 0);
    position.sort_unstable();
}

/// The moves from a normalized position, given the lists (in any order, perhaps with zeros) that
/// may replace one heap.
pub fn sum_moves(position: &[u64], visit: Visit, replacements: &mut dyn FnMut(u64, Visit) -> Flow) -> Flow {
    let mut target = Position::new();
    for (slot, &heap) in position.iter().enumerate() {
        if position.get(slot + 1) == Some(&heap) {
            continue;
        }
        replacements(heap, &mut |parts| {
            target.clear();
            target.extend_from_slice(&position[..slot]);
            target.extend_from_slice(&position[slot + 1..]);
            if parts.len() <= FEW_PARTS {
                for &part in parts.iter().filter(|&&part| part != 0) {
                    target.insert(target.partition_point(|&other| other <= part), part);
                }
            } else {
                target.extend_from_slice(parts);
                normalize(&mut target);
            }
            visit(&target)
        })?;
    }
    Ok(())
}

/// The Sprague-Grundy value of a sum of heaps under normal play, from the moves of each alone.
pub fn sum_grundy(rules: &dyn Rules, position: &[u64], notes: &mut Notes) -> Result<u64> {
    let budget = notes.budget;
    let values = notes.table::<HeapValues>();
    budget.charge(position.len() as u64 / 4)?;
    let moves = |heap, visit: Visit| rules.moves(State { position: &[heap], turn: Side::Left }, budget, visit);
    position.iter().try_fold(0, |sum, &heap| Ok(sum ^ values.value(&moves, &|| rules.origin(), heap, budget)?))
}

/// Visits the lists of heaps that may replace one heap.
type HeapMoves<'a> = &'a dyn Fn(u64, Visit) -> Flow;
/// Where to point if they loop.
type Blame<'a> = &'a dyn Fn() -> Option<Origin>;

/// The nim-values of just those single heaps that a question leads to.
#[derive(Default)]
pub(super) struct HeapValues {
    /// `None` marks a heap on the path from the root: to meet it again is to loop.
    known: foldhash::HashMap<u64, Option<u32>>,
    path: Vec<Frame>,
    /// The replacements of each heap on the path, every list closed by a 0.
    lists: Vec<u64>,
    /// The most stack that has been charged for.
    deepest: usize,
}

struct Frame {
    heap: u64,
    /// Where this heap's replacements begin in `lists`; they run to the next frame's.
    first: u32,
    next: u32,
}

/// An entry of `known`, while the table doubles.
const ENTRY: usize = 64;

impl HeapValues {
    pub fn value(&mut self, moves: HeapMoves, blame: Blame, heap: u64, budget: &Budget) -> Result<u64> {
        if !self.known.contains_key(&heap) {
            let finished = self.walk(moves, blame, heap, budget);
            for abandoned in self.path.drain(..) {
                self.known.remove(&abandoned.heap);
            }
            self.lists.clear();
            finished?;
        }
        Ok(self.settled(heap))
    }

    fn settled(&self, heap: u64) -> u64 {
        self.known[&heap].expect("a heap off the path has its value").into()
    }

    fn walk(&mut self, moves: HeapMoves, blame: Blame, root: u64, budget: &Budget) -> Result<()> {
        self.enter(moves, root, budget)?;
        while let Some(frame) = self.path.last_mut() {
            match self.lists.get(frame.next as usize) {
                None => self.leave(),
                Some(0) => frame.next += 1,
                Some(&part) => match self.known.get(&part) {
                    Some(Some(_)) => frame.next += 1,
                    Some(None) => return Err(self.looped(blame(), part)),
                    None => self.enter(moves, part, budget)?,
                },
            }
        }
        Ok(())
    }

    fn enter(&mut self, moves: HeapMoves, heap: u64, budget: &Budget) -> Result<()> {
        budget.hold(ENTRY)?;
        let first = self.lists.len() as u32;
        self.known.insert(heap, None);
        self.path.push(Frame { heap, first, next: first });
        Stop::settle(moves(heap, &mut |parts| {
            budget.charge(1 + parts.len() as u64 / 4)?;
            let stack = size_of_val(self.path.as_slice()) + 8 * (self.lists.len() + parts.len() + 1);
            budget.hold(stack.saturating_sub(self.deepest))?;
            self.deepest = stack.max(self.deepest);
            self.lists.extend(parts.iter().filter(|&&part| part != 0).chain(&[0]));
            Ok(())
        }))
    }

    fn leave(&mut self) {
        let Some(frame) = self.path.pop() else { return };
        let lists = self.lists[frame.first as usize..].split_inclusive(|&part| part == 0);
        let sum = |list: &[u64]| list[..list.len() - 1].iter().fold(0, |sum, &part| sum ^ self.settled(part));
        let values: Vec<_> = lists.map(|list| sum(list) as u32).collect();
        self.known.insert(frame.heap, Some(mex(values.into_iter().map(u64::from)) as u32));
        self.lists.truncate(frame.first as usize);
    }

    /// A heap that comes back beside others is no repeated position, yet the game need not end.
    fn looped(&self, origin: Option<Origin>, repeated: u64) -> Error {
        let frames = self.path.iter().skip_while(|frame| frame.heap != repeated);
        let alone = |frame: &Frame| {
            let next = frame.next as usize;
            (frame.next == frame.first || self.lists[next - 1] == 0) && self.lists[next + 1] == 0
        };
        let heaps = frames.clone().map(|frame| frame.heap).chain([repeated]).map(|heap| Notation::Numbers(vec![heap]));
        if frames.clone().all(alone) {
            return loop_error(origin, heaps);
        }
        Error::invalid(phrase!(HeapReturns, steps = loop_steps(heaps))).within(origin)
    }
}
