//! A formula as a tree. Runs of operators are flat, so only real nesting makes it deep.

use super::definition::Helper;
use super::maker::Maker;
use super::{Function, Value};
use crate::diagnostic::Span;
use std::sync::Arc;

pub struct Expression {
    pub form: Form,
    pub span: Span,
}

pub enum Form {
    Constant(Value),
    /// A name, or with arguments a call, until it is resolved to one of the next four.
    Named {
        name: String,
        name_span: Span,
        arguments: Option<Vec<Expression>>,
    },
    /// A place on the evaluator's stack of variables.
    Variable(usize),
    Call(Function, Vec<Expression>),
    Helper(Arc<Helper>, Vec<Expression>),
    Game(Maker, Vec<Expression>),
    List(Vec<Expression>),
    /// `lazy` when it is a call's bare argument, which `all` and `any` may leave unfinished.
    Comprehension {
        item: Box<Expression>,
        clauses: Vec<Clause>,
        lazy: bool,
    },
    Not(Box<Expression>),
    Signed {
        negative: bool,
        operand: Box<Expression>,
    },
    /// Applied from left to right.
    Arithmetic(Box<Expression>, Vec<(Operator, Expression)>),
    Comparison(Box<Expression>, Vec<(Relation, Expression)>),
    /// `or` stops at a true operand, `and` at a false one.
    Logic {
        stops_at: bool,
        operands: Vec<Expression>,
    },
    /// The value, the condition, and the value otherwise.
    Conditional(Box<[Expression; 3]>),
    Index(Box<[Expression; 2]>),
    Slice(Box<Expression>, Box<[Option<Expression>; 3]>),
}

pub enum Clause {
    For { names: Vec<String>, source: Expression },
    If(Expression),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Or,
    Xor,
    And,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
}

impl Expression {
    pub fn asserted(&self) -> Vec<Value> {
        match &self.form {
            Form::Logic { stops_at: false, operands } => operands.iter().flat_map(Self::asserted).collect(),
            Form::Comparison(first, rest) => {
                let lefts = [&**first].into_iter().chain(rest.iter().map(|(_, operand)| operand));
                let operands = lefts.zip(rest).flat_map(|(left, (relation, right))| match relation {
                    Relation::Equal => vec![left, right],
                    Relation::In => vec![left],
                    _ => Vec::new(),
                });
                operands.filter_map(Self::literal).collect()
            }
            // As in `legal([1, 2], [1, 1])`.
            Form::Call(_, arguments) => {
                arguments.iter().filter_map(Self::literal).filter(|value| matches!(value, Value::List(_))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn literal(&self) -> Option<Value> {
        match &self.form {
            Form::Constant(value) => Some(value.clone()),
            Form::List(items) => items.iter().map(Self::literal).collect::<Option<_>>().map(Value::list),
            _ => None,
        }
    }
}
