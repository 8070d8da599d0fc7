//! Sets of positions and of moves as decision diagrams, with every operation charged to a budget.

mod machine;
mod members;

use crate::engine::{Budget, Error, Result};
use crate::words::phrase;
use biodivine_lib_bdd::{Bdd, BddNode, BddPointer, BddVariable, op_function};
use std::cell::Cell;
use std::rc::Rc;

/// The bits of a track: room for the numbers that play can make of those below the bound.
pub const WIDTH: usize = 66;
/// The steps of one operation, whose tables must fit in memory.
const LARGEST_OPERATION: u64 = 8_000_000;
/// So many looks at a pair of nodes take about as long as one move of a search.
const LOOKS_PER_STEP: u64 = 2;

/// Holds or fails for each value of the tracks.
#[derive(Clone, PartialEq)]
pub struct Set(Rc<Bdd>);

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
}

/// Counts an operation's work from inside, since the library's operations cannot be told to stop.
#[derive(Default)]
struct Meter {
    looks: Cell<u64>,
    allowed: u64,
}

impl Meter {
    /// Past the allowance everything is false, which ends the operation at once. Its result is then thrown away.
    fn reading(&self, value: Option<bool>) -> Option<bool> {
        self.looks.update(|looks| looks + 1);
        if self.looks.get() > self.allowed { Some(false) } else { value }
    }
}

impl Set {
    pub fn as_bool(&self) -> Option<bool> {
        self.0.as_bool()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_false()
    }

    pub fn size(&self) -> usize {
        self.0.size()
    }
}

impl<'b> Space<'b> {
    pub fn new(length: usize, budget: &'b Budget) -> Self {
        let lanes = 2 + 8usize.div_ceil(length).max(2);
        let ends = Self::ends(length * lanes);
        Self { budget, length, lanes, constants: [1, 2].map(|count| Self::assembled(&ends[..count])) }
    }

    fn ends(tracks: usize) -> Vec<BddNode> {
        let variables = u16::try_from(tracks * WIDTH).expect("the length of a position is limited");
        vec![BddNode::mk_zero(variables), BddNode::mk_one(variables)]
    }

    /// The root is the last node.
    fn assembled(nodes: &[BddNode]) -> Set {
        Set(Rc::new(Bdd::from_nodes(nodes).expect("nodes are made in the order of their variables")))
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

    fn variable(&self, Track(track): Track, bit: usize) -> BddVariable {
        BddVariable::from_index((WIDTH - 1 - bit) * self.tracks() + track)
    }

    /// Whose bit it is, and which.
    fn meaning(&self, variable: BddVariable) -> (Unknown, usize) {
        let (level, track) = (variable.to_index() / self.tracks(), variable.to_index() % self.tracks());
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
        let mut nodes = Self::ends(self.tracks());
        nodes.push(BddNode::mk_node(self.variable(track, bit), BddPointer::zero(), BddPointer::one()));
        Self::assembled(&nodes)
    }

    fn metered(&self, operands: &[&Set], operation: impl FnOnce(&Meter) -> Bdd) -> Result<Set> {
        // The library sizes its tables by the operands.
        self.budget.charge(4 + operands.iter().map(|set| set.size() as u64).sum::<u64>() / 32)?;
        let meter = Meter { allowed: self.budget.left().min(LARGEST_OPERATION) * LOOKS_PER_STEP, ..Meter::default() };
        let result = operation(&meter);
        self.budget.charge(meter.looks.get().div_ceil(LOOKS_PER_STEP))?;
        if meter.looks.get() > meter.allowed {
            return Err(Error::limit(phrase!(LimitMemory)));
        }
        Ok(Set(Rc::new(result)))
    }

    fn apply(&self, a: &Set, b: &Set, table: fn(Option<bool>, Option<bool>) -> Option<bool>) -> Result<Set> {
        let given = |known: Option<bool>, flipped: bool| {
            [false, true].map(|other| if flipped { table(Some(other), known) } else { table(known, Some(other)) })
        };
        let (other, outcomes) = match (a.as_bool(), b.as_bool()) {
            (None, None) => {
                return self.metered(&[a, b], |meter| Bdd::binary_op(&a.0, &b.0, |x, y| meter.reading(table(x, y))));
            }
            (None, known) => (a, given(known, true)),
            (known, _) => (b, given(known, false)),
        };
        self.budget.charge(1)?;
        match outcomes.map(|outcome| outcome == Some(true)) {
            [false, true] => Ok(other.clone()),
            [true, false] => self.not(other),
            [truth, _] => Ok(self.constant(truth)),
        }
    }

    pub fn not(&self, set: &Set) -> Result<Set> {
        self.budget.charge(1 + set.size() as u64 / 4)?;
        Ok(Set(Rc::new(set.0.not())))
    }

    pub fn and(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, op_function::and)
    }

    pub fn or(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, op_function::or)
    }

    pub fn xor(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, op_function::xor)
    }

    pub fn without(&self, a: &Set, b: &Set) -> Result<Set> {
        self.apply(a, b, op_function::and_not)
    }

    pub fn all<'s>(&self, sets: impl IntoIterator<Item = &'s Set>) -> Result<Set> {
        sets.into_iter().try_fold(self.constant(true), |all, set| self.and(&all, set))
    }

    /// `then` within `condition`, and `otherwise` outside it.
    pub fn choose(&self, condition: &Set, then: &Set, otherwise: &Set) -> Result<Set> {
        if let Some(truth) = condition.as_bool().or(Rc::ptr_eq(&then.0, &otherwise.0).then_some(true)) {
            return self.budget.charge(1).map(|()| if truth { then } else { otherwise }.clone());
        }
        let table = |condition, then, otherwise| match condition {
            Some(true) => then,
            Some(false) => otherwise,
            None if then == otherwise => then,
            None => None,
        };
        self.metered(&[condition, then, otherwise], |meter| {
            Bdd::ternary_op(&condition.0, &then.0, &otherwise.0, |x, y, z| meter.reading(table(x, y, z)))
        })
    }

    /// Where both sets hold for some values of the unknowns that are `hidden`.
    pub fn exists(&self, a: &Set, b: &Set, hidden: impl Fn(Unknown) -> bool) -> Result<Set> {
        if a.is_empty() || b.is_empty() {
            return Ok(self.constant(false));
        }
        self.metered(&[a, b], |meter| {
            Bdd::binary_op_nested(
                &a.0,
                &b.0,
                |variable| hidden(self.meaning(variable).0),
                |x, y| meter.reading(op_function::and(x, y)),
                |x, y| meter.reading(op_function::or(x, y)),
            )
        })
    }

    /// A set of positions, as the moves that lead into it.
    pub fn after(&self, positions: &Set) -> Result<Set> {
        self.budget.charge(1 + positions.size() as u64 / 4)?;
        let mut nodes = Bdd::clone(&positions.0).to_nodes();
        for node in nodes.iter_mut().skip(2) {
            let (Unknown::Before(place), bit) = self.meaning(node.var) else { unreachable!("not a set of positions") };
            node.var = self.variable(self.track(Unknown::After(place)), bit);
        }
        Ok(Self::assembled(&nodes))
    }
}
