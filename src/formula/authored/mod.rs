//! A game that an author defined with formulas: its rules here, and how it looks and speaks beside them.

mod fixed;
mod gesture;
mod named_heaps;
mod network;
mod pieces;
mod presenting;
mod stage;
mod wording;

use super::compiled::{self, Given, Key, Variable};
use super::{Definition, Evaluator, Formula, Moves, Role, Traits, Value};
use crate::diagnostic::{self, At, Code, Problem, Span};
use crate::engine::{
    Analysis, Budget, Ending, Error, Flow, Nature, Notes, Origin, Outcome, Position, Result, Rules, Solver, State,
    Theory, Visit, heaps,
};
use crate::words::{Phrase, phrase};
use std::sync::Arc;

pub struct Authored {
    pub name: String,
    pub definition: Arc<Definition<Formula>>,
    pub arguments: Vec<Value>,
    /// The same for every game that is made of this definition and these arguments.
    pub fingerprint: u128,
}

/// The file's formulas, at one state.
#[derive(Clone, Copy)]
struct Inquiry<'a> {
    game: &'a Authored,
    state: State<'a>,
    budget: &'a Budget,
}

impl Authored {
    pub fn traits(&self) -> &Traits {
        &self.definition.traits
    }

    pub fn formula(&self, role: Role) -> Option<&Formula> {
        self.definition.formulas.get(&role)
    }

    fn has(&self, role: Role) -> bool {
        self.formula(role).is_some()
    }

    pub fn moves_formula(&self) -> &Formula {
        &self.definition.formulas[&Role::Moves]
    }

    fn at<'a>(&'a self, state: State<'a>, budget: &'a Budget) -> Inquiry<'a> {
        Inquiry { game: self, state, budget }
    }
}

impl<'a> Inquiry<'a> {
    /// At the target of a move.
    fn after(self, position: &'a [u64]) -> Self {
        let turn = if self.game.traits().players.is_some() { self.state.turn.other() } else { self.state.turn };
        Self { state: State { position, turn }, ..self }
    }

    /// Those that the formula for `role` starts with.
    fn variables(self, role: Role) -> impl Iterator<Item = Variable> {
        let traits = self.game.traits();
        let is_of_one_heap = traits.style == Moves::ByHeap && role == Role::Moves;
        let turn = traits.players.is_some().then_some(Variable::Fixed(Value::Integer(self.state.turn as i64)));
        let state = [if is_of_one_heap { Variable::Heap } else { Variable::Position }].into_iter().chain(turn);
        self.game.arguments.iter().cloned().map(Variable::Fixed).chain(state.filter(move |_| role != Role::Start))
    }

    fn evaluating<T>(self, role: Role, work: impl FnOnce(&mut Evaluator) -> diagnostic::Result<T>) -> Result<T> {
        let position = self.state.position;
        self.budget.charge(4 + position.len() as u64 / 4)?;
        let mut solver = Solver::new(self.budget);
        let mut evaluator = Evaluator::new(&mut solver, None);
        evaluator.variables.extend(self.variables(role).map(|variable| match variable {
            Variable::Fixed(value) => value,
            Variable::Position => Value::of_numbers(position),
            Variable::Heap => Value::Integer(position[0] as i64),
        }));
        work(&mut evaluator).map_err(|problem| self.blame(*problem))
    }

    fn key(self, role: Role) -> Key {
        Key { game: self.game.fingerprint, role, length: self.state.position.len(), turn: self.state.turn }
    }

    /// Reads the answer of a formula, if it has been asked so often that it was compiled.
    fn run<T>(self, role: Role, read: impl FnOnce(&Given) -> T) -> Result<Option<T>> {
        compiled::run(self.key(role), self.state.position, self.budget, read)
    }

    /// Like `ask`, for a formula that may be compiled.
    fn ask_often<T>(self, role: Role, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
        let before = self.budget.left();
        let answer = self.ask(role, read)?;
        if let Some(formula) = self.game.formula(role) {
            let (steps, shelf) = (before - self.budget.left(), &self.game.definition.shelf);
            compiled::note(self.key(role), steps, formula, self.variables(role), shelf, self.budget);
        }
        Ok(answer)
    }

    /// Evaluates a formula and reads the result; `None` if the file has no such key.
    fn ask<T>(self, role: Role, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
        let Some(formula) = self.game.formula(role) else { return Ok(None) };
        self.evaluating(role, |evaluator| read(evaluator.evaluate(formula)?).at(formula.span())).map(Some)
    }

    /// Like `ask`, for what keeps nothing of the value: the memory of its lists is given back.
    fn glance<T>(self, role: Role, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
        self.budget.lending(|| self.ask(role, read)).map(|(answer, _)| answer)
    }

    fn holds(self, role: Role) -> Result<Option<bool>> {
        if !self.game.has(role) {
            return Ok(None);
        }
        match self.run(role, Given::truth)? {
            None => self.ask_often(role, |value| value.boolean()),
            truth => Ok(truth),
        }
    }

    fn position(self) -> Phrase {
        let position = format!("{:?}", self.state.position);
        match &self.game.traits().players {
            Some(players) => phrase!(PositionAndTurn, position, side = players[self.state.turn as usize].as_str()),
            None => phrase!(Verbatim, text = position),
        }
    }

    /// A fault at this place in the file, with the position that shows it.
    fn fault(self, span: &Span, cause: Phrase) -> Error {
        let game = self.game.name.as_str();
        let origin = Origin { game: game.to_owned(), span: span.clone() };
        Error::invalid(phrase!(GameFailsAt, game, position = self.position(), cause)).within(Some(origin))
    }

    /// Where the first of these keys stands that the file has.
    fn span_of(self, roles: &[Role]) -> &'a Span {
        roles.iter().find_map(|&role| self.game.formula(role)).unwrap_or(self.game.moves_formula()).span()
    }

    fn blame(self, problem: Problem) -> Error {
        match problem.code == Code::Invalid && problem.origin.is_none() {
            true => self.fault(&problem.span, problem.message),
            false => problem.into_error(),
        }
    }

    /// Visits each list that the `moves` formula gives.
    fn listed(self, visit: Visit) -> Flow {
        if let Some(visited) = self.run(Role::Moves, |given| given.lists().try_for_each(&mut *visit))? {
            return visited;
        }
        let (span, budget) = (self.game.moves_formula().span(), self.budget);
        let read = |value| match value {
            Value::List(lists) => Ok(lists),
            other => Err(other.is_not(phrase!(KindPositions))),
        };
        let (lists, _loan) = budget.lending(|| self.ask_often(Role::Moves, read))?;
        lists
            .iter()
            .flat_map(|lists| lists.items())
            .try_for_each(|list| visit(&list.naturals(budget).at(span).map_err(|problem| self.blame(*problem))?))
    }
}

impl Rules for Authored {
    fn nature(&self) -> Nature {
        let ending = match (self.has(Role::Result), self.has(Role::MoverWins)) {
            (true, _) => Ending::Judged,
            (_, true) => Ending::Scored,
            _ => Ending::LastMove,
        };
        Nature { has_sides: self.traits().players.is_some(), may_loop: self.traits().may_loop, ending }
    }

    fn normalize(&self, position: &mut Position) {
        match self.traits().style {
            Moves::Ordered => {}
            Moves::Unordered => position.sort_unstable(),
            Moves::ByHeap => heaps::normalize(position),
        }
    }

    fn check(&self, state: State, budget: &Budget) -> Result<()> {
        let inquiry = self.at(state, budget);
        match inquiry.holds(Role::Valid)? {
            Some(false) => {
                Err(Error::invalid(phrase!(GameRefuses, game = self.name.as_str(), position = inquiry.position())))
            }
            _ => Ok(()),
        }
    }

    fn moves(&self, state: State, budget: &Budget, visit: Visit) -> Flow {
        let inquiry = self.at(state, budget);
        if inquiry.holds(Role::Over)? == Some(true) {
            return Ok(());
        }
        if self.traits().style == Moves::ByHeap {
            return heaps::sum_moves(state.position, visit, &mut |heap, replace: Visit| {
                self.at(State { position: &[heap], ..state }, budget).listed(replace)
            });
        }
        if self.traits().style == Moves::Ordered && !self.has(Role::Valid) {
            return inquiry.listed(visit);
        }
        let mut sorted = Position::new();
        inquiry.listed(&mut |listed| {
            let mut target = listed;
            if self.traits().style == Moves::Unordered {
                target.clone_into(&mut sorted);
                sorted.sort_unstable();
                target = &sorted;
            }
            if inquiry.after(target).holds(Role::Valid)? == Some(false) {
                let cause = phrase!(GameLeavesValid, target = format!("{target:?}"));
                return Err(inquiry.fault(self.moves_formula().span(), cause).into());
            }
            visit(target)
        })
    }

    fn outcome(&self, finished: State, budget: &Budget) -> Result<Outcome> {
        let inquiry = self.at(finished, budget);
        let result = match inquiry.run(Role::Result, Given::outcome)? {
            Some(outcome) => outcome,
            None => inquiry.ask_often(Role::Result, |value| match value {
                Value::Outcome(outcome) => Ok(outcome),
                other => Err(other.is_not(phrase!(KindOutcome))),
            })?,
        };
        Ok(result.unwrap_or(Outcome::decisive(inquiry.holds(Role::MoverWins)? == Some(true))))
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin { game: self.name.clone(), span: self.moves_formula().span().clone() })
    }
}

impl Analysis for Authored {
    /// Nothing bounds an author's game. For few stones this is a guess, large enough that it only
    /// lets a theorem try search, which can give up.
    fn size_bound(&self, position: &[u64]) -> u64 {
        let few_stones = position.iter().all(|&heap| heap <= 60) && position.iter().sum::<u64>() <= 60;
        if few_stones { 1_000_000_000 } else { u64::MAX }
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        (self.is_sum_of_heaps() && !misere).then_some(self)
    }

    /// `over` looks at all the heaps at once.
    fn is_sum_of_heaps(&self) -> bool {
        self.traits().style == Moves::ByHeap && self.nature().has_nim_values() && !self.has(Role::Over)
    }
}

impl Theory for Authored {
    fn grundy(&self, position: &[u64], notes: &mut Notes) -> Result<Option<u64>> {
        heaps::sum_grundy(self, position, notes).map(Some)
    }
}
