//! What authors define for formulas: games, and helpers.

use super::parse;
use super::syntax::{Expression, Form};
use crate::diagnostic::{Excerpt, Problem, Result, Span};
use crate::words::phrase;

/// A game as its file states it. `F` is a formula: first its text, then compiled.
pub struct Definition<F = Excerpt> {
    pub title: String,
    pub rules: Option<String>,
    pub parameters: Vec<String>,
    pub style: Moves,
    pub drawing: Drawing,
    pub moves: F,
    pub mover_wins: Option<F>,
    pub valid: Option<F>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    Ordered,
    Unordered,
    /// The formula gives what may replace one heap.
    ByHeap,
}

#[derive(Clone, Copy)]
pub enum Drawing {
    Heaps,
    Cells,
    Ring,
    Grid { columns: Option<usize> },
    Numbers,
}

/// A helper as it is written: `"has_line(p, mark)" = "any(…)"`.
pub struct WrittenHelper {
    pub name: String,
    /// Of its key.
    pub span: Span,
    pub parameters: Vec<String>,
    pub body: Excerpt,
}

pub struct Helper {
    pub parameters: Vec<String>,
    pub body: Expression,
    /// How many of its game's parameters it sees before its own; `None` for a helper of the whole course.
    pub inherited: Option<usize>,
    /// The first function that it calls, itself or through others, that solves a game.
    pub solver: Option<&'static str>,
    /// How deep a value that it makes may nest, beyond its arguments.
    pub height: usize,
}

impl WrittenHelper {
    pub fn read(key: &Excerpt, body: Excerpt) -> Result<Self> {
        let malformed = || Problem::invalid(&key.whole(), phrase!(HelperMalformed, key = key.text()));
        let Ok(Expression { form: Form::Named { name, arguments, .. }, span }) = parse::expression(key) else {
            return Err(malformed());
        };
        let parameter = |argument: Expression| match argument.form {
            Form::Named { name, arguments: None, .. } => Ok(name),
            _ => Err(malformed()),
        };
        Ok(Self {
            name,
            span,
            parameters: arguments.into_iter().flatten().map(parameter).collect::<Result<_>>()?,
            body,
        })
    }
}
