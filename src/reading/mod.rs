//! Reads what a passage says without markup: passages in, typed statements out. It knows no engine.

pub mod equation;
mod sentence;
mod token;
mod verdict;
mod vocabulary;

pub use token::{Function, Numeral, Operation};

use crate::diagnostic::{Problem, any_byte};
use crate::lesson::passage::Passage;

pub enum Statement {
    Equation(Box<equation::Equation>),
    /// Something concrete is claimed, but it cannot be read for certain.
    Unread(Box<Problem>),
}

pub fn read(passage: &Passage) -> Vec<Statement> {
    let text = passage.text.text();
    // Most passages have no number, and are spared the search.
    if !any_byte(text, |byte| byte.is_ascii_digit() || byte == b'=') && !text.contains('＝') {
        return Vec::new();
    }
    let sentences = sentence::split(passage);
    let (places, mut statements): (Vec<_>, Vec<_>) = equation::find(passage, &sentences).into_iter().unzip();
    statements.extend(verdict::unchecked(passage, &sentences, &places).map(Statement::Unread));
    statements
}
