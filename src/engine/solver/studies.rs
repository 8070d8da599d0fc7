//! What a solver has learnt about each game.

use crate::engine::search::Search;
use crate::engine::{Budget, Game, Notes, Result};

/// Most claims ask about one game, so the latest is kept at hand.
#[derive(Default)]
pub struct Studies<'b> {
    latest: Option<Study<'b>>,
    others: foldhash::HashMap<String, Study<'b>>,
}

/// Of one game, with either side to move.
pub struct Study<'b> {
    game: Game,
    /// Whether the claim itself asked about it with each side to move, and not only the solver on the way.
    is_asked: [bool; 2],
    pub search: Search,
    pub notes: Notes<'b>,
}

impl<'b> Studies<'b> {
    pub fn of(&mut self, game: &Game, budget: &'b Budget) -> Result<&mut Study<'b>> {
        if let Some(other) = self.latest.take_if(|latest| !latest.game.differs_only_in_turn(game)) {
            // An identity holds its game's arguments, so it may be long.
            let names = other.game.identity().len() + game.identity().len();
            self.others.insert(other.game.identity().to_owned(), other);
            budget.charge(names as u64 / 64)?;
            budget.hold(if self.others.contains_key(game.identity()) { 0 } else { 2048 + names })?;
        }
        let fresh =
            || Study { game: game.clone(), is_asked: [false; 2], search: Search::default(), notes: Notes::new(budget) };
        Ok(self.latest.get_or_insert_with(|| self.others.remove(game.identity()).unwrap_or_else(fresh)))
    }

    pub fn note_asked(&mut self, game: &Game, budget: &'b Budget) -> Result<()> {
        self.of(game, budget)?.is_asked[game.turn() as usize] = true;
        Ok(())
    }

    pub fn asked(&self) -> Vec<Game> {
        let mut asked = Vec::new();
        for study in self.latest.iter().chain(self.others.values()) {
            let turns = 0..=usize::from(study.game.nature().has_sides);
            asked
                .extend(turns.map(|moves| study.game.after(moves)).filter(|game| study.is_asked[game.turn() as usize]));
        }
        asked
    }
}
