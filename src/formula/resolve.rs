//! Gives each name in a formula its meaning: a variable, a player, a function or a game.

use super::syntax::{Clause, Expression, Form};
use super::{Function, Library, Value, player_named};
use crate::diagnostic::{Problem, Result, Span, suggesting};
use crate::words::phrase;

pub struct Scope<'a> {
    pub variables: Vec<String>,
    library: &'a Library,
    /// False in a game's own file, whose rules may not ask who wins.
    pub may_solve: bool,
}

impl<'a> Scope<'a> {
    pub fn new(variables: &[String], library: &'a Library) -> Self {
        Self { variables: variables.to_vec(), library, may_solve: true }
    }

    pub fn resolve(&mut self, expression: &mut Expression) -> Result<()> {
        match &mut expression.form {
            Form::Constant(_) | Form::Variable(_) | Form::Call(..) | Form::Game(..) => Ok(()),
            Form::Named { name, name_span, arguments } => {
                expression.form = self.meaning(name, name_span, arguments.take())?;
                Ok(())
            }
            Form::Comprehension { item, clauses, .. } => {
                let outer = self.variables.len();
                self.bind(clauses)?;
                self.resolve(item)?;
                self.variables.truncate(outer);
                Ok(())
            }
            Form::Not(operand) | Form::Signed { operand, .. } => self.resolve(operand),
            Form::List(operands) | Form::Logic { operands, .. } => self.resolve_all(operands),
            Form::Conditional(operands) => self.resolve_all(operands.as_mut()),
            Form::Index(operands) => self.resolve_all(operands.as_mut()),
            Form::Arithmetic(first, rest) => self.resolve_run(first, rest),
            Form::Comparison(first, rest) => self.resolve_run(first, rest),
            Form::Slice(sequence, bounds) => {
                self.resolve(sequence)?;
                self.resolve_all(bounds.iter_mut().flatten())
            }
        }
    }

    /// Resolves clauses, and leaves their variables in scope.
    pub fn bind(&mut self, clauses: &mut [Clause]) -> Result<()> {
        for clause in clauses {
            match clause {
                Clause::If(condition) => self.resolve(condition)?,
                Clause::For { names, source } => {
                    self.resolve(source)?;
                    self.variables.extend_from_slice(names);
                }
            }
        }
        Ok(())
    }

    fn resolve_all<'e>(&mut self, expressions: impl IntoIterator<Item = &'e mut Expression>) -> Result<()> {
        expressions.into_iter().try_for_each(|expression| self.resolve(expression))
    }

    fn resolve_run<T>(&mut self, first: &mut Expression, rest: &mut [(T, Expression)]) -> Result<()> {
        self.resolve(first)?;
        self.resolve_all(rest.iter_mut().map(|(_, operand)| operand))
    }

    fn meaning(&mut self, name: &str, span: &Span, arguments: Option<Vec<Expression>>) -> Result<Form> {
        let called = arguments.is_some();
        if !called && let Some(slot) = self.variables.iter().rposition(|variable| variable == name) {
            return Ok(Form::Variable(slot));
        }
        if !called && let Some(player) = player_named(name) {
            return Ok(Form::Constant(Value::Player(player)));
        }
        let mut arguments = arguments.unwrap_or_default();
        let miscounted = |usage: String| Problem::invalid(span, phrase!(FormulaArguments, name, usage));
        if let Some(function) = Function::named(name) {
            if function.solves() && !self.may_solve {
                return Err(Problem::invalid(span, phrase!(GameCallsSolver, name)));
            }
            if !called {
                return Err(Problem::invalid(span, phrase!(FormulaUncalled, name, usage = function.usage())));
            }
            if !function.takes(arguments.len()) {
                return Err(miscounted(function.usage()));
            }
            self.resolve_all(&mut arguments)?;
            return Ok(Form::Call(function, arguments));
        }
        let maker = self.library.maker(name, span)?.ok_or_else(|| self.unknown(name, span))?;
        let parameters = maker.parameters();
        if parameters.len() != arguments.len() {
            let list = if parameters.is_empty() { String::new() } else { format!("({})", parameters.join(", ")) };
            return Err(miscounted(format!("{name}{list}")));
        }
        self.resolve_all(&mut arguments)?;
        Ok(Form::Game(maker, arguments))
    }

    fn unknown(&self, name: &str, span: &Span) -> Box<Problem> {
        let variables = self.variables.iter().map(String::as_str);
        let known =
            variables.chain(["first", "second", "True", "False"]).chain(Function::names().map(|name| name as _));
        Problem::invalid(span, suggesting(phrase!(FormulaUnknownName, name), name, known.chain(self.library.names())))
    }
}
