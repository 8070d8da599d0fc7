//! Parses one side of an equation, whole or not at all.

use super::Doubt;
use crate::diagnostic::NESTING;
use crate::reading::token::{Function, Kind, Numeral, Operation, Token};

#[derive(Debug, PartialEq)]
pub enum Term {
    Number(Numeral),
    Negate,
    Factorial,
    /// To the two values before it. `Over` has become `Divide`.
    Apply(Operation),
    /// On so many values before it.
    Call(Function, usize),
}

#[derive(Default)]
pub struct Side {
    /// In postfix order.
    pub terms: Vec<Term>,
    /// Whether it has an operator or a base mark.
    pub is_worked: bool,
    /// Set if it might be read in another way.
    pub doubt: Option<Doubt>,
}

pub enum Unread {
    Malformed,
    TooDeep,
}

const LEVELS: [&[Operation]; 4] = [
    &[Operation::Xor],
    &[Operation::Add, Operation::Subtract],
    &[Operation::Multiply, Operation::Divide],
    &[Operation::Over],
];

impl Side {
    pub fn numerals(&self) -> impl Iterator<Item = &Numeral> {
        self.terms.iter().filter_map(|term| if let Term::Number(numeral) = term { Some(numeral) } else { None })
    }
}

/// `caret` is what `^` outside LaTeX is taken for.
pub fn parse(tokens: &[Token], caret: Operation) -> Result<Side, Unread> {
    let mut parser = Parser { tokens, at: 0, depth: 0, caret, side: Side::default() };
    parser.level(0)?;
    if parser.at == tokens.len() { Ok(parser.side) } else { Err(Unread::Malformed) }
}

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    depth: usize,
    caret: Operation,
    side: Side,
}

impl Parser<'_> {
    fn operation(&self) -> Option<Operation> {
        match self.tokens.get(self.at)?.kind {
            Kind::Operator(operation) => Some(operation),
            Kind::Caret => Some(self.caret),
            Kind::Cross => Some(Operation::Multiply),
            _ => None,
        }
    }

    fn take(&mut self, kind: &Kind) -> bool {
        let is_next = self.tokens.get(self.at).is_some_and(|next| next.kind == *kind);
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, kind: &Kind) -> Result<(), Unread> {
        self.take(kind).then_some(()).ok_or(Unread::Malformed)
    }

    fn work(&mut self, term: Term) {
        self.side.is_worked = true;
        self.side.terms.push(if term == Term::Apply(Operation::Over) { Term::Apply(Operation::Divide) } else { term });
    }

    fn doubt_if(&mut self, is_doubtful: bool, doubt: Doubt) {
        self.side.doubt = self.side.doubt.or(is_doubtful.then_some(doubt));
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T, Unread>) -> Result<T, Unread> {
        self.depth += 1;
        let parsed = if self.depth > NESTING { Err(Unread::TooDeep) } else { parse(self) };
        self.depth -= 1;
        parsed
    }

    /// Says whether it met an operator outside brackets.
    fn level(&mut self, level: usize) -> Result<bool, Unread> {
        let Some(operations) = LEVELS.get(level) else { return self.product().map(|()| false) };
        let mut has_tighter = self.level(level + 1)?;
        let mut has_own = false;
        while let Some(operation) = self.operation().filter(|operation| operations.contains(operation)) {
            let written = &self.tokens[self.at].kind;
            self.at += 1;
            has_tighter |= self.level(level + 1)?;
            has_own = true;
            self.doubt_if(*written == Kind::Operator(Operation::Xor) && has_tighter, Doubt::Precedence);
            self.doubt_if(*written == Kind::Cross, Doubt::Cross);
            self.work(Term::Apply(operation));
        }
        Ok(has_own || has_tighter)
    }

    /// Factors side by side, as in `2(3 + 4)`.
    fn product(&mut self) -> Result<(), Unread> {
        let divides = matches!(
            self.tokens[..self.at].last(),
            Some(Token { kind: Kind::Operator(Operation::Divide | Operation::Over), .. })
        );
        self.signed()?;
        while self.sees_factor() {
            // People disagree on `6 ÷ 2(1 + 2)`.
            self.doubt_if(divides, Doubt::Precedence);
            self.signed()?;
            self.work(Term::Apply(Operation::Multiply));
        }
        Ok(())
    }

    /// Not the bracket of `101(2)`, which may be a base or a label, nor the fraction of a mixed number.
    fn sees_factor(&self) -> bool {
        match &self.tokens[self.at - 1..] {
            [_, next, ..] if next.is_spaced => false,
            [
                Token { kind: Kind::Number(_), .. },
                Token { kind: Kind::Open, .. },
                _,
                Token { kind: Kind::Close, .. },
                ..,
            ] => false,
            [_, next, ..] => matches!(next.kind, Kind::Open | Kind::Function(_) | Kind::Stacked(Operation::Choose)),
            _ => false,
        }
    }

    fn signed(&mut self) -> Result<(), Unread> {
        let is_negative = self.operation() == Some(Operation::Subtract);
        if is_negative
            || (self.at > 0 && self.operation() == Some(Operation::Add) && self.tokens[self.at - 1].kind == Kind::Open)
        {
            self.at += 1;
            self.nested(Self::signed)?;
            self.side.terms.extend(is_negative.then_some(Term::Negate));
            return Ok(());
        }
        self.atom()?;
        if self.take(&Kind::Factorial) {
            self.work(Term::Factorial);
        }
        if self.operation() == Some(Operation::Power) {
            self.at += 1;
            self.nested(Self::signed)?;
            self.work(Term::Apply(Operation::Power));
        }
        Ok(())
    }

    fn atom(&mut self) -> Result<(), Unread> {
        self.at += 1;
        match &self.tokens.get(self.at - 1).ok_or(Unread::Malformed)?.kind {
            Kind::Number(numeral)
                if numeral.digits.iter().all(|digit| u32::from(digit - b'0') < numeral.base.unwrap_or(10)) =>
            {
                self.side.is_worked |= numeral.base.is_some();
                self.side.terms.push(Term::Number(numeral.clone()));
            }
            Kind::Stacked(operation) => {
                self.nested(|parser| parser.atom().and_then(|()| parser.atom()))?;
                self.work(Term::Apply(*operation));
            }
            Kind::Function(function @ (Function::Root | Function::Floor | Function::Ceiling)) => {
                self.nested(Self::atom)?;
                self.work(Term::Call(*function, 1));
            }
            Kind::Function(function) => {
                let known = self.side.terms.len();
                let count = self.nested(Self::arguments)?;
                // `max(3)` may be a function of a heap, and `gcd(6,120)` may have two arguments.
                let is_grouped = self.side.terms[known..]
                    .iter()
                    .any(|term| matches!(term, Term::Number(numeral) if numeral.is_grouped));
                self.doubt_if(count == 1 || is_grouped, Doubt::Arguments);
                self.work(Term::Call(*function, count));
            }
            Kind::Open => {
                self.nested(|parser| parser.level(0))?;
                self.expect(&Kind::Close)?;
            }
            _ => return Err(Unread::Malformed),
        }
        Ok(())
    }

    /// `(0, 1)`, `{0, 1}` or `({0, 1})`. Says how many there are.
    fn arguments(&mut self) -> Result<usize, Unread> {
        self.expect(&Kind::Open)?;
        if self.holds_one_list() {
            let count = self.nested(Self::arguments)?;
            return self.expect(&Kind::Close).map(|()| count);
        }
        let mut count = 0;
        while !self.take(&Kind::Close) {
            if count > 0 {
                self.expect(&Kind::Comma)?;
            }
            self.level(0)?;
            count += 1;
        }
        Ok(count)
    }

    /// Whether a pair of brackets with none inside is all that the present pair holds.
    fn holds_one_list(&self) -> bool {
        let mut kinds = self.tokens[self.at..].iter().map(|token| &token.kind);
        kinds.next() == Some(&Kind::Open)
            && kinds.find(|kind| matches!(kind, Kind::Open | Kind::Close)) == Some(&Kind::Close)
            && kinds.next() == Some(&Kind::Close)
    }
}
