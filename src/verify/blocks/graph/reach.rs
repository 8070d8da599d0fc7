//! Gathers the positions that a graph shows, and gives up as soon as they are too many to read.

use crate::engine::{Budget, Error, Game, Notation, Position, Result};
use crate::verify::Numbering;
use crate::words::{Phrase, phrase};
use std::collections::BTreeMap;

const MOST_POSITIONS: usize = 60;
const MOST_MOVES: usize = 400;

pub struct Reach {
    /// Nearest first.
    pub states: Vec<Reached>,
    pub is_merged: bool,
}

pub struct Reached {
    /// With the side that is to move here.
    pub game: Game,
    pub position: Position,
    /// For each state that it leads to, what one such move leaves, with its heaps still in their places.
    pub moves: BTreeMap<usize, Position>,
    pub is_cut: bool,
}

impl Reach {
    pub fn from(game: &Game, root: Position, depth: Option<u64>, budget: &Budget) -> Result<Self> {
        let mut known = Numbering::default();
        known.insert((in_order(game, &root, budget)?, game.turn()));
        let (mut states, mut distances, mut is_merged, mut drawn) = (Vec::new(), vec![0], false, 0);
        while let Some((sorted, turn)) = known.get_index(states.len()).cloned() {
            let (game, distance, mut moves) = (game.with_turn(turn), distances[states.len()], BTreeMap::new());
            let (position, next) = (if states.is_empty() { root.clone() } else { sorted }, game.turned());
            let is_last = depth == Some(distance);
            if !is_last {
                game.visit_moves(&position, budget, |left| {
                    let sorted = in_order(&next, left, budget)?;
                    is_merged |= sorted != left;
                    let (target, _) = known.insert_full((sorted, next.turn()));
                    distances.resize(known.len(), distance + 1);
                    moves.entry(target).or_insert_with(|| left.to_vec());
                    let excess = match (distances.len() > MOST_POSITIONS, drawn + moves.len() > MOST_MOVES) {
                        (true, _) => phrase!(LimitGraphPositions, limit = MOST_POSITIONS),
                        (_, true) => phrase!(LimitGraphMoves, limit = MOST_MOVES),
                        _ => return Ok(()),
                    };
                    Err(refusal(excess, distance).into())
                })?;
            }
            drawn += moves.len();
            let is_cut = is_last && game.any_move(&position, budget)?.is_some();
            states.push(Reached { game, position, moves, is_cut });
        }
        Ok(Self { states, is_merged })
    }
}

/// `depth` is the greatest that stays within the limits.
fn refusal(excess: Phrase, depth: u64) -> Error {
    Error::limit(if depth == 0 { phrase!(GraphShrink, excess) } else { phrase!(GraphShrinkOrCut, excess, depth) })
}

/// With its heaps ascending, in each part whose rules take no notice of their order.
fn in_order(game: &Game, position: &[u64], budget: &Budget) -> Result<Position> {
    if !game.analysis().parts().is_empty() {
        let parts = game.split(position).map(|(part, own)| Ok(part.notation(&in_order(&part, &own, budget)?)));
        return game.position(Notation::Parts(parts.collect::<Result<_>>()?), budget);
    }
    let mut heaps = position.to_vec();
    if game.presentation().telling().is_orderless() {
        heaps.sort_unstable();
    }
    Ok(heaps)
}
