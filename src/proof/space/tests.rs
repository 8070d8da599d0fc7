use super::*;
use crate::seeded;
use proptest::prelude::*;

/// The sets of these tests ask about the lowest bits of two numbers.
const BITS: usize = 3;
const POINTS: u64 = 1 << (2 * BITS);

fn position(point: u64) -> [u64; 2] {
    [point % (1 << BITS), point >> BITS]
}

/// Each bit of `members` is a point.
fn set_of(space: &Space, members: u64) -> Set {
    let only = |point: u64| {
        (0..2 * BITS).fold(space.constant(true), |all, at| {
            let bit = space.bit(space.track(Unknown::Before(at / BITS)), at % BITS);
            if point >> at & 1 == 1 { space.and(&all, &bit) } else { space.without(&all, &bit) }.unwrap()
        })
    };
    let points = (0..POINTS).filter(|point| members >> point & 1 == 1);
    points.fold(space.constant(false), |all, point| space.or(&all, &only(point)).unwrap())
}

#[test]
fn operations_agree_with_those_on_bits_and_equal_sets_are_equal_diagrams() {
    let members = || prop_oneof![any::<u64>(), any::<[u64; 3]>().prop_map(|[a, b, c]| a & b & c), Just(0), Just(!0)];
    seeded::check(60, [members(), members(), members()], |[a, b, c]| {
        let budget = Budget::default();
        let space = &Space::new(2, &budget);
        let [x, y, z] = &[a, b, c].map(|members| set_of(space, members));
        let rows = (a & b).to_le_bytes().map(|row| if row == 0 { 0 } else { 0xff });
        let results = [
            (space.not(x), !a),
            (space.and(x, y), a & b),
            (space.or(x, y), a | b),
            (space.xor(x, y), a ^ b),
            (space.without(x, y), a & !b),
            (space.choose(x, y, z), a & b | !a & c),
            (space.exists(x, y, |unknown| unknown == Unknown::Before(0)), u64::from_le_bytes(rows)),
        ];
        for (result, expected) in results {
            let result = result.unwrap();
            let found = (0..POINTS).map(|point| u64::from(space.contains(&result, &position(point))) << point);
            assert_eq!(found.sum::<u64>(), expected);
            assert!(result == set_of(space, expected));
        }
        assert_eq!(space.meets(x, y).unwrap(), a & b != 0);
    });
}

#[test]
fn an_operation_past_its_allowance_gives_nothing() {
    let budget = Budget::default();
    let space = &Space::new(2, &budget);
    let operands =
        [&set_of(space, 0x9e37_79b9_7f4a_7c15), &set_of(space, 0xc2b2_ae3d_27d4_eb4f), &space.constant(false)];
    let run = |allowed| Operation::run(operands, FIRST ^ SECOND, &[], allowed, &mut space.tables.borrow_mut());
    let (whole, steps) = run(u64::MAX);
    assert!((0..steps).all(|allowed| run(allowed).0.is_none()));
    assert!(whole.is_some() && run(steps).0 == whole);
}
