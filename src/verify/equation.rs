//! Judges an equation between plain numbers, in exact arithmetic.

use super::Record;
use super::ratio::Ratio;
use crate::diagnostic::{Code, Problem};
use crate::engine::Method;
use crate::lesson::equation::{Equation, Numeral, Operation, Relation, Side, Term};
use crate::words::{Phrase, phrase};

/// How numerals with no base mark are read.
#[derive(Clone, Copy, PartialEq)]
enum Base {
    Decimal,
    /// Each that has only 0s and 1s is binary.
    Binary,
}

pub fn judge(equation: &Equation, record: &mut Record) {
    let all_bits = numerals(equation).all(Numeral::is_bits);
    let is_binary = equation.in_binary_chain || (all_bits && numerals(equation).any(Numeral::looks_binary));
    let base = if is_binary { Base::Binary } else { Base::Decimal };
    // With the leading zero on a marked numeral, the unmarked ones may be either.
    let may_be_binary = all_bits && numerals(equation).any(Numeral::has_leading_zero);
    let holds_in = |base| equation.readings.iter().any(|sides| holds(sides, &equation.relation, base) == Some(true));
    if holds_in(base) || (may_be_binary && holds_in(Base::Binary)) {
        if !equation.is_backed {
            record.note("equation", &equation.span, Method::Arithmetic, Vec::new());
        }
        return;
    }
    let truth = truth(equation, base);
    let doubt = match truth {
        None => Some(phrase!(DoubtOverflow)),
        _ if base == Base::Decimal && holds_in_binary(equation) => Some(phrase!(DoubtBinary)),
        _ if equation.is_qualified => Some(phrase!(DoubtQualified)),
        _ if equation.readings[0].iter().any(|side| side.is_ambiguous) => Some(phrase!(DoubtPrecedence)),
        _ if is_rounded(equation) == Some(true) => Some(phrase!(DoubtRounded)),
        _ if equation.is_backed => Some(phrase!(DoubtBacked)),
        _ => None,
    };
    let truth = truth.unwrap_or_else(|| phrase!(EquationBeyond, left = equation.left.as_str()));
    match doubt {
        Some(doubt) => {
            let warning = Problem::new(Code::Unchecked, &equation.span, phrase!(EquationDoubtful, truth, doubt));
            record.problems.push(*warning.help(phrase!(EquationHelp)));
        }
        None => {
            record.note("equation", &equation.span, Method::Arithmetic, vec![*Problem::wrong(&equation.span, truth)])
        }
    }
}

fn numerals_of(side: &Side) -> impl Iterator<Item = &Numeral> {
    side.terms.iter().filter_map(|term| if let Term::Number(numeral) = term { Some(numeral) } else { None })
}

fn numerals(equation: &Equation) -> impl Iterator<Item = &Numeral> {
    let remainder = if let Relation::Remainder(numeral) = &equation.relation { Some(numeral) } else { None };
    equation.readings[0].iter().flat_map(numerals_of).chain(remainder)
}

/// Whether it holds once every side that has only 0s and 1s is read in binary.
fn holds_in_binary(equation: &Equation) -> bool {
    let read = |side: &Side| {
        value(&side.terms, if numerals_of(side).all(Numeral::is_bits) { Base::Binary } else { Base::Decimal })
    };
    let equal = |[left, right]: &[Side; 2]| read(left).is_some() && read(left) == read(right);
    matches!(equation.relation, Relation::Equal) && equation.readings.iter().any(equal)
}

fn holds([left, right]: &[Side; 2], relation: &Relation, base: Base) -> Option<bool> {
    let stated = value(&right.terms, base)?;
    Some(match relation {
        Relation::Equal => value(&left.terms, base)? == stated,
        Relation::Unequal => value(&left.terms, base)? != stated,
        Relation::Remainder(rest) => division(left, base)? == (stated.whole()?, number(rest, base)?.whole()?),
    })
}

/// The quotient and remainder of a side that ends in a division.
fn division(side: &Side, base: Base) -> Option<(i128, i128)> {
    let [dividend, divisor] = stack(side.terms.split_last()?.1, base)?[..] else { return None };
    let (dividend, divisor) = (dividend.whole()?, divisor.whole()?);
    Some((dividend.checked_div_euclid(divisor)?, dividend.checked_rem_euclid(divisor)?))
}

fn is_rounded(equation: &Equation) -> Option<bool> {
    let [left, right] = &equation.readings[0];
    let (worked, plain) = if left.is_worked { (left, right) } else { (right, left) };
    let numeral =
        numerals_of(plain).next().filter(|_| !plain.is_worked && matches!(equation.relation, Relation::Equal))?;
    let exact = value(&worked.terms, Base::Decimal)?;
    let divides = worked.terms.contains(&Term::Apply(Operation::Divide));
    Some(divides && exact.is_near(value(&plain.terms, Base::Decimal)?, numeral.decimals)?)
}

/// What is true instead.
fn truth(equation: &Equation, base: Base) -> Option<Phrase> {
    let (left, right) = (equation.left.as_str(), equation.right.as_str());
    let [first, second] = &equation.readings[0];
    let written = |side: &Side, like: &Side| {
        let exact = value(&side.terms, base)?;
        let is_marked = numerals_of(like).all(|numeral| numeral.base == Some(2));
        let width = numerals_of(like).map(|numeral| numeral.digits.len()).max().unwrap_or(0).min(128);
        Some(match exact.whole().filter(|whole| *whole >= 0) {
            Some(whole) if is_marked => format!("{whole:b}₂ = {whole}"),
            Some(whole) if base == Base::Binary => format!("{whole:0width$b}"),
            _ => exact.to_string(),
        })
    };
    let (value, other) = (written(first, second)?, written(second, second)?);
    Some(match (&equation.relation, equation.readings.get(1).and_then(|[xor, _]| written(xor, second))) {
        (Relation::Unequal, _) => phrase!(EquationEqual, left, right, value),
        (Relation::Remainder(_), _) => {
            let (quotient, remainder) = division(first, base)?;
            phrase!(EquationRemainder, left, quotient = quotient.to_string(), remainder = remainder.to_string())
        }
        _ if second.terms.len() > 1 || !first.is_worked => phrase!(EquationSides, left, value, right, other),
        (_, Some(xor)) if xor != value => phrase!(EquationCaret, left, value, xor, right),
        _ => phrase!(EquationWrong, left, value, right),
    })
}

fn value(terms: &[Term], base: Base) -> Option<Ratio> {
    stack(terms, base)?.pop()
}

fn stack(terms: &[Term], base: Base) -> Option<Vec<Ratio>> {
    let mut stack: Vec<Ratio> = Vec::new();
    for term in terms {
        let result = match term {
            Term::Number(numeral) => number(numeral, base),
            Term::Negate => stack.pop().map(Ratio::negated),
            Term::Apply(operation) => {
                let (right, left) = (stack.pop()?, stack.pop()?);
                match operation {
                    Operation::Xor => left.xor(right),
                    Operation::Add => left.plus(right),
                    Operation::Subtract => left.plus(right.negated()),
                    Operation::Multiply => left.times(right),
                    Operation::Divide | Operation::Over => left.over(right),
                    Operation::Power => left.power(right),
                }
            }
        };
        stack.push(result?);
    }
    Some(stack)
}

fn number(numeral: &Numeral, base: Base) -> Option<Ratio> {
    let radix = i128::from(numeral.base.unwrap_or(if base == Base::Binary && numeral.is_bits() { 2 } else { 10 }));
    let digits = numeral
        .digits
        .iter()
        .try_fold(0i128, |sum, digit| sum.checked_mul(radix)?.checked_add((digit - b'0').into()))?;
    Ratio::new(digits, radix.checked_pow(u32::try_from(numeral.decimals).ok()?)?)
}
