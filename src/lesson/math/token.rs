//! LaTeX as tokens that keep their places in the file, and back to text.

use crate::diagnostic::{Excerpt, Span};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Symbol {
    /// Without its backslash.
    Command(Arc<str>),
    /// Any run of white space is one `' '`.
    Letter(char),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub offset: usize,
    /// Set by `\let` on a built-in command, which a later macro of that name must not replace.
    pub is_frozen: bool,
}

impl Token {
    pub fn new(symbol: Symbol, offset: usize) -> Self {
        Self { symbol, offset, is_frozen: false }
    }

    pub fn command(&self) -> Option<&str> {
        if let Symbol::Command(name) = &self.symbol { Some(name) } else { None }
    }

    pub fn letter(&self) -> Option<char> {
        if let Symbol::Letter(letter) = self.symbol { Some(letter) } else { None }
    }

    pub fn span(&self) -> Span {
        self.offset..self.offset + 1 + self.command().map_or(0, str::len)
    }
}

/// The name of the command whose backslash stands just before `text`.
pub fn command_name(text: &str) -> &str {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    &text[..text.ceil_char_boundary(letters.max(1))]
}

pub fn has_command(text: &str) -> bool {
    text.split('\\').skip(1).any(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()))
}

pub fn tokens(latex: &Excerpt) -> Vec<Token> {
    let (text, mut tokens, mut at) = (latex.text(), Vec::new(), 0);
    while let Some(letter) = text[at..].chars().next() {
        let (offset, after) = (latex.offset(at), &text[at + letter.len_utf8()..]);
        let (symbol, rest) = match letter {
            '\\' => {
                let name = command_name(after);
                (Symbol::Command(if name.trim().is_empty() { " " } else { name }.into()), &after[name.len()..])
            }
            '%' if opens_comment(&text[..at], after) => {
                at = text.len() - after.split_once('\n').map_or(0, |(_, rest)| rest.len());
                continue;
            }
            '%' => (Symbol::Command("%".into()), after),
            _ if letter.is_whitespace() => (Symbol::Letter(' '), after.trim_start()),
            _ => (Symbol::Letter(letter), after),
        };
        tokens.push(Token::new(symbol, offset));
        at = text.len() - rest.len();
    }
    tokens
}

/// LaTeX would drop the rest of `50% + 1` or `7 % 3 = 1` without a word, which no author means.
fn opens_comment(before: &str, after: &str) -> bool {
    let line = before.trim_end_matches([' ', '\t']);
    let remark = after.trim_start_matches([' ', '\t']);
    let is_words = remark.chars().take(3).filter(char::is_ascii_alphabetic).count() == 3
        || remark.starts_with(|first| matches!(first, '가'..='힣' | '\n' | '%' | ']'));
    let follows_number = before.ends_with(|last: char| last.is_ascii_digit());
    line.is_empty() || line.ends_with(['\n', '{']) || line.ends_with("\\\\") || (is_words && !follows_number)
}

/// LaTeX being written, each part of which is traced to a place in the file.
#[derive(Default)]
pub struct Script {
    pub text: Excerpt,
    /// Whether a letter written now would lengthen a command's name.
    is_in_name: bool,
}

impl Script {
    pub fn of(tokens: &[Token]) -> Excerpt {
        let mut script = Self::default();
        tokens.iter().for_each(|token| script.token(token));
        script.text
    }

    pub fn token(&mut self, token: &Token) {
        match &token.symbol {
            Symbol::Letter(letter) => self.write(letter.encode_utf8(&mut [0; 4]), token.offset),
            Symbol::Command(name) => {
                self.text.push("\\", token.offset);
                self.text.push(name, token.offset + 1);
                self.is_in_name = name.starts_with(|first: char| first.is_ascii_alphabetic());
            }
        }
    }

    /// `latex` does not end in a command's name.
    pub fn write(&mut self, latex: &str, offset: usize) {
        if std::mem::take(&mut self.is_in_name) && latex.starts_with(|first: char| first.is_ascii_alphabetic()) {
            self.text.push(" ", offset);
        }
        self.text.push(latex, offset);
    }
}
