//! Holds every game's two judges to each other, and the solver to its limits.

mod every_game;
mod heap_games;
mod large;
mod refusals;
mod solving;

use super::games::{Argument, BuiltIn};
use super::{Action, Budget, Flow, Game, Origin, Position, Result, Rules, Shape, Theory, Visit, heaps};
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

type Moves = dyn Fn(&[u64], &Budget, Visit) -> Flow + Send + Sync;

/// A game known by its moves alone, as an author's is, with whatever theory a test gives it.
struct Bare {
    moves: Box<Moves>,
    theory: Option<Box<dyn Theory>>,
}

impl Bare {
    fn new(moves: impl Fn(&[u64], &Budget, Visit) -> Flow + Send + Sync + 'static) -> Self {
        Self { moves: Box::new(moves), theory: None }
    }

    /// The moves of another game, without its theory or its masks.
    fn like(game: &Game) -> Self {
        let game = game.clone();
        Self::new(move |position, budget, visit| game.rules().moves(position, budget, visit))
    }

    fn game(self) -> Game {
        Game::new("bare".to_owned(), Arc::new(self))
    }
}

impl Rules for Bare {
    fn title(&self) -> Phrase {
        phrase!(NimTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(NimRule)
    }

    fn shape(&self, _: &[u64]) -> Shape {
        Shape::Heaps
    }

    fn examples(&self) -> Vec<Position> {
        Vec::new()
    }

    fn moves(&self, position: &[u64], budget: &Budget, visit: Visit) -> Flow {
        (self.moves)(position, budget, visit)
    }

    fn actions(&self, from: &[u64], to: &[u64]) -> Vec<Action> {
        heaps::actions_by_difference(Shape::Heaps, false, from, to)
    }

    fn size_bound(&self, position: &[u64]) -> u64 {
        position.iter().product()
    }

    fn theory(&self, _: bool) -> Option<&dyn Theory> {
        self.theory.as_deref()
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin { game: "bare".to_owned(), span: 0..1 })
    }
}

/// Every pick touches something that the position shows.
fn assert_picks_lie_within(shape: Shape, from: &[u64], action: &Action) {
    assert_eq!(action.picks.is_empty(), from.is_empty(), "{from:?}: {action:?}");
    for pick in &action.picks {
        let stones = match shape {
            Shape::Line { end } => end,
            Shape::Numbers => 1,
            _ => from[pick.slot],
        };
        assert!(pick.slot < from.len() && pick.start + pick.count <= stones, "{from:?}: {action:?}");
    }
}
