//! The exact value of one side of an equation. `None` means that it does not fit, or is no fraction.

use crate::reading::equation::Term;
use crate::reading::{Function, Numeral, Operation};
use num_integer::Integer;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

pub type Ratio = num_rational::Ratio<i128>;

/// How numerals with no base mark are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Decimal,
    /// Each that has only 0s and 1s is binary.
    Binary,
}

pub fn value(terms: &[Term], base: Base) -> Option<Ratio> {
    stack(terms, base)?.pop()
}

pub fn stack(terms: &[Term], base: Base) -> Option<Vec<Ratio>> {
    let mut stack: Vec<Ratio> = Vec::new();
    for term in terms {
        let result = match term {
            Term::Number(numeral) => number(numeral, base),
            Term::Negate => stack.pop().map(|value| -value),
            Term::Factorial => factorial(stack.pop()?),
            Term::Call(function, count) => call(*function, &stack.split_off(stack.len().checked_sub(*count)?)),
            Term::Apply(operation) => {
                let (right, left) = (stack.pop()?, stack.pop()?);
                apply(*operation, left, right)
            }
        };
        stack.push(fitting(result?)?);
    }
    Some(stack)
}

/// The least `i128` cannot be negated.
pub fn fitting(value: Ratio) -> Option<Ratio> {
    (*value.numer() > i128::MIN).then_some(value)
}

pub fn whole(value: Ratio) -> Option<i128> {
    value.is_integer().then(|| value.to_integer())
}

pub fn number(numeral: &Numeral, base: Base) -> Option<Ratio> {
    let radix = i128::from(numeral.base.unwrap_or(if base == Base::Binary && numeral.is_bits() { 2 } else { 10 }));
    let digits = numeral
        .digits
        .iter()
        .try_fold(0i128, |sum, digit| sum.checked_mul(radix)?.checked_add((digit - b'0').into()))?;
    Some(Ratio::new(digits, radix.checked_pow(u32::try_from(numeral.decimals).ok()?)?))
}

pub fn factorial(value: Ratio) -> Option<Ratio> {
    (1..=whole(value).filter(|&count| count >= 0)?).try_fold(1, i128::checked_mul).map(Ratio::from)
}

fn apply(operation: Operation, left: Ratio, right: Ratio) -> Option<Ratio> {
    match operation {
        Operation::Xor => Some(Ratio::from(whole(left)? ^ whole(right)?)),
        Operation::Add => left.checked_add(&right),
        Operation::Subtract => left.checked_sub(&right),
        Operation::Multiply => left.checked_mul(&right),
        Operation::Divide | Operation::Over => left.checked_div(&right),
        Operation::Power => {
            let exponent = whole(right)?;
            let size = u32::try_from(exponent.abs()).ok()?;
            let raised = fitting(Ratio::new_raw(left.numer().checked_pow(size)?, left.denom().checked_pow(size)?))?;
            if exponent < 0 { Ratio::ONE.checked_div(&raised) } else { Some(raised) }
        }
        Operation::Choose => {
            let (all, chosen) = (whole(left).filter(|&all| all >= 0)?, whole(right).filter(|&chosen| chosen >= 0)?);
            let ways = (0..chosen.min(all - chosen))
                .try_fold(1i128, |ways, taken| Some(ways.checked_mul(all - taken)? / (taken + 1)));
            Some(Ratio::from(if chosen > all { 0 } else { ways? }))
        }
    }
}

fn call(function: Function, arguments: &[Ratio]) -> Option<Ratio> {
    let wholes = || arguments.iter().map(|&argument| whole(argument)).collect::<Option<Vec<_>>>();
    let parts = || arguments.first().map(|first| (*first.numer(), *first.denom()));
    let root = |number: i128| number.checked_isqrt().filter(|root| root * root == number);
    let lcm = |a: i128, b: i128| (a / a.gcd(&b).max(1)).checked_mul(b)?.checked_abs();
    Some(match function {
        Function::Max => *arguments.iter().max()?,
        Function::Min => *arguments.iter().min()?,
        Function::Mex => {
            let present: std::collections::BTreeSet<_> = wholes()?.into_iter().collect();
            (0..).find(|number| !present.contains(number))?.into()
        }
        Function::Gcd => wholes()?.iter().fold(0, |divisor, number| number.gcd(&divisor)).into(),
        Function::Lcm => wholes()?.into_iter().try_fold(1, lcm)?.into(),
        Function::Root => parts().and_then(|(above, below)| Some(Ratio::new(root(above)?, root(below)?)))?,
        Function::Floor => parts().map(|(above, below)| above.div_euclid(below))?.into(),
        Function::Ceiling => parts().map(|(above, below)| -(-above).div_euclid(below))?.into(),
    })
}
