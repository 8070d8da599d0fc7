//! Claims that need no game.

use crate::engine::{mex, nim_sum};
use crate::reading::statement::Calculation;
use crate::verify::statement::{Finding, Gap, Tried, wording};

pub(super) fn arithmetic(calculation: &Calculation, stated: u64) -> Tried {
    let value = match calculation {
        Calculation::Sum(terms) => terms.iter().try_fold(0u64, |sum, term| sum.checked_add(*term)),
        Calculation::Product(factors) => factors.iter().try_fold(1u64, |product, factor| product.checked_mul(*factor)),
        Calculation::Difference(from, taken) => from.checked_sub(*taken),
        Calculation::Quotient(dividend, divisor) => dividend.checked_div(*divisor),
        Calculation::Remainder(dividend, divisor) => dividend.checked_rem(*divisor),
        Calculation::NimSum(heaps) => Some(nim_sum(heaps)),
        Calculation::Mex(values) => Some(mex(values.iter().copied())),
        Calculation::Binary(number) => Some(*number),
        Calculation::Digit(heaps, worth) => Some(u64::from(nim_sum(heaps) & worth != 0)),
    };
    let value = value.ok_or(Gap::NoClaim)?;
    Finding::of(value == stated, wording::calculation(calculation, stated), || {
        Ok(wording::calculation(calculation, value))
    })
}
