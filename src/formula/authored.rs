//! Plays a game that an author defined with formulas.

use super::{Definition, Drawing, Evaluator, Formula, Moves, Value};
use crate::diagnostic::{At, Code, Problem};
use crate::engine::{
    Action, Budget, Error, Flow, Notes, Origin, Position, Result, Rules, Shape, Solver, Theory, Visit, heaps,
};
use crate::words::{Phrase, phrase};
use std::sync::Arc;

pub struct Authored {
    pub name: String,
    pub definition: Arc<Definition<Formula>>,
    pub arguments: Vec<Value>,
}

impl Authored {
    /// Evaluates one of the file's formulas at a position, and reads the result.
    fn ask<T>(
        &self,
        formula: &Formula,
        position: &[u64],
        budget: &Budget,
        read: impl FnOnce(Value) -> Result<T>,
    ) -> Result<T> {
        let of_one_heap = self.definition.style == Moves::ByHeap && std::ptr::eq(formula, &self.definition.moves);
        let subject = if of_one_heap { Value::Integer(position[0] as i64) } else { Value::of_position(position) };
        budget.charge(4 + position.len() as u64 / 4)?;
        let mut solver = Solver::new(budget);
        let mut evaluator = Evaluator::new(&mut solver, None);
        evaluator.variables.extend(self.arguments.iter().cloned().chain([subject]));
        let answer = evaluator.evaluate(formula).and_then(|value| read(value).at(formula.span()));
        answer.map_err(|problem| self.fault(*problem, position))
    }

    fn fault(&self, problem: Problem, position: &[u64]) -> Error {
        if problem.code == Code::Undecided {
            return Error::limit(problem.message);
        }
        if problem.origin.is_some() {
            return Error::invalid(problem.message).within(problem.origin);
        }
        let position = format!("{position:?}");
        let message = phrase!(GameFailsAt, game = self.name.as_str(), position, cause = problem.message);
        Error::invalid(message).within(Some(Origin { game: self.name.clone(), span: problem.span }))
    }

    fn is_valid(&self, position: &[u64], budget: &Budget) -> Result<bool> {
        self.definition
            .valid
            .as_ref()
            .map_or(Ok(true), |valid| self.ask(valid, position, budget, |value| value.boolean()))
    }

    /// Visits each list that the `moves` formula gives.
    fn listed(&self, position: &[u64], budget: &Budget, visit: &mut dyn FnMut(Position) -> Flow) -> Flow {
        let (formula, before) = (&self.definition.moves, budget.lent());
        let lists = self.ask(formula, position, budget, |value| match value {
            Value::List(lists) => Ok(lists),
            other => Err(other.is_not(phrase!(KindPositions))),
        })?;
        let size = budget.lent() - before;
        let walked = lists.items().try_for_each(|list| {
            visit(list.naturals(budget).at(formula.span()).map_err(|problem| self.fault(*problem, position))?)
        });
        // These lists are dropped here; whatever the visitor borrowed is not.
        budget.repay(budget.lent() - size);
        walked
    }

    /// The author's text, with each `{parameter}` filled in.
    fn filled(&self, text: &str) -> Phrase {
        let fill =
            |text: String, (name, value): (&String, &Value)| text.replace(&format!("{{{name}}}"), &value.to_string());
        phrase!(Verbatim, text = self.definition.parameters.iter().zip(&self.arguments).fold(text.to_owned(), fill))
    }
}

impl Rules for Authored {
    fn title(&self) -> Phrase {
        self.filled(&self.definition.title)
    }

    fn rule(&self) -> Phrase {
        self.filled(self.definition.rules.as_deref().unwrap_or_default())
    }

    fn ending(&self, misere: bool) -> Phrase {
        match (self.is_scored(), misere) {
            // Only the author's own words can say how.
            (true, _) if self.definition.rules.is_some() => phrase!(Verbatim, text = ""),
            (true, _) => phrase!(EndingScored),
            (_, true) => phrase!(EndingMisere),
            _ => phrase!(EndingNormal),
        }
    }

    fn shape(&self, position: &[u64]) -> Shape {
        let are_cells = position.iter().all(|&number| number <= 1);
        match self.definition.drawing {
            Drawing::Heaps => Shape::Heaps,
            Drawing::Ring if are_cells => Shape::Ring,
            Drawing::Ring => Shape::Stacks,
            Drawing::Cells if are_cells => Shape::Cells,
            Drawing::Grid { columns } if are_cells => {
                Shape::Grid { columns: columns.unwrap_or(position.len().saturating_sub(1).isqrt() + 1) }
            }
            _ => Shape::Numbers,
        }
    }

    fn examples(&self) -> Vec<Position> {
        let cells = [9, 6, 4, 5, 8].map(|len| vec![1; len]);
        let heaps = [vec![3, 4], vec![7], vec![2, 3, 4], vec![1, 2, 3, 4], vec![4, 3], vec![12], vec![0]];
        match self.definition.drawing {
            Drawing::Heaps | Drawing::Numbers => heaps.into_iter().chain(cells).collect(),
            _ => cells.into_iter().chain(heaps).collect(),
        }
    }

    fn normalize(&self, position: &mut Position) {
        match self.definition.style {
            Moves::Ordered => {}
            Moves::Unordered => position.sort_unstable(),
            Moves::ByHeap => heaps::normalize(position),
        }
    }

    fn check(&self, position: &[u64], budget: &Budget) -> Result<()> {
        if self.is_valid(position, budget)? {
            return Ok(());
        }
        Err(Error::invalid(phrase!(GameRefuses, game = self.name.as_str(), position = format!("{position:?}"))))
    }

    fn moves(&self, position: &[u64], budget: &Budget, visit: Visit) -> Flow {
        if self.definition.style == Moves::ByHeap {
            let mut replacements = |heap, replace: Visit| self.listed(&[heap], budget, &mut |heaps| replace(&heaps));
            return heaps::sum_moves(position, visit, &mut replacements);
        }
        self.listed(position, budget, &mut |mut target| {
            self.normalize(&mut target);
            if !self.is_valid(&target, budget)? {
                let cause = phrase!(GameLeavesValid, target = format!("{target:?}"));
                return Err(self.fault(*Problem::invalid(self.definition.moves.span(), cause), position).into());
            }
            visit(&target)
        })
    }

    fn actions(&self, from: &[u64], to: &[u64]) -> Vec<Action> {
        heaps::actions_by_difference(self.shape(from), self.definition.style != Moves::Ordered, from, to)
    }

    fn is_scored(&self) -> bool {
        self.definition.mover_wins.is_some()
    }

    fn mover_wins(&self, finished: &[u64], budget: &Budget) -> Result<bool> {
        let formula = self.definition.mover_wins.as_ref();
        formula.map_or(Ok(false), |formula| self.ask(formula, finished, budget, |value| value.boolean()))
    }

    fn is_sum(&self) -> bool {
        self.definition.style == Moves::ByHeap && !self.is_scored()
    }

    /// Nothing bounds an author's game. For few stones this is a guess, large enough that it only
    /// lets a theorem try search, which can give up.
    fn size_bound(&self, position: &[u64]) -> u64 {
        let few_stones = position.iter().all(|&heap| heap <= 60) && position.iter().sum::<u64>() <= 60;
        if few_stones { 1_000_000_000 } else { u64::MAX }
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        (self.is_sum() && !misere).then_some(self)
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin { game: self.name.clone(), span: self.definition.moves.span().clone() })
    }
}

impl Theory for Authored {
    fn grundy(&self, position: &[u64], notes: &mut Notes) -> Result<Option<u64>> {
        heaps::sum_grundy(self, position, notes).map(Some)
    }
}
