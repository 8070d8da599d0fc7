//! The value of a formula at every position at once.

use super::number::Number;
use super::obstacle::{Halt, Step};
use super::space::{Set, Space};
use crate::engine::Outcome;
use crate::formula::Value;
use crate::words::phrase;
use std::rc::Rc;

#[derive(Clone)]
pub enum Term {
    /// The same at every position.
    Known(Value),
    Number(Number),
    Truth(Set),
    /// An [`Outcome`], by its discriminant.
    Outcome(Number),
    List(Rc<[Term]>),
}

/// Terms of one kind can be compared and chosen between.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Integer,
    Boolean,
    Outcome,
    List,
}

impl From<Number> for Term {
    fn from(number: Number) -> Self {
        number.as_constant().map_or(Self::Number(number), |constant| Self::Known(Value::Integer(constant)))
    }
}

impl From<Set> for Term {
    fn from(set: Set) -> Self {
        set.as_bool().map_or(Self::Truth(set), |truth| Self::Known(Value::Boolean(truth)))
    }
}

/// The evaluator would mostly refuse what is refused here, but only where it comes to it.
pub fn wrong_kind() -> Halt {
    Halt::beyond(phrase!(BeyondKinds))
}

impl Term {
    pub fn list(items: Vec<Self>) -> Self {
        match items.iter().map(|item| item.known().cloned()).collect() {
            Some(values) => Self::Known(Value::list(values)),
            None => Self::List(items.into()),
        }
    }

    pub fn position(numbers: &[Number]) -> Self {
        Self::list(numbers.iter().cloned().map(Self::from).collect())
    }

    pub fn known(&self) -> Option<&Value> {
        if let Self::Known(value) = self { Some(value) } else { None }
    }

    fn kind(&self) -> Step<Kind> {
        match self {
            Self::Number(_) | Self::Known(Value::Integer(_)) => Ok(Kind::Integer),
            Self::Truth(_) | Self::Known(Value::Boolean(_)) => Ok(Kind::Boolean),
            Self::Outcome(_) | Self::Known(Value::Outcome(_)) => Ok(Kind::Outcome),
            Self::List(_) | Self::Known(Value::List(_)) => Ok(Kind::List),
            Self::Known(Value::Text(_) | Value::Game(_)) => Err(Halt::beyond(phrase!(BeyondText))),
        }
    }

    fn kind_shared_with(&self, other: &Self) -> Step<Kind> {
        let kind = self.kind()?;
        if kind == other.kind()? { Ok(kind) } else { Err(wrong_kind()) }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind(), Ok(Kind::List))
    }

    pub fn is_boolean(&self) -> bool {
        matches!(self.kind(), Ok(Kind::Boolean))
    }

    /// Any term but a list as a number, if it is of one of these kinds.
    fn encoded(&self, space: &Space, kinds: &[Kind]) -> Step<Number> {
        match self {
            _ if !kinds.contains(&self.kind()?) => Err(wrong_kind()),
            Self::Number(number) | Self::Outcome(number) => Ok(number.clone()),
            Self::Truth(set) => Ok(Number::of_truth(space, set)),
            Self::Known(Value::Outcome(outcome)) => Ok((*outcome as i128).into()),
            Self::Known(value) => Ok(i128::from(value.integer()?).into()),
            Self::List(_) => Err(wrong_kind()),
        }
    }

    /// As arithmetic takes it: `True` is 1.
    pub fn number(&self, space: &Space) -> Step<Number> {
        self.encoded(space, &[Kind::Integer, Kind::Boolean])
    }

    /// As a position holds it: `True` is refused.
    pub fn integer(&self, space: &Space) -> Step<Number> {
        self.encoded(space, &[Kind::Integer])
    }

    pub fn truth(&self, space: &Space) -> Step<Set> {
        match self {
            Self::Truth(set) => Ok(set.clone()),
            Self::Known(Value::Boolean(truth)) => Ok(space.constant(*truth)),
            _ => Err(wrong_kind()),
        }
    }

    pub fn is_outcome(&self, space: &Space, outcome: Outcome) -> Step<Set> {
        self.equals(space, &Self::Known(Value::Outcome(outcome)))
    }

    pub fn items(&self, space: &Space) -> Step<Vec<Self>> {
        match self {
            Self::List(items) => Ok(space.budget.charge(items.len() as u64).map(|()| items.to_vec())?),
            Self::Known(Value::List(list)) => {
                space.budget.charge((list.len() as u64).saturating_mul(8))?;
                Ok(list.items().map(Self::Known).collect())
            }
            _ => self.kind().and(Err(wrong_kind())),
        }
    }

    /// `self` within the set, and `otherwise` outside it.
    pub fn within(&self, space: &Space, set: &Set, otherwise: &Self) -> Step<Self> {
        let number =
            |kind| Step::Ok(self.encoded(space, &[kind])?.within(space, set, &otherwise.encoded(space, &[kind])?)?);
        Ok(match self.kind_shared_with(otherwise)? {
            Kind::Integer => number(Kind::Integer)?.into(),
            Kind::Outcome => Self::Outcome(number(Kind::Outcome)?),
            Kind::Boolean => space.choose(set, &self.truth(space)?, &otherwise.truth(space)?)?.into(),
            Kind::List => {
                let (own, others) = (self.items(space)?, otherwise.items(space)?);
                if own.len() != others.len() {
                    return Err(Halt::beyond(phrase!(BeyondLength)));
                }
                let items = own.iter().zip(&others).map(|(own, other)| own.within(space, set, other));
                Self::list(items.collect::<Step<_>>()?)
            }
        })
    }

    pub fn equals(&self, space: &Space, other: &Self) -> Step<Set> {
        let kind = self.kind_shared_with(other)?;
        if kind != Kind::List {
            return Ok(self.encoded(space, &[kind])?.equals(space, &other.encoded(space, &[kind])?)?);
        }
        let (own, others) = (self.items(space)?, other.items(space)?);
        let equal = own.iter().zip(&others).map(|(own, other)| own.equals(space, other)).collect::<Step<Vec<_>>>()?;
        Ok(if own.len() == others.len() { space.all(&equal)? } else { space.constant(false) })
    }

    pub fn is_less(&self, space: &Space, other: &Self) -> Step<Set> {
        if self.kind_shared_with(other)? != Kind::List {
            return Ok(self.number(space)?.is_less(space, &other.number(space)?)?);
        }
        let (own, others) = (self.items(space)?, other.items(space)?);
        own.iter().zip(&others).rev().try_fold(space.constant(own.len() < others.len()), |later, (own, other)| {
            Ok(space.choose(&own.equals(space, other)?, &later, &own.is_less(space, other)?)?)
        })
    }
}

/// Ascending, by exchanges that do not depend on the values.
pub fn sorted(space: &Space, mut items: Vec<Term>) -> Step<Vec<Term>> {
    for last in 1..items.len() {
        for at in (0..last).rev() {
            let (left, right) = (items[at].clone(), items[at + 1].clone());
            let is_reversed = right.is_less(space, &left)?;
            items[at] = right.within(space, &is_reversed, &left)?;
            items[at + 1] = left.within(space, &is_reversed, &right)?;
        }
    }
    Ok(items)
}
