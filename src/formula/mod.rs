//! The formula language: a strict subset of Python's expressions that states games and claims.
//!
//! Text is split into tokens, parsed, and resolved against the names in scope, so that a misspelt
//! name is an error even in a branch that never runs. Evaluation charges every step to a budget.

mod authored;
mod definition;
mod evaluate;
mod functions;
mod library;
mod lists;
mod maker;
mod operators;
mod parse;
mod python;
mod resolve;
mod syntax;
#[cfg(test)]
mod tests;
mod token;
mod value;

pub use definition::{Definition, Drawing, Moves, WrittenHelper};
pub use evaluate::{Call, Evaluator};
pub use functions::Function;
pub use library::{COURSE_HELPERS, GameFile, Library};
pub use value::{Value, player_named};

use crate::diagnostic::{Excerpt, Problem, Result, Span};
use crate::engine::{Budget, Game, Solver};
use crate::words::phrase;
use resolve::Scope;
use syntax::{Clause, Expression};

/// A formula whose names are all known.
pub struct Formula(Expression);

/// The `for` of a table or theorem: what follows `for` in a comprehension.
pub struct Cases {
    clauses: Vec<Clause>,
    /// In the order in which they are bound.
    pub variables: Vec<String>,
}

impl Formula {
    /// `variables` are the names that the evaluator will be given values for, in order.
    pub fn compile(text: &Excerpt, variables: &[String], library: &Library) -> Result<Self> {
        let mut expression = parse::expression(text)?;
        Scope::new(variables, library).resolve(&mut expression)?;
        Ok(Self(expression))
    }

    pub fn span(&self) -> &Span {
        &self.0.span
    }

    /// The literal values that something must equal, or that must be in a list, for it to be true.
    pub fn asserted(&self) -> Vec<Value> {
        self.0.asserted()
    }
}

impl Cases {
    pub fn compile(text: &Excerpt, library: &Library) -> Result<Self> {
        let mut clauses = parse::clauses(text)?;
        let mut scope = Scope::new(&[], library);
        scope.bind(&mut clauses)?;
        Ok(Self { clauses, variables: scope.variables })
    }
}

/// The game that a formula such as `misere(nim)` names.
pub fn game(text: &Excerpt, library: &Library) -> Result<Game> {
    let formula = Formula::compile(text, &[], library)?;
    let budget = Budget::default();
    match Evaluator::new(&mut Solver::new(&budget), None).evaluate(&formula)? {
        Value::Game(game) => Ok(game),
        other => Err(Problem::invalid(formula.span(), phrase!(ExpectedGame, found = other.kind()))),
    }
}

/// Names a character that a word processor or an input method put in place of an ASCII one.
pub fn mistyped(letter: char) -> Option<crate::words::Phrase> {
    match letter {
        '“' | '”' | '‘' | '’' => Some(phrase!(TypedCurlyQuote, letter)),
        '！'..='～' => Some(phrase!(TypedFullWidth, letter, instead = char::from_u32(letter as u32 - 0xfee0)?)),
        '\u{a0}' | '\u{3000}' | '\u{200b}' | '\u{feff}' => {
            Some(phrase!(TypedOddSpace, code = format!("U+{:04X}", letter as u32)))
        }
        _ => None,
    }
}
