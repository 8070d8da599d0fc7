//! Holds programs to the evaluator, on formulas that are drawn at random.

use super::compiler::compile_unrolling;
use super::{Answer, Given, Variable};
use crate::diagnostic::Excerpt;
use crate::engine::{Budget, Solver};
use crate::formula::{Evaluator, Formula, Library, Value};

/// In these, N, B, L and M stand for a number, a truth, a list of numbers and a list of such lists.
const NUMBERS: &[&str] = &[
    "0",
    "1",
    "2",
    "k",
    "p[0]",
    "p[-1]",
    "v",
    "(N + N)",
    "(N - N)",
    "(N * N)",
    "(N // N)",
    "(N % N)",
    "(N ^ N)",
    "(N & N)",
    "(N << N)",
    "(N ** N)",
    "(-N)",
    "L[N]",
    "len(L)",
    "len(M)",
    "sum(L)",
    "sum(B for v in L)",
    "min(L)",
    "max(N, N, N)",
    "abs(N)",
    "gcd(N, N)",
    "isqrt(N)",
    "nim_sum(L)",
    "count(L, N)",
    "count(M, L)",
    "index(L, N)",
    "(N if B else N)",
    "(B + N)",
];
const TRUTHS: &[&str] = &[
    "True",
    "False",
    "(v > 1)",
    "(N == N)",
    "(N != N)",
    "(N < N <= N)",
    "(N >= N)",
    "(N > N)",
    "(N in L)",
    "(N not in L)",
    "(L in M)",
    "(L == L)",
    "(L != L)",
    "(M == M)",
    "(not B)",
    "(B and B)",
    "(B or B or B)",
    "(B ^ B)",
    "(B == B)",
    "any(B for v in L)",
    "all(B for v in L if B)",
    "any([B for v in L])",
    "all([B, B])",
    "(B if B else B)",
    "((first if B else draw) == first)",
];
const LISTS: &[&str] = &[
    "p",
    "p",
    "[]",
    "[1, 0, 2]",
    "[v]",
    "[N, N]",
    "(L + L)",
    "(L * N)",
    "L[N:]",
    "L[:N]",
    "L[N:N]",
    "p[::-1]",
    "range(N)",
    "range(N, N)",
    "range(N, N, -2)",
    "sorted(L)",
    "replaced(L, N, N)",
    "[N for v in L]",
    "[N for v in L if B]",
    "[N for v, k in enumerate(L, N)]",
    "[N for k, v in zip(L, L)]",
    "[N for v, k in M]",
    "[N for p in M for v in p]",
    "(L if B else L)",
    "M[N]",
];
const TABLES: &[&str] = &[
    "[p]",
    "[]",
    "[[0, 1], [2, 2]]",
    "[L, L]",
    "(M + M)",
    "[L for v in L]",
    "[L for v in L if B]",
    "zip(L, L)",
    "enumerate(L)",
    "(M if B else M)",
    "M[N:]",
    "[L for p in M]",
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Now and then a part is of the wrong type.
    fn formula(&mut self, kind: char, depth: usize) -> String {
        let kind = if self.below(60) == 0 { ['N', 'B', 'L', 'M'][self.below(4)] } else { kind };
        let forms = [NUMBERS, TRUTHS, LISTS, TABLES]["NBLM".find(kind).unwrap()];
        let is_part = |letter: char| "NBLM".contains(letter);
        let forms: Vec<_> = forms.iter().filter(|form| depth > 0 || !form.contains(is_part)).collect();
        let form = forms[self.below(forms.len())];
        let part = |letter| if is_part(letter) { self.formula(letter, depth - 1) } else { letter.to_string() };
        form.chars().map(part).collect()
    }
}

/// What the evaluator makes of it, in a program's terms.
fn evaluated(formula: &Formula, variables: Vec<Value>, answer: Answer) -> Option<Vec<Vec<u64>>> {
    let budget = Budget::default();
    let mut solver = Solver::new(&budget);
    let mut evaluator = Evaluator::new(&mut solver, None);
    evaluator.variables = variables;
    match (answer, evaluator.evaluate(formula).ok()?) {
        (Answer::Positions, Value::List(lists)) => lists.items().map(|list| list.naturals(&budget).ok()).collect(),
        (Answer::Numbers, list) => Some(vec![list.naturals(&budget).ok()?]),
        (Answer::Truth, Value::Boolean(truth)) => Some(vec![vec![truth.into()]]),
        _ => None,
    }
}

#[test]
fn a_program_gives_what_the_evaluator_does_or_gives_up_and_seldom_gives_up() {
    let (mut dice, library, names) = (Dice(1), Library::default(), ["k", "p", "v"].map(str::to_owned));
    let (mut sound, mut answered) = (0, 0);
    for round in 0..20_000 {
        let (kind, answer) = [('M', Answer::Positions), ('B', Answer::Truth), ('L', Answer::Numbers)][dice.below(3)];
        let (text, length) = (dice.formula(kind, 1 + round % 5), 1 + dice.below(5));
        let formula = Formula::compile(&Excerpt::new(&text, 0), &names, &library).unwrap_or_else(|_| panic!("{text}"));
        let variables = [Variable::Fixed(Value::Integer(3)), Variable::Position, Variable::Heap];
        let Some(mut program) = compile_unrolling([0, 3, 64][round % 3], formula.tree(), &variables, length, answer)
        else {
            continue;
        };
        for _ in 0..4 {
            let position: Vec<_> = (0..length).map(|_| dice.below(4) as u64).collect();
            let values = vec![Value::Integer(3), Value::of_numbers(&position), Value::Integer(position[0] as i64)];
            let (expected, mut given) = (evaluated(&formula, values, answer), Given::default());
            sound += usize::from(expected.is_some());
            if program.run(&position, 1_000_000, &mut given.0).is_some() {
                assert_eq!(Some(given.lists().map(<[u64]>::to_vec).collect()), expected, "{text} at {position:?}");
                answered += 1;
            }
        }
    }
    assert!(sound > 30_000 && answered > sound * 97 / 100, "{answered} of {sound}");
}

#[test]
fn a_program_stops_at_its_allowance() {
    let text = Excerpt::new("any(n < 0 for n in range(p[0]))", 0);
    let formula = Formula::compile(&text, &["p".to_owned()], &Library::default()).ok().unwrap();
    let mut program = compile_unrolling(64, formula.tree(), &[Variable::Position], 1, Answer::Truth).unwrap();
    assert!(program.run(&[10], 1_000, &mut Vec::new()).is_some());
    assert!(program.run(&[1 << 60], 1_000, &mut Vec::new()).is_none());
}

#[test]
fn a_claim_takes_the_same_steps_whether_or_not_another_has_compiled_its_rules() {
    let file = "title = 'g'\nmoves = '[replaced(p, i, n) for i in range(len(p)) for n in range(p[i])]'";
    let game = crate::specimen::game_of_file("g", file);
    let steps_left = || {
        let budget = Budget::default();
        assert_eq!(Solver::new(&budget).grundy(&game, &[5, 6, 7]).unwrap(), 4);
        assert_eq!(budget.scratch::<super::Programs>().compiled, 1);
        budget.left()
    };
    assert_eq!(steps_left(), steps_left());
}

#[test]
fn compiling_a_game_may_compile_another_of_the_same_file() {
    let file = "title = 'g'\nparams = ['inner']\nmoves = '[[n] for n in range(p[0]) if len(moves([40], inner)) > 0]'";
    let game = crate::specimen::game_of_file("g(g(nim))", file);
    assert_eq!(Solver::new(&Budget::default()).grundy(&game, &[3]).unwrap(), 3);
}
