//! Octal games: the code's digit at place t says what may be left after taking t stones.

use super::splitting::{NO_HEAP, ONE_HEAP, Splitting, TWO_HEAPS};
use super::{Argument, Made};
use crate::engine::Error;
use crate::engine::sequence::Rule;
use crate::words::{Phrase, phrase};
use std::sync::Arc;

pub fn make(arguments: &[Argument]) -> Made {
    if let Argument::Text(code) = &arguments[0]
        && let Some(digits) = digits(code)
    {
        let title = phrase!(OctalTitle, code = code.as_str());
        return Ok(Arc::new(Splitting::new(title, in_words(&digits), vec![9], Rule::Octal(digits))));
    }
    Err(Error::invalid(phrase!(OctalCode, given = arguments[0].written())))
}

fn digits(code: &str) -> Option<Vec<u8>> {
    let (before @ ("0" | "4"), after) = code.split_once('.')? else { return None };
    let digit = |letter: char| letter.to_digit(8).map(|digit| digit as u8);
    before.chars().chain(after.chars()).map(digit).collect::<Option<_>>().filter(|_| !after.is_empty())
}

fn in_words(digits: &[u8]) -> Phrase {
    let amounts = |bit: u8| {
        let amounts: Vec<u64> =
            (1..).zip(&digits[1..]).filter(|(_, digit)| *digit & bit != 0).map(|way| way.0).collect();
        (!amounts.is_empty()).then_some(amounts)
    };
    let ways = [
        amounts(NO_HEAP).map(|amounts| phrase!(OctalNoHeap, amounts)),
        amounts(ONE_HEAP).map(|amounts| phrase!(OctalOneHeap, amounts)),
        amounts(TWO_HEAPS).map(|amounts| phrase!(OctalTwoHeaps, amounts)),
        (digits[0] != 0).then(|| phrase!(OctalSplit)),
    ];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    if ways.is_empty() { phrase!(OctalRuleNone) } else { phrase!(OctalRule, ways) }
}
