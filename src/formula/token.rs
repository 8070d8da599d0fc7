//! Splits a formula into tokens.

use super::python;
use crate::diagnostic::{Excerpt, Problem, Result, Span};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Integer(i64),
    Text(String),
    /// A formatted string, with where it stands between its quotes in the formula's text.
    Format(String, Span),
    /// A name or a keyword.
    Word(&'a str),
    Symbol(&'static str),
    End,
}

/// Longer symbols come before those they begin with.
const SYMBOLS: [&str; 23] = [
    "(", ")", "[", "]", ",", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "+", "-", "*", "%", "^", "&", "|", "<",
    ">", ":",
];

pub fn tokens(formula: &Excerpt) -> Result<Vec<(Token<'_>, Span)>> {
    let text = formula.text();
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let fail = |length: usize, message| Problem::invalid(&formula.span(at..at + length), message);
        let word =
            || &rest[..rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len())];
        let (token, length) = match first {
            _ if first.is_whitespace() => (None, first.len_utf8()),
            '#' => (None, rest.find('\n').unwrap_or(rest.len())),
            '0'..='9' => (Some(Token::Integer(integer(word()).map_err(|why| fail(word().len(), why))?)), word().len()),
            '"' | '\'' => {
                let (text, length) = string(rest, first).ok_or_else(|| fail(1, phrase!(FormulaString)))?;
                (Some(Token::Text(text)), length)
            }
            'f' if let Some(quote @ ('"' | '\'')) = rest[1..].chars().next() => {
                let (text, length) = string(&rest[1..], quote).ok_or_else(|| fail(2, phrase!(FormulaString)))?;
                (Some(Token::Format(text, at + 2..at + length)), 1 + length)
            }
            _ if first.is_alphabetic() || first == '_' => (Some(Token::Word(word())), word().len()),
            '.' if rest[1..].starts_with(|next: char| next.is_ascii_alphabetic()) => {
                let method = rest[1..]
                    .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                    .next()
                    .unwrap_or_default();
                let subject =
                    tokens.last().and_then(|(last, _)| if let Token::Word(word) = last { Some(*word) } else { None });
                return Err(fail(1 + method.len(), python::instead_of_method(subject, method)));
            }
            _ => match SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
                Some(symbol) => (Some(Token::Symbol(symbol)), symbol.len()),
                None => return Err(fail(first.len_utf8(), stray(first))),
            },
        };
        tokens.extend(token.map(|token| (token, formula.span(at..at + length))));
        at += length;
    }
    tokens.push((Token::End, formula.span(at..at)));
    Ok(tokens)
}

fn integer(word: &str) -> std::result::Result<i64, Phrase> {
    let (radix, digits) = match word.get(..2) {
        Some("0b" | "0B") => (2, &word[2..]),
        Some("0o" | "0O") => (8, &word[2..]),
        Some("0x" | "0X") => (16, &word[2..]),
        _ => (10, word),
    };
    let number = i64::from_str_radix(&digits.replace('_', ""), radix).map_err(|error| match error.kind() {
        std::num::IntErrorKind::PosOverflow => phrase!(Overflow),
        _ => phrase!(FormulaNumber, word),
    })?;
    if radix == 10 && number != 0 && word.starts_with('0') {
        return Err(phrase!(FormulaLeadingZero, word));
    }
    Ok(number)
}

/// The string that opens `text`, and the bytes it takes up.
fn string(text: &str, quote: char) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut letters = text.char_indices().skip(1);
    loop {
        value.push(match letters.next()? {
            (end, letter) if letter == quote => return Some((value, end + 1)),
            (_, '\\') => match letters.next()?.1 {
                'n' => '\n',
                't' => '\t',
                escaped @ ('\\' | '"' | '\'') => escaped,
                _ => return None,
            },
            (_, letter) => letter,
        });
    }
}

fn stray(letter: char) -> Phrase {
    let instead = match letter {
        '/' | '÷' => "//",
        '=' => return phrase!(FormulaNoAssignment),
        '×' | '·' => "*",
        '⊕' => "^",
        '≠' => "!=",
        '≤' => "<=",
        '≥' => ">=",
        '−' | '–' => "-",
        '.' => return phrase!(FormulaDecimal),
        '!' => "not",
        '{' | '}' => return phrase!(FormulaNoBraces, letter),
        _ => return super::mistyped(letter).unwrap_or_else(|| phrase!(FormulaStray, letter)),
    };
    phrase!(FormulaWriteInstead, letter, instead)
}
