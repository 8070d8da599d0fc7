//! Strategies on random graphs, against a search of every line of play.

use super::Plan;
use super::defeat::Flaw;
use crate::diagnostic::Excerpt;
use crate::engine::{Budget, Player, Solver};
use crate::formula::Library;
use crate::lesson::blocks::strategy::{Strategy, Style};
use crate::seeded;
use crate::specimen::game_of_file;
use proptest::collection::{btree_set, vec};
use proptest::prelude::any;
use std::cell::RefCell;
use std::collections::BTreeSet;

const POINTS: usize = 6;

/// A token on a graph, and a strategy that forbids some moves.
struct Trial {
    arrows: Vec<Vec<usize>>,
    /// Where the token is stuck, the player to move has lost (0), won (1) or drawn (2).
    results: Vec<usize>,
    /// Each a `before` and a `q`.
    forbidden: Vec<[usize; 2]>,
    moves_first: bool,
    accepts_draws: bool,
}

impl Trial {
    fn is_own_turn(&self, moves: usize) -> bool {
        moves.is_multiple_of(2) == self.moves_first
    }

    fn allowed(&self, line: &[usize]) -> Vec<usize> {
        let (moves, before) = (line.len() - 1, line[line.len().saturating_sub(2)]);
        let is_allowed = |&target: &usize| !self.is_own_turn(moves) || !self.forbidden.contains(&[before, target]);
        self.arrows[line[moves]].iter().copied().filter(is_allowed).collect()
    }

    /// What the line itself shows.
    fn flaw(&self, line: &[usize]) -> Option<&'static str> {
        let (moves, last) = (line.len() - 1, line[line.len() - 1]);
        let seen =
            |moves: usize| (moves % 2, line[moves], self.is_own_turn(moves).then(|| line[moves.saturating_sub(1)]));
        match (self.arrows[last].is_empty(), self.results[last]) {
            (true, 2) => (!self.accepts_draws).then_some("drawn"),
            (true, result) => ((result == 0) == self.is_own_turn(moves)).then_some("lost"),
            _ if self.allowed(line).is_empty() => Some("stuck"),
            _ => (!self.accepts_draws && (0..moves).any(|sooner| seen(sooner) == seen(moves))).then_some("endless"),
        }
    }

    /// The fewest moves that show a flaw. Lines that end alike go on alike, if loops do not count.
    fn fewest_moves(&self, starts: &[usize]) -> Option<usize> {
        let mut lines: Vec<_> = starts.iter().map(|&start| vec![start]).collect();
        for moves in 0..POINTS * (POINTS + 1) {
            if lines.iter().any(|line| self.flaw(line).is_some()) {
                return Some(moves);
            }
            let longer =
                |line: &Vec<usize>| Vec::from_iter(self.allowed(line).iter().map(|&to| [&line[..], &[to]].concat()));
            let mut endings = BTreeSet::new();
            lines = lines.iter().flat_map(longer).collect();
            lines.retain(|line| !self.accepts_draws || endings.insert(line[moves..].to_vec()));
        }
        None
    }
}

#[test]
fn a_strategy_fails_just_when_some_line_shows_it_and_the_line_given_is_a_shortest() {
    let graphs = (vec(btree_set(0..POINTS, 0..3), POINTS), vec(0..3usize, POINTS));
    let strategies = (vec([0..POINTS, 0..POINTS], 0..14), btree_set(0..POINTS, 1..3), any::<[bool; 2]>());
    let verdicts = RefCell::new(BTreeSet::new());
    seeded::check(
        600,
        (graphs, strategies),
        |((arrows, results), (forbidden, starts, [moves_first, accepts_draws]))| {
            let (arrows, starts) = (arrows.into_iter().map(Vec::from_iter).collect(), Vec::from_iter(starts));
            let trial = Trial { arrows, results, forbidden, moves_first, accepts_draws };
            let file = format!(
                "loops = true\nmoves = '[[v] for v in {:?}[p[0]]]'\nresult = '[second, first, draw][{:?}[p[0]]]'",
                trial.arrows, trial.results
            );
            let written = Strategy {
                from: Excerpt::new("", 0),
                player: if moves_first { Player::First } else { Player::Second },
                style: Style::Keep,
                formula: Excerpt::new(&format!("before + q not in {:?}", trial.forbidden), 0),
                accepts_draws,
            };
            let plan = Plan::of(&written, game_of_file("g", &file), &Library::default()).unwrap();
            let positions: Vec<_> = starts.iter().map(|&start| vec![start as u64]).collect();
            let defeat = plan.shortest_defeat(&positions, &mut Solver::new(&Budget::default())).unwrap();
            assert_eq!(defeat.as_ref().map(|defeat| defeat.line.len() - 1), trial.fewest_moves(&starts));
            let Some(defeat) = defeat else {
                verdicts.borrow_mut().insert("holds");
                return;
            };
            let line: Vec<_> = defeat.line.iter().map(|(_, position)| position[0] as usize).collect();
            assert!(
                starts.contains(&line[0])
                    && (1..line.len()).all(|end| trial.allowed(&line[..end]).contains(&line[end]))
            );
            let flaw = match defeat.flaw {
                Flaw::Lost => "lost",
                Flaw::Drawn => "drawn",
                Flaw::Stuck => "stuck",
                Flaw::Illegal(_) => "illegal",
                Flaw::Endless { .. } => "endless",
            };
            assert_eq!(trial.flaw(&line), Some(flaw));
            verdicts.borrow_mut().insert(flaw);
        },
    );
    assert_eq!(verdicts.into_inner(), BTreeSet::from(["drawn", "endless", "holds", "lost", "stuck"]));
}
