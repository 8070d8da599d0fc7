//! Sets of positions and of moves as decision diagrams, with every operation charged to a budget.

mod diagram;
mod machine;
mod members;
mod table;
#[cfg(test)]
mod tests;

use crate::engine::{Budget, Error, Result};
use crate::words::phrase;
use diagram::{Connective, Diagram, ENDS, FALSE, FIRST, Operation, SECOND, THIRD, TRUE, Tables};
use std::cell::RefCell;
use std::rc::Rc;

/// Holds or fails for each value of the tracks.
pub type Set = Diagram;

/// The bits of a track: room for the numbers that play can make of those below the bound.
pub const WIDTH: usize = 66;
/// The steps of one operation, whose tables must fit in memory.
const LARGEST_OPERATION: u64 = 8_000_000;
const _: () = assert!(LARGEST_OPERATION + 2 < table::MOST_ENTRIES);

/// One unknown natural number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Track(usize);

/// What a track stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unknown {
    /// A number of the position.
    Before(usize),
    /// A number of the position after a move.
    After(usize),
    /// The variable of a comprehension, by how many others are open around it.
    Choice(usize),
}

/// The diagrams for positions of one length. Their bits are ordered highest first, with the places
/// interleaved and each place's tracks side by side; in other orders the diagrams explode.
pub struct Space<'b> {
    pub budget: &'b Budget,
    pub length: usize,
    /// Tracks for each place.
    lanes: usize,
    constants: [Set; 2],
    tables: RefCell<Tables>,
}

impl<'b> Space<'b> {
    pub fn new(length: usize, budget: &'b Budget) -> Self {
        let lanes = 2 + 8usize.div_ceil(length).max(2);
        Self { budget, length, lanes, constants: [false, true].map(Set::constant), tables: RefCell::default() }
    }

    fn tracks(&self) -> usize {
        self.length * self.lanes
    }

    /// How many choices may be open at once.
    pub fn choices(&self) -> usize {
        self.length * (self.lanes - 2)
    }

    pub fn track(&self, unknown: Unknown) -> Track {
        let (place, lane) = match unknown {
            Unknown::Before(place) => (place, 0),
            Unknown::After(place) => (place, 1),
            Unknown::Choice(depth) => (depth % self.length, 2 + depth / self.length),
        };
        Track(place * self.lanes + lane)
    }

    fn variable(&self, Track(track): Track, bit: usize) -> u32 {
        ((WIDTH - 1 - bit) * self.tracks() + track) as u32
    }

    /// Whose bit it is, and which.
    fn meaning(&self, variable: u32) -> (Unknown, usize) {
        let (level, track) = (variable as usize / self.tracks(), variable as usize % self.tracks());
        let unknown = match (track / self.lanes, track % self.lanes) {
            (place, 0) => Unknown::Before(place),
            (place, 1) => Unknown::After(place),
            (place, lane) => Unknown::Choice((lane - 2) * self.length + place),
        };
        (unknown, WIDTH - 1 - level)
    }

    pub fn constant(&self, truth: bool) -> Set {
        self.constants[usize::from(truth)].clone()
    }

    pub fn bit(&self, track: Track, bit: usize) -> Set {
        Diagram([ENDS[0], ENDS[1], [self.variable(track, bit), FALSE, TRUE]].into())
    }

    fn combine(&self, operands: [&Set; 3], connective: Connective, hidden: &[bool]) -> Result<Set> {
        // Its tables are sized by the operands.
        self.budget.charge(4 + operands.iter().map(|set| set.size() as u64).sum::<u64>() / 32)?;
        let allowed = self.budget.left().min(LARGEST_OPERATION);
        let (result, steps) = Operation::run(operands, connective, hidden, allowed, &mut self.tables.borrow_mut());
        self.budget.charge(steps)?;
        result.ok_or_else(|| Error::limit(phrase!(LimitMemory)))
    }

    fn apply(&self, a: &Set, b: &Set, connective: Connective) -> Result<Set> {
        let holds = |a: bool, b: bool| connective >> (4 * u8::from(a) + 2 * u8::from(b)) & 1 == 1;
        let (other, outcomes) = match (a.as_bool(), b.as_bool()) {
            (None, None) => return self.combine([a, b, &self.constants[0]], connective, &[]),
            (None, Some(known)) => (a, [holds(false, known), holds(true, known)]),
            (Some(known), _) => (b, [holds(known, false), holds(known, true)]),
        };
        self.budget.charge(1)?;
        match outcomes {
            [false, true] => Ok(other.clone()),
            [true, false] => self.not(other),
            [truth, _] => Ok(self.constant(truth)),
        }
    }

    pub fn not(&self, set: &Set) -> Result<Set> {
        self.budget.charge(1 + set.size() as u64 / 4)?;
        Ok(set.negated())
    }

    pub fn and(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, FIRST & SECOND)
    }

    pub fn or(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, FIRST | SECOND)
    }

    pub fn xor(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, FIRST ^ SECOND)
    }

    pub fn without(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, FIRST & !SECOND)
    }

    pub fn all<'s>(&self, sets: impl IntoIterator<Item = &'s Set>) -> Result<Set> {
        sets.into_iter().try_fold(self.constant(true), |all, set| self.and(&all, set))
    }

    /// `then` within `condition`, and `otherwise` outside it.
    pub fn choose(&self, condition: &Set, then: &Set, otherwise: &Set) -> Result<Set> {
        if let Some(truth) = condition.as_bool().or(Rc::ptr_eq(&then.0, &otherwise.0).then_some(true)) {
            return self.budget.charge(1).map(|()| if truth { then } else { otherwise }.clone());
        }
        self.combine([condition, then, otherwise], FIRST & SECOND | !FIRST & THIRD, &[])
    }

    /// Where both sets hold for some values of the unknowns that are `hidden`.
    pub fn exists(&self, a: &Set, b: &Set, hidden: impl Fn(Unknown) -> bool) -> Result<Set> {
        if a.is_empty() || b.is_empty() {
            return Ok(self.constant(false));
        }
        let level: Vec<_> = (0..self.tracks() as u32).map(|variable| hidden(self.meaning(variable).0)).collect();
        self.combine([a, b, &self.constants[0]], FIRST & SECOND, &level.repeat(WIDTH))
    }

    /// Whether they have anything in common, which is quicker to tell than what.
    pub fn meets(&self, a: &Set, b: &Set) -> Result<bool> {
        Ok(!self.exists(a, b, |_| true)?.is_empty())
    }

    /// A set of positions, as the moves that lead into it.
    pub fn after(&self, positions: &Set) -> Result<Set> {
        self.budget.charge(1 + positions.size() as u64 / 4)?;
        let mut nodes = positions.0.to_vec();
        for [variable, ..] in nodes.iter_mut().skip(2) {
            let (Unknown::Before(place), bit) = self.meaning(*variable) else { unreachable!("not a set of positions") };
            *variable = self.variable(self.track(Unknown::After(place)), bit);
        }
        Ok(Diagram(nodes.into()))
    }
}
