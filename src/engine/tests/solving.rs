//! How the solver chooses between its judges, and how it fails.

use super::{Bare, game};
use crate::engine::{Budget, ErrorKind, Method, Notes, Outcome, Position, Result, Solver, Theory};
use crate::words::phrase;
use std::collections::BTreeSet;

/// Nim as it would be if heaps were added and any heap could be emptied to win.
struct Mistaken;

impl Theory for Mistaken {
    fn grundy(&self, position: &[u64], _: &mut Notes) -> Result<Option<u64>> {
        Ok(Some(position.iter().sum()))
    }

    fn winning_moves(&self, position: &[u64], _: &mut Notes) -> Result<Option<Vec<Position>>> {
        Ok(Some(vec![vec![0, position[1]]]))
    }
}

#[test]
fn a_wrong_theory_is_reported() {
    let mistaken = Bare { theory: Some(Box::new(Mistaken)), ..Bare::like(&game("nim")) }.game();
    let budget = Budget::default();
    let mut solver = Solver::new(&budget);
    assert_eq!(solver.grundy(&mistaken, &[1, 2]).unwrap(), 3);
    let errors = [
        solver.winner(&mistaken, &[2, 2]).unwrap_err(),
        solver.grundy(&mistaken, &[1, 3]).unwrap_err(),
        solver.winning_moves(&mistaken, &[1, 3]).unwrap_err(),
        // Too large to be checked in passing, but a theorem searches.
        Solver::searching_first(&budget).winner(&mistaken, &[80, 80]).unwrap_err(),
    ];
    assert_eq!(errors.map(|error| error.kind()), [ErrorKind::Disagreement; 4]);
}

#[test]
fn the_method_says_which_judge_decided() {
    let budget = Budget::default();
    let method = |mut solver: Solver, position: &[u64]| {
        solver.winner(&game("nim"), position).unwrap();
        solver.method()
    };
    assert_eq!(method(Solver::new(&budget), &[1, 3, 5, 7]), Method::Search);
    assert_eq!(method(Solver::new(&budget), &[20, 21, 22]), Method::Theory);
    assert_eq!(method(Solver::searching_first(&budget), &[20, 21, 22]), Method::Search);
    assert_eq!(method(Solver::searching_first(&budget), &[1 << 40, 5]), Method::Theory);
}

#[test]
fn one_solver_keeps_its_games_apart() {
    let budget = Budget::default();
    let mut solver = Solver::new(&budget);
    let formulas = ["nim", "misere(nim)", "moore(2)", "nim", "moore(2)", "misere(nim)"];
    let values = formulas.map(|formula| solver.grundy(&game(formula), &[1, 1]).unwrap());
    assert_eq!(values, [0, 1, 2, 0, 2, 1]);
    assert_eq!(solver.games().len(), 3);
}

#[test]
fn a_loop_is_printed_even_beside_a_winning_move() {
    let looping = Bare::new(|position, _, visit| match position[0] {
        0 => Ok(()),
        heap => visit(&[0]).and_then(|()| visit(&[heap % 3 + 1])),
    });
    let error = Solver::new(&Budget::default()).winner(&looping.game(), &[7]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    assert_eq!(*error.phrase(), phrase!(GameLoops, steps = "[2] → [3] → [1] → [2]"));
}

#[test]
fn a_deep_game_needs_no_stack() {
    let chain = Bare::like(&game("subtraction([1])")).game();
    assert_eq!(Solver::new(&Budget::default()).winner(&chain, &[300_000]).unwrap(), Outcome::Second);
}

#[test]
fn endless_and_vast_games_meet_the_limit() {
    let growing = Bare::new(|position, _, visit| visit(&[position[0] + 1])).game();
    let cases = [(growing, vec![1]), (game("misere(octal('0.6'))"), vec![900]), (game("misere(ring(2))"), vec![1; 50])];
    for (game, position) in cases {
        let error = Solver::new(&Budget::of(100_000)).winner(&game, &position).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{game:?}");
    }
    let error = Solver::new(&Budget::of(100_000)).moves(&game("nim"), &[1_000_000_000_000]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn the_stated_sizes_are_within_the_limit() {
    for rule in ["any", "run", "all"] {
        let grid = game(&format!("misere(super_nim(4, '{rule}'))"));
        assert!(Solver::new(&Budget::default()).grundy(&grid, &[1; 16]).is_ok(), "{rule}");
    }
    assert!(Solver::new(&Budget::default()).winner(&game("misere(grundy_game)"), &[50]).is_ok());
}

#[test]
fn search_tells_apart_positions_of_every_length_and_width() {
    let numbers = (0..64).flat_map(|bit| [1 << bit, (1 << bit) - 1]);
    let targets: BTreeSet<Position> =
        numbers.flat_map(|number| (0..70).map(move |length| vec![number; length])).collect();
    let (root, listed) = (vec![1, 2], targets.clone());
    let fan = Bare::new(move |position, _, visit| match position {
        [1, 2] => listed.iter().chain(&listed).try_for_each(|target| visit(target)),
        _ => Ok(()),
    });
    let reached = Solver::new(&Budget::default()).positions(&fan.game(), &root).unwrap();
    assert!(reached.iter().eq(targets.union(&[root].into())));
}

#[test]
fn a_search_too_large_for_the_cache_agrees_with_theory() {
    let budget = Budget::default();
    let mut solver = Solver::searching_first(&budget);
    assert_eq!(solver.grundy(&game("nim"), &[30, 31, 32]).unwrap(), 33);
    assert_eq!(
        solver.winning_moves(&game("misere(nim)"), &[33, 35, 37]).unwrap(),
        [[6, 35, 37], [33, 4, 37], [33, 35, 2]]
    );
    assert_eq!(solver.method(), Method::Search);
    assert_eq!(solver.positions(&game("nim"), &[24, 24, 24]).unwrap().len(), 25 * 25 * 25);
}

#[test]
fn a_theorems_search_has_spare_steps_but_no_spare_memory() {
    let method = |budget: Budget| {
        let mut solver = Solver::searching_first(&budget);
        assert_eq!(solver.grundy(&game("nim"), &[30, 31, 32]).unwrap(), 33);
        solver.method()
    };
    // The search takes 1.5 million steps and about a megabyte.
    assert_eq!(method(Budget::of(200_000)), Method::Search);
    assert_eq!(method(Budget::of(10_000)), Method::Theory);
}
