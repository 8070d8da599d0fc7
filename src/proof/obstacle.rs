//! What ends an attempt at a proof.

use crate::diagnostic::Span;
use crate::engine::{Error, Origin};
use crate::words::Phrase;

pub type Step<T> = Result<T, Halt>;

pub enum Halt {
    /// Past a limit, or in error.
    Engine(Error),
    /// Something that the prover cannot express or show.
    Beyond(Box<Obstacle>),
    /// The evaluator fails on this part of a formula wherever it comes to it.
    Fails,
}

pub struct Obstacle {
    pub what: Phrase,
    pub place: Option<Place>,
}

pub enum Place {
    InRule(Span),
    /// In a game's file, or among the course's helpers.
    InFile(Origin),
}

impl Halt {
    pub fn beyond(what: Phrase) -> Self {
        Self::Beyond(Box::new(Obstacle { what, place: None }))
    }

    /// The first place that it is given is the nearest.
    pub fn at(mut self, place: impl FnOnce() -> Option<Place>) -> Self {
        if let Self::Beyond(obstacle) = &mut self {
            obstacle.place = obstacle.place.take().or_else(place);
        }
        self
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Engine(error)
    }
}
