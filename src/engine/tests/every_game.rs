//! What must hold of each built-in game, on all its small positions.

use super::{Bare, assert_picks_lie_within, game, lists};
use crate::engine::games::BUILT_IN;
use crate::engine::search::{self, Measure, Search};
use crate::engine::{Budget, Game, Notes, Position, sequence};
use std::collections::{BTreeSet, HashMap};

/// Every list of up to so many numbers, each up to so much.
type Size = (usize, u64);

const SAMPLES: &[(&[&str], &[Size])] = &[
    (&["nim", "staircase", "building"], &[(3, 7), (5, 3)]),
    (&["subtraction([1, 3, 4])", "subtraction([2, 5, 7])", "subtraction([4, 2, 2])"], &[(1, 90), (2, 18), (3, 7)]),
    (&["subtraction([3])", "subtraction([1, 2, 3])", "subtraction([6, 9, 1000000000000000000])"], &[(2, 20), (3, 6)]),
    (&["counting(31, 3)", "counting(9, 1)", "counting(1, 2)", "counting(7, 9223372036854775807)"], &[(1, 32)]),
    (&["grundy_game", "kayles", "octal('0.137')", "octal('0.6')", "octal('4.102')"], &[(1, 17), (2, 9), (4, 4)]),
    (&["octal('0.3')", "octal('0.123')", "octal('0.04')", "octal('4.7')", "octal('0.0')"], &[(1, 14), (3, 5)]),
    (&["ring(1)", "ring(2)", "ring(3)", "ring(1000000000000000000)"], &[(9, 1)]),
    (&["circular(1)", "circular(2)", "circular(3)", "circular(4)"], &[(4, 3), (6, 2)]),
    (&["circular(1000000000000000000)", "moore(1)", "moore(2)", "moore(1000000000000000000)"], &[(3, 5), (5, 2)]),
    (&["moore(2)", "moore(3)"], &[(3, 8), (4, 4), (7, 1)]),
    (&["super_nim(3, 'any')", "super_nim(3, 'run')", "super_nim(3, 'all')"], &[(9, 1)]),
    (&["super_nim(2, 'any')", "super_nim(4, 'run')", "super_nim(4, 'all')", "super_nim(1, 'run')"], &[(8, 1)]),
    (&["super_nim(1000000000000000000, 'any')"], &[(1, 1)]),
    (&["erasing(1)", "erasing(4)", "erasing(5)"], &[(3, 8), (5, 4)]),
    (&["wythoff", "fibonacci"], &[(2, 30)]),
    (&["chomp"], &[(3, 9), (5, 5), (7, 2)]),
];

fn valid_positions(game: &Game, sizes: &[Size]) -> Vec<Position> {
    let numbers = sizes.iter().flat_map(|&(longest, most)| (0..=longest).flat_map(move |length| lists(length, most)));
    let valid: BTreeSet<_> = numbers.filter_map(|numbers| game.position(numbers, &Budget::default()).ok()).collect();
    assert!(!valid.is_empty(), "{game:?}");
    valid.into_iter().collect()
}

fn samples() -> impl Iterator<Item = (Game, Vec<Position>)> {
    SAMPLES.iter().flat_map(|(formulas, sizes)| {
        formulas.iter().map(|formula| game(formula)).map(|game| (game.clone(), valid_positions(&game, sizes)))
    })
}

fn conventions(game: Game) -> impl Iterator<Item = Game> {
    game.misere().into_iter().chain([game])
}

/// Returns how many answers theory gave.
fn hold_theory_to_search(game: &Game, positions: &[Position]) -> usize {
    let budget = Budget::of(u64::MAX);
    let (mut search, mut notes) = (Search::default(), Notes::new(&budget));
    let mut measure = |position: &[u64], measure| search.measure(game, position, measure, &budget).unwrap();
    let mut answers = 0;
    for position in positions {
        if let Some(longest) = game.analysis().longest(position) {
            assert_eq!(longest, measure(position, Measure::Longest), "longest of {position:?} in {game:?}");
        }
        let Some(theory) = game.theory() else { continue };
        if let Some(wins) = theory.mover_wins(position, &mut notes).unwrap() {
            assert_eq!(u64::from(wins), measure(position, Measure::Wins), "winner of {position:?} in {game:?}");
            answers += 1;
        }
        if let Some(value) = theory.grundy(position, &mut notes).unwrap() {
            assert_eq!(value, measure(position, Measure::Grundy), "value of {position:?} in {game:?}");
        }
        if let Some(known) = theory.winning_moves(position, &mut notes).unwrap() {
            let mut searched = game.moves(position, &Budget::default()).unwrap();
            searched.retain(|target| measure(target, Measure::Wins) == 0);
            let known = Vec::from_iter(BTreeSet::from_iter(known));
            assert_eq!(known, searched, "winning moves of {position:?} in {game:?}");
        }
        // Only a part of a sum is asked this, and so only under normal play.
        for wanted in (1..6).filter(|_| !game.is_misere()) {
            let Some(known) = theory.moves_worth(position, wanted, &mut notes).unwrap() else { continue };
            let mut searched = game.moves(position, &Budget::default()).unwrap();
            searched.retain(|target| measure(target, Measure::Grundy) == wanted);
            assert_eq!(
                Vec::from_iter(BTreeSet::from_iter(known)),
                searched,
                "to {wanted} from {position:?} in {game:?}"
            );
        }
    }
    answers
}

#[test]
fn every_built_in_game_is_sampled() {
    let formulas = SAMPLES.iter().flat_map(|(formulas, _)| formulas.iter());
    let sampled: BTreeSet<_> = formulas.filter_map(|formula| formula.split('(').next()).collect();
    assert_eq!(sampled, BUILT_IN.iter().map(|game| game.name).collect());
}

#[test]
fn theory_agrees_with_search_under_both_conventions() {
    let mut answered = BTreeSet::new();
    for (game, positions) in samples() {
        if conventions(game.clone()).map(|game| hold_theory_to_search(&game, &positions)).sum::<usize>() > 0 {
            answered.extend(game.name().split('(').next().map(str::to_owned));
        }
    }
    assert_eq!(answered.len(), BUILT_IN.len(), "only these have a theory: {answered:?}");
}

#[test]
fn the_patterns_of_five_and_six_stacks_hold_for_taller_stacks() {
    for (formula, length, most) in
        [("circular(2)", 5, 6), ("circular(3)", 5, 5), ("circular(3)", 6, 3), ("circular(4)", 6, 3)]
    {
        let positions = lists(length, most);
        assert_eq!(hold_theory_to_search(&game(formula), &positions), positions.len());
    }
}

#[test]
fn mirroring_holds_on_larger_grids() {
    let halves = lists(8, 1).into_iter();
    let mut boards: Vec<Position> =
        halves.map(|half| half.iter().chain(half.iter().rev()).copied().collect()).collect();
    for rule in ["any", "run", "all"] {
        assert_eq!(hold_theory_to_search(&game(&format!("super_nim(4, '{rule}')")), &boards), boards.len());
    }
    for board in &mut boards {
        board.remove(8);
    }
    assert_eq!(hold_theory_to_search(&game("super_nim(5, 'run')"), &boards), boards.len());
}

#[test]
fn masks_give_the_answers_of_plain_search() {
    let budget = Budget::of(u64::MAX);
    for (game, positions) in samples().filter(|(game, _)| game.analysis().cell_moves(0).is_some()) {
        for (masked, plain) in conventions(game.clone()).zip(conventions(Bare::like(&game).game())) {
            let (mut by_masks, mut by_lists) = (Search::default(), Search::default());
            // Boards this long are kept in another kind of table.
            let long = positions.iter().step_by(29).map(|position| [position.as_slice(), &[0; 24]].concat());
            let long = long.filter_map(|position| game.position(position, &budget).ok());
            let positions: Vec<_> = positions.iter().cloned().chain(long).collect();
            for position in &positions {
                for measure in [Measure::Wins, Measure::Grundy, Measure::Longest] {
                    let expected = by_lists.measure(&plain, position, measure, &budget).unwrap();
                    let found = by_masks.measure(&masked, position, measure, &budget).unwrap();
                    assert_eq!(found, expected, "{position:?} in {masked:?}");
                }
            }
            for position in positions.iter().rev().step_by(37) {
                let reached = |game| search::reachable(game, position, &budget).unwrap();
                assert_eq!(reached(&masked), reached(&plain), "{position:?} in {masked:?}");
            }
        }
    }
}

#[test]
fn legal_accepts_the_moves_and_nothing_else() {
    for (game, positions) in samples() {
        for from in &positions {
            let targets = game.moves(from, &Budget::default()).unwrap();
            for to in &targets {
                assert_eq!(game.position(to.clone(), &Budget::default()).ok().as_ref(), Some(to), "{game:?}");
                assert_eq!(game.analysis().legal(from, to), Some(true), "{from:?} to {to:?} in {game:?}");
            }
        }
        for from in positions.iter().step_by(1 + positions.len() / 100) {
            let targets = game.moves(from, &Budget::default()).unwrap();
            for to in &positions {
                let is_listed = targets.binary_search(to).is_ok();
                assert_eq!(game.analysis().legal(from, to), Some(is_listed), "{from:?} to {to:?} in {game:?}");
            }
        }
    }
}

#[test]
fn size_bounds_are_bounds() {
    for (game, positions) in samples() {
        for position in positions.iter().step_by(1 + positions.len() / 40).chain(positions.last()) {
            let budget = Budget::default();
            let mut moves = 0;
            for reached in search::reachable(&game, position, &budget).unwrap() {
                let count = |_: &[u64]| {
                    moves += 1;
                    Ok(())
                };
                game.visit_moves(&reached, &budget, count).unwrap();
            }
            assert!(moves <= game.analysis().size_bound(position), "{moves} moves from {position:?} in {game:?}");
        }
    }
}

#[test]
fn each_move_has_its_own_words_and_picks_on_the_board() {
    for (game, positions) in samples() {
        for from in positions.iter().step_by(1 + positions.len() / 300) {
            let (mut meanings, budget) = (HashMap::new(), &Budget::default());
            let scene = game.scene(from, budget).unwrap().unwrap();
            for to in game.moves(from, budget).unwrap() {
                let actions = game.actions(from, &[&to], budget).unwrap().remove(0);
                assert!(!actions.is_empty(), "{from:?} to {to:?} in {game:?}");
                for (index, action) in actions.iter().enumerate() {
                    assert_picks_lie_within(&scene, action);
                    assert!(!actions[..index].contains(action), "{action:?} is repeated in {game:?}");
                    let meaning = meanings.entry(action.words.clone()).or_insert_with(|| to.clone());
                    assert_eq!(*meaning, to, "{:?} from {from:?} in {game:?}", action.words);
                }
            }
        }
    }
}

#[test]
fn examples_are_valid_and_small() {
    for game in SAMPLES.iter().flat_map(|(formulas, _)| formulas.iter()).map(|formula| game(formula)) {
        for example in game.presentation().examples(&Budget::default()).unwrap() {
            let position = game.position(example, &Budget::default()).unwrap();
            assert!(search::reachable(&game, &position, &Budget::of(100_000)).is_ok(), "{game:?}");
        }
    }
}

#[test]
fn a_sequence_rule_gives_the_values_of_single_heaps() {
    for game in SAMPLES.iter().flat_map(|(formulas, _)| formulas.iter()).map(|formula| game(formula)) {
        assert_eq!(game.analysis().sequence_rule().is_some(), game.adds_heaps(), "{game:?}");
        let Some(rule) = game.analysis().sequence_rule() else { continue };
        let (mut search, budget) = (Search::default(), Budget::default());
        for (heap, value) in (0..).zip(sequence::compute(&rule, 14, &|_| ()).values()) {
            let position = game.position(vec![heap], &budget).unwrap();
            assert_eq!(search.measure(&game, &position, Measure::Grundy, &budget).unwrap(), value, "{game:?}");
        }
    }
}

#[test]
fn every_way_to_touch_a_move_is_offered() {
    let picks = |formula: &str, from: &[u64], to: &[u64]| -> BTreeSet<Vec<_>> {
        let actions = game(formula).actions(from, &[to], &Budget::default()).unwrap().remove(0).into_iter();
        actions.map(|action| action.picks.iter().map(|pick| (pick.slot, pick.start, pick.count)).collect()).collect()
    };
    let single = |ways: &[(usize, u64, u64)]| ways.iter().map(|&pick| vec![pick]).collect();
    assert_eq!(picks("kayles", &[6, 6], &[1, 3, 6]), single(&[(0, 1, 2), (0, 3, 2), (1, 1, 2), (1, 3, 2)]));
    assert_eq!(picks("kayles", &[2, 5], &[2, 4]), single(&[(1, 0, 1), (1, 4, 1)]));
    assert_eq!(picks("kayles", &[5], &[2, 2]), single(&[(0, 2, 1)]));
    assert_eq!(picks("grundy_game", &[9], &[2, 7]), single(&[(0, 2, 7), (0, 7, 2)]));
    assert_eq!(picks("counting(31, 3)", &[2], &[5]), single(&[(0, 4, 1)]));
    assert_eq!(picks("building", &[2, 0, 1], &[1, 0, 2]), single(&[(2, 0, 0)]));
    assert_eq!(picks("chomp", &[4, 4, 3, 1], &[4, 2, 2, 1]), single(&[(1, 2, 1)]));
    // 4 - 2 is 2 again, so the 4 goes with either 2.
    assert_eq!(
        picks("erasing(4)", &[2, 2, 4], &[2, 2]),
        [vec![(0, 0, 1), (2, 0, 1)], vec![(1, 0, 1), (2, 0, 1)]].into()
    );
}
