//! An integer that depends on the position. Its arithmetic is exact, and stays linear for as long as it can.

use super::bits::Bits;
use super::linear::Linear;
use super::space::{Set, Space, Unknown};
use crate::engine::Result;

#[derive(Clone)]
pub enum Number {
    Linear(Linear),
    Bits(Bits),
}

impl From<i128> for Number {
    fn from(constant: i128) -> Self {
        Self::Linear(Linear::constant(constant))
    }
}

impl Number {
    pub fn unknown(space: &Space, unknown: Unknown) -> Self {
        Self::Linear(Linear::unknown(space.track(unknown)))
    }

    /// A whole position: `side` is `Before` or `After`.
    pub fn position(space: &Space, side: fn(usize) -> Unknown) -> Vec<Self> {
        (0..space.length).map(|place| Self::unknown(space, side(place))).collect()
    }

    /// 1 within the set, and else 0.
    pub fn of_truth(space: &Space, set: &Set) -> Self {
        Self::Bits(Bits::natural(space, [set.clone()]))
    }

    pub fn as_constant(&self) -> Option<i64> {
        match self {
            Self::Linear(linear) => linear.constant.try_into().ok().filter(|_| linear.factors.is_empty()),
            Self::Bits(bits) => bits.as_constant(),
        }
    }

    pub fn bits(&self, space: &Space) -> Result<Bits> {
        let linear = match self {
            Self::Bits(bits) => return space.budget.charge(bits.width() as u64 / 16).map(|()| bits.clone()),
            Self::Linear(linear) => linear,
        };
        let mut sum = Bits::constant(space, linear.constant);
        for (&track, &factor) in &linear.factors {
            let part = Bits::unknown(space, track).times(space, &Bits::constant(space, factor.abs()))?;
            sum = if factor < 0 { sum.minus(space, &part) } else { sum.plus(space, &part) }?;
        }
        Ok(sum)
    }

    fn linearly_plus(&self, times: i128, other: &Self) -> Option<Linear> {
        let (Self::Linear(own), Self::Linear(other)) = (self, other) else { return None };
        own.plus(times, other)
    }

    pub fn plus(&self, space: &Space, other: &Self) -> Result<Self> {
        match self.linearly_plus(1, other) {
            Some(sum) => Ok(Self::Linear(sum)),
            None => self.bits(space)?.plus(space, &other.bits(space)?).map(Self::Bits),
        }
    }

    pub fn minus(&self, space: &Space, other: &Self) -> Result<Self> {
        match self.linearly_plus(-1, other) {
            Some(difference) => Ok(Self::Linear(difference)),
            None => self.bits(space)?.minus(space, &other.bits(space)?).map(Self::Bits),
        }
    }

    pub fn times(&self, space: &Space, factor: i128) -> Result<Self> {
        match Self::from(0).linearly_plus(factor, self) {
            Some(product) => Ok(Self::Linear(product)),
            None if factor < 0 => Self::from(0).minus(space, &self.times(space, -factor)?),
            None => self.bits(space)?.times(space, &Bits::constant(space, factor)).map(Self::Bits),
        }
    }

    /// Rounded down. `divisor` is not 0.
    pub fn quotient(&self, space: &Space, divisor: i128) -> Result<Self> {
        if divisor < 0 {
            return self.times(space, -1)?.quotient(space, -divisor);
        }
        Ok(Self::Bits(self.bits(space)?.divided(space, divisor)?.0))
    }

    /// With the sign of `divisor`, which is not 0.
    pub fn remainder(&self, space: &Space, divisor: i128) -> Result<Self> {
        match self {
            _ if divisor < 0 => self.times(space, -1)?.remainder(space, -divisor)?.times(space, -1),
            Self::Linear(linear) if divisor.count_ones() > 1 => {
                let digit = |bit| linear.has_remainder(space, divisor, |rest| rest >> bit & 1 == 1);
                let digits = (0..=divisor.ilog2()).map(digit).collect::<Result<Vec<_>>>()?;
                Ok(Self::Bits(Bits::natural(space, digits)))
            }
            _ => Ok(Self::Bits(self.bits(space)?.divided(space, divisor)?.1)),
        }
    }

    pub fn digitwise(&self, space: &Space, other: &Self, join: impl Fn(&Set, &Set) -> Result<Set>) -> Result<Self> {
        self.bits(space)?.digitwise(&other.bits(space)?, join).map(Self::Bits)
    }

    /// `self` within the set, and `otherwise` outside it.
    pub fn within(&self, space: &Space, set: &Set, otherwise: &Self) -> Result<Self> {
        match self.linearly_plus(-1, otherwise) {
            Some(difference) if difference.factors.is_empty() && difference.constant == 0 => Ok(self.clone()),
            _ => self.digitwise(space, otherwise, |own, other| space.choose(set, own, other)),
        }
    }

    pub fn equals(&self, space: &Space, other: &Self) -> Result<Set> {
        match self.linearly_plus(-1, other) {
            Some(difference) => difference.is_zero(space),
            None => self.bits(space)?.equals(space, &other.bits(space)?),
        }
    }

    pub fn is_less(&self, space: &Space, other: &Self) -> Result<Set> {
        match self.linearly_plus(-1, other) {
            Some(difference) => difference.is_negative(space),
            None => self.bits(space)?.is_less(space, &other.bits(space)?),
        }
    }

    pub fn is_at_most(&self, space: &Space, most: i128) -> Result<Set> {
        self.is_less(space, &(most + 1).into())
    }

    pub fn is_negative(&self, space: &Space) -> Result<Set> {
        match self {
            Self::Linear(linear) => linear.is_negative(space),
            Self::Bits(bits) => Ok(bits.sign().clone()),
        }
    }

    /// Where the evaluator's integers cannot hold it.
    pub fn overflows(&self, space: &Space) -> Result<Set> {
        if let Self::Bits(bits) = self {
            return bits.overflows(space);
        }
        space.or(
            &self.is_less(space, &i128::from(i64::MIN).into())?,
            &Self::from(i128::from(i64::MAX)).is_less(space, self)?,
        )
    }
}
