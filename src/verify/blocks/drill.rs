//! Answers every question that a drill may put.

use super::Trial;
use super::answer::{Question, value_of};
use crate::diagnostic::{At, Problem, Result};
use crate::engine::{self, Error};
use crate::formula::{Evaluator, Formula, Value};
use crate::lesson::blocks::drill as written;
use crate::lesson::blocks::puzzle::Ask;
use crate::verify::explain::Analysis;
use crate::verify::graph::Graph;
use crate::words::phrase;
use std::collections::BTreeSet;

const MOST_POSITIONS: usize = 100_000;

pub struct Drill {
    pub ask: Ask,
    /// At least one.
    pub questions: Vec<Question>,
    /// `None` for Nim, for questions that need no moves, and past the limit.
    pub graph: Option<Graph>,
}

pub fn judge(drill: &written::Drill, trial: &mut Trial) -> Result<Drill> {
    let (game, ask, budget) = (trial.game()?, drill.ask, trial.solver.budget());
    let formula = Formula::compile(&drill.from, &[], trial.library)?;
    let span = formula.span();
    let listed = match Evaluator::new(&mut trial.solver, Some(&game)).evaluate_shown(&formula)? {
        Value::List(list) if list.len() > MOST_POSITIONS => {
            Err(Error::limit(phrase!(LimitDrill, limit = MOST_POSITIONS)))
        }
        Value::List(list) => list.items().map(|item| game.position(item.naturals(budget)?, budget)).collect(),
        other => Err(other.is_not(phrase!(KindPositions))),
    };
    let positions: BTreeSet<_> = listed.at(span)?;
    if positions.is_empty() {
        return Err(Problem::invalid(span, phrase!(NoCases)));
    }

    let mut question = |position: &Vec<u64>| -> engine::Result<Question> {
        let value = value_of(ask, &game, position, &mut trial.solver)?;
        let mut analysis = ask.is_played().then(|| Analysis::of(&game, position, &mut trial.solver)).transpose()?;
        // A drill for moves cannot do without them, so here the limit is an error.
        if let Some(analysis) = analysis.as_mut().filter(|analysis| value.is_none() && analysis.winning_moves.is_none())
        {
            analysis.winning_moves = Some(trial.solver.winning_moves(&game, position)?);
        }
        let mut moves = analysis.iter().flat_map(|analysis| analysis.winning_moves.iter().flatten());
        moves.try_for_each(|target| budget.show_position(target))?;
        Ok(Question { position: position.clone(), value, analysis })
    };
    let questions = positions.iter().map(&mut question).collect::<engine::Result<_>>().at(span)?;
    let graph = if ask.is_played() { Graph::for_practice(&game, positions.iter()).at(span)? } else { None };
    Ok(Drill { ask, questions, graph })
}
