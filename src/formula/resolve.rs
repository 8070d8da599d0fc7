//! Gives each name in a formula its meaning: a variable, an outcome, a function, a helper or a game.

use super::maker::Maker;
use super::syntax::{Clause, Expression, Form, Meaning, Name, Segment};
use super::{Function, Library, Value, outcome_named, python};
use crate::diagnostic::{Problem, Result, Span, suggesting};
use crate::engine::games::BuiltIn;
use crate::words::phrase;

/// Helpers can wrap a list in lists far deeper than any one formula does, and values are walked by recursion.
const HIGHEST: usize = 20_000;

pub struct Scope<'a> {
    pub variables: Vec<String>,
    library: &'a Library,
    /// The game in whose file the formula stands. Its rules may not ask who wins.
    file: Option<&'a str>,
    /// The first function that has been named, itself or through a helper, that solves a game.
    pub solver: Option<&'static str>,
    /// A bound on how much deeper the values of what has been resolved nest than their variables do.
    pub height: usize,
}

impl<'a> Scope<'a> {
    pub fn new(variables: &[String], library: &'a Library, file: Option<&'a str>) -> Self {
        Self { variables: variables.to_vec(), library, file, solver: None, height: 0 }
    }

    pub fn resolve(&mut self, written: &Expression<Name>) -> Result<Expression> {
        let siblings = std::mem::take(&mut self.height);
        let form = self.form(&written.form)?;
        if self.height >= HIGHEST {
            return Err(Problem::too_deep(&written.span));
        }
        self.height = siblings.max(self.height + 1);
        Ok(Expression { form, span: written.span.clone() })
    }

    /// Resolves clauses, and leaves their variables in scope.
    pub fn bind(&mut self, written: &[Clause<Name>]) -> Result<Vec<Clause>> {
        let mut clauses = Vec::new();
        for clause in written {
            let outer = self.height;
            clauses.push(match clause {
                Clause::If(condition) => Clause::If(self.resolve(condition).inspect(|_| self.height = outer)?),
                Clause::For { names, source } => Clause::For { names: names.clone(), source: self.stacked(source)? },
            });
            self.variables.extend_from_slice(clause.names());
        }
        Ok(clauses)
    }

    fn form(&mut self, written: &Form<Name>) -> Result<Form> {
        Ok(match written {
            Form::Constant(value) => Form::Constant(value.clone()),
            Form::Named(name, arguments) => self.named(name, arguments)?,
            Form::List(items) => Form::List(self.each(items)?),
            Form::Comprehension { item, clauses, lazy } => {
                let outer = self.variables.len();
                let (clauses, item) = (self.bind(clauses)?, Box::new(self.stacked(item)?));
                self.variables.truncate(outer);
                Form::Comprehension { item, clauses, lazy: *lazy }
            }
            Form::Format(segments) => {
                let segment =
                    |Segment { value, forms }: &_| Ok(Segment { value: self.resolve(value)?, forms: forms.clone() });
                Form::Format(segments.iter().map(segment).collect::<Result<_>>()?)
            }
            Form::Not(operand) => Form::Not(self.boxed(operand)?),
            Form::Signed { negative, operand } => Form::Signed { negative: *negative, operand: self.boxed(operand)? },
            Form::Arithmetic(first, rest) => Form::Arithmetic(self.boxed(first)?, self.run(rest)?),
            Form::Comparison(first, rest) => Form::Comparison(self.boxed(first)?, self.run(rest)?),
            Form::Logic { stops_at, operands } => Form::Logic { stops_at: *stops_at, operands: self.each(operands)? },
            Form::Conditional(parts) => Form::Conditional(Box::new([
                self.resolve(&parts[0])?,
                self.resolve(&parts[1])?,
                self.resolve(&parts[2])?,
            ])),
            Form::Index(parts) => Form::Index(Box::new([self.resolve(&parts[0])?, self.resolve(&parts[1])?])),
            Form::Slice(whole, written) => {
                let (whole, mut bounds) = (self.boxed(whole)?, Box::new([None, None, None]));
                for (bound, written) in bounds.iter_mut().zip(written.iter()) {
                    *bound = written.as_ref().map(|written| self.resolve(written)).transpose()?;
                }
                Form::Slice(whole, bounds)
            }
        })
    }

    /// For what may be built from the values before it, so that the heights add up.
    fn stacked(&mut self, written: &Expression<Name>) -> Result<Expression> {
        let below = std::mem::take(&mut self.height);
        self.resolve(written).inspect(|_| self.height += below)
    }

    fn boxed(&mut self, written: &Expression<Name>) -> Result<Box<Expression>> {
        self.resolve(written).map(Box::new)
    }

    fn each(&mut self, written: &[Expression<Name>]) -> Result<Vec<Expression>> {
        written.iter().map(|written| self.resolve(written)).collect()
    }

    fn run<T: Copy>(&mut self, written: &[(T, Expression<Name>)]) -> Result<Vec<(T, Expression)>> {
        written.iter().map(|(operator, operand)| Ok((*operator, self.resolve(operand)?))).collect()
    }

    fn named(&mut self, name: &Name, arguments: &[Expression<Name>]) -> Result<Form> {
        let (text, span) = (name.text.as_str(), &name.span);
        if let Some(slot) = self.variables.iter().rposition(|variable| variable == text).filter(|_| !name.is_called) {
            return Ok(Form::Named(Meaning::Variable(slot), Vec::new()));
        }
        let meaning = if let Some(key) = self.library.key_of(text, self.file) {
            self.library.meaning(&key, span)?
        } else if let Some(outcome) = outcome_named(text).filter(|_| !name.is_called) {
            return Ok(Form::Constant(Value::Outcome(outcome)));
        } else if let Some(function) = Function::named(text) {
            Meaning::Function(function)
        } else {
            Meaning::Game(Maker::BuiltIn(BuiltIn::named(text).ok_or_else(|| self.unknown(text, span))?))
        };
        self.note_solver(&meaning, span)?;
        check_arguments(name, &meaning, arguments.len())?;
        let arguments = self.each(arguments)?;
        if let Meaning::Helper(helper) = &meaning {
            self.height += helper.height;
        }
        Ok(Form::Named(meaning, arguments))
    }

    fn note_solver(&mut self, meaning: &Meaning, span: &Span) -> Result<()> {
        let solver = match meaning {
            Meaning::Function(function) => function.solves().then(|| function.name()),
            Meaning::Helper(helper) => helper.solver,
            Meaning::Variable(_) | Meaning::Game(_) => None,
        };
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
        let constants = ["first", "second", "draw", "True", "False"];
        let known = variables.chain(constants).chain(Function::names().map(|name| name as _));
        let message = phrase!(FormulaUnknownName, name);
        let help = match name {
            _ if self.file.is_none() => None,
            "turn" | "player" => Some(phrase!(TurnUnknown, name)),
            "p" => Some(phrase!(PositionUnknown)),
            _ if self.variables.iter().any(|variable| variable == "places") && name.len() == 1 => {
                Some(phrase!(MoveVariableUnknown))
            }
            _ => None,
        };
        match help {
            Some(help) => Problem::invalid(span, message).help(help),
            None => Problem::invalid(span, suggesting(message, name, known.chain(self.library.names(self.file)))),
        }
    }
}

fn check_arguments(Name { text, span, is_called }: &Name, meaning: &Meaning, given: usize) -> Result<()> {
    let name = text.as_str();
    let parameters = match meaning {
        Meaning::Function(function) if !is_called => {
            return Err(Problem::invalid(span, phrase!(FormulaUncalled, name, usage = function.usage())));
        }
        Meaning::Function(function) if !function.takes(given) => {
            return Err(Problem::invalid(span, phrase!(FormulaArguments, name, usage = function.usage())));
        }
        Meaning::Function(_) | Meaning::Variable(_) => return Ok(()),
        Meaning::Helper(helper) => helper.parameters.iter().map(String::as_str).collect(),
        Meaning::Game(maker) => maker.parameters(),
    };
    if parameters.len() == given {
        return Ok(());
    }
    let usage = crate::engine::games::call(name, parameters.into_iter().map(str::to_owned));
    Err(Problem::invalid(span, phrase!(FormulaArguments, name, usage)))
}
