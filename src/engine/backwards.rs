//! Solves a game backwards from its finished positions. That is sound where play may loop, and it
//! tells how far off the end is.

use super::memo::{Memo, Node, UNSEEN};
use super::{Budget, Game, Outcome, Position, Result, State};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// In bytes: a state's standing, count and places in two queues, and a move, while their lists double.
const STATE: usize = 64;
const MOVE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub outcome: Outcome,
    /// The moves that are left if the winner hurries and the loser delays; 0 in a draw.
    pub distance: u32,
}

/// A move from one state to another, by their indexes.
#[derive(Clone, Copy)]
pub struct Arrow {
    pub from: u32,
    pub to: u32,
}

impl Standing {
    pub fn at_end(outcome: Outcome) -> Self {
        Self { outcome, distance: 0 }
    }

    /// Of the position that a move leads to: the less, the better for whoever made the move.
    pub fn cost(self) -> (u8, i64) {
        match self.outcome {
            Outcome::Second => (0, self.distance.into()),
            Outcome::Draw => (1, 0),
            Outcome::First => (2, -i64::from(self.distance)),
        }
    }
}

/// The standing of each state, given those of the states with no moves. What no end decides is a draw.
pub fn solve(mut known: Vec<Option<Standing>>, mut moves: Vec<Arrow>) -> Vec<Standing> {
    let mut undecided_moves = vec![0u32; known.len()];
    moves.iter().for_each(|arrow| undecided_moves[arrow.from as usize] += 1);
    moves.sort_unstable_by_key(|arrow| arrow.to);
    // Nearest the end first, so that a win is reached by its shortest way and a loss by its longest.
    let mut decided = BinaryHeap::new();
    for (state, standing) in (0u32..).zip(&known) {
        if let Some(Standing { outcome: outcome @ (Outcome::First | Outcome::Second), distance }) = *standing {
            decided.push(Reverse((distance, state, outcome)));
        }
    }
    while let Some(Reverse((distance, state, outcome))) = decided.pop() {
        let arrivals = &moves[moves.partition_point(|arrow| arrow.to < state)..];
        for &Arrow { from, .. } in arrivals.iter().take_while(|arrow| arrow.to == state) {
            let (standing, undecided) = (&mut known[from as usize], &mut undecided_moves[from as usize]);
            *undecided -= 1;
            if standing.is_none() && (outcome == Outcome::Second || *undecided == 0) {
                let (outcome, distance) = (outcome.shifted(1), distance + 1);
                *standing = Some(Standing { outcome, distance });
                decided.push(Reverse((distance, from, outcome)));
            }
        }
    }
    known.into_iter().map(|standing| standing.unwrap_or(Standing::at_end(Outcome::Draw))).collect()
}

/// The states of one game that have been solved so far.
#[derive(Default)]
pub(super) struct Backwards {
    /// Marks each state with its index in `standings`.
    pub memo: Memo,
    standings: Vec<Standing>,
}

/// The states that one question adds, with indexes from 0.
#[derive(Default)]
struct Survey {
    known: Vec<Option<Standing>>,
    moves: Vec<Arrow>,
    unexplored: VecDeque<(Node, u32)>,
}

impl Backwards {
    pub fn standing(&mut self, game: &Game, position: &[u64], budget: &Budget) -> Result<Standing> {
        // Marks of states that were never solved must not outlive the question.
        self.solve_from(game, position, budget).inspect_err(|_| *self = Self::default())
    }

    fn solve_from(&mut self, game: &Game, position: &[u64], budget: &Budget) -> Result<Standing> {
        let (mut survey, mut found) = (Survey::default(), Vec::new());
        self.memo.queue(game.state(position));
        self.memo.look_up(&mut found, budget)?;
        if let Some(&solved) = self.standings.get(self.memo.mark(found[0]) as usize) {
            return Ok(solved);
        }
        self.index_in(&mut survey, found[0], budget)?;
        let mut position = Position::new();
        while let Some((node, from)) = survey.unexplored.pop_front() {
            self.memo.unpack(node, &mut position);
            let state = State { position: &position, turn: self.memo.turn(node) };
            found.clear();
            game.visit_states(state, budget, |target| {
                budget.hold(MOVE)?;
                if self.memo.queue(target) {
                    self.memo.look_up(&mut found, budget)?;
                }
                Ok(())
            })?;
            self.memo.look_up(&mut found, budget)?;
            if found.is_empty() {
                survey.known[from as usize] = Some(Standing::at_end(game.outcome_at(state, budget)?));
            }
            for &target in &found {
                let to = self.index_in(&mut survey, target, budget)?;
                survey.moves.push(Arrow { from, to });
            }
        }
        let root = self.standings.len();
        self.standings.extend(solve(survey.known, survey.moves));
        Ok(self.standings[root])
    }

    /// A state that an earlier question solved joins the survey as one more end.
    fn index_in(&mut self, survey: &mut Survey, node: Node, budget: &Budget) -> Result<u32> {
        let (mark, earlier, index) = (self.memo.mark(node), self.standings.len() as u32, survey.known.len() as u32);
        if (earlier..UNSEEN).contains(&mark) {
            return Ok(mark - earlier);
        }
        budget.hold(STATE)?;
        survey.known.push(self.standings.get(mark as usize).copied());
        self.memo.set_mark(node, earlier + index);
        if mark == UNSEEN {
            survey.unexplored.push_back((node, index));
        }
        Ok(index)
    }
}
