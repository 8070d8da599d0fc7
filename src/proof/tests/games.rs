//! The prover against search, on random small games and random rules, true and false.

use super::{Oracle, formula_of_p, game};
use crate::diagnostic::Code;
use crate::engine::{Budget, Game, Outcome, Position, Solver};
use crate::proof::discovery::patterns;
use crate::proof::{Claim, Decision};
use crate::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use std::cell::Cell;

/// A game's formula, the file of `g`, and the length of its positions.
type Written = (String, String, usize);

fn built_in() -> impl Strategy<Value = Written> {
    let subtraction = subsequence(vec![1, 2, 3, 4, 5, 7], 1..4).prop_map(|amounts| format!("subtraction({amounts:?})"));
    let others = [
        ("nim", 2),
        ("nim", 3),
        ("moore(2)", 2),
        ("moore(2)", 3),
        ("circular(2)", 3),
        ("staircase", 2),
        ("staircase", 3),
        ("chomp", 2),
        ("wythoff", 2),
        ("fibonacci", 2),
        ("building", 2),
        ("counting(40, 3)", 1),
        ("counting(20, 30)", 1),
    ];
    let any_game = prop_oneof![
        (subtraction, 1..=2usize),
        select(others.to_vec()).prop_map(|(name, length)| (name.to_owned(), length))
    ];
    let played = (any_game, any::<bool>()).prop_map(|((name, length), is_misere)| {
        (if is_misere { format!("misere({name})") } else { name }, String::new(), length)
    });
    let octal = (select(vec!["0.77", "0.07", "0.137", "0.33", "0.123", "4.3"]), 1..=2usize);
    prop_oneof![6 => played, 1 => octal.prop_map(|(code, length)| (format!("octal({code:?})"), String::new(), length))]
}

/// Each move of one of these lowers the total, or else the first number.
fn authored() -> impl Strategy<Value = Written> {
    let ways = vec![
        "[[p[0] - 1, p[1]]]",
        "[[p[0], p[1] - 2]]",
        "[[p[0] - 1, p[1] - 1]]",
        "[[p[0] - 2, p[1] + 1]]",
        "[[p[0] - 1, p[1] + 1]]",
        "[[x, p[1]] for x in range(p[0])]",
        "[[p[0], p[1] - t] for t in range(1, 4)]",
        "[[p[0], x] for x in range(p[1] - 1, -1, -2)]",
        "([[p[0] - 3, p[1]]] if p[1] % 2 == 0 else [])",
        "[[p[0] - t, p[1]] for t in range(1, min(p) + 1)]",
    ];
    let valid = select(vec!["True", "True", "@[0] >= @[1]", "@[0] != 3", "max(@) < 7"]);
    let ending = select(vec![
        "",
        "",
        "over = 'sum(p) < 3'",
        "mover_wins = 'p[1] > 0'",
        "result = 'second if p[0] == 0 else first'",
    ]);
    (subsequence(ways, 1..4), valid, ending, any::<bool>()).prop_map(|(ways, valid, ending, is_misere)| {
        let moves = format!("[q for q in {} if q[0] >= 0 <= q[1] and {}]", ways.join(" + "), valid.replace('@', "q"));
        let name = if is_misere && !ending.contains("wins") && !ending.contains("result") { "misere(g)" } else { "g" };
        (name.to_owned(), format!("moves = '{moves}'\nvalid = '{}'\n{ending}", valid.replace('@', "p")), 2)
    })
}

/// Games that count upwards, or whose heaps have no order.
fn unusual() -> impl Strategy<Value = Written> {
    (subsequence(vec![1, 2, 3, 5], 1..3), 0..3).prop_map(|(amounts, kind)| {
        let (file, length) = match kind {
            0 => (format!("valid = 'p[0] <= 50'\nmoves = '[[p[0] + t] for t in {amounts:?} if p[0] + t <= 50]'"), 1),
            1 => (format!("heap_moves = '[[n - t] for t in {amounts:?} if t <= n]'"), 2),
            _ => (format!("unordered = true\nmoves = '[[p[0], p[1] - t] for t in {amounts:?} if t <= p[1]]'"), 2),
        };
        ("g".to_owned(), file, length)
    })
}

/// `None` if it is undecided; else the counter-example, if there is one.
fn decide(game: &Game, length: usize, rule: &str) -> Option<Option<(Position, Outcome)>> {
    match (Claim { game, length, rule: &formula_of_p(rule) }).decide(&mut Solver::new(&Budget::default())) {
        Ok(Decision::Proved) => Some(None),
        Ok(Decision::Refuted(found)) => Some(Some((found.position, found.outcome))),
        Err(problem) if problem.code == Code::Undecided => None,
        Err(problem) => panic!("{rule}: {problem:?}"),
    }
}

#[test]
fn the_prover_agrees_with_search_on_random_games_and_rules() {
    let counts = [(); 3].map(|()| Cell::new(0));
    let games = prop_oneof![3 => built_in(), 4 => authored(), 1 => unusual()];
    seeded::check(160, (games, prop::collection::vec(any::<Index>(), 0..3)), |((name, file, length), slips)| {
        let game = game(&name, &file);
        // Heaps that split have very many positions.
        let sizes = if name.starts_with("octal") { [20, 9, 0] } else { [120, 24, 8] };
        let (mut oracle, size) = (Oracle::of(&game), sizes[length - 1]);
        let table = oracle.table(size, length);
        // A rule that fits the smaller positions is often true, and where it is not, is false only late.
        let smaller = &table[..table.partition_point(|(list, _)| list.iter().all(|&number| number < size * 3 / 4))];
        let losing: Vec<_> = table.iter().filter(|(_, loses)| *loses).map(|(list, _)| list).collect();
        let fitted = match (length, file.contains("< 7")) {
            (_, true) => format!("p in {losing:?}"),
            (3, _) => "nim_sum(p) == 0".to_owned(),
            _ => patterns::by_classes(smaller).unwrap_or("p[0] == p[-1]".to_owned()),
        };
        let slips: Vec<_> = slips.iter().skip(1).map(|slip| &slip.get(&table).0).collect();
        let rule = format!("({fitted}) != (p in {slips:?})");
        let (formula, budget) = (formula_of_p(&rule), Budget::default());
        let claim = Claim { game: &game, length, rule: &formula };
        let says = |list: &[u64]| claim.says(list, &mut Solver::new(&budget)).unwrap();
        let wrong: Vec<_> = table.iter().filter(|(list, loses)| says(list) != *loses).map(|(list, _)| list).collect();
        let decision = decide(&game, length, &rule);
        counts[decision.as_ref().map_or(0, |found| 1 + usize::from(found.is_some()))].update(|count| count + 1);
        match decision {
            None => {}
            Some(None) => assert!(wrong.is_empty(), "{rule} was proved, but is false at {:?}", wrong[0]),
            Some(Some((found, outcome))) => {
                let loses = oracle.loses(&found).unwrap();
                assert!(loses != says(&found) && loses == (outcome == Outcome::Second), "{rule} holds at {found:?}");
                let is_smaller = |list: &&&Position| ***list != found && list.iter().zip(&found).all(|(a, b)| a <= b);
                assert_eq!(wrong.iter().find(is_smaller), None, "{rule} was refuted at {found:?}");
            }
        }
    });
    let [undecided, proved, refuted] = counts.map(Cell::into_inner);
    assert!(
        undecided <= 3 && proved >= 40 && refuted >= 40,
        "{undecided} undecided, {proved} proved, {refuted} refuted"
    );
}

/// No search reaches these, so the audit of small positions cannot be what catches them.
#[test]
fn a_true_rule_with_one_exception_is_refuted_at_just_that_position_however_large() {
    let king = "moves = '[[p[0] - a, p[1] - b] for a, b in [[1, 0], [0, 1], [1, 1]] if a <= p[0] and b <= p[1]]'";
    let theorems = vec![
        ("nim", 3, "nim_sum(p) == 0"),
        ("misere(nim)", 2, "nim_sum(p) == (1 if max(p) <= 1 else 0)"),
        ("subtraction([1, 3, 4])", 1, "p[0] % 7 in [0, 2]"),
        ("circular(2)", 4, "p[:2] == p[2:]"),
        ("staircase", 3, "p[1] == 0"),
        ("kayles", 1, "p[0] == 0"),
        ("g", 2, "p[0] % 2 == 0 and p[1] % 2 == 0"),
    ];
    let number =
        prop_oneof![Just((1u64 << 60) - 1), (0..1u64 << 60, 0..50).prop_map(|(number, shift)| number >> shift)];
    seeded::check(14, (select(theorems), prop::collection::vec(number, 4)), |((name, length, rule), numbers)| {
        let (game, exception) = (game(name, king), &numbers[..length]);
        let found = decide(&game, length, &format!("({rule}) != (p == {exception:?})"));
        assert_eq!(found.flatten().map(|(position, _)| position).as_deref(), Some(exception));
    });
}

#[test]
fn a_proof_that_runs_out_of_steps_anywhere_gives_no_false_verdict() {
    let nim = game("nim", "");
    let within = |steps, rule| {
        let claim = Claim { game: &nim, length: 2, rule: &formula_of_p(rule) };
        match claim.decide(&mut Solver::new(&Budget::of(steps))) {
            Ok(Decision::Refuted(found)) => Ok(found.position),
            other => Err(other.err().map(|problem| problem.code)),
        }
    };
    let mut refusals = 0;
    for steps in (0..20).flat_map(|power| [2 << power, 3 << power]) {
        let decided = within(steps, "p[0] == p[1] != 1000");
        assert!(decided == Ok(vec![1000, 1000]) || decided == Err(Some(Code::Undecided)), "with {steps} steps");
        refusals += u32::from(decided.is_err());
    }
    assert!((20..40).contains(&refusals), "{refusals} refusals");
    assert_eq!(within(10, "p[0] == p[1] != 3"), Ok(vec![3, 3]));
}
