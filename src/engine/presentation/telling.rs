//! How words give a game's positions.

use crate::engine::Position;
use crate::words::Told;

/// No position is made of more cells or rows than this.
const LONGEST: u64 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Telling {
    /// Heaps in any order, of which one alone is no game worth speaking of.
    Heaps,
    /// Heaps in any order, but mostly just one.
    Heap,
    /// Numbers whose order matters.
    Row,
    /// The last number called, on the way to `end` by at most `most` at a time.
    Called { end: u64, most: u64 },
    /// One heap, and how many may be taken from it: at the opening, all but one.
    Limited,
    /// Cells, which at the opening are all full. In a grid they are so many to a row.
    Cells { columns: Option<u64> },
    /// The lengths of a bar's rows.
    Bar,
    /// Only written out in full.
    Written,
}

impl Telling {
    /// The numbers of the position, which the game may still refuse.
    pub fn position(self, told: &Told) -> Option<Position> {
        let repeated = |number: u64, count: u64| (count <= LONGEST).then(|| vec![number; count as usize]);
        match (self, told) {
            (_, Told::Written(numbers)) => Some(numbers.clone()),
            (Self::Called { .. }, Told::Opening) => Some(vec![0]),
            (Self::Called { .. }, Told::Called(called) | Told::Bare(called)) => Some(vec![*called]),
            (Self::Called { end, .. }, Told::Stones(left)) => Some(vec![end.checked_sub(*left)?]),
            (Self::Called { .. }, _) | (_, Told::Called(_)) => None,
            (Self::Heaps | Self::Heap | Self::Row, Told::Heaps(heaps)) => Some(heaps.clone()),
            (Self::Heaps | Self::Heap | Self::Row, _) => Some(vec![told.number()?]),
            (Self::Limited, _) => told.number().map(|stones| vec![stones, stones.saturating_sub(1)]),
            (Self::Cells { columns: None }, _) => repeated(1, told.number()?),
            (Self::Cells { columns: Some(width) }, Told::Bar(rows, columns)) if width == *columns => {
                repeated(1, rows.checked_mul(width)?)
            }
            (Self::Bar, Told::Bar(rows, columns)) => repeated(*columns, *rows),
            (Self::Bar, Told::Heaps(rows)) => Some(rows.clone()),
            _ => None,
        }
    }

    /// The heaps that a reader would count in a position. `None` if its numbers are something else.
    pub fn heaps(self, position: &[u64]) -> Option<Vec<u64>> {
        match self {
            Self::Heaps | Self::Heap | Self::Row | Self::Bar => Some(position.to_vec()),
            Self::Called { end, .. } => Some(vec![end - position[0]]),
            Self::Limited => Some(vec![position[0]]),
            Self::Cells { .. } => Some(vec![position.iter().sum()]),
            Self::Written => None,
        }
    }

    pub fn is_orderless(self) -> bool {
        matches!(self, Self::Heaps | Self::Heap)
    }
}
