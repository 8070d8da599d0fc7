//! A board on which the computer follows a strategy. The browser is given every reply, and so needs no formula.

use super::defeat::Defeat;
use super::tree::Tree;
use super::{Plan, SPARE};
use crate::diagnostic::{Code, Problem};
use crate::engine::{Budget, Player, Position, Result, Solver};
use crate::verify::explain::if_affordable;
use crate::verify::graph::{Graph, MOST_MOVES};
use std::collections::BTreeSet;

/// A reader chooses among so many starts at most,
const OFFERED: usize = 12;
/// for as long as they add up to no more moves than a phone should load.
const LIGHT: usize = 20_000;
/// The board opens at the smallest start that has this many moves: enough to see the strategy at work.
const TELLING: usize = 100;

pub struct Board {
    pub graph: Graph,
    /// The first nodes are the starts.
    pub nodes: Vec<Node>,
    pub starts: usize,
    pub opening: usize,
}

/// A position together with what the strategy remembers there.
pub struct Node {
    /// Among the graph's nodes.
    pub state: usize,
    /// On the reader's turn all that moves lead to, and on the computer's those that the strategy allows.
    pub children: Vec<usize>,
    /// Whether the game goes on, but the strategy has no legal move.
    pub is_stuck: bool,
}

impl Board {
    /// `None` if no start is both unfinished and small enough.
    pub fn offering(plan: &Plan, starts: &[Position]) -> Result<Option<Self>> {
        let count = starts.len().min(OFFERED);
        let spread = (0..count).map(|nth| nth * (starts.len() - 1) / (count - 1).max(1));
        let size = |index: usize| Some((grown(plan, &starts[index..=index], SPARE)?.size(), index));
        let mut sizes: Vec<_> = spread.filter_map(size).filter(|&(size, _)| size > 0).collect();
        sizes.sort_unstable();
        let totals = sizes.iter().scan(0, |total, (size, _)| Some(*total + size).inspect(|sum| *total = *sum));
        sizes.truncate(totals.take_while(|&total| total <= LIGHT).count().max(1));
        let Some(&(_, opening)) = sizes.iter().find(|(size, _)| *size >= TELLING).or(sizes.last()) else {
            return Ok(None);
        };
        let chosen: BTreeSet<_> = sizes.iter().map(|&(_, index)| index).collect();
        let board = Self::of(plan, &Vec::from_iter(chosen.iter().map(|&index| starts[index].clone())))?;
        Ok(board.map(|board| Self { opening: chosen.range(..opening).count(), ..board }))
    }

    /// Along this line the computer makes the line's own choices, so that a reader who finds it always wins.
    pub fn to_beat(plan: &Plan, Defeat { line, .. }: &Defeat) -> Result<Option<Self>> {
        let board = Self::of(plan, std::slice::from_ref(&line[0].1))?;
        let Some(mut board) = board.filter(|board| !board.nodes[0].children.is_empty()) else { return Ok(None) };
        let mut node = 0;
        for (number, (_, position)) in line.iter().enumerate().skip(1) {
            let is_next = |&child: &usize| board.graph.nodes[board.nodes[child].state].position == *position;
            let Some(next) = board.nodes[node].children.iter().copied().find(is_next) else { break };
            if Player::making(number) == plan.player {
                board.nodes[node].children = vec![next];
            }
            node = next;
        }
        Ok(Some(board))
    }

    fn of(plan: &Plan, starts: &[Position]) -> Result<Option<Self>> {
        let Some(tree) = grown(plan, starts, SPARE * starts.len() as u64) else { return Ok(None) };
        let (budget, mut nodes) = (Budget::default(), Vec::new());
        let mut targets = vec![BTreeSet::new(); tree.states.len()];
        let state_of = |node: usize| tree.nodes[node].state as usize;
        for index in 0..tree.nodes.len() {
            let children: Vec<_> = tree.children(index).iter().map(|&child| child as usize).collect();
            targets[state_of(index)].extend(children.iter().map(|&child| state_of(child)));
            let (game, position) = tree.at(index);
            let is_stuck = children.is_empty() && game.any_move(&position, &budget)?.is_some();
            nodes.push(Node { state: state_of(index), children, is_stuck });
        }
        let graph = if_affordable(Graph::unsolved(&plan.game, tree.states.into_iter().collect(), &targets))?;
        Ok(graph.map(|graph| Self { graph, nodes, starts: starts.len(), opening: 0 }))
    }

    /// About how many bytes it takes to write out.
    pub fn size(&self) -> u64 {
        self.graph.size() + self.nodes.iter().map(|node| 8 + 6 * node.children.len() as u64).sum::<u64>()
    }
}

/// The whole tree, past any failures; `None` if it is too large. Where the formula fails, the strategy has no move.
fn grown<'p>(plan: &'p Plan, starts: &[Position], steps: u64) -> Option<Tree<'p>> {
    let budget = Budget::of(steps);
    let (mut tree, mut solver) = (Tree::of(plan, starts, &budget).ok()?, Solver::new(&budget));
    while let Some(node) = tree.next_node() {
        let is_own_turn = tree.nodes[node].is_own_turn();
        let is_excused = |problem: Box<Problem>| is_own_turn && problem.code == Code::Invalid;
        if !tree.grow(&mut solver).err().is_none_or(is_excused) || tree.size() > MOST_MOVES {
            return None;
        }
    }
    Some(tree)
}
