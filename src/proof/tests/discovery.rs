//! What is guessed from the losing positions, and what becomes of it.

use super::game;
use crate::proof::discovery::{Discovery, Standing};

fn rule(name: &str, file: &str, length: usize) -> Option<(String, Standing)> {
    Discovery::of(&game(name, file), length).unwrap().unwrap().rule
}

#[test]
fn periodic_losing_positions_give_a_rule_that_is_proved() {
    let king = "moves = '[[p[0] - a, p[1] - b] for a, b in [[1, 0], [0, 1], [1, 1]] if a <= p[0] and b <= p[1]]'";
    for (name, length, wanted) in [
        ("subtraction([1, 3, 4])", 1, "p[0] % 7 in [0, 2]"),
        ("misere(counting(31, 3))", 1, "p[0] % 4 == 2"),
        ("kayles", 1, "p[0] == 0"),
        ("octal('0.07')", 1, "(p[0] % 34 in [5, 9, 21, 25, 29]) != (p[0] in [0, 1, 15, 35])"),
        ("nim", 2, "p[0] == p[1]"),
        ("misere(nim)", 2, "(p[0] == p[1]) != (p in [[0, 0], [0, 1], [1, 0], [1, 1]])"),
        ("chomp", 2, "p[0] - p[1] == 1"),
        ("subtraction([1, 2, 3])", 2, "(p[0] - p[1]) % 4 == 0"),
        ("subtraction([1, 3, 4])", 2, "nim_sum([[0, 1, 0, 1, 2, 3, 2][n % 7] for n in p]) == 0"),
        ("g", 2, "[p[0] % 2, p[1] % 2] == [0, 0]"),
    ] {
        assert_eq!(rule(name, king, length), Some((wanted.to_owned(), Standing::Proved)), "{name}");
    }
}

#[test]
fn a_rule_that_is_not_proved_is_a_guess_or_is_refuted() {
    let divisors = "moves = '[[p[0] - d] for d in range(1, p[0]) if p[0] % d == 0]'";
    assert_eq!(rule("g", divisors, 1), Some(("(p[0] % 2 == 1) != (p[0] == 0)".to_owned(), Standing::Guessed)));
    let late = ("p[0] % 2 == 0".to_owned(), Standing::FailsAt(vec![10002]));
    assert_eq!(rule("subtraction([1, 3, 10002])", "", 1), Some(late));
}

#[test]
fn losing_positions_that_do_not_repeat_give_no_rule() {
    assert_eq!(rule("wythoff", "", 2), None);
    assert_eq!(rule("g", "moves = '[[p[0] - t * t] for t in range(1, isqrt(p[0]) + 1)]'", 1), None);
}
