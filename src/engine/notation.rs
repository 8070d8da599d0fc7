//! A position as it is written: a list of numbers, or in a sum a list of its parts' positions.

use super::Position;
use crate::words::Fact;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notation {
    Numbers(Vec<u64>),
    Parts(Vec<Notation>),
}

impl From<Position> for Notation {
    fn from(numbers: Position) -> Self {
        Self::Numbers(numbers)
    }
}

impl Notation {
    /// Its items with `comma` between them, and no brackets round the whole.
    pub fn items(&self, comma: &str) -> String {
        match self {
            Self::Numbers(numbers) => numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(comma),
            Self::Parts(parts) => {
                parts.iter().map(|part| format!("[{}]", part.items(comma))).collect::<Vec<_>>().join(comma)
            }
        }
    }

    fn as_sum(&self) -> String {
        match self {
            Self::Numbers(_) => self.items(", "),
            Self::Parts(parts) => {
                parts.iter().map(|part| format!("({})", part.as_sum())).collect::<Vec<_>>().join(" + ")
            }
        }
    }
}

/// As a formula would write it.
impl fmt::Display for Notation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{}]", self.items(", "))
    }
}

/// As a sentence has it: `3, 4`, or `(3, 4) + (7)`.
impl From<Notation> for Fact {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Numbers(numbers) => Self::Numbers(numbers),
            parts => Self::Text(parts.as_sum()),
        }
    }
}
