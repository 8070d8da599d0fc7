//! A game as questions are put to it: its kind, its convention, and the side that is to move.

use super::presentation::Scene;
use super::{
    Action, Analysis, Budget, Ending, Error, Flow, LARGEST, Nature, Notation, Outcome, Player, Position, Presentation,
    Result, Rules, Side, State, Stop, Theory, sum,
};
use crate::words::{Phrase, phrase};
use std::{any::Any, fmt, sync::Arc};

/// All three sides of a game.
pub trait Kind: Rules + Analysis + Presentation + Any {}

impl<T: Rules + Analysis + Presentation + Any> Kind for T {}

/// Two games are equal if they mean the same, however they were spelt.
#[derive(Clone)]
pub struct Game {
    shared: Arc<Shared>,
    turn: Side,
}

struct Shared {
    /// The formula that makes it, with each side to move. Readers' saved progress rests on it.
    names: [String; 2],
    identity: String,
    kind: Arc<dyn Kind>,
    nature: Nature,
    misere: bool,
}

impl Game {
    /// `name` is the formula that makes the game, and `identity` the one spelling that all such formulas share.
    pub fn new(name: String, identity: String, kind: Arc<dyn Kind>) -> Self {
        Self::with_convention(name, identity, kind, false)
    }

    fn with_convention(name: String, identity: String, kind: Arc<dyn Kind>, misere: bool) -> Self {
        let nature = kind.nature();
        let turned = if nature.has_sides { format!("turned({name})") } else { String::new() };
        Self { shared: Arc::new(Shared { names: [name, turned], identity, kind, nature, misere }), turn: Side::Left }
    }

    /// The same game, won by whoever cannot move.
    pub fn misere(&self) -> Result<Self> {
        if self.is_misere() {
            return Err(Error::invalid(phrase!(MisereTwice, game = self.name())));
        }
        if self.nature().ending != Ending::LastMove {
            return Err(Error::invalid(phrase!(MisereOfScored, game = self.name())));
        }
        let Shared { names: [name, _], identity, kind, .. } = &*self.shared;
        let game = Self::with_convention(format!("misere({name})"), format!("misere({identity})"), kind.clone(), true);
        Ok(Self { turn: self.turn, ..game })
    }

    /// The same game in normal play, or in misère.
    pub fn under_convention(&self, is_misere: bool) -> Result<Self> {
        if is_misere || !self.is_misere() {
            return if is_misere == self.is_misere() { Ok(self.clone()) } else { self.misere() };
        }
        let Shared { names: [name, _], identity, kind, .. } = &*self.shared;
        let [name, identity] = [name, identity].map(|formula| formula["misere(".len()..formula.len() - 1].to_owned());
        Ok(Self { turn: self.turn, ..Self::new(name, identity, kind.clone()) })
    }

    /// The game after a move: the other side's turn, if the sides differ.
    pub fn turned(&self) -> Self {
        self.with_turn(self.turn_after(self.turn))
    }

    /// `turn` is one that play of this game has come to.
    pub fn with_turn(&self, turn: Side) -> Self {
        Self { shared: self.shared.clone(), turn }
    }

    /// The game after so many moves.
    pub fn after(&self, moves: usize) -> Self {
        if moves.is_multiple_of(2) { self.clone() } else { self.turned() }
    }

    fn turn_after(&self, turn: Side) -> Side {
        if self.nature().has_sides { turn.other() } else { turn }
    }

    pub fn name(&self) -> &str {
        &self.shared.names[self.turn as usize]
    }

    /// The same whichever side is to move.
    pub fn identity(&self) -> &str {
        &self.shared.identity
    }

    pub fn differs_only_in_turn(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared) || self.identity() == other.identity()
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.shared.kind
    }

    pub fn analysis(&self) -> &dyn Analysis {
        &*self.shared.kind
    }

    pub fn presentation(&self) -> &dyn Presentation {
        &*self.shared.kind
    }

    pub fn kind_as<T: Kind>(&self) -> Option<&T> {
        (&*self.shared.kind as &dyn Any).downcast_ref()
    }

    pub fn nature(&self) -> Nature {
        self.shared.nature
    }

    pub fn is_misere(&self) -> bool {
        self.shared.misere
    }

    /// Whether this is Nim itself, under either convention.
    pub fn is_nim(&self) -> bool {
        matches!(self.name(), "nim" | "misere(nim)")
    }

    /// Whether its nim-value is the nim-sum of those of its heaps.
    pub fn adds_heaps(&self) -> bool {
        self.analysis().is_sum_of_heaps() && !self.is_misere()
    }

    /// Whether its nim-value is the nim-sum of those of its parts.
    pub fn adds_parts(&self) -> bool {
        !self.analysis().parts().is_empty() && self.nature().has_nim_values() && !self.is_misere()
    }

    pub(super) fn theory(&self) -> Option<&dyn Theory> {
        self.analysis().theory(self.is_misere())
    }

    pub fn state<'p>(&self, position: &'p [u64]) -> State<'p> {
        State { position, turn: self.turn }
    }

    /// The engine's form of a position that this game can have.
    pub fn position(&self, written: impl Into<Notation>, budget: &Budget) -> Result<Position> {
        let mut numbers = match (written.into(), self.analysis().parts().len()) {
            (Notation::Numbers(numbers), 0) => numbers,
            (Notation::Parts(_), 0) => return Err(Error::invalid(phrase!(PositionNested, game = self.name()))),
            (Notation::Parts(written), parts) if written.len() == parts => {
                let read = self.parts().zip(written).map(|(part, written)| part.position(written, budget));
                return Ok(sum::join(&read.collect::<Result<Vec<_>>>()?));
            }
            (_, parts) => return Err(Error::invalid(phrase!(PositionOfSum, parts))),
        };
        budget.charge_position(&numbers)?;
        if numbers.iter().any(|&number| number > LARGEST) {
            return Err(Error::invalid(phrase!(PositionTooLarge, limit = LARGEST)));
        }
        self.rules().normalize(&mut numbers);
        self.rules().check(self.state(&numbers), budget)?;
        Ok(numbers)
    }

    /// A position in the engine's form, as it is written.
    pub fn notation(&self, position: &[u64]) -> Notation {
        match self.analysis().parts() {
            [] => Notation::Numbers(position.to_vec()),
            _ => Notation::Parts(self.split(position).map(|(part, own)| part.notation(&own)).collect()),
        }
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        self.analysis().parts().iter().map(|part| part.after(self.turn as usize))
    }

    /// Each part of a sum, with its own position.
    pub fn split(&self, position: &[u64]) -> impl Iterator<Item = (Self, Position)> {
        self.parts().zip(sum::split(position))
    }

    /// Visits the states that one move leads to from any state, charging for each.
    #[inline]
    pub(super) fn visit_states(
        &self,
        state: State,
        budget: &Budget,
        mut visit: impl FnMut(State) -> Flow,
    ) -> Result<()> {
        let turn = self.turn_after(state.turn);
        Stop::settle(self.rules().moves(state, budget, &mut |position| {
            budget.charge_position(position)?;
            visit(State { position, turn })
        }))
    }

    /// Visits the moves from a position, charging for each.
    #[inline]
    pub fn visit_moves(&self, position: &[u64], budget: &Budget, mut visit: impl FnMut(&[u64]) -> Flow) -> Result<()> {
        self.visit_states(self.state(position), budget, |target| visit(target.position))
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

    /// One move from the position, if it has any.
    pub fn any_move(&self, position: &[u64], budget: &Budget) -> Result<Option<Position>> {
        let mut found = None;
        self.visit_moves(position, budget, |target| {
            found = Some(target.to_vec());
            Err(Stop::Enough)
        })?;
        Ok(found)
    }

    /// How a state with no moves has come out.
    pub fn outcome_at(&self, finished: State, budget: &Budget) -> Result<Outcome> {
        Ok(self.rules().outcome(finished, budget)?.shifted(self.is_misere().into()))
    }
}

/// The game as readers meet it.
impl Game {
    pub fn title(&self) -> Phrase {
        let game = self.presentation().title();
        if self.is_misere() { phrase!(TitleMisere, game) } else { game }
    }

    pub fn ending(&self) -> Phrase {
        self.presentation().ending(self.is_misere())
    }

    /// The name of a player's side, where the sides differ.
    pub fn side_of(&self, player: Player) -> Option<Phrase> {
        let [left, right] = self.presentation().sides()?;
        Some(if (player == Player::First) == (self.turn == Side::Left) { left } else { right })
    }

    /// `None` if the position is too large to draw.
    pub fn scene(&self, position: &[u64], budget: &Budget) -> Result<Option<Scene>> {
        self.presentation().scene(self.state(position), budget)
    }

    /// Every way to make each of these legal moves; at least one for each.
    pub fn actions(&self, from: &[u64], targets: &[&[u64]], budget: &Budget) -> Result<Vec<Vec<Action>>> {
        self.presentation().actions_to_each(self.state(from), targets, budget)
    }

    /// A legal move in words.
    pub fn move_words(&self, from: &[u64], to: &[u64], budget: &Budget) -> Result<Phrase> {
        Ok(self.presentation().actions(self.state(from), to, budget)?.swap_remove(0).words)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.turn == other.turn && self.differs_only_in_turn(other)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
