//! Contest-sized questions, which theory must answer in few steps, and published values.

use super::game;
use crate::engine::{Budget, LARGEST, Method, Outcome, Position, Solver};

const HUGE: u64 = 1_000_000_000_000_000_000;

/// The winning moves, after checking that each is legal and leaves a lost position.
fn winning_moves(formula: &str, position: &[u64]) -> Vec<Position> {
    let (game, budget) = (game(formula), Budget::of(1_000_000));
    let mut solver = Solver::new(&budget);
    let targets = solver.winning_moves(&game, position).unwrap();
    assert_eq!(solver.winner(&game, position).unwrap(), Outcome::decisive(!targets.is_empty()), "{formula}");
    for target in &targets {
        assert!(solver.legal(&game, position, target).unwrap(), "{target:?} in {formula}");
        assert_eq!(solver.winner(&game, target).unwrap(), Outcome::Second, "{target:?} in {formula}");
    }
    assert_eq!(solver.method(), Method::Theory, "{formula}");
    targets
}

fn winner(formula: &str, position: &[u64]) -> Outcome {
    Solver::new(&Budget::of(1_000_000)).winner(&game(formula), position).unwrap()
}

fn single_heap_values(formula: &str, heaps: impl Iterator<Item = u64>) -> Vec<u64> {
    let (game, budget) = (game(formula), Budget::default());
    let mut solver = Solver::new(&budget);
    heaps.map(|heap| solver.grundy(&game, &game.position(vec![heap], &budget).unwrap()).unwrap()).collect()
}

#[test]
fn counting_and_subtraction_go_by_remainders() {
    assert_eq!(winning_moves("counting(1000000000000000000, 6)", &[0]), [[HUGE % 7]]);
    assert_eq!(winning_moves("misere(counting(1000000000000000000, 3))", &[0]), [[3]]);
    // The values of {1, 3, 4} are 0 1 0 1 2 3 2 again and again, and 10^18 leaves 1.
    let expected = [[HUGE - 4, HUGE + 3], [HUGE, HUGE], [HUGE, HUGE + 2]];
    assert_eq!(winning_moves("subtraction([1, 3, 4])", &[HUGE, HUGE + 3]), expected);
    assert_eq!(winner("misere(subtraction([1, 3, 4]))", &[HUGE]), Outcome::Second);
}

#[test]
fn huge_amounts_need_no_table() {
    assert_eq!(winner("subtraction([1000000000])", &[HUGE]), Outcome::Second);
    // The second player makes each round 2,000,000,001, and after 50 of them no move is left.
    assert_eq!(winner("subtraction([1000000000, 1000000001])", &[100_000_000_050]), Outcome::Second);
    assert_eq!(winner("subtraction([1000000000, 1000000001])", &[101_000_000_050]), Outcome::First);
}

#[test]
fn kayles_goes_by_its_period() {
    // OEIS A002186: from 72 on, the values repeat these twelve.
    let period = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
    assert_eq!(single_heap_values("kayles", 72..84), period);
    assert_eq!(single_heap_values("kayles", (0..12).map(|offset| HUGE / 12 * 12 + offset)), period);
    assert!(winning_moves("kayles", &[HUGE, HUGE + 12]).is_empty());
}

#[test]
fn the_winning_splits_of_a_huge_heap_mirror_those_of_a_small_one() {
    let (kayles, mut finite) = (game("kayles"), 0);
    for (other, heap) in (1..30).flat_map(|other| (240..252).map(move |heap| (other, heap))) {
        let small = Solver::new(&Budget::default()).winning_moves(&kayles, &[other, heap]).unwrap();
        // A split into two heaps that are both past the exceptions recurs in every period.
        if small.iter().all(|target| target.iter().filter(|&&part| part > 70).count() == 1) {
            let shifted = |part: &u64| if *part > 70 { part + HUGE / 12 * 12 } else { *part };
            let expected: Vec<Position> = small.iter().map(|target| target.iter().map(shifted).collect()).collect();
            assert_eq!(winning_moves("kayles", &[other, shifted(&heap)]), expected);
            finite += usize::from(!expected.is_empty());
        }
    }
    assert!(finite > 0);
}

#[test]
fn grundys_game_has_its_published_values() {
    // OEIS A002188, and under misère Aaron Siegel's CGSuite.
    let normal = [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0];
    let misere = [1, 1, 1, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2];
    assert_eq!(single_heap_values("grundy_game", 0..21), normal);
    assert_eq!(single_heap_values("misere(grundy_game)", 0..21), misere);
}

#[test]
fn tactix_is_the_second_players() {
    // HAKMEM, item 74.
    let verdict = Solver::new(&Budget::default()).winner(&game("misere(super_nim(4, 'run'))"), &[1; 16]);
    assert_eq!(verdict.unwrap(), Outcome::Second);
}

#[test]
fn wythoff_and_fibonacci_are_exact_up_to_the_largest_number() {
    let mut fibonacci = vec![0u64, 1];
    (2..=92).for_each(|index| fibonacci.push(fibonacci[index - 1] + fibonacci[index - 2]));
    // These pairs lie nearest the golden ratio, where any rounding would show.
    for index in (30..91).step_by(2) {
        let (less, more) = (fibonacci[index], fibonacci[index + 1]);
        assert!(winning_moves("wythoff", &[less, more]).is_empty());
        assert!(winning_moves("misere(wythoff)", &[less, more + 1]).contains(&vec![less, more]));
        assert!(winning_moves("wythoff", &[more, less + more]).contains(&vec![more - 1, less + more - 1]));
    }
    assert!(winning_moves("wythoff", &[LARGEST, LARGEST]).contains(&vec![0, 0]));
    let largest = fibonacci[92];
    assert!(winning_moves("fibonacci", &[largest, largest - 1]).is_empty());
    assert_eq!(winning_moves("fibonacci", &[largest + 4, largest + 3]), [[largest, 8], [largest + 3, 2]]);
}

#[test]
fn the_other_closed_forms_need_no_list_of_moves() {
    assert_eq!(winning_moves("moore(2)", &[HUGE, HUGE, HUGE + 5]), [[HUGE; 3]]);
    assert_eq!(winning_moves("circular(2)", &[HUGE, 7, 5, HUGE]), [[5, 7, 5, 7]]);
    assert_eq!(
        winning_moves("staircase", &[0, HUGE, HUGE, HUGE + 1]),
        [[0, HUGE, HUGE + 1, HUGE], [0, HUGE + 1, HUGE - 1, HUGE + 1]]
    );
    assert_eq!(winning_moves("building", &[0, HUGE, HUGE + 9]), [[0, HUGE, HUGE]]);
    assert_eq!(winning_moves("chomp", &[HUGE, HUGE]), [[HUGE, HUGE - 1]]);
    assert_eq!(winning_moves("chomp", &[300; 300]), [[vec![300], vec![1; 299]].concat()]);
    assert!(winning_moves("ring(5)", &[1; 100_000]).is_empty());
    assert_eq!(winner("building", &[HUGE + 1, 0, 0, 0]), Outcome::Second);
    assert_eq!(winner("super_nim(101, 'run')", &[1; 101 * 101]), Outcome::First);
    assert_eq!(winner("erasing(100)", &Vec::from_iter(1..=100)), Outcome::First);
}
