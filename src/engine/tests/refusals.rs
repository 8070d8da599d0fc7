//! Parameters and positions that a game cannot have, and inputs of absurd size.

use super::{game, try_game};
use crate::engine::games::{Argument, BUILT_IN};
use crate::engine::{Budget, Error, ErrorKind, LARGEST, Position, Solver};

fn refusal(error: Error) -> &'static str {
    assert_eq!(error.kind(), ErrorKind::Invalid);
    error.phrase().key()
}

#[test]
fn impossible_parameters_are_invalid() {
    let cases: [(&str, &[&str]); 6] = [
        ("parameter-positive", &["ring(0)", "ring('2')", "circular(-1)", "moore([2])", "erasing(0)"]),
        ("parameter-positive", &["counting(0, 3)", "counting(31, 0)", "super_nim(0, 'any')"]),
        ("subtraction-amounts", &["subtraction([])", "subtraction([0, 1])", "subtraction([-1])", "subtraction(3)"]),
        ("octal-code", &["octal('0.8')", "octal('1.7')", "octal('.7')", "octal('0.')", "octal('0.7.7')", "octal(77)"]),
        ("super-nim-rule-name", &["super_nim(3, 'some')", "super_nim(3, 3)"]),
        ("misere-of-scored", &["misere(erasing(4))"]),
    ];
    for (key, formulas) in cases {
        for formula in formulas {
            assert_eq!(refusal(try_game(formula).unwrap_err()), key, "{formula}");
        }
    }
}

#[test]
fn impossible_positions_are_invalid() {
    let cases: &[(&str, &[u64], &str)] = &[
        ("nim", &[LARGEST + 1], "position-too-large"),
        ("counting(31, 3)", &[], "counting-position"),
        ("counting(31, 3)", &[32], "counting-past-end"),
        ("ring(2)", &[1, 2], "position-cells"),
        ("super_nim(2, 'any')", &[1, 1, 1], "super-nim-ragged"),
        ("super_nim(2, 'any')", &[1, 3], "position-cells"),
        ("building", &[3], "building-position"),
        ("erasing(2)", &[], "erasing-position"),
        ("erasing(2)", &[1, 2, 3], "erasing-position"),
        ("wythoff", &[1, 2, 3], "wythoff-position"),
        ("fibonacci", &[5], "fibonacci-position"),
        ("staircase", &[], "staircase-position"),
        ("chomp", &[], "chomp-corner"),
        ("chomp", &[0, 0], "chomp-corner"),
        ("chomp", &[2, 0, 1], "chomp-order"),
    ];
    for &(formula, numbers, key) in cases {
        let error = game(formula).position(numbers.to_vec(), &Budget::default()).unwrap_err();
        assert_eq!(refusal(error), key, "{numbers:?} in {formula}");
    }
}

#[test]
fn a_move_past_the_largest_number_is_past_a_limit() {
    let cases = [
        ("fibonacci", [LARGEST, LARGEST]),
        ("staircase", [LARGEST, 1]),
        ("building", [1, LARGEST]),
        ("erasing(3)", [1, LARGEST]),
    ];
    for (formula, position) in cases {
        let error = Solver::new(&Budget::default()).winning_moves(&game(formula), &position).unwrap_err();
        assert_eq!((error.kind(), error.phrase().key()), (ErrorKind::Limit, "move-too-large"), "{formula}");
    }
}

/// Tests run with overflow checks, so any arithmetic that these sizes break will panic.
#[test]
fn extreme_inputs_give_an_answer_or_meet_a_limit() {
    let numbers = [1, 2, 3, i64::MAX].map(Argument::Integer);
    let lists = [vec![1, 2], vec![2, i64::MAX]].map(Argument::Integers);
    let texts = ["0.77", "4.0001", "any", "run", "all"].map(|text| Argument::Text(text.to_owned()));
    let arguments = [&numbers[..], &lists, &texts].concat();
    let short = (0..=6).flat_map(|length| [0, LARGEST].map(|number| vec![number; length]));
    let mixed =
        [vec![0, LARGEST, LARGEST - 1], vec![LARGEST, 1], vec![1; 63], vec![1; 66], vec![1; 3000], vec![2; 3000]];
    let positions: Vec<Position> = short.chain(mixed).collect();
    for built_in in BUILT_IN {
        let choices = super::lists(built_in.parameters.len(), arguments.len() as u64 - 1);
        let chosen =
            choices.iter().map(|choice| choice.iter().map(|&at| arguments[at as usize].clone()).collect::<Vec<_>>());
        let games: Vec<_> = chosen.filter_map(|chosen| built_in.game(&chosen).ok()).collect();
        assert!(!games.is_empty(), "{}", built_in.name);
        for game in games.iter().flat_map(|game| game.misere().into_iter().chain([game.clone()])) {
            for position in
                positions.iter().filter_map(|numbers| game.position(numbers.clone(), &Budget::default()).ok())
            {
                let budgets = [(); 4].map(|()| Budget::of(5_000));
                let failures = [
                    Solver::new(&budgets[0]).winning_moves(&game, &position).err(),
                    Solver::new(&budgets[1]).grundy(&game, &position).err().filter(|_| game.nature().has_nim_values()),
                    Solver::new(&budgets[2]).longest(&game, &position).err(),
                    Solver::new(&budgets[3]).legal(&game, &position, &position).err(),
                ];
                for error in failures.into_iter().flatten() {
                    assert_eq!(error.kind(), ErrorKind::Limit, "{position:?} in {game:?}: {error:?}");
                }
            }
        }
    }
}
