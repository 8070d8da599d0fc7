//! All that can happen while a strategy is followed, found breadth first so that the first failure is a nearest one.

use super::defeat::Flaw;
use super::{Plan, Reply};
use crate::diagnostic::{At, Result};
use crate::engine::{self, Budget, Game, Player, Position, Side, Solver};
use crate::verify::Numbering;

/// In bytes, while their tables double.
const STATE: usize = 200;
const NODE: usize = 100;
const MOVE: usize = 8;

pub struct Tree<'p> {
    plan: &'p Plan,
    pub states: Numbering<(Position, Side)>,
    pub nodes: Numbering<Node>,
    /// For each node, the one from which it was first reached; a start is its own.
    parents: Vec<u32>,
    /// The nodes that the moves of each grown node lead to, one node after another, and where each node's end.
    children: Vec<u32>,
    ends: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node {
    pub state: u32,
    /// On the strategy's turn, the state that it sees as `before`.
    before: Option<u32>,
}

impl Node {
    pub fn is_own_turn(self) -> bool {
        self.before.is_some()
    }
}

impl<'p> Tree<'p> {
    /// Its first nodes are the starts, which are distinct.
    pub fn of(plan: &'p Plan, starts: &[Position], budget: &Budget) -> engine::Result<Self> {
        let (states, nodes) = Default::default();
        let mut tree = Self { plan, states, nodes, parents: Vec::new(), children: Vec::new(), ends: Vec::new() };
        for start in starts {
            let state = tree.state(start.clone(), plan.game.turn(), budget)?;
            let before = (plan.player == Player::First).then_some(state);
            tree.node(Node { state, before }, tree.parents.len(), budget)?;
        }
        Ok(tree)
    }

    fn state(&mut self, position: Position, turn: Side, budget: &Budget) -> engine::Result<u32> {
        let (known, bytes) = (self.states.len(), STATE + 2 * size_of_val(position.as_slice()));
        let state = self.states.insert_full((position, turn)).0;
        budget.hold(if state == known { bytes } else { 0 })?;
        Ok(state as u32)
    }

    fn node(&mut self, node: Node, parent: usize, budget: &Budget) -> engine::Result<u32> {
        let index = self.nodes.insert_full(node).0;
        if index == self.parents.len() {
            budget.hold(NODE)?;
            self.parents.push(parent as u32);
        }
        Ok(index as u32)
    }

    /// The one that will be grown next.
    pub fn next_node(&self) -> Option<usize> {
        Some(self.ends.len()).filter(|&next| next < self.parents.len())
    }

    /// Finds the moves from the next node, or how the strategy fails there. After an error the node has no moves.
    pub fn grow(&mut self, solver: &mut Solver) -> Result<Option<Flaw>> {
        let grown = solver.budget().lending(|| self.add_children(self.ends.len(), solver));
        self.ends.push(self.children.len() as u32);
        grown.map(|(flaw, _)| flaw)
    }

    fn add_children(&mut self, index: usize, solver: &mut Solver) -> Result<Option<Flaw>> {
        let (plan, node, budget) = (self.plan, self.nodes[index], solver.budget());
        let ((game, position), span) = (self.at(index), plan.formula.span());
        let reply = match node.before {
            Some(before) => plan.reply(&game, &position, &self.states[before as usize].0, solver)?,
            None => Reply::Moves(game.moves(&position, budget).at(span)?),
        };
        let targets = match reply {
            Reply::Fails(flaw) => return Ok(Some(flaw)),
            Reply::Moves(targets) => targets,
        };
        if targets.is_empty() {
            let outcome = game.outcome_at(game.state(&position), budget).at(span)?;
            return Ok(plan.flaw_of(outcome, node.is_own_turn()));
        }
        let turn = game.turned().turn();
        let mut add = |target| {
            budget.charge(2).and_then(|()| budget.hold(MOVE))?;
            let state = self.state(target, turn, budget)?;
            let before = (!node.is_own_turn()).then_some(if plan.remembers { node.state } else { state });
            let child = self.node(Node { state, before }, index, budget)?;
            self.children.push(child);
            Ok(())
        };
        targets.into_iter().try_for_each(&mut add).at(span).map(|()| None)
    }

    /// How many moves have been found.
    pub fn size(&self) -> usize {
        self.children.len()
    }

    /// None, for a node that has not been grown.
    pub fn children(&self, node: usize) -> &[u32] {
        let Some(&end) = self.ends.get(node) else { return &[] };
        &self.children[node.checked_sub(1).map_or(0, |last| self.ends[last] as usize)..end as usize]
    }

    /// The game with the side that is to move at a node, and the position.
    pub fn at(&self, node: usize) -> (Game, Position) {
        let (position, turn) = &self.states[self.nodes[node].state as usize];
        (self.plan.game.with_turn(*turn), position.clone())
    }

    /// The nodes of a shortest way from a start.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        let parent = |&node: &usize| Some(self.parents[node] as usize).filter(|&parent| parent != node);
        let mut path: Vec<_> = std::iter::successors(Some(node), parent).collect();
        path.reverse();
        path
    }

    pub fn line(&self, path: &[usize]) -> Vec<(Game, Position)> {
        path.iter().map(|&node| self.at(node)).collect()
    }
}
