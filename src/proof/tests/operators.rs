//! Each symbolic operator against the evaluator, near 0 and near the bound.

use super::formula_of_p;
use crate::diagnostic::Code;
use crate::engine::{Budget, ErrorKind, Position, Solver};
use crate::formula::{Evaluator, Value};
use crate::proof::BOUND;
use crate::proof::number::Number;
use crate::proof::obstacle::Halt;
use crate::proof::space::{Space, Unknown};
use crate::proof::term::Term;
use crate::proof::translate::{Frame, Translator};
use crate::seeded;
use proptest::prelude::*;
use proptest::sample::select;
use std::cell::Cell;

/// `A` and `B` stand for integers, and `C` and `D` for conditions.
const INTEGERS: &str = "A + B; A - B; A ^ B; A & B; A | B; -A; +A; abs(A); A * 3; A * -5; 8 * A; A * 0; A * 2**58; \
    A * C; A % 3 * B; A // 1; A // 3; A // 4; A // -3; A // -1; A // 0; A % 1; A % 7; A % 8; A % -6; A % 0; \
    A << 0; A << 2; A << 64; A << -1; A >> 1; A >> 59; A >> 70; A >> -1; A if C else B; C + D; -C; C ^ A; \
    min(A, B); max(A, B, 2); max([x for x in [A, B] if x % 2 == 0]); min([A] + p); sum([A, B, 1]); sum([C, D], A); \
    sum(x for x in [A, B] if x > 2); nim_sum([A, B]); nim_sum([x for x in [A, B] if x != 1]); \
    len([x for x in [A, B] if x < 3]); count([A, B, 2], 2); sorted([A, 3, B])[1]; [4, 0, 7][A]; [A, B][C]; \
    [A, B][-1]; [A, B][2]; ([A, B] * 2)[::-3][0]; replaced(p, -1, A)[1]; sum(i * x for i, x in enumerate([A, B], 1)); \
    sum(a - b for a, b in zip([A, B], p[1:])); sum(A >> b & 1 for b in range(3)); ([A] if C else [B])[0]; \
    1 // 0 if C else A";
const CONDITIONS: &str = "A == B; A != B; A < B; A <= B; A > B; A >= B; A < 2 <= B; 0 <= A < [1, 5, 9][B]; not C; \
    C and D; C or D; C and 1 // 0 == 0; C or [True][A]; C & D; C | D; C ^ D; C == D; C < D; C if D else A == 1; \
    A in [0, 2, -3, 2**60 - 2]; A not in [B, 1]; A in []; A in range(1, 9, 3); A in range(7, -4, -2); \
    A in range(2, 2**60, 5); A in range(3, 3); [A, B] in [[0, 1], [2, 2]]; [A, B] == p; [A] == p; [A, B] < [2, 1]; \
    [A] >= p; all([C, D]); any([C, D]); all(x < 3 for x in [A, B] if x != 5); max(C, D); \
    (first if C else second) == (first if D else draw)";
/// The evaluator can follow these only near 0.
const SEARCHES: &str = "A in range(B); A in range(B, 1, -2); any(t + t == A for t in range(B + 1)); \
    all(t != A for t in range(1, B, 3)); any(s + t == A for s in range(B) for t in range(s)); \
    [A, 1] in moves([2, B & 3], nim); any(q[0] == 2 for q in moves(p, staircase))";

fn listed(templates: &'static str) -> Vec<&'static str> {
    templates.split(';').map(str::trim).collect()
}

fn filled(template: &str, parts: [&str; 4]) -> String {
    let fill = |letter| "ABCD".find(letter).map_or(String::from(letter), |part| format!("({})", parts[part]));
    template.chars().map(fill).collect()
}

fn positions(is_near_the_bound: bool) -> Vec<Position> {
    let large = [BOUND / 2 - 1, BOUND / 2, BOUND / 3, BOUND - 3, BOUND - 2, BOUND - 1];
    let numbers: Vec<_> = (0..8).chain(large.into_iter().filter(|_| is_near_the_bound)).collect();
    numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| vec![a, b])).collect()
}

type Reader<'s> = Box<dyn Fn(&[u64]) -> Value + 's>;

/// A term with its numbers as digits, ready to be read at any position.
fn reader<'s>(space: &'s Space, term: &Term) -> Reader<'s> {
    match term.clone() {
        Term::Known(value) => Box::new(move |_| value.clone()),
        Term::Truth(set) => Box::new(move |position| Value::Boolean(space.contains(&set, position))),
        Term::Number(number) => {
            let bits = number.bits(space).unwrap();
            Box::new(move |position| Value::Integer(bits.at(space, position).unwrap()))
        }
        Term::Outcome(_) | Term::List(_) => unreachable!("the templates give integers and conditions"),
    }
}

/// Where the prover notes no fault, its value is the evaluator's. If `is_exact`, it notes none but the evaluator's.
/// Returns whether it could express the formula.
fn agrees(text: &str, positions: &[Position], is_exact: bool) -> bool {
    let (formula, budget, game) = (formula_of_p(text), Budget::of(3_000_000), super::game("nim", ""));
    let (space, mut solver) = (Space::new(2, &budget), Solver::new(&budget));
    let frame = Frame::of_rule(Term::position(&Number::position(&space, Unknown::Before)), &game);
    let mut translator = Translator::new(&space, &mut solver);
    let term = match translator.term(&formula, &frame) {
        Ok(term) => term,
        Err(Halt::Engine(error)) if error.kind() != ErrorKind::Limit => panic!("{text}: {error}"),
        Err(_) => return false,
    };
    let (faults, ample) = (translator.take_faults(), Budget::default());
    let roomy = Space::new(2, &ample);
    let read = term.map(|term| reader(&roomy, &term));
    for position in positions {
        let mut solver = Solver::new(&ample);
        let mut evaluator = Evaluator::new(&mut solver, Some(&game));
        evaluator.variables.push(Value::of_numbers(position));
        match (evaluator.evaluate(&formula), faults.iter().any(|fault| space.contains(fault, position))) {
            (Ok(value), false) => {
                assert_eq!(read.as_ref().unwrap()(position).to_string(), value.to_string(), "{text} at {position:?}");
            }
            (Ok(_), true) => assert!(!is_exact, "{text} does not fail at {position:?}"),
            (Err(problem), is_faulty) => assert!(is_faulty && problem.code == Code::Invalid, "{text} at {position:?}"),
        }
    }
    true
}

#[test]
fn each_operator_agrees_with_the_evaluator_near_0_and_near_the_bound() {
    let operands = [
        ["p[0]", "p[1]", "p[0] > 2", "p[1] % 2 == 0"],
        // Negative, and within 2 of overflowing on either side.
        ["8 * p[0] + 6", "-8 * p[1] - 7", "p[0] == p[1]", "p[0] < p[1]"],
        // Digits, where the others are sums.
        ["(p[0] ^ 1) - 4", "p[1] >> 1", "p[0] & 1 == 1", "True"],
    ];
    let positions = positions(true);
    for template in listed(INTEGERS).into_iter().chain(listed(CONDITIONS)) {
        let expressed = operands.map(|parts| agrees(&filled(template, parts), &positions, true));
        assert!(expressed[0] && expressed[2], "{template} is beyond the prover");
    }
}

#[test]
fn ranges_and_moves_that_depend_on_the_position_are_searched_as_the_evaluator_does() {
    for template in listed(SEARCHES) {
        for parts in [["p[0]", "p[1]", "", ""], ["p[0] ^ 1", "p[1] - 2", "", ""]] {
            assert!(agrees(&filled(template, parts), &positions(false), true), "{template} is beyond the prover");
        }
    }
}

#[test]
fn operators_agree_with_the_evaluator_however_they_are_combined() {
    let integer = || select(&["p[0]", "p[1]", "p[0] - p[1]", "2", "-1", "2**62"][..]).prop_map(str::to_owned);
    let condition = || select(&["p[0] < p[1]", "p[1] == 3", "False"][..]).prop_map(str::to_owned);
    let of = |templates, integer: BoxedStrategy<String>, condition: BoxedStrategy<String>| {
        (select(templates), [integer.clone(), integer, condition.clone(), condition])
            .prop_map(|(template, parts)| filled(template, parts.each_ref().map(String::as_str)))
            .boxed()
    };
    let inner = |templates| of(listed(templates), integer().boxed(), condition().boxed());
    let formulas = of([listed(INTEGERS), listed(CONDITIONS)].concat(), inner(INTEGERS), inner(CONDITIONS));
    let (positions, expressed) = (positions(true), Cell::new(0));
    seeded::check(300, formulas, |text| expressed.update(|count| count + u32::from(agrees(&text, &positions, false))));
    assert!(expressed.get() >= 270, "only {} were expressed", expressed.get());
}
