//! Answers every question that a drill may put.

use super::Trial;
use super::answer::{Question, value_of};
use super::puzzle::reasons::{ALLOWANCE, Reasons};
use crate::diagnostic::{At, Problem, Result};
use crate::engine::{self, Budget, Error, Game, Position, Solver};
use crate::formula::{Evaluator, Formula, Value};
use crate::lesson::blocks::drill as written;
use crate::lesson::blocks::puzzle::Ask;
use crate::verify::explain::{Assessment, if_affordable};
use crate::verify::graph::Graph;
use crate::verify::picture::{Gallery, Picture};
use crate::words::{Phrase, phrase};
use std::collections::BTreeSet;
use std::sync::Arc;

const MOST_POSITIONS: usize = 100_000;
/// Wrong answers that get words of their own, over all its questions.
const MOST_REASONS: usize = 5_000;
/// How many questions stay on the page for readers without scripts.
const SAMPLES: usize = 3;

pub struct Drill {
    pub ask: Ask,
    /// At least one.
    pub questions: Vec<Question>,
    /// A scene for each question.
    pub gallery: Gallery,
    /// A few of the questions by their indexes, each with its position in words.
    pub samples: Vec<(usize, Phrase)>,
    /// `None` for Nim, for questions that need no moves, and past the limit.
    pub graph: Option<Arc<Graph>>,
}

pub fn judge(drill: &written::Drill, trial: &mut Trial) -> Result<Drill> {
    let (game, ask, budget) = (trial.game()?, drill.ask, trial.solver.budget());
    let formula = Formula::compile(&drill.from, &[], trial.library)?;
    let span = formula.span();
    let listed = match Evaluator::new(&mut trial.solver, Some(&game)).evaluate_shown(&formula)? {
        Value::List(list) if list.len() > MOST_POSITIONS => {
            Err(Error::limit(phrase!(LimitDrill, limit = MOST_POSITIONS)))
        }
        Value::List(list) => list.items().map(|item| item.position(&game, budget)).collect(),
        other => Err(other.is_not(phrase!(KindPositions))),
    };
    let positions: BTreeSet<_> = listed.at(span)?;
    if positions.is_empty() {
        return Err(Problem::invalid(span, phrase!(NoCases)));
    }

    answered(ask, &game, &Vec::from_iter(&positions), trial).at(span)
}

fn answered(ask: Ask, game: &Game, positions: &[&Position], trial: &mut Trial) -> engine::Result<Drill> {
    let (mut questions, mut gallery, mut samples) = (Vec::new(), Gallery::default(), Vec::new());
    for &position in positions {
        questions.push(question(ask, game, position, trial)?);
        gallery.add(if_affordable(game.scene(position, trial.looks))?.flatten(), trial.looks)?;
    }
    for index in (0..positions.len()).rev().step_by(positions.len().div_ceil(SAMPLES)) {
        samples.push((index, Picture::of(game, positions[index], trial.looks)?.caption));
    }
    add_reasons(ask, game, &mut questions);
    let graph = if ask.is_played() { trial.boards.for_practice(game, positions)? } else { None };
    Ok(Drill { ask, questions, gallery, samples, graph })
}

/// The questions that are left when the allowance is spent get only what the page can say by itself.
fn add_reasons(ask: Ask, game: &Game, questions: &mut [Question]) {
    let (budget, mut count) = (&Budget::of(ALLOWANCE), 0);
    let solver = &mut Solver::new(budget);
    for question in questions {
        // Its account tells the answer.
        question.reasons = Reasons { telling: None, ..Reasons::of(ask, game, question, solver) };
        count += question.reasons.count();
        if count >= MOST_REASONS || budget.left() == 0 {
            break;
        }
    }
}

fn question(ask: Ask, game: &Game, position: &Position, trial: &mut Trial) -> engine::Result<Question> {
    let mut question = Question::new(position.clone(), value_of(ask, game, position, &mut trial.solver)?);
    if ask.is_played() {
        let mut assessment = Assessment::of(game, position, &mut trial.solver)?;
        // A drill for moves cannot do without them, so here the limit is an error.
        if question.value.is_none() && assessment.winning_moves.is_none() {
            assessment.winning_moves = Some(trial.solver.winning_moves(game, position)?);
        }
        assessment.winning_moves.iter().flatten().try_for_each(|target| trial.solver.budget().show_position(target))?;
        question.assessment = Some(assessment);
    }
    question.explain(ask, Some(game), trial.looks)?;
    Ok(question)
}
