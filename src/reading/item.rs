//! A word, or a phrase that words have been folded into.

use super::statement::{Calculation, Condition, Grouping, Rules, Source, Subject};
use super::vocabulary::marks::{EACH, END, NEXT, NOT, SO};
use super::vocabulary::{Marks, Word};
use crate::diagnostic::Span;
use crate::words::Told;

#[derive(Clone, Debug)]
pub struct Item {
    pub sense: Sense,
    pub marks: Marks,
    /// In the passage's text.
    pub span: Span,
}

// A tag of its own is quicker to test than one hidden in a field, and rules test little else.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub enum Sense {
    Word(Word),
    /// Without its particles.
    Unknown(String),
    Letter(char),
    Determiner(u64),
    Ordinal(u64),
    Numbers(Numbers),
    Worked(Worked),
    Condition(Condition),
    Source(Source),
    Player(Who),
    /// A player, or the one addressed, goes first or second.
    Seat(Option<Who>, bool),
    Rules(Rules),
    /// Whatever move is made.
    AnyMove,
}

/// A calculation in signs.
#[derive(Clone, Debug, PartialEq)]
pub struct Worked {
    /// Its first side, if that has one operator.
    pub calculation: Option<Calculation>,
    /// Whether `=` follows, so that it is judged as an equation.
    pub is_equated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    First,
    Second,
    Mover,
    Waiter,
    Me,
    Opponent,
    Named(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Numbers {
    pub entries: Vec<Entry>,
    pub joint: Joint,
    /// There are more.
    pub is_open: bool,
    /// It does so with `…`, and so is in order.
    pub trails_off: bool,
    /// It is written as a word.
    pub is_spelt: bool,
    pub is_round: bool,
    /// "the sum of" them.
    pub is_sum: bool,
    /// How many entries stand before each `…` within it.
    pub gaps: Vec<usize>,
    /// So many 가지.
    pub are_ways: bool,
    pub are_cells: bool,
    pub speaks_of_heaps: bool,
    /// Words or brackets show that it is a position.
    pub is_position: bool,
    /// It is what is left.
    pub remains: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub told: Told,
    /// Its value if its digits are binary.
    pub bits: Option<u64>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Joint {
    #[default]
    Comma,
    And,
    Or,
    Arrow,
    /// All from one number to another.
    Range,
}

impl Item {
    pub fn word(&self) -> Option<Word> {
        if let Sense::Word(word) = self.sense { Some(word) } else { None }
    }

    #[inline(always)]
    pub fn is(&self, words: &[Word]) -> bool {
        self.word().is_some_and(|word| words.contains(&word))
    }

    pub fn has(&self, marks: Marks) -> bool {
        self.marks.has(marks)
    }

    pub fn numbers(&self) -> Option<&Numbers> {
        if let Sense::Numbers(numbers) = &self.sense { Some(numbers) } else { None }
    }

    /// Its value, if it is one number.
    pub fn number(&self) -> Option<u64> {
        self.numbers()?.single()
    }

    /// Whether it is numbers that could stand for a position. 하나 and 둘 mostly count something else.
    pub fn may_be_position(&self) -> bool {
        self.numbers().is_some_and(|numbers| {
            let is_lone = numbers.single().is_some();
            !numbers.are_ways
                && !numbers.are_cells
                && !self.has(NOT)
                && !(is_lone && (self.has(EACH) || (numbers.is_spelt && !numbers.is_counted())))
        })
    }

    pub fn condition(&self) -> Option<&Condition> {
        if let Sense::Condition(condition) = &self.sense { Some(condition) } else { None }
    }

    pub fn player(&self) -> Option<&Who> {
        if let Sense::Player(who) = &self.sense { Some(who) } else { None }
    }

    /// Whether it names a player as the first or the second.
    pub fn is_by_order(&self) -> bool {
        matches!(self.player(), Some(Who::First | Who::Second))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.sense, Sense::Unknown(_))
    }

    pub fn is_variable(&self) -> bool {
        matches!(self.sense, Sense::Letter(_))
    }

    pub fn is_move(&self) -> bool {
        self.is(&[Word::Take, Word::Subtract, Word::Leave, Word::Pass, Word::Call, Word::Split, Word::Reach, Word::Add])
    }

    pub fn is_fate(&self) -> bool {
        self.is(&[Word::Win, Word::Lose, Word::Draw])
    }

    pub fn is_measure(&self) -> bool {
        self.is(&[Word::NimSum, Word::Grundy, Word::Function, Word::Mex, Word::Binary, Word::Decimal, Word::NimHeap])
    }

    pub fn ends_clause(&self) -> bool {
        self.has(END | NEXT | SO)
    }

    /// Another item in its place.
    pub fn with(&self, sense: Sense, marks: Marks) -> Self {
        Self { sense, marks, span: self.span.clone() }
    }
}

impl Who {
    pub fn other(&self) -> Option<Self> {
        Some(match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
            Self::Mover => Self::Waiter,
            Self::Waiter => Self::Mover,
            Self::Me => Self::Opponent,
            Self::Opponent => Self::Me,
            Self::Named(_) => return None,
        })
    }
}

impl Numbers {
    pub fn of(told: Told, span: &Span) -> Self {
        Self { entries: vec![Entry { told, bits: None, span: span.clone() }], ..Self::default() }
    }

    pub fn single(&self) -> Option<u64> {
        match &self.entries[..] {
            [only] => only.told.number(),
            _ => None,
        }
    }

    /// `None` if any entry is more than one number.
    pub fn values(&self) -> Option<Vec<u64>> {
        self.entries.iter().map(|entry| entry.told.number()).collect()
    }

    pub fn flat(&self) -> Vec<u64> {
        self.entries.iter().flat_map(|entry| entry.told.numbers()).collect()
    }

    pub fn is_counted(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.told, Told::Stones(_)))
    }

    pub fn subject(&self) -> Subject {
        let may_be_heaps = self.entries.len() > 1 && matches!(self.joint, Joint::Comma | Joint::And) && !self.is_open;
        let grouping = match self.values() {
            Some(_) if may_be_heaps && self.speaks_of_heaps => Grouping::LikelyHeaps,
            Some(_) if may_be_heaps && self.joint == Joint::And && !self.is_counted() => Grouping::LikelyApart,
            Some(_) if may_be_heaps => Grouping::Unsure,
            Some(_) if self.joint == Joint::Range && !self.is_counted() => Grouping::Range,
            _ => Grouping::Apart,
        };
        Subject { places: self.entries.iter().map(|entry| entry.told.clone()).collect(), grouping }
    }
}

impl Worked {
    pub fn heaps(&self) -> Option<Vec<u64>> {
        if let Some(Calculation::NimSum(heaps)) = &self.calculation { Some(heaps.clone()) } else { None }
    }

    /// One that no equation judges.
    pub fn open_calculation(&self) -> Option<Calculation> {
        self.calculation.clone().filter(|calculation| {
            !self.is_equated && matches!(calculation, Calculation::Sum(_) | Calculation::Difference(..))
        })
    }
}
