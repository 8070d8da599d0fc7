use super::{Evaluator, Formula, Library};
use crate::diagnostic::Excerpt;
use crate::engine::{Budget, Solver};
use crate::seeded::{any_text, check};
use crate::words::Lang;

fn evaluate(text: &str) -> Result<String, String> {
    let budget = Budget::of(20_000);
    let value = Formula::compile(&Excerpt::new(text, 0), &[], &Library::default())
        .and_then(|formula| Evaluator::new(&mut Solver::new(&budget), None).evaluate_whole(&formula));
    value.map(|value| value.to_string()).map_err(|problem| {
        assert!(problem.span.start <= problem.span.end && problem.span.end <= text.len(), "{text:?}: {problem:?}");
        Lang::English.say(&problem.message)
    })
}

#[test]
fn results_are_pythons() {
    let cases = [
        ("[-2 ** 2, (-2) ** 3, 2 ** 62, (-1) ** 1000000000001, 0 ** 0]", "[-4, -8, 4611686018427387904, -1, 1]"),
        ("[7 // -2, -7 // -2, 7 % -2, -7 % 2, -6 % 3]", "[-4, 3, -1, 1, 0]"),
        (
            "[1 | 2 ^ 3 & 4, 1 + 2 << 3, -8 >> 1, -1 >> 200, 0 << 200, -1 << 63]",
            "[3, 24, -4, -1, 0, -9223372036854775808]",
        ),
        ("[0b101, 0x1f, 1_000, 00]", "[5, 31, 1000, 0]"),
        (
            "[not 1 == 2, 1 < 3 > 2, 3 < 2 < 1 // 0, True or 1 // 0 == 0, True ^ True]",
            "[True, True, False, True, False]",
        ),
        ("1 if False else 2 if False else 3", "3"),
        (
            "[[1, 2, 3][-1], [1, 2, 3][::-1], [1, 2, 3][5:], [0, 1, 2, 3, 4][-2:0:-2], range(10)[2:8:3]]",
            "[3, [3, 2, 1], [], [3, 1], [2, 5]]",
        ),
        ("['가나다'[1], 'abc'[::-1], 'ab' * 2 + 'c', len('가나'), 'b' in 'abc']", r#"["나", "cba", "ababc", 2, True]"#),
        (
            "[range(5, 0, -2), range(3) == [0, 1, 2], range(0), [0] + range(2), [1] * -1]",
            "[[5, 3, 1], True, [], [0, 0, 1], []]",
        ),
        (
            "[len(range(10 ** 18)), 10 ** 17 in range(0, 10 ** 18, 10), 5 not in range(9, 0, -3)]",
            "[1000000000000000000, True, True]",
        ),
        ("[a + b for a, b in [[1, 2], [3, 4]] if a > 1 for c in range(2)]", "[7, 7]"),
        ("[[x for x in range(x)] for x in [1, 2]]", "[[0], [0, 1]]"),
        ("[sum(n > 1 for n in range(4)), all([]), any(6 // n == 6 for n in [1, 0])]", "[2, True, True]"),
        (
            "[min(3, 1, 2), max([[1, 2], [1, 3]]), sorted([[2], [1, 5], [1]]), abs(-3)]",
            "[1, [1, 3], [[1], [1, 5], [2]], 3]",
        ),
        (
            "[enumerate([5, 6]), enumerate('가', 1), zip([1, 2, 3], range(2), 'ab')]",
            r#"[[[0, 5], [1, 6]], [[1, "가"]], [[1, 0, "a"], [2, 1, "b"]]]"#,
        ),
        ("[count([1, 0, 1], 1), count(binary(13), '1'), count([], 1), index([4, 5, 5], 5)]", "[2, 3, 0, 1]"),
        ("[replaced([1, 2, 3], 0, 9), replaced(range(3), -1, [])]", "[[9, 2, 3], [0, 1, []]]"),
        ("[count + index for count, index in zip([1], [2])]", "[3]"),
        (r#"f"{1 + 2}개, {{{'a'}}} {[1, [2]]} {[4, 5][1:][0]}""#, r#""3개, {a} 1, 2 5""#),
        (
            "[f'{n:을/를} {n:가/이} {n:로/으로}' for n in [1, 2, 3]]",
            r#"["1을 1이 1로", "2를 2가 2로", "3을 3이 3으로"]"#,
        ),
        ("[f'{n:stone/stones}' for n in [1, 2]]", r#"["1 stone", "2 stones"]"#),
        ("[draw == 무승부, draw != first, turned(nim) == nim, [draw for draw in [1]]]", "[True, True, True, [1]]"),
        ("[subtraction([2, 1]) == subtraction([1, 2, 2]), octal('0.70') == octal('0.7')]", "[True, True]"),
        ("[gcd(12, -18), gcd(0, 0), isqrt(9223372036854775807)]", "[6, 0, 3037000499]"),
        (
            "[mex([]), mex([1, 0, 3, 0]), nim_sum([]), binary(0), binary(5, 2), binary(3, 3)]",
            r#"[0, 2, 0, "0", "101", "011"]"#,
        ),
        ("[winner([1], nim) == 선공, misere(nim), positions([1, 1], nim)[1]]", "[True, misere(nim), [0, 1]]"),
    ];
    for (formula, value) in cases {
        assert_eq!(evaluate(formula).as_deref(), Ok(value), "{formula}");
    }
}

#[test]
fn what_python_would_let_pass_is_refused_with_its_cause() {
    let cases = [
        ("9223372036854775807 + 1", "overflow"),
        ("(-9223372036854775807 - 1) // -1", "overflow"),
        ("abs(-9223372036854775807 - 1)", "overflow"),
        ("1 << 63", "overflow"),
        ("2 ** -1", "non-negative"),
        ("1 == True", "cannot compare"),
        ("[1] == ['1']", "cannot compare"),
        ("1 in [[1]]", "cannot compare"),
        ("first < second", "cannot compare"),
        ("sorted([1, 'a'])", "cannot compare"),
        ("1 and True", "condition"),
        ("[n for n in range(3) if n]", "condition"),
        ("all([1])", "condition"),
        ("index([1], 2)", "not in the list"),
        ("count('aaa', 'aa')", "one character"),
        ("count([1], True)", "cannot compare"),
        ("replaced([1], 1, 0)", "outside"),
        ("enumerate([1, 2], 9223372036854775807)", "overflow"),
        ("zip(range(10 ** 18), range(10 ** 18))", "limit"),
        ("[p.count(1) for p in [[1]]]", "write `count(p, x)`"),
        ("math.gcd(4, 6)", "write `gcd(…)`"),
        ("'a'.upper()", "no methods"),
        ("reversed([1])", "[::-1]"),
        ("sorted([1], lambda x: x)", "for x in"),
        ("1 is 1", "write `==`"),
        ("f'{1'", "no partner"),
        ("f'1}'", "no partner"),
        ("f'{}'", "ends too soon"),
        ("f'{1:3d}'", "two forms"),
        ("f'{range(10 ** 18)}'", "limit"),
        ("str(1)", "f\"{x}\""),
        ("winner([[1]], nim)", "holds a list"),
        ("winner([1, 2], game_sum(nim, nim))", "each of its 2 parts"),
        ("6 / 2", "write `//`"),
        ("011", "0b011"),
        ("(1, 2)", "square brackets"),
        ("[1][1]", "outside"),
        ("[a for a, b in [[1]]]", "unpack"),
        ("true", "did you mean `True`"),
        ("ring", "ring(k)"),
        ("winner([1])", "needs a game"),
        ("winner([True], nim)", "non-negative integers"),
        ("misere(misere(nim))", "already"),
    ];
    for (formula, cause) in cases {
        assert!(evaluate(formula).is_err_and(|message| message.contains(cause)), "{formula}: {:?}", evaluate(formula));
    }
}

#[test]
fn any_text_gives_a_value_or_a_located_error() {
    let pieces = "( ) [ ] , : - + * ** // % << >> ^ == < not and or in if else for x 0 1 3 9223372036854775807 'a' \" True [1,2] \
        range( zip( enumerate( count( index( replaced( .a len( sum( max( sorted( binary( winner( grundy( moves( ,nim) ,chomp) ring( f' f\" { } game_sum( turned( best_moves( octal( misere( [x for x in";
    check(20_000, any_text(pieces, " ", 12), |text| _ = evaluate(&text));
}
