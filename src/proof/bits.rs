//! Integers of any size as their binary digits, each the set in which it is 1.

use super::space::{Set, Space, Track, WIDTH};
use crate::engine::Result;

/// In two's complement, lowest first. The last is the sign, which goes on for ever.
#[derive(Clone)]
pub struct Bits(Vec<Set>);

impl Bits {
    /// The last of `digits` is the sign.
    fn trimmed(mut digits: Vec<Set>) -> Self {
        while matches!(&digits[..], [.., below, sign] if below == sign) {
            digits.pop();
        }
        Self(digits)
    }

    pub fn natural(space: &Space, digits: impl IntoIterator<Item = Set>) -> Self {
        Self::trimmed(digits.into_iter().chain([space.constant(false)]).collect())
    }

    pub fn constant(space: &Space, value: i128) -> Self {
        let width = 129 - (value ^ (value >> 127)).leading_zeros();
        Self((0..width).map(|bit| space.constant(value >> bit & 1 == 1)).collect())
    }

    pub fn unknown(space: &Space, track: Track) -> Self {
        Self::natural(space, (0..WIDTH).map(|bit| space.bit(track, bit)))
    }

    pub fn as_constant(&self) -> Option<i64> {
        let mut digits = self.0.iter().rev().map(|digit| digit.as_bool().map(i64::from));
        let sign = digits.next()??;
        digits.try_fold(-sign, |value, digit| value.checked_mul(2)?.checked_add(digit?))
    }

    #[cfg(test)]
    pub fn at(&self, space: &Space, position: &[u64]) -> Option<i64> {
        Self::trimmed(self.0.iter().map(|digit| space.constant(space.contains(digit, position))).collect())
            .as_constant()
    }

    /// With the sign.
    pub fn width(&self) -> usize {
        self.0.len()
    }

    fn digit(&self, bit: usize) -> &Set {
        &self.0[bit.min(self.width() - 1)]
    }

    pub fn sign(&self) -> &Set {
        self.digit(usize::MAX)
    }

    pub fn digitwise(&self, other: &Self, mut join: impl FnMut(&Set, &Set) -> Result<Set>) -> Result<Self> {
        let digits = (0..self.width().max(other.width())).map(|bit| join(self.digit(bit), other.digit(bit)));
        digits.collect::<Result<_>>().map(Self::trimmed)
    }

    pub fn plus(&self, space: &Space, other: &Self) -> Result<Self> {
        self.added(space, other, false)
    }

    pub fn minus(&self, space: &Space, other: &Self) -> Result<Self> {
        self.added(space, &other.flipped(space, &space.constant(true))?, true)
    }

    fn added(&self, space: &Space, other: &Self, carries: bool) -> Result<Self> {
        let (mut digits, mut carry) = (Vec::new(), space.constant(carries));
        for bit in 0..=self.width().max(other.width()) {
            let differ = space.xor(self.digit(bit), other.digit(bit))?;
            digits.push(space.xor(&differ, &carry)?);
            carry = space.choose(&differ, &carry, self.digit(bit))?;
        }
        Ok(Self::trimmed(digits))
    }

    /// `-1 - self` within the set.
    fn flipped(&self, space: &Space, within: &Set) -> Result<Self> {
        self.digitwise(self, |digit, _| space.xor(digit, within))
    }

    pub fn shifted_left(&self, space: &Space, places: usize) -> Self {
        Self::trimmed(std::iter::repeat_n(space.constant(false), places).chain(self.0.iter().cloned()).collect())
    }

    pub fn shifted_right(&self, places: usize) -> Self {
        Self(self.0[places.min(self.width() - 1)..].to_vec())
    }

    /// Takes an addition for each digit of `factor` that may be 1.
    pub fn times(&self, space: &Space, factor: &Self) -> Result<Self> {
        let mut product = Self::constant(space, 0);
        for (bit, set) in factor.0.iter().enumerate().filter(|(_, set)| !set.is_empty()) {
            let part = self.digitwise(self, |digit, _| space.and(digit, set))?.shifted_left(space, bit);
            product = if bit + 1 == factor.width() { product.minus(space, &part) } else { product.plus(space, &part) }?;
        }
        Ok(product)
    }

    /// The quotient, rounded down, and the remainder. `divisor` is positive.
    pub fn divided(&self, space: &Space, divisor: i128) -> Result<(Self, Self)> {
        let low = |of: &Self, count| Self::natural(space, (0..count).map(|bit| of.digit(bit).clone()));
        let places = divisor.ilog2() as usize;
        if divisor == 1 << places {
            return Ok((self.shifted_right(places), low(self, places)));
        }
        // For a negative x, the quotient of -1 - x is -1 less that of x.
        let (natural, subtrahend) = (self.flipped(space, self.sign())?, Self::constant(space, divisor));
        let (mut quotient, mut rest) = (Vec::new(), Self::constant(space, 0));
        for digit in natural.0.iter().rev() {
            rest.0.insert(0, digit.clone());
            let less = rest.minus(space, &subtrahend)?;
            quotient.push(space.not(less.sign())?);
            let kept = |kept: &Set, lessened: &Set| space.choose(less.sign(), kept, lessened);
            rest = low(&rest, places + 1).digitwise(&low(&less, places + 1), kept)?;
        }
        let mirrored = Self::constant(space, divisor - 1).minus(space, &rest)?;
        Ok((
            Self::natural(space, quotient.into_iter().rev()).flipped(space, self.sign())?,
            mirrored.digitwise(&rest, |mirrored, plain| space.choose(self.sign(), mirrored, plain))?,
        ))
    }

    pub fn equals(&self, space: &Space, other: &Self) -> Result<Set> {
        (0..self.width().max(other.width())).try_fold(space.constant(true), |equal, bit| {
            space.without(&equal, &space.xor(self.digit(bit), other.digit(bit))?)
        })
    }

    pub fn is_less(&self, space: &Space, other: &Self) -> Result<Set> {
        let sign = self.width().max(other.width()) - 1;
        (0..=sign).try_fold(space.constant(false), |less, bit| {
            let (own, others) = (self.digit(bit), other.digit(bit));
            space.choose(&space.xor(own, others)?, if bit == sign { own } else { others }, &less)
        })
    }

    /// Where it needs more than 64 bits.
    pub fn overflows(&self, space: &Space) -> Result<Set> {
        let mut excess = self.0.iter().skip(63);
        excess.try_fold(space.constant(false), |over, digit| space.or(&over, &space.xor(digit, self.sign())?))
    }

    pub fn is_among(&self, space: &Space, members: &[i64]) -> Result<Set> {
        let fitting =
            members.iter().copied().filter(|&member| Self::constant(space, member.into()).width() <= self.width());
        self.is_among_from(space, fitting.collect(), self.width())
    }

    /// Looks only at the lowest `digits`.
    fn is_among_from(&self, space: &Space, members: Vec<i64>, digits: usize) -> Result<Set> {
        space.budget.charge(members.len() as u64 / 8)?;
        let Some(bit) = digits.checked_sub(1).filter(|_| !members.is_empty()) else {
            return Ok(space.constant(!members.is_empty()));
        };
        let (ones, zeros) = members.into_iter().partition(|member| member >> bit.min(63) & 1 == 1);
        space.choose(self.digit(bit), &self.is_among_from(space, ones, bit)?, &self.is_among_from(space, zeros, bit)?)
    }
}
