//! Compiles the rules of an author's game, once a claim has spent enough on them, and keeps them for other claims.
//!
//! The evaluator says what a formula means. A program gives the same answer many times faster, or none: at a fault,
//! and at anything that it cannot do, it gives up, and the evaluator answers or words the error.

mod assembler;
mod compiler;
mod conditions;
mod functions;
mod lists;
mod machine;
mod shelf;
mod term;
#[cfg(test)]
mod tests;

pub use shelf::Shelf;

use super::{Formula, Role, Value};
use crate::engine::{Budget, Outcome, Result, Side};
use machine::Program;
use std::hash::{Hash, Hasher};

/// A formula is compiled once evaluating it has taken so many steps. That bounds what compiling, which is not charged, can cost.
const WORTHWHILE: u64 = 10_000;
/// A claim's first few need only so many, since other claims are likely to want the same programs.
const EAGERLY: u64 = 100;
const FEW: usize = 16;
/// So many instructions count as one step.
const PER_STEP: u64 = 16;
const LONGEST_POSITION: usize = 1_024;
/// With more than this, a claim forgets its programs.
const MOST_PROGRAMS: usize = 64;
const MOST_ENTRIES: usize = 10_000;

pub enum Variable {
    Fixed(Value),
    Position,
    /// The position's one number.
    Heap,
}

/// What a formula must give.
#[derive(Clone, Copy)]
pub enum Answer {
    Positions,
    Numbers,
    Truth,
    Outcome,
}

/// All that a program is compiled for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub game: u128,
    pub role: Role,
    pub length: usize,
    pub turn: Side,
}

/// As one number, since it is looked up for every move.
impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.game as u64 ^ (self.length as u64) << 8 ^ (self.role as u64) << 1 ^ self.turn as u64);
    }
}

enum Stage {
    /// With the steps taken so far.
    Evaluated(u64),
    Compiled(Program),
    GivenUp,
}

/// One claim's, so that its count of steps depends on no other.
#[derive(Default)]
struct Programs {
    stages: foldhash::HashMap<Key, Stage>,
    compiled: usize,
    /// How many it has had, with those that were forgotten.
    in_all: usize,
    /// For the next run to fill.
    spare: Vec<Given>,
}

/// The lists that a program gave, each after its length.
#[derive(Default)]
pub struct Given(Vec<u64>);

impl Given {
    pub fn lists(&self) -> impl Iterator<Item = &[u64]> {
        let mut rest = &self.0[..];
        std::iter::from_fn(move || {
            let (len, after) = rest.split_first()?;
            let list;
            (list, rest) = after.split_at(*len as usize);
            Some(list)
        })
    }

    pub fn numbers(&self) -> &[u64] {
        &self.0[1..]
    }

    pub fn truth(&self) -> bool {
        self.0[1] == 1
    }

    pub fn outcome(&self) -> Option<Outcome> {
        [Outcome::First, Outcome::Second, Outcome::Draw].into_iter().find(|&outcome| outcome as u64 == self.0[1])
    }
}

/// Reads what the formula gives; `None` if it is to be evaluated. `read` may run other programs.
pub fn run<T>(key: Key, position: &[u64], budget: &Budget, read: impl FnOnce(&Given) -> T) -> Result<Option<T>> {
    let Some(given) = budget.scratch::<Programs>().run(key, position, budget)? else { return Ok(None) };
    let answer = read(&given);
    budget.scratch::<Programs>().spare.push(given);
    Ok(Some(answer))
}

impl Programs {
    fn run(&mut self, key: Key, position: &[u64], budget: &Budget) -> Result<Option<Given>> {
        let Some(stage) = self.stages.get_mut(&key) else { return Ok(None) };
        let Stage::Compiled(program) = stage else { return Ok(None) };
        let mut given = self.spare.pop().unwrap_or_default();
        given.0.clear();
        match program.run(position, budget.left().saturating_mul(PER_STEP), &mut given.0) {
            Some(work) => budget.charge(1 + work / PER_STEP).map(|()| Some(given)),
            None => {
                *stage = Stage::GivenUp;
                Ok(None)
            }
        }
    }
}

/// Notes what evaluating a formula has cost.
pub fn note(
    key: Key,
    steps: u64,
    formula: &Formula,
    variables: impl Iterator<Item = Variable>,
    shelf: &Shelf,
    budget: &Budget,
) {
    let answer = match key.role {
        _ if key.length > LONGEST_POSITION => return,
        Role::Moves => Answer::Positions,
        Role::Cells => Answer::Numbers,
        Role::Result => Answer::Outcome,
        _ => Answer::Truth,
    };
    let programs = &mut *budget.scratch::<Programs>();
    if programs.compiled > MOST_PROGRAMS || programs.stages.len() > MOST_ENTRIES {
        *programs = Programs { in_all: programs.in_all, ..Programs::default() };
    }
    let stage = programs.stages.entry(key).or_insert(Stage::Evaluated(0));
    if let Stage::Evaluated(spent) = stage {
        *spent += steps;
        if *spent >= if programs.in_all < FEW { EAGERLY } else { WORTHWHILE } {
            let compile = || compiler::compile(formula.tree(), &Vec::from_iter(variables), key.length, answer);
            *stage = shelf.program(key, compile).map_or(Stage::GivenUp, Stage::Compiled);
            (programs.compiled, programs.in_all) = (programs.compiled + 1, programs.in_all + 1);
        }
    }
}
