use super::splitting::Splitting;
use super::*;
use crate::engine::{Budget, ErrorKind};
use std::sync::Mutex;

const HUGE: u64 = 1_000_000_000_000_000_000;

fn octal(code: &str) -> Rule {
    Rule::Octal(code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect())
}

fn sequence(rule: &Rule, to: u64) -> Sequence {
    compute(rule, to, &|_| {})
}

/// The definition itself: the mex over every move, with no short cut.
fn plain(rule: &Rule, to: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    let mut reached_from = vec![usize::MAX; 4 * to + 4];
    for heap in 0..=to {
        let mut reach = |value: u64| reached_from[value as usize] = heap;
        match rule {
            Rule::Nim => values.iter().for_each(|&value| reach(value)),
            Rule::Subtraction(amounts) => {
                let possible = amounts.iter().filter(|&&amount| amount <= heap as u64);
                possible.for_each(|&amount| reach(values[heap - amount as usize]));
            }
            Rule::UnequalSplit => (1..heap.div_ceil(2)).for_each(|part| reach(values[part] ^ values[heap - part])),
            Rule::Octal(digits) => {
                for (digit, left) in digits.iter().zip((0..=heap).rev()) {
                    if digit & 1 != 0 && left == 0 {
                        reach(0);
                    }
                    if digit & 2 != 0 && left > 0 {
                        reach(values[left]);
                    }
                    if digit & 4 != 0 {
                        (1..left / 2 + 1).for_each(|part| reach(values[part] ^ values[left - part]));
                    }
                }
            }
        }
        values.push(reached_from.iter().take_while(|&&from| from == heap).count() as u64);
    }
    values
}

#[track_caller]
fn assert_values(rule: &Rule, found: impl Iterator<Item = u64>, expected: &[u64]) {
    let found: Vec<u64> = found.collect();
    assert_eq!(found.len(), expected.len(), "{rule:?}");
    assert_eq!(found.iter().zip(expected).position(|(a, b)| a != b), None, "the first wrong heap of {rule:?}");
}

/// Holds both `compute` and a table against the definition, and returns the values.
#[track_caller]
fn assert_matches_plain(rule: &Rule, to: usize) -> Vec<u64> {
    let expected = plain(rule, to);
    assert_values(rule, sequence(rule, to as u64).values(), &expected);
    let (mut table, budget) = (Table::default(), Budget::default());
    assert_values(rule, (0..=to as u64).map(|heap| table.value(rule, heap, &budget).unwrap()), &expected);
    expected
}

/// Seeded numbers, each below the bound asked for.
fn dice(mut state: u64) -> impl FnMut(u64) -> u64 {
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % bound
    }
}

fn seeded_octal_games(count: usize) -> impl Iterator<Item = Rule> {
    let mut roll = dice(1);
    (0..count).map(move |_| {
        let first = if roll(4) == 0 { 4 } else { 0 };
        Rule::Octal([first].into_iter().chain((0..roll(6)).map(|_| roll(8) as u8)).collect())
    })
}

fn seeded_subtraction_games(count: usize) -> impl Iterator<Item = Rule> {
    let mut roll = dice(2);
    (0..count).map(move |_| {
        let (greatest, rarity) = (1 + roll(30), 1 + roll(5));
        Rule::Subtraction((1..=greatest).filter(|_| roll(rarity) == 0).collect())
    })
}

#[test]
fn seeded_games_match_the_definition() {
    for rule in seeded_octal_games(150).chain(seeded_subtraction_games(150)).chain([Rule::Nim]) {
        assert_matches_plain(&rule, 1200);
    }
}

fn fitted(rule: &Rule, values: &[u16]) -> Splitting {
    let mut game = if let Rule::Octal(digits) = rule { Splitting::octal(digits) } else { Splitting::unequal() };
    values.iter().enumerate().for_each(|(heap, &value)| game.note(heap, value.into()));
    game.refit(values);
    game
}

#[test]
fn sparse_games_match_the_definition_on_any_number_of_threads() {
    const ROOM: usize = 600;
    let pools = [1, 2, 5].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    // Between them: masks with and without the heap's parity, and one or several ways to split.
    let octals = ["0.16", "0.56", "0.104", "0.106", "0.354", "0.376", "0.454"].map(|code| (octal(code), 12_000));
    let (mut filled, mut stopped_by_a_rare_value) = (0, 0);
    for (rule, to) in octals.into_iter().chain([(Rule::UnequalSplit, 40_000)]) {
        let expected: Vec<u16> = assert_matches_plain(&rule, to).iter().map(|&value| value as u16).collect();
        assert!(fitted(&rule, &expected).last_rare().is_some(), "{rule:?} is not sparse");
        for (known, pool) in (0..to - ROOM).step_by(ROOM - 1).zip(pools.iter().cycle()) {
            let mut values = expected[..known].to_vec();
            let game = fitted(&rule, &values);
            pool.install(|| speculation::extend(&game, &mut values, ROOM));
            assert!(expected.starts_with(&values), "{rule:?} from {known}");
            filled += usize::from(values.len() == known + ROOM);
            stopped_by_a_rare_value += usize::from((known + 1..known + ROOM).contains(&values.len()));
        }
    }
    assert!(filled > 0 && stopped_by_a_rare_value > 0, "{filled} and {stopped_by_a_rare_value}");
}

#[test]
fn lanes_guess_as_one_heap_at_a_time_does_and_witnesses_confirm_only_what_is_right() {
    const BLOCK: usize = 200;
    let (mut guessed, mut confirmed, mut caught) = (0, 0, 0);
    for rule in ["0.16", "0.56", "0.104", "0.354", "0.376"].map(octal).into_iter().chain([Rule::UnequalSplit]) {
        let expected: Vec<u16> = sequence(&rule, 12_000).values().map(|value| value as u16).collect();
        for known in (3_000..11_000).step_by(997) {
            let (game, mut values) = (fitted(&rule, &expected[..known]), expected[..known].to_vec());
            let Some(mut lanes) = lanes::Lanes::after(&game, &values) else { continue };
            let mut witnesses = witnesses::Witnesses::after(&game, &values, known + 3 * BLOCK, BLOCK).unwrap();
            let mut doubtful = Vec::new();
            for _ in 0..3 {
                let start = values.len();
                lanes.guess(&mut values, BLOCK);
                doubtful.extend(witnesses.doubtful(&game, &values, start));
            }
            for heap in known..values.len() {
                let (before, guess, scratch) = (&values[..heap], usize::from(values[heap]), &mut Default::default());
                assert_eq!(game.guess(before, scratch), Some(guess), "{rule:?} at {heap}");
                let (is_right, is_doubted) = (game.confirms(before, guess, scratch), doubtful.contains(&heap));
                assert!(is_right || is_doubted, "{rule:?} at {heap}");
                guessed += 1;
                confirmed += usize::from(!is_doubted);
                caught += usize::from(!is_right);
            }
        }
    }
    assert!(2 * confirmed > guessed && caught > 0, "{confirmed} and {caught} of {guessed}");
}

#[test]
fn officers_matches_the_definition() {
    assert_matches_plain(&octal("0.6"), 25_000);
}

#[test]
fn values_outgrow_one_byte_and_two() {
    let long_code = octal(&format!("4.{}", "7".repeat(120)));
    assert!(assert_matches_plain(&long_code, 500).iter().any(|&value| value > 255));
    let splitless = octal(&format!("0.{}", "3".repeat(300)));
    assert!(assert_matches_plain(&splitless, 1000).contains(&300));

    let up_to = sequence(&Rule::Subtraction((1..=70_000).collect()), 200_000);
    assert!(up_to.values().eq((0..=200_000).map(|heap| heap % 70_001)));
    assert_eq!(up_to.period(), Some(Period { length: 70_001, start: 0 }));
}

/// Kayles is OEIS A002186; the others are from the tables of github.com/tczajka/octal-games.
#[test]
fn published_periods_are_proved_exactly_at_the_guy_smith_bound() {
    let published = [
        ("0.77", 12, 71),
        ("0.4", 34, 54),
        ("0.44", 24, 143),
        ("0.017", 60, 15),
        ("0.121", 4, 4),
        ("0.153", 14, 16),
        ("0.353", 2, 4),
        ("4.102", 10, 8),
        ("0.165", 1550, 5181),
    ];
    for (code, length, start) in published {
        let heaps = 2 * start + 2 * length + (code.len() as u64 - 2);
        assert_eq!(sequence(&octal(code), heaps - 1).period(), Some(Period { length, start }), "{code}");
        assert_eq!(sequence(&octal(code), heaps - 2).period(), None, "{code}");
    }
}

/// The least period and preperiod that the second half of the values suggests.
fn apparent_period(values: &[u64]) -> Option<Period> {
    let half = &values[values.len() / 2..];
    let length = (1..half.len() / 2).find(|&length| half.iter().zip(&half[length..]).all(|(a, b)| a == b))?;
    let start = (0..values.len() - length).rfind(|&heap| values[heap] != values[heap + length]);
    Some(Period { length: length as u64, start: start.map_or(0, |heap| heap as u64 + 1) })
}

#[test]
fn a_period_is_reported_as_soon_as_it_is_proved_and_holds_far_beyond() {
    let edge_cases = ["0.", "4.", "0.1", "0.3", "0.30", "4.3", "0.0001", "0.00004"].map(octal);
    for rule in seeded_octal_games(120).chain(seeded_subtraction_games(60)).chain(edge_cases) {
        let period = apparent_period(&plain(&rule, 1000));
        let heaps_needed = |Period { length, start }| match &rule {
            Rule::Octal(digits) => {
                2 * start.max(1) + 2 * length + digits.iter().rposition(|&d| d > 0).unwrap_or(0) as u64
            }
            Rule::Subtraction(amounts) => start + length + amounts.last().unwrap_or(&1),
            _ => unreachable!(),
        };
        for to in 0..70 {
            let proved = period.filter(|&period| heaps_needed(period) <= to + 1);
            assert_eq!(sequence(&rule, to).period(), proved, "{rule:?} to {to}");
        }
    }
}

#[test]
fn nim_and_grundys_game_have_no_period() {
    for to in 0..40 {
        assert_eq!(sequence(&Rule::Nim, to).period(), None);
        assert_eq!(sequence(&Rule::UnequalSplit, to).period(), None);
    }
}

#[test]
fn nothing_is_stored_long_after_the_proof_and_progress_ends_at_the_last_heap() {
    assert!(sequence(&octal("0.77"), LONGEST).stored.unwrap().len() < 200);

    let reports = Mutex::new(Vec::new());
    compute(&Rule::Subtraction(vec![1, HUGE]), 50_000, &|heap| reports.lock().unwrap().push(heap));
    let reports = reports.into_inner().unwrap();
    assert!(reports.len() > 2 && reports.is_sorted() && reports.ends_with(&[50_000]), "{reports:?}");
}

#[test]
fn a_table_answers_huge_heaps_from_the_period() {
    let value = |rule: Rule, heap| Table::default().value(&rule, heap, &Budget::of(5000)).unwrap();
    assert_eq!(value(Rule::Nim, HUGE), HUGE);
    assert_eq!(value(octal("0.77"), HUGE), plain(&octal("0.77"), 200)[(120 + HUGE % 12) as usize]);
    assert_eq!(value(Rule::Subtraction(vec![1, 3, 4]), HUGE + 3), 2);
    assert_eq!(value(Rule::Subtraction(vec![1, HUGE]), HUGE - 1), 1);
}

#[test]
fn a_period_of_the_small_amounts_ends_where_a_large_one_begins() {
    let rule = Rule::Subtraction(vec![1, 100, 101, 900]);
    assert_matches_plain(&rule, 4000);
    assert_eq!(sequence(&rule, 899).period(), None);
}

#[test]
fn a_hopeless_heap_is_refused_and_the_table_stays_right() {
    for rule in [Rule::UnequalSplit, octal("0.6"), Rule::Subtraction(vec![1, HUGE])] {
        let mut table = Table::default();
        assert_eq!(table.value(&rule, HUGE, &Budget::of(1000)).unwrap_err().kind(), ErrorKind::Limit);
        assert_eq!(table.value(&rule, 1500, &Budget::default()).unwrap(), plain(&rule, 1500)[1500]);
    }
}
