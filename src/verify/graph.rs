//! Everything that can happen on a playable board, so that the browser needs no rules.

use super::explain::{heap_value, if_affordable};
use crate::engine::{Action, Budget, Error, Game, Player, Position, Result, Solver};
use crate::words::phrase;
use std::collections::{BTreeMap, BTreeSet};

const MOST_MOVES: usize = 100_000;

pub struct Graph {
    pub game: Game,
    pub nodes: Vec<Node>,
    /// Each distinct way to move, once.
    pub actions: Vec<Action>,
    /// The nim-value of each heap that occurs, where the game is a sum of its heaps.
    pub heap_values: Option<BTreeMap<u64, u64>>,
}

pub struct Node {
    pub position: Position,
    pub mover_wins: bool,
    /// `None` in a game that has no nim-values.
    pub value: Option<u64>,
    /// A target among the nodes and a way there among the actions.
    pub moves: Vec<[usize; 2]>,
}

/// Numbers things in the order in which they are first met.
struct Numbering<T> {
    items: Vec<T>,
    indexes: foldhash::HashMap<T, usize>,
}

impl<T: Clone + Eq + std::hash::Hash> Numbering<T> {
    fn new() -> Self {
        Self { items: Vec::new(), indexes: Default::default() }
    }

    fn index(&mut self, item: T) -> usize {
        *self.indexes.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

impl Graph {
    /// The board of a puzzle or a drill, on a budget of its own. `None` for Nim, which the page plays
    /// by itself, and past the limit.
    pub fn for_practice<'p>(game: &Game, roots: impl Iterator<Item = &'p Position>) -> Result<Option<Self>> {
        if game.is_nim() {
            Ok(None)
        } else {
            if_affordable(Self::of(game, roots, &mut Solver::new(&Budget::default())))
        }
    }

    /// About how many bytes it takes to write out.
    pub fn size(&self) -> u64 {
        self.nodes.iter().map(|node| 2 * node.position.len() + 8 * node.moves.len()).sum::<usize>() as u64
    }

    pub fn of<'p>(game: &Game, roots: impl Iterator<Item = &'p Position>, solver: &mut Solver) -> Result<Self> {
        let (positions, targets) = explore(game, roots, solver)?;
        let (mut actions, mut nodes) = (Numbering::new(), Vec::new());
        for (position, targets) in positions.iter().zip(targets) {
            let mut moves = Vec::new();
            for target in targets {
                for action in game.rules().actions(position, &positions[target]) {
                    solver.budget().charge(8 + action.picks.len() as u64)?;
                    moves.push([target, actions.index(action)]);
                }
            }
            let mover_wins = solver.winner(game, position)? == Player::First;
            let value = (!game.rules().is_scored()).then(|| solver.grundy(game, position)).transpose()?;
            nodes.push(Node { position: position.clone(), mover_wins, value, moves });
        }
        let heap_values = (game.rules().is_sum() && !game.is_misere()).then(|| {
            let heaps: BTreeSet<_> = positions.iter().flatten().collect();
            heaps.into_iter().map(|&heap| Ok((heap, heap_value(game, heap, solver)?))).collect::<Result<_>>()
        });
        Ok(Self { game: game.clone(), nodes, actions: actions.items, heap_values: heap_values.transpose()? })
    }
}

/// The reachable positions, and for each the indexes of those that it leads to.
fn explore<'p>(
    game: &Game,
    roots: impl Iterator<Item = &'p Position>,
    solver: &Solver,
) -> Result<(Vec<Position>, Vec<BTreeSet<usize>>)> {
    let mut positions = Numbering::new();
    roots.for_each(|root| _ = positions.index(root.clone()));
    let (mut all_targets, mut moves) = (Vec::new(), 0);
    while let Some(position) = positions.items.get(all_targets.len()).cloned() {
        let mut targets = BTreeSet::new();
        game.visit_moves(&position, solver.budget(), |target| {
            solver.budget().hold(4 * size_of_val(target))?;
            moves += usize::from(targets.insert(positions.index(target.to_vec())));
            if moves > MOST_MOVES { Err(Error::limit(phrase!(LimitBoard, limit = MOST_MOVES)).into()) } else { Ok(()) }
        })?;
        all_targets.push(targets);
    }
    Ok((positions.items, all_targets))
}
