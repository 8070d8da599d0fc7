//! The operators and comparisons, on terms.

use super::{Frame, Source, Translator, failing};
use crate::formula::syntax::{Expression, Operator, Relation};
use crate::formula::{List, Value, operators};
use crate::proof::number::Number;
use crate::proof::obstacle::{Halt, Step};
use crate::proof::space::Set;
use crate::proof::term::{Term, wrong_kind};
use crate::words::phrase;

/// A factor that depends on the position may have so many digits, with its sign: a condition, or a small remainder.
const NARROW: usize = 5;

impl Translator<'_, '_> {
    /// The result of arithmetic, which the evaluator refuses where it overflows.
    pub(super) fn checked(&mut self, number: Number, frame: &Frame) -> Step<Term> {
        if frame.source != Source::Outline {
            self.fault(&number.overflows(self.space)?)?;
        }
        Ok(number.into())
    }

    pub(super) fn apply(&mut self, operator: Operator, left: &Term, right: &Term, frame: &Frame) -> Step<Term> {
        let space = self.space;
        if let (Some(left), Some(right)) = (left.known(), right.known()) {
            return failing(operators::apply(operator, left, right, space.budget)).map(Term::Known);
        }
        if left.is_list() || right.is_list() {
            return self.apply_to_list(operator, left, right);
        }
        let digit = |a: &Set, b: &Set| match operator {
            Operator::And => space.and(a, b),
            Operator::Or => space.or(a, b),
            _ => space.xor(a, b),
        };
        let (a, b) = (left.number(space)?, right.number(space)?);
        let by_constant = |sign| b.as_constant().ok_or_else(|| Halt::beyond(phrase!(BeyondOperand, sign)));
        let divisor =
            |sign| Some(by_constant(sign)?).filter(|&divisor| divisor != 0).map(i128::from).ok_or(Halt::Fails);
        let places = |sign| usize::try_from(by_constant(sign)?).map_err(|_| Halt::Fails);
        let result = match operator {
            Operator::And | Operator::Or | Operator::Xor if left.is_boolean() && right.is_boolean() => {
                return Ok(digit(&left.truth(space)?, &right.truth(space)?)?.into());
            }
            Operator::And | Operator::Or | Operator::Xor => return Ok(a.digitwise(space, &b, digit)?.into()),
            Operator::Remainder => return Ok(a.remainder(space, divisor("%")?)?.into()),
            Operator::ShiftRight => return Ok(Number::Bits(a.bits(space)?.shifted_right(places(">>")?)).into()),
            Operator::Power => return Err(Halt::beyond(phrase!(BeyondPower))),
            Operator::Add => a.plus(space, &b)?,
            Operator::Subtract => a.minus(space, &b)?,
            Operator::Multiply => self.product(&a, &b)?,
            Operator::Divide => a.quotient(space, divisor("//")?)?,
            // Any longer shift overflows just where this one does.
            Operator::ShiftLeft => a.times(space, 1 << places("<<")?.min(64))?,
        };
        self.checked(result, frame)
    }

    fn product(&self, a: &Number, b: &Number) -> Step<Number> {
        let space = self.space;
        for (number, factor) in [(a, b), (b, a)] {
            if let Some(factor) = factor.as_constant() {
                return Ok(number.times(space, factor.into())?);
            }
        }
        for (number, factor) in [(a, b), (b, a)] {
            if let Number::Bits(factor) = factor
                && factor.width() <= NARROW
            {
                return Ok(Number::Bits(number.bits(space)?.times(space, factor)?));
            }
        }
        Err(Halt::beyond(phrase!(BeyondProduct)))
    }

    fn apply_to_list(&self, operator: Operator, left: &Term, right: &Term) -> Step<Term> {
        let (list, other) = if left.is_list() { (left, right) } else { (right, left) };
        match (operator, other.known()) {
            (Operator::Add, _) => Ok(Term::list([left.items(self.space)?, right.items(self.space)?].concat())),
            (Operator::Multiply, Some(times)) if !other.is_list() => self
                .rearranged(&list.items(self.space)?, |places, budget| {
                    operators::apply(operator, places, times, budget)
                }),
            (Operator::Multiply, None) => Err(Halt::beyond(phrase!(BeyondLength))),
            _ => Err(wrong_kind()),
        }
    }

    /// A chain, each link of which is looked at only where those before it hold.
    pub(super) fn compare(&mut self, first: &Expression, rest: &[(Relation, Expression)], frame: &Frame) -> Step<Set> {
        let (space, mut left) = (self.space, self.value(first, frame)?);
        let mut holds = space.constant(true);
        for (number, (relation, operand)) in (1..).zip(rest) {
            let link = |this: &mut Self| {
                // The last list is only searched, so its length need not be fixed.
                if matches!(relation, Relation::In | Relation::NotIn)
                    && number == rest.len()
                    && !frame.is_constant(operand)
                {
                    let found = this.some_item(operand, frame, |item| left.equals(space, item))?;
                    return Ok(if *relation == Relation::In { found } else { space.not(&found)? });
                }
                let right = this.value(operand, frame)?;
                let link = this.relate(*relation, &left, &right)?;
                left = right;
                Ok(link)
            };
            let link = self.under(&holds, link)?.unwrap_or(space.constant(false));
            holds = space.and(&holds, &link)?;
        }
        Ok(holds)
    }

    fn relate(&self, relation: Relation, left: &Term, right: &Term) -> Step<Set> {
        let space = self.space;
        if let (Some(left), Some(right)) = (left.known(), right.known()) {
            return Ok(space.constant(failing(operators::holds(relation, left, right, space.budget))?));
        }
        let (set, is_denied) = match relation {
            Relation::Equal | Relation::Unequal => (left.equals(space, right)?, relation == Relation::Unequal),
            Relation::Less | Relation::AtLeast => (left.is_less(space, right)?, relation == Relation::AtLeast),
            Relation::Greater | Relation::AtMost => (right.is_less(space, left)?, relation == Relation::AtMost),
            Relation::In | Relation::NotIn => (self.contains(right, left)?, relation == Relation::NotIn),
        };
        Ok(if is_denied { space.not(&set)? } else { set })
    }

    fn contains(&self, list: &Term, part: &Term) -> Step<Set> {
        let space = self.space;
        if let (Term::Known(Value::List(list)), Term::Number(number)) = (list, part)
            && let List::Range { start, step, len } = **list
        {
            let (first, step) = (i128::from(start), i128::from(step));
            let last = first + step * (len as i128 - 1);
            let (least, most) = if step > 0 { (first, last) } else { (last, first) };
            let is_within = space.without(&number.is_at_most(space, most)?, &number.is_less(space, &least.into())?)?;
            let is_on_a_step = number.remainder(space, step.abs())?.equals(space, &first.rem_euclid(step).into())?;
            return Ok(space.and(&is_within, &is_on_a_step)?);
        }
        let items = list.items(space)?;
        let integer = |item: &Term| if let Term::Known(Value::Integer(member)) = item { Some(*member) } else { None };
        if let (Some(members), Term::Number(number)) = (items.iter().map(integer).collect::<Option<Vec<_>>>(), part) {
            return Ok(number.bits(space)?.is_among(space, &members)?);
        }
        items.iter().try_fold(space.constant(false), |found, item| Ok(space.or(&found, &part.equals(space, item)?)?))
    }
}
