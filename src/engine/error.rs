//! Why the engine could not answer.

use crate::words::Phrase;
use std::ops::Range;

pub type Result<T> = std::result::Result<T, Error>;

/// What kind of failure an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The position, the game or the formula is malformed.
    Invalid,
    /// The answer lies past a limit on work or memory.
    Limit,
    /// Search and theory gave different answers: a bug in the engine.
    Disagreement,
    /// A winner was asked for, but the position is a draw.
    Drawn,
    /// A course's files could not be read.
    Io,
}

/// A place in the file of a game that an author defined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub game: String,
    pub span: Range<usize>,
}

/// Why a question has no answer. It displays as an English sentence.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    phrase: Phrase,
    origin: Option<Origin>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, phrase: Phrase) -> Self {
        Self(Box::new(Details { kind, phrase, origin: None }))
    }

    pub(crate) fn invalid(phrase: Phrase) -> Self {
        Self::new(ErrorKind::Invalid, phrase)
    }

    pub(crate) fn limit(phrase: Phrase) -> Self {
        Self::new(ErrorKind::Limit, phrase)
    }

    pub(crate) fn within(mut self, origin: Option<Origin>) -> Self {
        self.0.origin = origin;
        self
    }

    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub(crate) fn phrase(&self) -> &Phrase {
        &self.0.phrase
    }

    pub(crate) fn origin(&self) -> Option<&Origin> {
        self.0.origin.as_ref()
    }
}
