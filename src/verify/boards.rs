//! A lesson's playable boards. One that starts within an earlier one shares its graph, and so readers load just one.

use super::explain::if_affordable;
use super::graph::Graph;
use crate::engine::{Budget, Game, Position, Result, Solver};
use std::sync::Arc;

/// How far back a board looks for a graph to share.
const RECENT: usize = 8;

#[derive(Default)]
pub struct Boards {
    recent: Vec<Arc<Graph>>,
    unclaimed_size: u64,
}

impl Boards {
    /// The board of a puzzle or a drill, on a budget of its own. `None` for Nim, which the page plays
    /// by itself, and past the limit.
    pub fn for_practice(&mut self, game: &Game, roots: &[&Position]) -> Result<Option<Arc<Graph>>> {
        if game.is_nim() {
            return Ok(None);
        }
        if let Some(shared) = self.recent.iter().find(|graph| graph.has_all(game, roots)) {
            return Ok(Some(shared.clone()));
        }
        let attempt =
            |is_shallow| if_affordable(Graph::build(game, roots, is_shallow, &mut Solver::new(&Budget::default())));
        let graph = match attempt(false)? {
            // A reader cannot type such a position, and so needs at least the first move on a board.
            None if !game.presentation().is_numeric() => attempt(true)?,
            whole => whole,
        };
        Ok(graph.map(|graph| self.add(graph)))
    }

    pub fn add(&mut self, graph: Graph) -> Arc<Graph> {
        let graph = Arc::new(graph);
        self.unclaimed_size += graph.size();
        self.recent.extend((!graph.is_shallow).then(|| graph.clone()));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        graph
    }

    /// About how many bytes the graphs take that were added since the last call.
    pub fn take_size(&mut self) -> u64 {
        std::mem::take(&mut self.unclaimed_size)
    }
}
