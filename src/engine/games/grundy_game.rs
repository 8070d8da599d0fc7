//! Grundy's game: split one heap into two unequal heaps.

use super::splitting::Splitting;
use super::{Argument, Made};
use crate::engine::sequence::Rule;
use crate::words::phrase;
use std::sync::Arc;

pub fn make(_: &[Argument]) -> Made {
    Ok(Arc::new(Splitting::new(phrase!(GrundyGameTitle), phrase!(GrundyGameRule), vec![9], Rule::UnequalSplit)))
}
