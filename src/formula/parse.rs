//! Parses tokens with Python's precedence.

use super::syntax::{self, Name, Operator, Relation};
use super::token::{Token, tokens};
use super::{Value, format, python};
use crate::diagnostic::{Excerpt, NESTING, Problem, Result, Span};
use crate::words::phrase;
use std::sync::Arc;

type Expression = syntax::Expression<Name>;
type Form = syntax::Form<Name>;
type Clause = syntax::Clause<Name>;

pub const KEYWORDS: [&str; 9] = ["and", "or", "not", "in", "if", "else", "for", "True", "False"];

/// From the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 6] = [
    &[("|", Operator::Or)],
    &[("^", Operator::Xor)],
    &[("&", Operator::And)],
    &[("<<", Operator::ShiftLeft), (">>", Operator::ShiftRight)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("//", Operator::Divide), ("%", Operator::Remainder)],
];

const RELATIONS: [(&str, Relation); 7] = [
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Less),
    ("<=", Relation::AtMost),
    (">", Relation::Greater),
    (">=", Relation::AtLeast),
    ("in", Relation::In),
];

pub fn expression(text: &Excerpt) -> Result<Expression> {
    whole(text, 0, |parser| parser.expression())
}

/// One that stands so deep within another.
pub fn expression_within(text: &Excerpt, depth: usize) -> Result<Expression> {
    whole(text, depth, |parser| parser.nested(Parser::expression))
}

/// A comprehension's clauses; the first `for` may be left out.
pub fn clauses(text: &Excerpt) -> Result<Vec<Clause>> {
    whole(text, 0, |parser| {
        parser.eat("for");
        parser.clauses()
    })
}

fn whole<'a, T>(text: &'a Excerpt, depth: usize, parse: impl FnOnce(&mut Parser<'a>) -> Result<T>) -> Result<T> {
    let mut parser = Parser { text, tokens: tokens(text)?, at: 0, depth };
    let parsed = parse(&mut parser)?;
    if *parser.token() == Token::End { Ok(parsed) } else { Err(parser.unexpected()) }
}

struct Parser<'a> {
    text: &'a Excerpt,
    tokens: Vec<(Token<'a>, Span)>,
    at: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn token(&self) -> &Token<'a> {
        &self.tokens[self.at].0
    }

    fn span(&self) -> Span {
        self.tokens[self.at].1.clone()
    }

    fn sees(&self, text: &str) -> bool {
        match self.token() {
            Token::Word(word) => *word == text,
            Token::Symbol(symbol) => *symbol == text,
            _ => false,
        }
    }

    fn eat(&mut self, text: &str) -> bool {
        let seen = self.sees(text);
        self.at += usize::from(seen);
        seen
    }

    fn expect(&mut self, expected: &str) -> Result<()> {
        if self.eat(expected) {
            Ok(())
        } else {
            Err(Problem::invalid(&self.span(), phrase!(FormulaExpected, expected)))
        }
    }

    fn unexpected(&self) -> Box<Problem> {
        let found = match self.token() {
            Token::End => return Problem::invalid(&self.span(), phrase!(FormulaUnfinished)),
            Token::Symbol(",") => return Problem::invalid(&self.span(), phrase!(FormulaBareList)),
            Token::Word(word @ "is") if let Some(advice) = python::instead_of_name(word) => {
                return Problem::invalid(&self.span(), advice);
            }
            Token::Integer(number) => number.to_string(),
            Token::Text(text) | Token::Format(text, _) => format!("{text:?}"),
            Token::Word(word) => (*word).to_owned(),
            Token::Symbol(symbol) => (*symbol).to_owned(),
        };
        Problem::invalid(&self.span(), phrase!(FormulaUnexpected, found))
    }

    /// `form`, which runs from `start` to the last token taken.
    fn since(&self, start: usize, form: Form) -> Expression {
        Expression { form, span: start..self.tokens[self.at - 1].1.end }
    }

    fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > NESTING { Err(Problem::too_deep(&self.span())) } else { Ok(()) }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.deepen()?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn expression(&mut self) -> Result<Expression> {
        let value = self.logic(true)?;
        if !self.eat("if") {
            return Ok(value);
        }
        let condition = self.logic(true)?;
        self.expect("else")?;
        let otherwise = self.nested(Self::expression)?;
        Ok(self.since(value.span.start, Form::Conditional(Box::new([value, condition, otherwise]))))
    }

    /// A run of `or` if `stops_at` is true, else of `and`.
    fn logic(&mut self, stops_at: bool) -> Result<Expression> {
        let keyword = if stops_at { "or" } else { "and" };
        let operand = |parser: &mut Self| if stops_at { parser.logic(false) } else { parser.negation() };
        let first = operand(self)?;
        if !self.sees(keyword) {
            return Ok(first);
        }
        let (start, mut operands) = (first.span.start, vec![first]);
        while self.eat(keyword) {
            operands.push(operand(self)?);
        }
        Ok(self.since(start, Form::Logic { stops_at, operands }))
    }

    fn negation(&mut self) -> Result<Expression> {
        let start = self.span().start;
        if self.eat("not") {
            let operand = self.nested(Self::negation)?;
            return Ok(self.since(start, Form::Not(Box::new(operand))));
        }
        let (first, mut rest) = (self.arithmetic(0)?, Vec::new());
        while let Some(relation) = self.relation()? {
            rest.push((relation, self.arithmetic(0)?));
        }
        Ok(if rest.is_empty() { first } else { self.since(start, Form::Comparison(Box::new(first), rest)) })
    }

    fn relation(&mut self) -> Result<Option<Relation>> {
        if self.eat("not") {
            return self.expect("in").map(|()| Some(Relation::NotIn));
        }
        Ok(RELATIONS.iter().find(|(symbol, _)| self.eat(symbol)).map(|&(_, relation)| relation))
    }

    fn arithmetic(&mut self, level: usize) -> Result<Expression> {
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        let start = self.span().start;
        let (first, mut rest) = (self.arithmetic(level + 1)?, Vec::new());
        while let Some(&(_, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol)) {
            rest.push((operator, self.arithmetic(level + 1)?));
        }
        Ok(if rest.is_empty() { first } else { self.since(start, Form::Arithmetic(Box::new(first), rest)) })
    }

    fn signed(&mut self) -> Result<Expression> {
        let start = self.span().start;
        let negative = self.eat("-");
        if negative || self.eat("+") {
            let operand = Box::new(self.nested(Self::signed)?);
            return Ok(self.since(start, Form::Signed { negative, operand }));
        }
        let base = self.subscripted()?;
        if !self.eat("**") {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        Ok(self.since(start, Form::Arithmetic(Box::new(base), vec![(Operator::Power, exponent)])))
    }

    fn subscripted(&mut self) -> Result<Expression> {
        let (start, depth) = (self.span().start, self.depth);
        let mut value = self.atom()?;
        while self.eat("[") {
            self.deepen()?;
            let form = match (self.bound()?, self.eat(":")) {
                (Some(index), false) => Form::Index(Box::new([value, index])),
                (None, false) => return Err(self.unexpected()),
                (from, true) => {
                    let to = self.bound()?;
                    let step = if self.eat(":") { self.bound()? } else { None };
                    Form::Slice(Box::new(value), Box::new([from, to, step]))
                }
            };
            self.expect("]")?;
            value = self.since(start, form);
        }
        self.depth = depth;
        Ok(value)
    }

    fn bound(&mut self) -> Result<Option<Expression>> {
        if self.sees(":") || self.sees("]") { Ok(None) } else { self.expression().map(Some) }
    }

    fn atom(&mut self) -> Result<Expression> {
        let span = self.span();
        let start = span.start;
        if self.eat("(") {
            return self.nested(|parser| {
                let mut inner = parser.expression()?;
                if parser.eat("for") {
                    inner = parser.comprehension(inner, true)?;
                }
                if parser.sees(",") {
                    return Err(parser.unexpected());
                }
                parser.expect(")")?;
                Ok(parser.since(start, inner.form))
            });
        }
        if self.eat("[") {
            let form = match self.nested(|parser| parser.items("]"))? {
                Items::Listed(items) => Form::List(items),
                Items::Generated(comprehension) => comprehension.form,
            };
            return Ok(self.since(start, form));
        }
        let form = match self.token() {
            Token::Integer(number) => Form::Constant(Value::Integer(*number)),
            Token::Text(text) => Form::Constant(Value::Text(Arc::new(text.clone()))),
            Token::Format(text, written) => format::parse(&self.text.read(text, written.clone()), self.depth)?,
            Token::Word(word @ ("True" | "False")) => Form::Constant(Value::Boolean(*word == "True")),
            _ => {
                let name = self.name()?;
                if let Some(advice) = python::instead_of_name(&name).filter(|_| {
                    name == "lambda" && matches!(self.token(), Token::Word(next) if !KEYWORDS.contains(next))
                }) {
                    return Err(Problem::invalid(&span, advice));
                }
                let name = Name { text: name, span, is_called: self.eat("(") };
                let items =
                    if name.is_called { self.nested(|parser| parser.items(")"))? } else { Items::Listed(Vec::new()) };
                let arguments = match items {
                    Items::Listed(items) => items,
                    Items::Generated(comprehension) => vec![comprehension],
                };
                return Ok(self.since(start, Form::Named(name, arguments)));
            }
        };
        self.at += 1;
        Ok(self.since(start, form))
    }

    fn name(&mut self) -> Result<String> {
        match *self.token() {
            Token::Word(word) if !KEYWORDS.contains(&word) => {
                self.at += 1;
                Ok(word.to_owned())
            }
            _ => Err(self.unexpected()),
        }
    }

    fn items(&mut self, close: &str) -> Result<Items> {
        let mut items = Vec::new();
        while !self.sees(close) {
            let item = self.expression()?;
            if items.is_empty() && self.eat("for") {
                let comprehension = self.comprehension(item, close == ")")?;
                return self.expect(close).map(|()| Items::Generated(comprehension));
            }
            items.push(item);
            if !self.eat(",") {
                break;
            }
        }
        self.expect(close).map(|()| Items::Listed(items))
    }

    fn comprehension(&mut self, item: Expression, lazy: bool) -> Result<Expression> {
        let clauses = self.clauses()?;
        Ok(self.since(item.span.start, Form::Comprehension { item: Box::new(item), clauses, lazy }))
    }

    /// What follows a comprehension's first `for`.
    fn clauses(&mut self) -> Result<Vec<Clause>> {
        let mut clauses = vec![self.for_clause()?];
        while clauses.len() <= NESTING {
            if self.eat("for") {
                clauses.push(self.for_clause()?);
            } else if self.eat("if") {
                clauses.push(Clause::If(self.logic(true)?));
            } else {
                return Ok(clauses);
            }
        }
        Err(Problem::too_deep(&self.span()))
    }

    fn for_clause(&mut self) -> Result<Clause> {
        let close = [("(", ")"), ("[", "]")].into_iter().find(|(open, _)| self.eat(open));
        let mut names = vec![self.name()?];
        while self.eat(",") {
            if self.sees("(") || self.sees("[") {
                return Err(Problem::invalid(&self.span(), phrase!(FormulaNestedNames)));
            }
            names.push(self.name()?);
        }
        if let Some((_, close)) = close {
            self.expect(close)?;
        }
        self.expect("in")?;
        Ok(Clause::For { names, source: self.logic(true)? })
    }
}

enum Items {
    Listed(Vec<Expression>),
    Generated(Expression),
}
