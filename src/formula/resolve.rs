//! Gives each name in a formula its meaning: a variable, a player, a function, a helper or a game.

use super::definition::Helper;
use super::library::{Key, Meaning};
use super::maker::Maker;
use super::syntax::{Clause, Expression, Form};
use super::{Function, Library, Value, player_named, python};
use crate::diagnostic::{Problem, Result, Span, suggesting};
use crate::engine::games::BuiltIn;
use crate::words::phrase;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Helpers can wrap a list in lists far deeper than any one formula does, and values are walked by recursion.
const HIGHEST: usize = 20_000;

pub struct Scope<'a> {
    pub variables: Vec<String>,
    library: &'a Library,
    /// The game in whose file the formula stands. Its rules may not ask who wins.
    pub file: Option<&'a str>,
    /// The authors' definitions that have been named, and the first function that solves a game.
    pub named: BTreeSet<Key>,
    pub solver: Option<&'static str>,
}

impl<'a> Scope<'a> {
    pub fn new(variables: &[String], library: &'a Library) -> Self {
        Self { variables: variables.to_vec(), library, file: None, named: BTreeSet::new(), solver: None }
    }

    /// Returns a bound on how much deeper its value nests than its variables do.
    pub fn resolve(&mut self, expression: &mut Expression) -> Result<usize> {
        let height = match &mut expression.form {
            Form::Constant(_) | Form::Variable(_) | Form::Call(..) | Form::Helper(..) | Form::Game(..) => 0,
            Form::Named { name, name_span, arguments } => {
                let (form, height) = self.meaning(name, name_span, arguments.take())?;
                expression.form = form;
                height
            }
            Form::Comprehension { item, clauses, .. } => {
                let outer = self.variables.len();
                let height = self.bind(clauses)? + self.resolve(item)?;
                self.variables.truncate(outer);
                height
            }
            Form::Not(operand) | Form::Signed { operand, .. } => self.resolve(operand)?,
            Form::List(operands) | Form::Logic { operands, .. } => self.resolve_all(operands)?,
            Form::Conditional(operands) => self.resolve_all(operands.as_mut())?,
            Form::Index(operands) => self.resolve_all(operands.as_mut())?,
            Form::Arithmetic(first, rest) => self.resolve_run(first, rest)?,
            Form::Comparison(first, rest) => self.resolve_run(first, rest)?,
            Form::Slice(sequence, bounds) => {
                self.resolve_all([&mut **sequence].into_iter().chain(bounds.iter_mut().flatten()))?
            }
        };
        if height < HIGHEST { Ok(height + 1) } else { Err(Problem::too_deep(&expression.span)) }
    }

    /// Resolves clauses, and leaves their variables in scope.
    pub fn bind(&mut self, clauses: &mut [Clause]) -> Result<usize> {
        let mut height = 0;
        for clause in clauses {
            match clause {
                Clause::If(condition) => _ = self.resolve(condition)?,
                Clause::For { names, source } => {
                    height += self.resolve(source)?;
                    self.variables.extend_from_slice(names);
                }
            }
        }
        Ok(height)
    }

    fn resolve_all<'e>(&mut self, expressions: impl IntoIterator<Item = &'e mut Expression>) -> Result<usize> {
        expressions.into_iter().try_fold(0, |height, expression| Ok(self.resolve(expression)?.max(height)))
    }

    fn resolve_run<T>(&mut self, first: &mut Expression, rest: &mut [(T, Expression)]) -> Result<usize> {
        self.resolve_all([first].into_iter().chain(rest.iter_mut().map(|(_, operand)| operand)))
    }

    fn meaning(&mut self, name: &str, span: &Span, arguments: Option<Vec<Expression>>) -> Result<(Form, usize)> {
        let called = arguments.is_some();
        if !called && let Some(slot) = self.variables.iter().rposition(|variable| variable == name) {
            return Ok((Form::Variable(slot), 0));
        }
        if !called && let Some(player) = player_named(name) {
            return Ok((Form::Constant(Value::Player(player)), 0));
        }
        let mut arguments = arguments.unwrap_or_default();
        let meaning = match (self.library.key_of(name, self.file), Function::named(name), BuiltIn::named(name)) {
            (Some(key), ..) => {
                self.named.insert(key.clone());
                self.library.meaning(&key, span)?
            }
            (_, Some(function), _) => return self.call(function, span, called.then_some(arguments)),
            (.., Some(game)) => Meaning::Game(Maker::BuiltIn(game)),
            _ => return Err(self.unknown(name, span)),
        };
        let parameters = match &meaning {
            Meaning::Game(maker) => maker.parameters(),
            Meaning::Helper(helper) => helper.parameters.iter().map(String::as_str).collect(),
            Meaning::Awaited => vec![""; arguments.len()],
        };
        if parameters.len() != arguments.len() {
            let list = if parameters.is_empty() { String::new() } else { format!("({})", parameters.join(", ")) };
            return Err(Problem::invalid(span, phrase!(FormulaArguments, name, usage = format!("{name}{list}"))));
        }
        let height = self.resolve_all(&mut arguments)?;
        match meaning {
            Meaning::Game(maker) => Ok((Form::Game(maker, arguments), height)),
            Meaning::Helper(helper) => self.helper(helper, span, arguments, height),
            // The library compiles this formula again when the name has its meaning.
            Meaning::Awaited => Ok((Form::List(arguments), height)),
        }
    }

    fn call(&mut self, function: Function, span: &Span, arguments: Option<Vec<Expression>>) -> Result<(Form, usize)> {
        let (name, usage) = (function.name(), || function.usage());
        self.note_solver(function.solves().then_some(name), span)?;
        let mut arguments =
            arguments.ok_or_else(|| Problem::invalid(span, phrase!(FormulaUncalled, name, usage = usage())))?;
        if !function.takes(arguments.len()) {
            return Err(Problem::invalid(span, phrase!(FormulaArguments, name, usage = usage())));
        }
        let height = self.resolve_all(&mut arguments)?;
        Ok((Form::Call(function, arguments), height))
    }

    fn helper(
        &mut self,
        helper: Arc<Helper>,
        span: &Span,
        arguments: Vec<Expression>,
        height: usize,
    ) -> Result<(Form, usize)> {
        self.note_solver(helper.solver, span)?;
        let height = height + helper.height;
        Ok((Form::Helper(helper, arguments), height))
    }

    fn note_solver(&mut self, solver: Option<&'static str>, span: &Span) -> Result<()> {
        self.solver = self.solver.or(solver);
        match solver.filter(|_| self.file.is_some()) {
            Some(name) => Err(Problem::invalid(span, phrase!(GameCallsSolver, name))),
            None => Ok(()),
        }
    }

    fn unknown(&self, name: &str, span: &Span) -> Box<Problem> {
        if let Some(advice) = python::instead_of_name(name) {
            return Problem::invalid(span, advice);
        }
        let variables = self.variables.iter().map(String::as_str);
        let known =
            variables.chain(["first", "second", "True", "False"]).chain(Function::names().map(|name| name as _));
        Problem::invalid(
            span,
            suggesting(phrase!(FormulaUnknownName, name), name, known.chain(self.library.names(self.file))),
        )
    }
}
