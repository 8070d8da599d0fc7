//! Finds the losing positions of one heap or two, guesses a rule from them, and puts it to the prover.

pub(super) mod patterns;

use super::{Claim, Decision, SPARE};
use crate::diagnostic::{Code, Excerpt};
use crate::engine::{Budget, ErrorKind, Game, Outcome, Position, Result, Solver};
use crate::formula::{Formula, Library};
use std::ops::Range;

/// The numbers that are looked at, for one heap and for two.
const SIZES: [u64; 2] = [4096, 64];
/// A game with fewer positions of a length than this is not played on heaps.
const FEWEST: usize = 12;
/// Steps for one attempt at a proof.
const PROOF: u64 = 15_000_000;

pub struct Discovery {
    pub length: usize,
    /// The least and the largest number of all the positions that were solved.
    pub numbers: Range<u64>,
    /// Each with whether the player to move loses, in the order of their largest numbers.
    pub solved: Vec<(Position, bool)>,
    /// A formula of `p` that fits them all, and what became of it.
    pub rule: Option<(String, Standing)>,
}

#[derive(Debug, PartialEq)]
pub enum Standing {
    Proved,
    Guessed,
    FailsAt(Position),
}

impl Discovery {
    /// `None` unless the game has positions of one or two plain numbers, and enough of them can be solved.
    pub fn of(game: &Game, length: usize) -> Result<Option<Self>> {
        if !(1..=SIZES.len()).contains(&length) || !game.analysis().parts().is_empty() {
            return Ok(None);
        }
        let solved = survey(game, length, SIZES[length - 1], |solver, position| {
            Ok(solver.winner(game, position)? == Outcome::Second)
        })?;
        let all = || solved.iter().flat_map(|(position, _)| position.iter().copied());
        let Some((least, largest)) = all().min().zip(all().max()).filter(|_| solved.len() >= FEWEST) else {
            return Ok(None);
        };
        let mut guesses = Vec::from_iter(patterns::by_classes(&solved));
        if length == 2 && game.adds_heaps() {
            let values = survey(game, 1, SIZES[0], |solver, heap| solver.grundy(game, heap))?;
            guesses.extend(patterns::by_nim_values(&values));
        }
        guesses.sort_by_key(String::len);
        let rule = best_of(guesses, game, length)?;
        Ok(Some(Self { length, numbers: least..largest + 1, solved, rule }))
    }

    /// Whether every list of these numbers is a position.
    pub fn has_no_gaps(&self) -> bool {
        self.solved.len() as u64 == (self.numbers.end - self.numbers.start).pow(self.length as u32)
    }
}

/// Asks about all the positions up to some largest number: as far as the budget goes and the game's file works.
fn survey<T>(
    game: &Game,
    length: usize,
    size: u64,
    ask: impl Fn(&mut Solver, &[u64]) -> Result<T>,
) -> Result<Vec<(Position, T)>> {
    let (budget, mut answers) = (Budget::of(SPARE), Vec::new());
    let mut solver = Solver::new(&budget);
    for largest in 0..size {
        let lists: Vec<_> = match length {
            1 => vec![vec![largest]],
            _ => (0..largest)
                .flat_map(|other| [vec![other, largest], vec![largest, other]])
                .chain([vec![largest; 2]])
                .collect(),
        };
        let answer = |list: Position| match game.position(list.clone(), &budget) {
            Err(error) if error.kind() == ErrorKind::Invalid && error.origin().is_none() => None,
            position => Some(position.and_then(|position| Ok((list, ask(&mut solver, &position)?)))),
        };
        match lists.into_iter().filter_map(answer).collect::<Result<Vec<_>>>() {
            Ok(more) => answers.extend(more),
            Err(error) if error.kind() == ErrorKind::Disagreement => return Err(error),
            Err(_) => break,
        }
    }
    Ok(answers)
}

/// The first that is proved, else one that is not refuted, else the first.
fn best_of(guesses: Vec<String>, game: &Game, length: usize) -> Result<Option<(String, Standing)>> {
    let mut tried = Vec::new();
    for guess in guesses {
        let rule = Formula::compile(&Excerpt::new(&guess, 0), &["p".to_owned()], &Library::default());
        let decide = |rule| Claim { game, length, rule: &rule }.decide(&mut Solver::new(&Budget::of(PROOF)));
        let standing = match rule.and_then(decide) {
            Ok(Decision::Proved) => return Ok(Some((guess, Standing::Proved))),
            Ok(Decision::Refuted(found)) => Standing::FailsAt(found.position),
            Err(problem) if problem.code == Code::EngineBug => return Err(problem.into_error()),
            Err(_) => Standing::Guessed,
        };
        tried.push((guess, standing));
    }
    Ok(tried.into_iter().min_by_key(|(_, standing)| *standing != Standing::Guessed))
}
