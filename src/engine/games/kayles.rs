//! Kayles, the octal game 0.77: take one stone from a row, or two that are neighbours.

use super::splitting::Splitting;
use super::{Argument, Made};
use crate::engine::sequence::Rule;
use crate::words::phrase;
use std::sync::Arc;

pub fn make(_: &[Argument]) -> Made {
    let rule = Rule::Octal(vec![0, 7, 7]);
    Ok(Arc::new(Splitting::new(phrase!(KaylesTitle), phrase!(KaylesRule), vec![3, 5], rule)))
}
