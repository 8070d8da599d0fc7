//! Everything that can happen on a playable board, so that the browser needs no rules.

use super::Numbering;
use super::explain::heap_value;
use super::picture::Gallery;
use crate::engine::backwards::{self, Arrow, Standing};
use crate::engine::{Budget, Error, Game, Outcome, Position, Result, Side, Solver};
use crate::words::{Phrase, phrase};
use std::collections::{BTreeMap, BTreeSet};

pub const MOST_MOVES: usize = 100_000;

pub struct Graph {
    pub nodes: Vec<Node>,
    /// A scene for each node.
    pub gallery: Gallery,
    /// Each distinct way to move, once: its words, and its picks in the gallery.
    pub actions: Vec<(Phrase, Vec<[u64; 3]>)>,
    /// The nim-value of each heap that occurs, where the game is a sum of its heaps.
    pub heap_values: Option<BTreeMap<u64, u64>>,
    /// Whether it holds only the moves from its roots, and no distances.
    pub is_shallow: bool,
}

pub struct Node {
    /// With the side that is to move here.
    pub game: Game,
    pub position: Position,
    pub standing: Standing,
    /// `None` in a game that has no nim-values.
    pub value: Option<u64>,
    /// A target among the nodes and a way there among the actions.
    pub moves: Vec<[usize; 2]>,
}

/// The states that were reached, and for each that was explored the indexes of those that it leads to.
struct Reach {
    states: Vec<(Position, Side)>,
    targets: Vec<BTreeSet<usize>>,
}

impl Graph {
    pub fn of(game: &Game, root: &Position, solver: &mut Solver) -> Result<Self> {
        Self::build(game, &[root], false, solver)
    }

    /// Of just these states and moves. Only a finished state has its true outcome; any other is given as a draw.
    pub fn unsolved(game: &Game, states: Vec<(Position, Side)>, targets: &[BTreeSet<usize>]) -> Result<Self> {
        let (budget, mut nodes) = (&Budget::default(), Vec::new());
        for ((position, turn), targets) in states.into_iter().zip(targets) {
            let game = game.with_turn(turn);
            let is_finished = targets.is_empty() && game.any_move(&position, budget)?.is_none();
            let outcome = if is_finished { game.outcome_at(game.state(&position), budget)? } else { Outcome::Draw };
            nodes.push(Node { game, position, standing: Standing::at_end(outcome), value: None, moves: Vec::new() });
        }
        let mut graph =
            Self { nodes, gallery: Gallery::default(), actions: Vec::new(), heap_values: None, is_shallow: false };
        graph.present(targets, budget)?;
        Ok(graph)
    }

    /// About how many bytes it takes to write out.
    pub fn size(&self) -> u64 {
        self.gallery.size()
            + self.nodes.iter().map(|node| 2 * node.position.len() + 8 * node.moves.len()).sum::<usize>() as u64
    }

    /// Whether these positions are among its nodes with the game's side to move.
    pub(super) fn has_all(&self, game: &Game, positions: &[&Position]) -> bool {
        let wanted: foldhash::HashSet<_> = positions.iter().copied().collect();
        let is_wanted = |node: &&Node| wanted.contains(&node.position) && node.game == *game;
        self.nodes[0].game.differs_only_in_turn(game) && self.nodes.iter().filter(is_wanted).count() == wanted.len()
    }

    pub(super) fn build(game: &Game, roots: &[&Position], is_shallow: bool, solver: &mut Solver) -> Result<Self> {
        let reach = Reach::from(game, roots, is_shallow, solver.budget())?;
        let mut nodes = Vec::new();
        for (position, turn) in reach.states {
            let game = game.with_turn(turn);
            let standing = Standing::at_end(solver.winner(&game, &position)?);
            let has_value = game.nature().has_nim_values() && !is_shallow;
            let value = has_value.then(|| solver.grundy(&game, &position)).transpose()?;
            nodes.push(Node { game, position, standing, value, moves: Vec::new() });
        }
        let heap_values = if game.adds_heaps() { Some(heap_values(game, &nodes, solver)?) } else { None };
        let mut graph = Self { nodes, gallery: Gallery::default(), actions: Vec::new(), heap_values, is_shallow };
        if !is_shallow {
            graph.measure_distances(&reach.targets);
        }
        graph.present(&reach.targets, &Budget::default())?;
        Ok(graph)
    }

    fn measure_distances(&mut self, targets: &[BTreeSet<usize>]) {
        let ends = self.nodes.iter().zip(targets).map(|(node, targets)| targets.is_empty().then_some(node.standing));
        let arrows =
            (0..).zip(targets).flat_map(|(from, targets)| targets.iter().map(move |&to| Arrow { from, to: to as u32 }));
        let standings = backwards::solve(ends.collect(), arrows.collect());
        self.nodes.iter_mut().zip(standings).for_each(|(node, standing)| node.standing.distance = standing.distance);
    }

    /// Gives each node its scene and its ways to move.
    fn present(&mut self, all_targets: &[BTreeSet<usize>], budget: &Budget) -> Result<()> {
        let mut actions = Numbering::default();
        for index in 0..self.nodes.len() {
            let (Node { game, position, .. }, mut moves) = (&self.nodes[index], Vec::new());
            self.gallery.add(game.scene(position, budget)?, budget)?;
            let Some(targets) = all_targets.get(index).filter(|targets| !targets.is_empty()) else { continue };
            let positions: Vec<_> = targets.iter().map(|&target| self.nodes[target].position.as_slice()).collect();
            for (&target, ways) in targets.iter().zip(game.actions(position, &positions, budget)?) {
                for action in ways {
                    budget.charge(8 + action.picks.len() as u64)?;
                    let picks = self.gallery.picks(&action);
                    moves.push([target, actions.insert_full((action.words, picks)).0]);
                }
            }
            self.nodes[index].moves = moves;
        }
        self.actions = actions.into_iter().collect();
        Ok(())
    }
}

fn heap_values(game: &Game, nodes: &[Node], solver: &mut Solver) -> Result<BTreeMap<u64, u64>> {
    let heaps: BTreeSet<_> = nodes.iter().flat_map(|node| &node.position).collect();
    heaps.into_iter().map(|&heap| Ok((heap, heap_value(game, heap, solver)?))).collect()
}

impl Reach {
    fn from(game: &Game, roots: &[&Position], is_shallow: bool, budget: &Budget) -> Result<Self> {
        let mut states = Numbering::default();
        roots.iter().for_each(|&root| _ = states.insert((root.clone(), game.turn())));
        let (mut all_targets, mut moves) = (Vec::new(), 0);
        while let Some((position, turn)) = states.get_index(all_targets.len()).cloned()
            && !(is_shallow && all_targets.len() == roots.len())
        {
            let (game, mut targets) = (game.with_turn(turn), BTreeSet::new());
            let next = game.turned().turn();
            game.visit_moves(&position, budget, |target| {
                budget.hold(4 * size_of_val(target))?;
                moves += usize::from(targets.insert(states.insert_full((target.to_vec(), next)).0));
                if moves > MOST_MOVES {
                    Err(Error::limit(phrase!(LimitBoard, limit = MOST_MOVES)).into())
                } else {
                    Ok(())
                }
            })?;
            all_targets.push(targets);
        }
        Ok(Self { states: states.into_iter().collect(), targets: all_targets })
    }
}
