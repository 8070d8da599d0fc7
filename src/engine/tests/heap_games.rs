//! What authors' games are built from.

use super::{Bare, assert_picks_lie_within, lists};
use crate::engine::heaps::{normalize, sum_grundy, sum_moves};
use crate::engine::presentation::difference::actions_by_difference;
use crate::engine::{Budget, ErrorKind, Notes, Position, Result, Shape, Solver};
use crate::words::phrase;
use std::collections::HashMap;

fn heap_game(replacements: fn(u64) -> Vec<Position>) -> Bare {
    Bare::new(move |position, _, visit| {
        sum_moves(position, visit, &mut |heap, visit| replacements(heap).iter().try_for_each(|parts| visit(parts)))
    })
}

fn lasker(heap: u64) -> Vec<Position> {
    (0..heap).map(|left| vec![left]).chain((1..heap).map(|part| vec![part, heap - part])).collect()
}

fn value(replacements: fn(u64) -> Vec<Position>, position: &[u64]) -> Result<u64> {
    sum_grundy(&heap_game(replacements), position, &mut Notes::new(&Budget::of(1_000_000)))
}

#[test]
fn replacements_are_merged_in_order_without_zeros() {
    let game = heap_game(|heap| if heap == 5 { vec![vec![9, 0, 1, 3], vec![]] } else { Vec::new() }).game();
    assert_eq!(game.moves(&[2, 5, 5], &Budget::default()).unwrap(), [vec![1, 2, 3, 5, 9], vec![2, 5]]);
    let game = heap_game(|heap| vec![(0..heap).rev().collect()]).game();
    assert_eq!(game.moves(&[12], &Budget::default()).unwrap(), [Vec::from_iter(1..12)]);
}

#[test]
fn heap_by_heap_values_agree_with_search() {
    // In the second game an odd heap grows.
    let games: [fn(u64) -> Vec<Position>; 2] =
        [lasker, |heap| if heap % 2 == 1 { vec![vec![heap + 1, 2], vec![]] } else { vec![vec![heap - 2]] }];
    for replacements in games {
        let (game, budget) = (heap_game(replacements).game(), Budget::default());
        let mut solver = Solver::new(&budget);
        for mut position in lists(3, 5) {
            normalize(&mut position);
            assert_eq!(value(replacements, &position).unwrap(), solver.grundy(&game, &position).unwrap());
        }
    }
}

#[test]
fn large_heaps_take_few_steps_and_no_stack() {
    // Lasker's Nim swaps the values of 4k + 3 and 4k + 4.
    assert_eq!(value(lasker, &[200, 403]).unwrap(), 199 ^ 404);
    assert_eq!(value(|heap| vec![vec![heap - 1]], &[200_001]).unwrap(), 1);
}

#[test]
fn a_heap_that_comes_back_is_invalid() {
    let error = value(|heap| vec![vec![], vec![heap % 3 + 1]], &[7]).unwrap_err();
    assert_eq!(*error.phrase(), phrase!(GameLoops, steps = "[2] → [3] → [1] → [2]"));
    assert!(error.kind() == ErrorKind::Invalid && error.origin().is_some());
    let error = value(|heap| if heap == 4 { vec![vec![1, 4]] } else { Vec::new() }, &[4]).unwrap_err();
    assert_eq!(*error.phrase(), phrase!(HeapReturns, steps = "[4] → [4]"));
}

#[test]
fn a_heap_that_grows_for_ever_meets_the_limit() {
    assert_eq!(value(|heap| vec![vec![heap + 1]], &[1]).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn any_change_has_picks_and_words_of_its_own() {
    let shapes = [Shape::Heaps, Shape::Stacks, Shape::Cells, Shape::Ring, Shape::Grid { columns: 2 }, Shape::Numbers];
    for (shape, unordered) in shapes.into_iter().flat_map(|shape| [(shape, false), (shape, true)]) {
        let all = (0..=3).flat_map(|length| lists(length, 3));
        let positions: Vec<_> = all.filter(|position| !unordered || position.is_sorted()).collect();
        for from in &positions {
            let (mut meanings, scene) = (HashMap::new(), shape.scene(from, unordered).unwrap());
            for to in &positions {
                let actions = actions_by_difference(shape, unordered, from, to);
                assert!(!actions.is_empty());
                for action in actions {
                    assert_picks_lie_within(&scene, &action);
                    assert_eq!(*meanings.entry(action.words).or_insert(to), to, "from {from:?} as {shape:?}");
                }
            }
        }
    }
}

#[test]
fn common_changes_are_named_for_what_they_are() {
    let key =
        |shape, unordered, from: &[u64], to: &[u64]| actions_by_difference(shape, unordered, from, to)[0].words.key();
    assert_eq!(key(Shape::Heaps, true, &[3, 5], &[2, 3]), "move-take");
    assert_eq!(key(Shape::Heaps, true, &[3, 5], &[1, 3, 4]), "move-split");
    assert_eq!(key(Shape::Heaps, false, &[5, 3], &[2, 2, 3]), "move-take-split");
    assert_eq!(key(Shape::Heaps, false, &[3, 5], &[5, 3]), "move-shift");
    assert_eq!(key(Shape::Cells, false, &[0, 1], &[1, 0]), "move-slide");
    assert_eq!(key(Shape::Numbers, true, &[2, 3, 4], &[4, 6]), "move-rewrite");
}
