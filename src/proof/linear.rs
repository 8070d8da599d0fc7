//! Sums of multiples of unknowns. A machine can compare one, or take its remainder, far faster than its bits can be made.

use super::space::{Set, Space, Track, WIDTH};
use crate::engine::Result;
use std::collections::BTreeMap;

/// Within these, no sum of weighted bits leaves an `i128`.
const LARGEST_FACTORS: u128 = 1 << 56;
const LARGEST_CONSTANT: u128 = 1 << 120;

#[derive(Clone)]
pub struct Linear {
    pub constant: i128,
    /// None is 0.
    pub factors: BTreeMap<Track, i128>,
}

impl Linear {
    pub fn constant(constant: i128) -> Self {
        Self { constant, factors: BTreeMap::new() }
    }

    pub fn unknown(track: Track) -> Self {
        Self { constant: 0, factors: BTreeMap::from([(track, 1)]) }
    }

    /// `self + times * other`; `None` if its numbers grow too large.
    pub fn plus(&self, times: i128, other: &Self) -> Option<Self> {
        let mut sum = self.clone();
        sum.constant = sum.constant.checked_add(other.constant.checked_mul(times)?)?;
        for (&track, factor) in &other.factors {
            let own = sum.factors.entry(track).or_default();
            *own = own.checked_add(factor.checked_mul(times)?)?;
        }
        sum.factors.retain(|_, factor| *factor != 0);
        let factors = sum.factors.values().try_fold(0u128, |all, factor| all.checked_add(factor.unsigned_abs()))?;
        (factors <= LARGEST_FACTORS && sum.constant.unsigned_abs() <= LARGEST_CONSTANT).then_some(sum)
    }

    fn terms(&self) -> (Vec<Track>, Vec<i128>) {
        self.factors.iter().unzip()
    }

    pub fn is_negative(&self, space: &Space) -> Result<Set> {
        self.decided_by(space, |least, most| (most < 0 || least >= 0).then_some(most < 0))
    }

    pub fn is_zero(&self, space: &Space) -> Result<Set> {
        self.decided_by(space, |least, most| (least > 0 || most < 0 || least == most).then_some(least == 0))
    }

    /// `verdict` is given the least and the most that the sum may still come to.
    fn decided_by(&self, space: &Space, verdict: impl Fn(i128, i128) -> Option<bool>) -> Result<Set> {
        let (tracks, factors) = self.terms();
        let mut unread = vec![(0, 0)];
        for weight in (0..WIDTH).flat_map(|bit| factors.iter().rev().map(move |factor| factor << bit)) {
            let (least, most) = unread[unread.len() - 1];
            unread.push((least + weight.min(0), most + weight.max(0)));
        }
        unread.reverse();
        space.budget.charge(unread.len() as u64 / 16)?;
        let read = |sum, track: usize, bit| sum + (factors[track] << bit);
        space.accepted(&tracks, self.constant, read, |sum, done| verdict(sum + unread[done].0, sum + unread[done].1))
    }

    /// Where its remainder by a positive `modulus` is one that is `wanted`.
    pub fn has_remainder(&self, space: &Space, modulus: i128, wanted: impl Fn(i128) -> bool) -> Result<Set> {
        let (tracks, factors) = self.terms();
        let read = |sum: i128, track: usize, bit: usize| (sum + (factors[track] << bit)).rem_euclid(modulus);
        let verdict = |sum, done| (done == WIDTH * tracks.len()).then(|| wanted(sum));
        space.accepted(&tracks, self.constant.rem_euclid(modulus), read, verdict)
    }
}
