//! Holds the prover against the evaluator, and against a search that knows only the moves.

mod discovery;
mod games;
mod operators;

use crate::diagnostic::Excerpt;
use crate::engine::{Budget, Game, Outcome, Position};
use crate::formula::{Formula, Library};
use crate::specimen::game_of_file;
use std::collections::BTreeMap;

fn formula_of_p(text: &str) -> Formula {
    let compiled = Formula::compile(&Excerpt::new(text, 0), &["p".to_owned()], &Library::default());
    compiled.unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

/// `g` is the game of the file.
fn game(formula: &str, file: &str) -> Game {
    game_of_file(formula, if file.is_empty() { "moves = '[]'" } else { file })
}

/// All the lists of this length whose numbers are below `size`, in the order of their largest numbers.
fn lists_below(size: u64, length: usize) -> Vec<Position> {
    let list = |code: u64| (0..length as u32).map(|place| code / size.pow(place) % size).collect::<Position>();
    let mut lists: Vec<_> = (0..size.pow(length as u32)).map(list).collect();
    lists.sort_by_key(|list| list.iter().copied().max());
    lists
}

/// Plain recursion over the moves of a game that ends.
struct Oracle {
    game: Game,
    known: BTreeMap<Position, bool>,
}

impl Oracle {
    fn of(game: &Game) -> Self {
        Self { game: game.clone(), known: BTreeMap::new() }
    }

    /// Whether the player to move loses; `None` if it is no position.
    fn loses(&mut self, written: &[u64]) -> Option<bool> {
        let budget = Budget::default();
        let position = self.game.position(written.to_vec(), &budget).ok()?;
        if let Some(&known) = self.known.get(&position) {
            return Some(known);
        }
        let targets = self.game.moves(&position, &budget).unwrap();
        let loses = match targets.is_empty() {
            true => self.game.outcome_at(self.game.state(&position), &budget).unwrap() == Outcome::Second,
            false => targets.iter().all(|target| self.loses(target) == Some(false)),
        };
        self.known.insert(position, loses);
        Some(loses)
    }

    fn table(&mut self, size: u64, length: usize) -> Vec<(Position, bool)> {
        lists_below(size, length).into_iter().filter_map(|list| self.loses(&list).map(|loses| (list, loses))).collect()
    }
}
