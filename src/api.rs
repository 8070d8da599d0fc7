//! The engine as other programs see it.

use crate::course;
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::engine::{self, Budget, Error, ErrorKind, Outcome, Player, Result, Solver, sequence};
use crate::failure::Failure;
use crate::formula::{self, Library};
use crate::sources::Disk;
use crate::words::{Lang, phrase};
use std::{fmt, path::Path, str::FromStr};

/// A built-in game, parsed from the formula that a lesson would name it by, or one of a course's [`Games`].
///
/// A position is a list of numbers, and a move is the position that it leads to. Each question has
/// the budget of one claim, and past it fails with [`ErrorKind::Limit`]. The positions of a `game_sum` are
/// lists of lists, which no method here takes.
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

/// The games of one course: those in its `content/games/`, and the built-in ones.
///
/// ```
/// use pilseung::{ErrorKind, Games, Outcome};
///
/// let game = Games::load(env!("CARGO_MANIFEST_DIR"))?.get("tictactoe")?;
/// assert_eq!(game.outcome(&[0; 9])?, Outcome::Draw);
/// assert_eq!(game.winner(&[0; 9]).unwrap_err().kind(), ErrorKind::Drawn);
/// // Only the centre answers a corner.
/// assert_eq!(game.turned().best_moves(&[1, 0, 0, 0, 0, 0, 0, 0, 0])?, [[1, 0, 0, 0, 2, 0, 0, 0, 0]]);
/// # Ok::<(), pilseung::Error>(())
/// ```
pub struct Games(course::Games);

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

/// Authors' formulas may nest deeper than the caller's stack allows.
fn with_room<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new().stack_size(formula::STACK).spawn_scoped(scope, work);
        let worker = worker.map_err(|error| Error::new(ErrorKind::Io, phrase!(Verbatim, text = error.to_string())))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

impl Games {
    /// Reads the game files and `define.toml` of the course whose `content/` is in `root`. If one has
    /// an error, so has this, and it names the file and line.
    pub fn load(root: impl AsRef<Path>) -> Result<Self> {
        let root = root.as_ref();
        with_room(|| {
            let unreadable = |Failure(cause)| Error::new(ErrorKind::Io, cause);
            let (games, mut faults) =
                course::Games::load(&Disk::open(root).map_err(unreadable)?).map_err(unreadable)?;
            crate::diagnostic::tidy(&mut faults);
            match faults.into_iter().find(|fault| fault.code.is_error()) {
                Some(Diagnostic { place, message, .. }) => {
                    Err(Error::invalid(phrase!(FaultInFile, file = &*place.file, line = place.line, message)))
                }
                None => Ok(Self(games)),
            }
        })
    }

    /// The game that a lesson of this course would name by this formula.
    pub fn get(&self, formula: &str) -> Result<Game> {
        with_room(|| {
            formula::game(&Excerpt::new(formula, 0), &self.0.library).map(Game).map_err(|problem| problem.into_error())
        })
    }
}

impl fmt::Debug for Games {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Games").finish_non_exhaustive()
    }
}

impl Game {
    fn solving<T: Send>(&self, work: impl FnOnce(&mut Solver) -> Result<T> + Send) -> Result<T> {
        let work = || work(&mut Solver::new(&Budget::default()));
        if self.0.rules().origin().is_some() { with_room(work) } else { work() }
    }

    fn ask<T: Send>(
        &self,
        position: &[u64],
        ask: impl FnOnce(&mut Solver, &engine::Game, &[u64]) -> Result<T> + Send,
    ) -> Result<T> {
        self.solving(|solver| ask(solver, &self.0, &self.0.position(position.to_vec(), solver.budget())?))
    }

    /// The game after a move: where the two sides have their own moves, with the other one to move.
    pub fn turned(&self) -> Self {
        Self(self.0.turned())
    }

    /// How the game comes out under best play.
    pub fn outcome(&self, position: &[u64]) -> Result<Outcome> {
        self.ask(position, |solver, game, position| solver.winner(game, position))
    }

    /// Who wins under best play; [`Player::First`] is whoever is to move. A draw is [`ErrorKind::Drawn`].
    pub fn winner(&self, position: &[u64]) -> Result<Player> {
        self.outcome(position)?.winner().ok_or_else(|| Error::new(ErrorKind::Drawn, phrase!(StandingDrawn, position)))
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

    /// Those of the [`moves`](Self::moves) that keep the best result that the mover has: all, in a lost position.
    pub fn best_moves(&self, position: &[u64]) -> Result<Vec<Vec<u64>>> {
        self.ask(position, |solver, game, position| solver.best_moves(game, position))
    }

    /// Whether one move leads from `from` to `to`.
    pub fn legal(&self, from: &[u64], to: &[u64]) -> Result<bool> {
        self.ask(from, |solver, game, from| {
            solver.legal(game, from, &game.turned().position(to.to_vec(), solver.budget())?)
        })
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
        if let Some(rule) = self.0.analysis().sequence_rule().filter(|_| !self.0.is_misere()) {
            return Ok(NimSequence(Values::Computed(sequence::compute(&rule, to, progress))));
        }
        self.solving(|solver| {
            let value = |heap| {
                progress(heap);
                solver.grundy(&self.0, &self.0.position(vec![heap], solver.budget())?)
            };
            (0..=to).map(value).collect::<Result<_>>().map(|values| NimSequence(Values::Searched(values)))
        })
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
