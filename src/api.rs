//! The engine as other programs see it.

use crate::diagnostic::Excerpt;
use crate::engine::{self, Budget, Error, Player, Result, Solver, sequence};
use crate::formula::{self, Library};
use crate::words::{Lang, phrase};
use std::{fmt, str::FromStr};

/// A built-in game, parsed from the formula that a lesson would name it by.
///
/// A position is a list of numbers, and a move is the position that it leads to. Each question has
/// the budget of one claim, and past it fails with [`ErrorKind::Limit`](crate::ErrorKind::Limit).
///
/// ```
/// use pilseung::{ErrorKind, Game};
///
/// let game: Game = "misere(counting(31, 3))".parse()?;
/// assert_eq!(game.winning_moves(&[0])?, [[2]]);
/// assert_eq!(game.winner(&[40]).unwrap_err().kind(), ErrorKind::Invalid);
/// # Ok::<(), pilseung::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game(pub(crate) engine::Game);

/// The nim-values of single heaps from 0 up, from [`Game::sequence`].
pub struct NimSequence(Values);

enum Values {
    Computed(sequence::Sequence),
    Searched(Vec<u64>),
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(formula: &str) -> Result<Self> {
        formula::game(&Excerpt::new(formula, 0), &Library::default()).map(Self).map_err(|problem| problem.into_error())
    }
}

impl Game {
    fn ask<T>(&self, position: &[u64], ask: impl FnOnce(&mut Solver, &engine::Game, &[u64]) -> Result<T>) -> Result<T> {
        let budget = Budget::default();
        ask(&mut Solver::new(&budget), &self.0, &self.0.position(position.to_vec(), &budget)?)
    }

    /// Who wins under best play; [`Player::First`] is whoever is to move.
    pub fn winner(&self, position: &[u64]) -> Result<Player> {
        self.ask(position, |solver, game, position| solver.winner(game, position))
    }

    /// The nim-value; under misère play, the misère nim-value.
    ///
    /// ```
    /// let kayles: pilseung::Game = "kayles".parse()?;
    /// assert_eq!(kayles.grundy(&[5, 11])?, 4 ^ 6);
    /// # Ok::<(), pilseung::Error>(())
    /// ```
    pub fn grundy(&self, position: &[u64]) -> Result<u64> {
        self.ask(position, |solver, game, position| solver.grundy(game, position))
    }

    /// The distinct positions that one move leads to, ascending.
    pub fn moves(&self, position: &[u64]) -> Result<Vec<Vec<u64>>> {
        self.ask(position, |solver, game, position| solver.moves(game, position))
    }

    /// Those of the [`moves`](Self::moves) that win.
    pub fn winning_moves(&self, position: &[u64]) -> Result<Vec<Vec<u64>>> {
        self.ask(position, |solver, game, position| solver.winning_moves(game, position))
    }

    /// Whether one move leads from `from` to `to`.
    pub fn legal(&self, from: &[u64], to: &[u64]) -> Result<bool> {
        self.ask(from, |solver, game, from| solver.legal(game, from, &game.position(to.to_vec(), solver.budget())?))
    }

    /// The nim-values of one heap of 0 to `to` stones, for `to` up to 100 million.
    ///
    /// ```
    /// let kayles: pilseung::Game = "kayles".parse()?;
    /// let sequence = kayles.sequence(300)?;
    /// assert!(sequence.values().take(5).eq([0, 1, 2, 3, 1]));
    /// assert_eq!((sequence.period(), sequence.preperiod()), (Some(12), Some(71)));
    /// # Ok::<(), pilseung::Error>(())
    /// ```
    pub fn sequence(&self, to: u64) -> Result<NimSequence> {
        self.sequence_with_progress(to, &|_| {})
    }

    pub(crate) fn sequence_with_progress(&self, to: u64, progress: &(dyn Fn(u64) + Sync)) -> Result<NimSequence> {
        if to > sequence::LONGEST {
            return Err(Error::limit(phrase!(LimitSequence, limit = sequence::LONGEST)));
        }
        if let Some(rule) = self.0.rules().sequence_rule().filter(|_| !self.0.is_misere()) {
            return Ok(NimSequence(Values::Computed(sequence::compute(&rule, to, progress))));
        }
        let budget = Budget::default();
        let mut solver = Solver::new(&budget);
        let value = |heap| {
            progress(heap);
            solver.grundy(&self.0, &self.0.position(vec![heap], &budget)?)
        };
        (0..=to).map(value).collect::<Result<_>>().map(|values| NimSequence(Values::Searched(values)))
    }
}

impl NimSequence {
    /// One for each heap, from 0 stones up.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        let (computed, searched) = match &self.0 {
            Values::Computed(sequence) => (Some(sequence.values()), &[][..]),
            Values::Searched(values) => (None, values.as_slice()),
        };
        computed.into_iter().flatten().chain(searched.iter().copied())
    }

    /// The least period, if these values prove one.
    pub fn period(&self) -> Option<u64> {
        self.proved().map(|period| period.length)
    }

    /// The heap from which that period holds.
    pub fn preperiod(&self) -> Option<u64> {
        self.proved().map(|period| period.start)
    }

    fn proved(&self) -> Option<sequence::Period> {
        if let Values::Computed(sequence) = &self.0 { sequence.period() } else { None }
    }
}

impl fmt::Debug for NimSequence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("NimSequence").field("period", &self.proved()).finish_non_exhaustive()
    }
}

/// The formula that names it.
impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0.name())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Lang::English.say(self.phrase()))
    }
}

impl std::error::Error for Error {}
