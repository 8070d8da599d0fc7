//! Works a formula out at every position at once. It mirrors the evaluator, to which it leaves all that is constant.

mod functions;
mod lists;
mod moves;
mod operators;

use super::obstacle::{Halt, Place, Step};
use super::space::{Set, Space, Unknown};
use super::term::Term;
use crate::diagnostic::{Code, NESTING};
use crate::engine::{self, Error, ErrorKind, Game, Origin, Solver};
use crate::formula::syntax::{Clause, Expression, Form, Meaning};
use crate::formula::{COURSE_HELPERS, Evaluator, Formula, Helper, Value};
use crate::words::phrase;

/// Bounds the stack, through helpers and games that call one another.
const DEEPEST: usize = 600;

pub struct Translator<'a, 'b> {
    pub space: &'a Space<'b>,
    solver: &'a mut Solver<'b>,
    /// The conditions under which the evaluator comes to the part in hand.
    guards: Vec<Set>,
    /// How many choices are open.
    choices: usize,
    /// Positions at which the evaluator may fail. Everywhere else it gives the term's value.
    faults: Vec<Set>,
    depth: usize,
}

/// What a formula sees.
#[derive(Clone)]
pub struct Frame {
    variables: Vec<Term>,
    source: Source,
    /// The one that it means when it names none.
    game: Option<Game>,
}

#[derive(Clone, PartialEq)]
enum Source {
    Rule,
    /// Of a game, or of the course's helpers.
    File(String),
    /// A built-in game's own, whose arithmetic cannot overflow.
    Outline,
}

impl Frame {
    pub fn of_rule(position: Term, game: &Game) -> Self {
        Self { variables: vec![position], source: Source::Rule, game: Some(game.clone()) }
    }

    fn place(&self, expression: &Expression) -> Option<Place> {
        let span = expression.span.clone();
        match &self.source {
            Source::Rule => Some(Place::InRule(span)),
            Source::File(game) => Some(Place::InFile(Origin { game: game.clone(), span })),
            Source::Outline => None,
        }
    }

    fn is_constant(&self, expression: &Expression) -> bool {
        !expression.reads(&mut |slot| self.variables.get(slot).is_some_and(|own| own.known().is_none()))
    }
}

/// What the engine refuses, the evaluator fails on.
fn failing<T>(result: engine::Result<T>) -> Step<T> {
    result.map_err(|error| if error.kind() == ErrorKind::Invalid { Halt::Fails } else { Halt::Engine(error) })
}

impl<'a, 'b> Translator<'a, 'b> {
    pub fn new(space: &'a Space<'b>, solver: &'a mut Solver<'b>) -> Self {
        Self { space, solver, guards: Vec::new(), choices: 0, faults: Vec::new(), depth: 0 }
    }

    /// The positions at which what has been translated since the last call may fail, in several sets.
    pub fn take_faults(&mut self) -> Vec<Set> {
        std::mem::take(&mut self.faults)
    }

    /// Where a formula is true.
    pub fn holds(&mut self, formula: &Formula, frame: &Frame) -> Step<Set> {
        let everywhere = self.space.constant(true);
        self.truth_under(&everywhere, formula.tree(), frame)
    }

    /// `None` if the formula fails everywhere.
    #[cfg(test)]
    pub fn term(&mut self, formula: &Formula, frame: &Frame) -> Step<Option<Term>> {
        self.under(&self.space.constant(true), |this| this.value(formula.tree(), frame))
    }

    /// Does what the evaluator does only under a condition. `None` if it never does, or always fails there.
    fn under<T>(&mut self, condition: &Set, work: impl FnOnce(&mut Self) -> Step<T>) -> Step<Option<T>> {
        if condition.is_empty() {
            return Ok(None);
        }
        self.guards.push(condition.clone());
        let done = match work(self) {
            Err(Halt::Fails) => self.fault(&self.space.constant(true)).map(|()| None),
            done => done.map(Some),
        };
        self.guards.pop();
        done
    }

    /// Notes that the evaluator fails, if it comes here within this set.
    fn fault(&mut self, set: &Set) -> Step<()> {
        let fault = self.witnessed(set, 0, 0)?;
        self.faults.extend((!fault.is_empty()).then_some(fault));
        Ok(())
    }

    /// Where a set and the guards from `guards` on hold together, for some values of the choices from `choices` on.
    fn witnessed(&self, set: &Set, guards: usize, choices: usize) -> Step<Set> {
        if set.is_empty() {
            return Ok(set.clone());
        }
        let guard = self.space.all(&self.guards[guards..])?;
        if choices == self.choices {
            return Ok(self.space.and(&guard, set)?);
        }
        Ok(self.space.exists(&guard, set, |unknown| matches!(unknown, Unknown::Choice(depth) if depth >= choices))?)
    }

    fn deeper<T>(&mut self, at: &Expression, frame: &Frame, work: impl FnOnce(&mut Self) -> Step<T>) -> Step<T> {
        if self.depth >= DEEPEST {
            return Err(Error::limit(phrase!(LimitNesting, limit = NESTING)).into());
        }
        self.depth += 1;
        let done = work(self);
        self.depth -= 1;
        done.map_err(|halt| halt.at(|| frame.place(at)))
    }

    /// The evaluator's value, if it is the same at every position.
    fn constant(&mut self, expression: &Expression, frame: &Frame) -> Step<Option<Value>> {
        // Looking through it takes time in proportion to its text.
        self.space.budget.charge(2 + (frame.variables.len() + expression.span.len() / 4) as u64 / 4)?;
        if !frame.is_constant(expression) {
            return Ok(None);
        }
        let mut evaluator = Evaluator::new(self.solver, frame.game.as_ref());
        let unread = Value::Integer(0);
        evaluator.variables = frame.variables.iter().map(|own| own.known().unwrap_or(&unread).clone()).collect();
        match evaluator.value(expression) {
            Ok(value) => Ok(Some(value)),
            Err(problem) if problem.code == Code::Invalid => Err(Halt::Fails),
            Err(problem) => Err(problem.into_error().into()),
        }
    }

    fn value(&mut self, expression: &Expression, frame: &Frame) -> Step<Term> {
        match self.constant(expression, frame)? {
            Some(value) => Ok(Term::Known(value)),
            None => self.deeper(expression, frame, |this| this.work_out(expression, frame)),
        }
    }

    fn values(&mut self, expressions: &[Expression], frame: &Frame) -> Step<Vec<Term>> {
        expressions.iter().map(|expression| self.value(expression, frame)).collect()
    }

    fn truth(&mut self, expression: &Expression, frame: &Frame) -> Step<Set> {
        self.value(expression, frame)?.truth(self.space).map_err(|halt| halt.at(|| frame.place(expression)))
    }

    /// Outside the condition it may be anything.
    fn truth_under(&mut self, condition: &Set, expression: &Expression, frame: &Frame) -> Step<Set> {
        Ok(self.under(condition, |this| this.truth(expression, frame))?.unwrap_or(self.space.constant(false)))
    }

    fn frame_of(&mut self, helper: &Helper, arguments: &[Expression], frame: &Frame) -> Step<Frame> {
        let mut variables = frame.variables[..helper.inherited.unwrap_or(0)].to_vec();
        variables.extend(self.values(arguments, frame)?);
        let source = helper.inherited.map_or_else(|| Source::File(COURSE_HELPERS.to_owned()), |_| frame.source.clone());
        Ok(Frame { variables, source, game: frame.game.clone() })
    }

    fn work_out(&mut self, expression: &Expression, frame: &Frame) -> Step<Term> {
        let space = self.space;
        match &expression.form {
            Form::Constant(value) => Ok(Term::Known(value.clone())),
            Form::Named(Meaning::Variable(slot), _) => Ok(frame.variables[*slot].clone()),
            Form::Named(Meaning::Function(function), arguments) => self.call(*function, arguments, frame),
            Form::Named(Meaning::Helper(helper), arguments) => {
                let frame = self.frame_of(helper, arguments, frame)?;
                self.value(&helper.body, &frame)
            }
            Form::Named(Meaning::Game(maker), arguments) => {
                let arguments = self.values(arguments, frame)?;
                let known = arguments.iter().map(|argument| argument.known().cloned()).collect::<Option<_>>();
                let known = known.ok_or_else(|| Halt::beyond(phrase!(BeyondText)))?;
                Ok(Term::Known(Value::Game(failing(maker.make(known, space.budget))?)))
            }
            Form::Format(_) => Err(Halt::beyond(phrase!(BeyondText))),
            Form::List(items) => self.values(items, frame).map(Term::list),
            Form::Comprehension { .. } => self.fixed_list(expression, frame),
            Form::Not(operand) => Ok(space.not(&self.truth(operand, frame)?)?.into()),
            Form::Signed { negative, operand } => {
                let number = self.value(operand, frame)?.number(space)?;
                self.checked(number.times(space, if *negative { -1 } else { 1 })?, frame)
            }
            Form::Arithmetic(first, rest) => {
                rest.iter().try_fold(self.value(first, frame)?, |left, (operator, right)| {
                    let right = self.value(right, frame)?;
                    self.apply(*operator, &left, &right, frame)
                })
            }
            Form::Comparison(first, rest) => self.compare(first, rest, frame).map(Term::from),
            Form::Logic { stops_at, operands } => {
                let mut goes_on = space.constant(true);
                for operand in operands {
                    let truth = self.truth_under(&goes_on, operand, frame)?;
                    goes_on = if *stops_at { space.without(&goes_on, &truth) } else { space.and(&goes_on, &truth) }?;
                }
                Ok(if *stops_at { space.not(&goes_on)? } else { goes_on }.into())
            }
            Form::Conditional(parts) => {
                let [value, condition, otherwise] = &**parts;
                let condition = self.truth(condition, frame)?;
                let value = self.under(&condition, |this| this.value(value, frame))?;
                match (value, self.under(&space.not(&condition)?, |this| this.value(otherwise, frame))?) {
                    (Some(value), Some(otherwise)) => value.within(space, &condition, &otherwise),
                    (value, otherwise) => value.or(otherwise).ok_or(Halt::Fails),
                }
            }
            Form::Index(parts) => {
                let mut cases = self.indexed(parts, frame)?.into_iter();
                let (_, first) = cases.next().ok_or(Halt::Fails)?;
                cases.try_fold(first, |others, (set, item)| item.within(space, &set, &others))
            }
            Form::Slice(whole, bounds) => self.slice(whole, bounds, frame),
        }
    }

    /// Runs `step` in each case of a comprehension, under the guards that make it one.
    fn each_case(
        &mut self,
        clauses: &[Clause],
        frame: &Frame,
        reach: lists::Reach,
        step: &mut dyn FnMut(&mut Self, &Frame) -> Step<()>,
    ) -> Step<()> {
        match clauses {
            [] => step(self, frame),
            [Clause::If(condition), rest @ ..] => self.deeper(condition, frame, |this| {
                let condition = this.truth(condition, frame)?;
                this.under(&condition, |this| this.each_case(rest, frame, reach, step)).map(drop)
            }),
            [Clause::For { names, source }, rest @ ..] => self.each(source, frame, reach, &mut |this, item| {
                let (mut inner, parts) =
                    (frame.clone(), if names.len() == 1 { vec![item] } else { item.items(this.space)? });
                if parts.len() != names.len() {
                    return Err(Halt::Fails);
                }
                this.space.budget.charge(4 + inner.variables.len() as u64)?;
                inner.variables.extend(parts);
                this.each_case(rest, &inner, reach, step)
            }),
        }
    }
}
