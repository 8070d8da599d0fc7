//! A game's rules together with its convention.

use super::{Budget, Error, Flow, LARGEST, Position, Result, Rules, Stop, Theory};
use crate::words::{Phrase, phrase};
use std::{fmt, sync::Arc};

/// Two games are the same game when they have the same name.
#[derive(Clone)]
pub struct Game(Arc<Parts>);

struct Parts {
    name: String,
    rules: Arc<dyn Rules>,
    misere: bool,
}

impl Game {
    /// `name` is the formula that makes the game, such as `ring(2)`.
    pub fn new(name: String, rules: Arc<dyn Rules>) -> Self {
        Self(Arc::new(Parts { name, rules, misere: false }))
    }

    /// The same game, won by whoever cannot move.
    pub fn misere(&self) -> Result<Self> {
        if self.is_misere() {
            return Err(Error::invalid(phrase!(MisereTwice, game = self.name())));
        }
        if self.rules().is_scored() {
            return Err(Error::invalid(phrase!(MisereOfScored, game = self.name())));
        }
        let name = format!("misere({})", self.name());
        Ok(Self(Arc::new(Parts { name, rules: self.0.rules.clone(), misere: true })))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.0.rules
    }

    pub fn is_misere(&self) -> bool {
        self.0.misere
    }

    /// Whether this is Nim itself, under either convention.
    pub fn is_nim(&self) -> bool {
        matches!(self.name(), "nim" | "misere(nim)")
    }

    pub fn title(&self) -> Phrase {
        let game = self.rules().title();
        if self.is_misere() { phrase!(TitleMisere, game) } else { game }
    }

    pub fn ending(&self) -> Phrase {
        self.rules().ending(self.is_misere())
    }

    pub(super) fn theory(&self) -> Option<&dyn Theory> {
        self.rules().theory(self.is_misere())
    }

    /// The engine's form of a position that this game can have.
    pub fn position(&self, mut numbers: Position, budget: &Budget) -> Result<Position> {
        budget.charge_position(&numbers)?;
        if numbers.iter().any(|&number| number > LARGEST) {
            return Err(Error::invalid(phrase!(PositionTooLarge, limit = LARGEST)));
        }
        self.rules().normalize(&mut numbers);
        self.rules().check(&numbers, budget)?;
        Ok(numbers)
    }

    /// Visits the moves from a position, charging for each.
    #[inline]
    pub fn visit_moves(&self, position: &[u64], budget: &Budget, mut visit: impl FnMut(&[u64]) -> Flow) -> Result<()> {
        Stop::settle(self.rules().moves(position, budget, &mut |target| {
            budget.charge_position(target)?;
            visit(target)
        }))
    }

    /// The distinct positions that one move leads to, ascending.
    pub fn moves(&self, position: &[u64], budget: &Budget) -> Result<Vec<Position>> {
        let mut targets = Vec::new();
        self.visit_moves(position, budget, |target| {
            budget.lend(56 + size_of_val(target))?;
            targets.push(target.to_vec());
            Ok(())
        })?;
        targets.sort_unstable();
        targets.dedup();
        Ok(targets)
    }

    /// Whether the player to move has won a position that has no moves.
    pub fn mover_has_won(&self, finished: &[u64], budget: &Budget) -> Result<bool> {
        Ok(self.rules().mover_wins(finished, budget)? != self.is_misere())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.name() == other.name()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
