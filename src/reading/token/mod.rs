//! Splits a passage into numbers, operators, and the words and signs that end a run of them.

mod latex;
mod number;
mod plain;

pub use number::Numeral;

use crate::diagnostic::Span;
use crate::lesson::passage::{Level, Passage, Run, RunKind};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(Numeral),
    Operator(Operation),
    /// `^` outside LaTeX: a power or XOR.
    Caret,
    /// The letter x between two numbers: most likely times.
    Cross,
    /// `\frac` or `\binom`, before its two operands.
    Stacked(Operation),
    Function(Function),
    Factorial,
    Open,
    Close,
    Comma,
    Equal,
    Unequal,
    Ellipsis,
    /// A letter, or anything else that makes its side no claim.
    Variable,
    /// Like `Variable`, but it clings to the number before it even across a seam: `mod`, `%`, `~`.
    Qualifier,
    /// Something whose meaning is not known, and may depend on where it stands.
    Sign(Sign),
    /// Hangul, punctuation or another relation: the end of a run.
    Break,
    /// A break between two operands, and nothing elsewhere.
    Seam(Seam),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// Part of any formula that it touches.
    Mathematical,
    /// An emoji or a bullet: part of a formula only if it stands within one.
    Ornament,
    /// `and`, `or`: an operator, unless it stands between two equations.
    Conjunction,
    /// `□`: a blank to fill in, or the end of a proof.
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seam {
    Line,
    /// The edge of a span or of a column.
    Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Xor,
    Add,
    Subtract,
    Multiply,
    Divide,
    /// The stroke of a fraction, which binds tighter than `÷`: `1/2 ÷ 1/4` is 2.
    Over,
    Power,
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Mex,
    Gcd,
    Lcm,
    Max,
    Min,
    Root,
    Floor,
    Ceiling,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// In the passage's text.
    pub span: Span,
    /// Whether a reader sees a space before it. In LaTeX, a typed space shows as none.
    pub is_spaced: bool,
}

impl Kind {
    pub fn ends_operand(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Close | Self::Factorial | Self::Variable | Self::Qualifier)
    }

    pub fn begins_operand(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Open | Self::Stacked(_) | Self::Function(_) | Self::Variable)
    }

    pub fn is_relation(&self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }
}

struct Lexer<'a> {
    whole: &'a str,
    /// The passage's text up to the end of the present run.
    text: &'a str,
    at: usize,
    tokens: Vec<Token>,
    is_spaced: bool,
    /// Whether there has been anything but words and punctuation.
    has_begun: bool,
    math: Option<latex::Math>,
}

pub fn tokens(passage: &Passage) -> Vec<Token> {
    let whole = passage.text.text();
    let mut lexer =
        Lexer { whole, text: "", at: 0, tokens: Vec::new(), is_spaced: false, has_begun: false, math: None };
    let mut previous: Option<&Run> = None;
    for run in &passage.runs {
        lexer.enter(run, previous.replace(run));
        lexer.run(run);
    }
    if previous.is_some_and(|last| last.style.level == Level::Raised) {
        lexer.push(Kind::Close, 0);
    }
    lexer.tokens
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn last_kind(&self) -> Option<&Kind> {
        self.tokens.last().map(|last| &last.kind)
    }

    /// Takes the next `length` bytes as one token. Signs in a row are one, and so are dots.
    fn push(&mut self, kind: Kind, length: usize) {
        let (span, is_spaced) = (self.at..self.at + length, std::mem::take(&mut self.is_spaced));
        self.at = span.end;
        self.has_begun |= kind != Kind::Break;
        match (self.tokens.last_mut(), kind) {
            (Some(Token { kind: Kind::Sign(last), span: so_far, .. }), Kind::Sign(sign)) if !is_spaced => {
                so_far.end = span.end;
                *last = if sign == Sign::Mathematical { sign } else { *last };
            }
            (Some(Token { kind: Kind::Ellipsis, span: so_far, .. }), Kind::Ellipsis) => so_far.end = span.end,
            (_, kind) => self.tokens.push(Token { kind, span, is_spaced }),
        }
    }

    fn enter(&mut self, run: &Run, previous: Option<&Run>) {
        (self.text, self.at) = (&self.whole[..run.range.end], run.range.start);
        let (was_raised, is_raised) =
            (previous.is_some_and(|last| last.style.level == Level::Raised), run.style.level == Level::Raised);
        if was_raised && !is_raised {
            self.push(Kind::Close, 0);
        }
        if previous.is_some_and(|last| {
            (last.kind, run.kind, last.style.value) != (RunKind::Text, RunKind::Text, run.style.value)
        }) {
            let is_spaced = self.is_spaced;
            self.push(Kind::Seam(Seam::Edge), 0);
            self.is_spaced = is_spaced;
        }
        if is_raised && !was_raised {
            self.push(Kind::Operator(Operation::Power), 0);
            self.push(Kind::Open, 0);
        }
    }

    fn run(&mut self, run: &Run) {
        let length = run.range.len();
        self.math = (run.kind == RunKind::Math).then(Default::default);
        match run.kind {
            RunKind::Note => self.at += length,
            RunKind::Opaque => self.push(Kind::Variable, length),
            RunKind::Picture => self.push(Kind::Sign(Sign::Ornament), length),
            _ if run.style.level == Level::Lowered => self.subscript(),
            _ => {
                while let Some(letter) = self.rest().chars().next() {
                    if !self.latex(letter) {
                        self.plain(letter);
                    }
                }
            }
        }
    }
}
