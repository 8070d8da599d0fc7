//! Answers one claim's questions, choosing between search and theory and holding one to the other.

use super::search::{self, Measure, Search};
use super::{Budget, Error, ErrorKind, Game, Notes, Player, Position, Result, Stop};
use crate::words::phrase;
use std::fmt::Debug;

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
}

/// Shares nothing with other solvers, so no answer depends on order or cache.
/// Positions given to it come from [`Game::position`].
pub struct Solver<'b> {
    budget: &'b Budget,
    /// While this lasts, search is tried even where theory has already answered.
    search_first: Option<Budget>,
    method: Method,
    studies: Studies<'b>,
}

/// What has been learnt about each game. Most claims ask about one, so the latest is kept at hand.
#[derive(Default)]
struct Studies<'b> {
    latest: Option<Study<'b>>,
    others: foldhash::HashMap<String, Study<'b>>,
}

struct Study<'b> {
    game: Game,
    search: Search,
    notes: Notes<'b>,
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
    pub fn games(&self) -> Vec<&Game> {
        self.studies.latest.iter().chain(self.studies.others.values()).map(|study| &study.game).collect()
    }

    pub fn winner(&mut self, game: &Game, position: &[u64]) -> Result<Player> {
        let known = self.ask_theory(game, |theory, notes| theory.mover_wins(position, notes))?;
        let searched =
            |search: &mut Search, budget: &Budget| Ok(search.measure(game, position, Measure::Wins, budget)? != 0);
        self.judge(game, position, known, searched).map(Player::winning)
    }

    pub fn grundy(&mut self, game: &Game, position: &[u64]) -> Result<u64> {
        if game.rules().is_scored() {
            return Err(Error::invalid(phrase!(GrundyOfScored, game = game.name())));
        }
        let known = self.ask_theory(game, |theory, notes| match theory.grundy(position, notes)? {
            None => Ok((theory.mover_wins(position, notes)? == Some(false)).then_some(0)),
            value => Ok(value),
        })?;
        self.judge(game, position, known, |search, budget| search.measure(game, position, Measure::Grundy, budget))
    }

    pub fn longest(&mut self, game: &Game, position: &[u64]) -> Result<u64> {
        let known = game.rules().longest(position);
        self.judge(game, position, known, |search, budget| search.measure(game, position, Measure::Longest, budget))
    }

    /// Distinct and ascending.
    pub fn winning_moves(&mut self, game: &Game, position: &[u64]) -> Result<Vec<Position>> {
        let Some(mut known) = self.ask_theory(game, |theory, notes| theory.winning_moves(position, notes))? else {
            // Judging the position itself also finds a loop that passes through it.
            if self.winner(game, position)? == Player::Second {
                return Ok(Vec::new());
            }
            return losing_targets(game, position, self.budget, |target| {
                Ok(self.winner(game, target)? == Player::Second)
            });
        };
        known.sort_unstable();
        known.dedup();
        self.judge(game, position, Some(known), |search, budget| {
            let loses = |target: &[u64]| Ok(search.measure(game, target, Measure::Wins, budget)? == 0);
            losing_targets(game, position, budget, loses)
        })
    }

    pub fn legal(&mut self, game: &Game, from: &[u64], to: &[u64]) -> Result<bool> {
        self.judge(game, from, game.rules().legal(from, to), |_, budget| {
            let mut found = false;
            game.visit_moves(from, budget, |target| {
                found = target == to;
                if found { Err(Stop::Enough) } else { Ok(()) }
            })?;
            Ok(found)
        })
    }

    /// Distinct and ascending.
    pub fn moves(&mut self, game: &Game, position: &[u64]) -> Result<Vec<Position>> {
        self.method = self.method.max(Method::Search);
        self.studies.of(game, self.budget)?;
        game.moves(position, self.budget)
    }

    /// The position and all that can be reached from it, ascending.
    pub fn positions(&mut self, game: &Game, position: &[u64]) -> Result<Vec<Position>> {
        self.method = self.method.max(Method::Search);
        self.studies.of(game, self.budget)?;
        search::reachable(game, position, self.budget)
    }

    fn ask_theory<T>(
        &mut self,
        game: &Game,
        ask: impl FnOnce(&dyn super::Theory, &mut Notes) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        match game.theory() {
            Some(theory) => ask(theory, &mut self.studies.of(game, self.budget)?.notes),
            None => Ok(None),
        }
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
        let size = game.rules().size_bound(position);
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
                let words = phrase!(JudgesDisagree, game = game.name(), position, search, theory);
                Err(Error::new(ErrorKind::Disagreement, words))
            }
            _ => Ok(known),
        }
    }
}

impl<'b> Studies<'b> {
    fn of(&mut self, game: &Game, budget: &'b Budget) -> Result<&mut Study<'b>> {
        if let Some(other) = self.latest.take_if(|latest| latest.game != *game) {
            // A name holds its game's arguments, so it may be long.
            let names = other.game.name().len() + game.name().len();
            self.others.insert(other.game.name().to_owned(), other);
            budget.charge(names as u64 / 64)?;
            budget.hold(if self.others.contains_key(game.name()) { 0 } else { 2048 + names })?;
        }
        let fresh = || Study { game: game.clone(), search: Search::default(), notes: Notes::new(budget) };
        Ok(self.latest.get_or_insert_with(|| self.others.remove(game.name()).unwrap_or_else(fresh)))
    }
}

/// Distinct and ascending.
fn losing_targets(
    game: &Game,
    position: &[u64],
    budget: &Budget,
    mut loses: impl FnMut(&[u64]) -> Result<bool>,
) -> Result<Vec<Position>> {
    let mut losing = Vec::new();
    game.visit_moves(position, budget, |target| {
        if loses(target)? {
            losing.push(budget.keep(target.to_vec())?);
        }
        Ok(())
    })?;
    losing.sort_unstable();
    losing.dedup();
    Ok(losing)
}
