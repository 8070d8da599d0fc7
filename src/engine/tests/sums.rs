//! Holds a sum that is solved part by part to a search of the whole.

use super::{Bare, assert_picks_lie_within, game};
use crate::engine::{Budget, Game, Notation, Solver};
use crate::seeded::check;
use proptest::prelude::*;

const PARTS: [(&str, &[u64]); 10] = [
    ("nim", &[2, 3]),
    ("kayles", &[5]),
    ("grundy_game", &[7]),
    ("subtraction([1, 3, 4])", &[7]),
    ("counting(7, 2)", &[0]),
    ("wythoff", &[2, 3]),
    ("staircase", &[0, 1, 2]),
    ("ring(2)", &[1, 1, 1, 1]),
    ("chomp", &[3, 2]),
    ("fibonacci", &[5, 2]),
];

fn sum_of(chosen: &[usize]) -> (Game, Notation) {
    let (parts, positions) = chosen.iter().map(|&at| (game(PARTS[at].0), PARTS[at].1.to_vec().into())).unzip();
    (Game::sum(parts).unwrap(), Notation::Parts(positions))
}

#[test]
fn parts_give_the_answers_of_the_whole() {
    check(40, prop::collection::vec(0..PARTS.len(), 1..4), |chosen| {
        let (mut sum, mut start) = sum_of(&chosen[1.min(chosen.len() - 1)..]);
        if chosen.len() == 3 {
            let (inner, inner_start) = sum_of(&chosen[..1]);
            (sum, start) = (Game::sum(vec![inner, sum]).unwrap(), Notation::Parts(vec![inner_start, start]));
        }
        let (whole, budget) = (Bare::like(&sum).game(), Budget::of(u64::MAX));
        let (mut solver, start) = (Solver::new(&budget), sum.position(start, &budget).unwrap());
        let positions = solver.positions(&sum, &start).unwrap();
        for from in positions.iter().step_by(1 + positions.len() / 30) {
            assert_eq!(&sum.position(sum.notation(from), &budget).unwrap(), from);
            assert_eq!(solver.grundy(&sum, from).unwrap(), solver.grundy(&whole, from).unwrap());
            assert_eq!(solver.longest(&sum, from).unwrap(), solver.longest(&whole, from).unwrap());
            assert_eq!(solver.winning_moves(&sum, from).unwrap(), solver.winning_moves(&whole, from).unwrap());
            let (targets, scene) = (whole.moves(from, &budget).unwrap(), sum.scene(from, &budget).unwrap().unwrap());
            for to in positions.iter().step_by(1 + positions.len() / 30).chain(&targets) {
                assert_eq!(solver.legal(&sum, from, to).unwrap(), targets.contains(to));
            }
            for ways in sum.actions(from, &Vec::from_iter(targets.iter().map(Vec::as_slice)), &budget).unwrap() {
                assert!(!ways.is_empty());
                ways.iter().for_each(|action| assert_picks_lie_within(&scene, action));
            }
        }
    });
}
