//! A position as words give it. Only a game knows which of its positions that is.

#[derive(Clone, Debug, PartialEq)]
pub enum Told {
    /// A number with nothing to say what it counts.
    Bare(u64),
    /// The same, known not to be one that is called.
    Faced(u64),
    Stones(u64),
    /// The last number called.
    Called(u64),
    Heaps(Vec<u64>),
    /// Numbers in brackets, as the game writes them.
    Written(Vec<u64>),
    /// So many rows by so many columns.
    Bar(u64, u64),
    Opening,
}

impl Told {
    /// If it is one number.
    pub fn number(&self) -> Option<u64> {
        match *self {
            Self::Bare(number) | Self::Faced(number) | Self::Stones(number) | Self::Called(number) => Some(number),
            _ => None,
        }
    }

    pub fn numbers(&self) -> Vec<u64> {
        match self {
            Self::Heaps(numbers) | Self::Written(numbers) => numbers.clone(),
            Self::Bar(rows, columns) => vec![*rows, *columns],
            _ => self.number().into_iter().collect(),
        }
    }

    /// Another number, given in the same way.
    pub fn with_number(&self, number: u64) -> Self {
        match self {
            Self::Faced(_) => Self::Faced(number),
            Self::Stones(_) => Self::Stones(number),
            Self::Called(_) => Self::Called(number),
            _ => Self::Bare(number),
        }
    }
}
