//! Holds every game's two judges to each other, and the solver to its limits.

mod every_game;
mod heap_games;
mod large;
mod loops;
mod refusals;
mod solving;
mod sums;

use super::games::{Argument, BuiltIn};
use super::presentation::{Content, Scene, Spot};
use super::{
    Action, Analysis, Budget, Flow, Game, Nature, Notation, Origin, Outcome, Position, Presentation, Result, Rules,
    State, Theory, Visit,
};
use crate::words::{Phrase, phrase};
use std::sync::Arc;

/// A game from its formula, such as `misere(counting(31, 3))`.
fn try_game(formula: &str) -> Result<Game> {
    let (name, arguments) = formula.strip_suffix(')').and_then(|call| call.split_once('(')).unwrap_or((formula, ""));
    if name == "misere" {
        return try_game(arguments)?.misere();
    }
    let items = |list: &str| list.split(", ").filter(|item| !item.is_empty()).map(str::to_owned).collect::<Vec<_>>();
    let arguments: Vec<_> = match arguments.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
        Some(list) => vec![Argument::Integers(items(list).iter().map(|item| item.parse().unwrap()).collect())],
        None => {
            let text = |item: &str| Argument::Text(item.trim_matches('\'').to_owned());
            items(arguments).iter().map(|item| item.parse().map_or_else(|_| text(item), Argument::Integer)).collect()
        }
    };
    BuiltIn::named(name).unwrap().game(&arguments)
}

fn game(formula: &str) -> Game {
    try_game(formula).unwrap()
}

/// Every list of this length whose numbers are at most `most`.
fn lists(length: usize, most: u64) -> Vec<Position> {
    (0..length).fold(vec![Vec::new()], |shorter, _| {
        shorter.iter().flat_map(|list| (0..=most).map(move |number| [list.as_slice(), &[number]].concat())).collect()
    })
}

type Moves = dyn Fn(State, &Budget, Visit) -> Flow + Send + Sync;

/// A game known by its moves alone, as an author's is, with whatever else a test gives it.
struct Bare {
    moves: Box<Moves>,
    nature: Nature,
    outcome: Box<dyn Fn(State) -> Outcome + Send + Sync>,
    theory: Option<Box<dyn Theory>>,
}

impl Bare {
    fn of_states(moves: impl Fn(State, &Budget, Visit) -> Flow + Send + Sync + 'static) -> Self {
        Self { moves: Box::new(moves), nature: Nature::default(), outcome: Box::new(|_| Outcome::Second), theory: None }
    }

    fn new(moves: impl Fn(&[u64], &Budget, Visit) -> Flow + Send + Sync + 'static) -> Self {
        Self::of_states(move |state, budget, visit| moves(state.position, budget, visit))
    }

    /// The moves of another game, without its theory or its masks.
    fn like(game: &Game) -> Self {
        let game = game.clone();
        Self::of_states(move |state, budget, visit| game.rules().moves(state, budget, visit))
    }

    fn game(self) -> Game {
        Game::new("bare".to_owned(), "bare".to_owned(), Arc::new(self))
    }
}

impl Rules for Bare {
    fn nature(&self) -> Nature {
        self.nature
    }

    fn moves(&self, state: State, budget: &Budget, visit: Visit) -> Flow {
        (self.moves)(state, budget, visit)
    }

    fn outcome(&self, finished: State, _: &Budget) -> Result<Outcome> {
        Ok((self.outcome)(finished))
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin { game: "bare".to_owned(), span: 0..1 })
    }
}

impl Analysis for Bare {
    fn size_bound(&self, position: &[u64]) -> u64 {
        position.iter().product()
    }

    fn theory(&self, _: bool) -> Option<&dyn Theory> {
        self.theory.as_deref()
    }
}

/// No test looks at one.
impl Presentation for Bare {
    fn title(&self) -> Phrase {
        phrase!(NimTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(NimRule)
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(Vec::new())
    }

    fn scene(&self, _: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(None)
    }

    fn actions(&self, _: State, _: &[u64], _: &Budget) -> Result<Vec<Action>> {
        Ok(vec![Action::new(Vec::new(), phrase!(MovePass))])
    }
}

/// Something is touched, and all that is touched is in the scene.
fn assert_picks_lie_within(scene: &Scene, action: &Action) {
    let places = &scene.panels[action.panel].places;
    assert_eq!(action.picks.is_empty(), places.is_empty(), "{scene:?}: {action:?}");
    for pick in &action.picks {
        let is_there = places.iter().any(|place| match place.content {
            Content::Stones(stones) => place.spot.slot == pick.slot && pick.start + pick.count <= stones,
            _ => place.spot == Spot { slot: pick.slot, stone: pick.start } && pick.count <= 1,
        });
        assert!(is_there, "{scene:?}: {action:?}");
    }
}
