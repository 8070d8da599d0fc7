//! Answers one claim's questions, choosing between search and theory and holding one to the other.

mod studies;
mod sums;

use super::backwards::Standing;
use super::search::{self, Measure, Search};
use super::{Budget, Ending, Error, ErrorKind, Game, Notes, Outcome, Position, Result, Stop, Theory};
use crate::words::phrase;
use std::fmt::Debug;
use studies::Studies;

/// Up to this many moves in the whole game, both judges run.
const SMALL: u64 = 5_000;
/// A theorem's cases are searched unless the game may have more moves than this,
const HOPELESS: u64 = 10_000_000_000;
/// and until search has spent this much, on top of the claim's own budget.
const THEOREM_SEARCH: u64 = 20_000_000;

/// What an answer rests on. A claim's method is the last of these that any part of it needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    Arithmetic,
    Search,
    Theory,
    /// No solver gives this: it is the prover's.
    Proof,
}

/// Shares nothing with other solvers, so no answer depends on order or cache.
/// Positions given to it come from [`Game::position`], and lists of them are distinct and ascending.
pub struct Solver<'b> {
    budget: &'b Budget,
    /// While this lasts, search is tried even where theory has already answered.
    search_first: Option<Budget>,
    method: Method,
    studies: Studies<'b>,
}

impl<'b> Solver<'b> {
    pub fn new(budget: &'b Budget) -> Self {
        Self { budget, search_first: None, method: Method::Arithmetic, studies: Default::default() }
    }

    /// For theorems: a closed form must not be checked by itself.
    pub fn searching_first(budget: &'b Budget) -> Self {
        Self { search_first: Some(Budget::of(THEOREM_SEARCH)), ..Self::new(budget) }
    }

    pub fn budget(&self) -> &'b Budget {
        self.budget
    }

    pub fn method(&self) -> Method {
        self.method
    }

    /// The games that it has been asked about, in no order.
    pub fn games(&self) -> Vec<Game> {
        self.studies.asked()
    }

    pub fn winner(&mut self, game: &Game, position: &[u64]) -> Result<Outcome> {
        self.studies.note_asked(game, self.budget)?;
        self.outcome(game, position)
    }

    /// The outcome, and how far off it is. It takes a search of the whole game.
    pub fn standing(&mut self, game: &Game, position: &[u64]) -> Result<Standing> {
        self.judge(game, position, None, |search, budget| search.backwards.standing(game, position, budget))
    }

    pub fn grundy(&mut self, game: &Game, position: &[u64]) -> Result<u64> {
        let (nature, name) = (game.nature(), game.name());
        if !nature.has_nim_values() {
            return Err(Error::invalid(match nature.ending {
                Ending::LastMove if nature.has_sides => phrase!(GrundyOfSides, game = name),
                Ending::LastMove => phrase!(GrundyOfLoops, game = name),
                _ => phrase!(GrundyOfScored, game = name),
            }));
        }
        self.studies.note_asked(game, self.budget)?;
        self.nim_value(game, position)
    }

    pub fn longest(&mut self, game: &Game, position: &[u64]) -> Result<u64> {
        if game.nature().may_loop {
            return Err(Error::invalid(phrase!(LongestOfLoops, game = game.name())));
        }
        self.studies.note_asked(game, self.budget)?;
        self.most_moves(game, position)
    }

    pub fn winning_moves(&mut self, game: &Game, position: &[u64]) -> Result<Vec<Position>> {
        self.studies.note_asked(game, self.budget)?;
        let known = match game.adds_parts() {
            true => Some(self.moves_of_parts_worth(game, position, 0)?),
            false => self.ask_theory(game, |theory, notes| theory.winning_moves(position, notes))?,
        };
        match known {
            Some(known) => self.judge_moves(game, position, known, Measure::Wins, 0),
            // Judging the position itself also finds a loop that passes through it.
            None if self.outcome(game, position)? != Outcome::First => Ok(Vec::new()),
            None => self.moves_to(game, position, Outcome::Second),
        }
    }

    /// Those that keep the best result that the mover has: every move, in a lost position.
    pub fn best_moves(&mut self, game: &Game, position: &[u64]) -> Result<Vec<Position>> {
        match self.winner(game, position)? {
            Outcome::First => self.winning_moves(game, position),
            Outcome::Draw => self.moves_to(game, position, Outcome::Draw),
            Outcome::Second => self.moves(game, position),
        }
    }

    pub fn legal(&mut self, game: &Game, from: &[u64], to: &[u64]) -> Result<bool> {
        self.studies.note_asked(game, self.budget)?;
        self.leads_to(game, from, to)
    }

    pub fn moves(&mut self, game: &Game, position: &[u64]) -> Result<Vec<Position>> {
        self.method = self.method.max(Method::Search);
        self.studies.note_asked(game, self.budget)?;
        game.moves(position, self.budget)
    }

    /// The position and all that can be reached from it, whoever is to move there.
    pub fn positions(&mut self, game: &Game, position: &[u64]) -> Result<Vec<Position>> {
        self.method = self.method.max(Method::Search);
        self.studies.note_asked(game, self.budget)?;
        search::reachable(game, position, self.budget)
    }

    fn outcome(&mut self, game: &Game, position: &[u64]) -> Result<Outcome> {
        let known = match game.adds_parts() {
            true => Some(self.value_of_parts(game, position)? != 0),
            false => self.ask_theory(game, |theory, notes| theory.mover_wins(position, notes))?,
        };
        self.judge(game, position, known.map(Outcome::decisive), |search, budget| {
            search.outcome(game, position, budget)
        })
    }

    fn nim_value(&mut self, game: &Game, position: &[u64]) -> Result<u64> {
        let known = match game.adds_parts() {
            true => Some(self.value_of_parts(game, position)?),
            false => self.ask_theory(game, |theory, notes| match theory.grundy(position, notes)? {
                None => Ok((theory.mover_wins(position, notes)? == Some(false)).then_some(0)),
                value => Ok(value),
            })?,
        };
        self.judge(game, position, known, |search, budget| search.measure(game, position, Measure::Grundy, budget))
    }

    fn most_moves(&mut self, game: &Game, position: &[u64]) -> Result<u64> {
        let known = game.analysis().longest(position).or(self.most_moves_of_parts(game, position)?);
        self.judge(game, position, known, |search, budget| search.measure(game, position, Measure::Longest, budget))
    }

    fn leads_to(&mut self, game: &Game, from: &[u64], to: &[u64]) -> Result<bool> {
        let known = game.analysis().legal(from, to).or(self.leads_to_in_a_part(game, from, to)?);
        self.judge(game, from, known, |_, budget| {
            let mut found = false;
            game.visit_moves(from, budget, |target| {
                found = target == to;
                if found { Err(Stop::Enough) } else { Ok(()) }
            })?;
            Ok(found)
        })
    }

    /// The moves after which the game has this outcome.
    fn moves_to(&mut self, game: &Game, position: &[u64], outcome: Outcome) -> Result<Vec<Position>> {
        let next = game.turned();
        moves_that(game, position, self.budget, |target| Ok(self.outcome(&next, target)? == outcome))
    }

    fn ask_theory<T>(
        &mut self,
        game: &Game,
        ask: impl FnOnce(&dyn Theory, &mut Notes) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        match game.theory() {
            Some(theory) => ask(theory, &mut self.studies.of(game, self.budget)?.notes),
            None => Ok(None),
        }
    }

    /// Settles the moves that theory says lead to positions where `measure` has the value `wanted`.
    fn judge_moves(
        &mut self,
        game: &Game,
        position: &[u64],
        mut known: Vec<Position>,
        measure: Measure,
        wanted: u64,
    ) -> Result<Vec<Position>> {
        known.sort_unstable();
        known.dedup();
        self.judge(game, position, Some(known), |search, budget| {
            moves_that(game, position, budget, |target| Ok(search.measure(game, target, measure, budget)? == wanted))
        })
    }

    /// Settles a question that theory may already have answered.
    fn judge<T: PartialEq + Debug>(
        &mut self,
        game: &Game,
        position: &[u64],
        known: Option<T>,
        search: impl FnOnce(&mut Search, &Budget) -> Result<T>,
    ) -> Result<T> {
        self.budget.charge_position(position)?;
        let memory = &mut self.studies.of(game, self.budget)?.search;
        let Some(known) = known else {
            self.method = self.method.max(Method::Search);
            return search(memory, self.budget);
        };
        let size = game.analysis().size_bound(position);
        let searched = match &self.search_first {
            _ if size <= SMALL => Some(search(memory, self.budget)?),
            Some(spare) if size <= HOPELESS => match self.budget.attempt(spare, |spare| search(memory, spare)) {
                Err(error) if error.kind() == ErrorKind::Limit => {
                    // What the attempt filled is freed, since the claim's budget does not count it.
                    *memory = Search::default();
                    self.search_first = None;
                    None
                }
                searched => Some(searched?),
            },
            _ => None,
        };
        self.method = self.method.max(if searched.is_some() { Method::Search } else { Method::Theory });
        match searched {
            Some(searched) if searched != known => {
                let (search, theory) = (format!("{searched:?}"), format!("{known:?}"));
                let position = game.notation(position);
                Err(Error::new(
                    ErrorKind::Disagreement,
                    phrase!(JudgesDisagree, game = game.name(), position, search, theory),
                ))
            }
            _ => Ok(known),
        }
    }
}

fn moves_that(
    game: &Game,
    position: &[u64],
    budget: &Budget,
    mut is_wanted: impl FnMut(&[u64]) -> Result<bool>,
) -> Result<Vec<Position>> {
    let mut wanted = Vec::new();
    game.visit_moves(position, budget, |target| {
        if is_wanted(target)? {
            wanted.push(budget.keep(target.to_vec())?);
        }
        Ok(())
    })?;
    wanted.sort_unstable();
    wanted.dedup();
    Ok(wanted)
}
