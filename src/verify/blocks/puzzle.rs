//! Holds a puzzle's answer, and each of its choices, to the engine.

use super::Trial;
use super::answer::{Answer, Flaw, Question, value_of};
use crate::diagnostic::{At, Problem, Result, Span};
use crate::formula::{Evaluator, Formula, Value};
use crate::lesson::blocks::puzzle::{self as written, Ask};
use crate::lesson::fields::Datum;
use crate::verify::explain::{self, Analysis};
use crate::verify::graph::Graph;
use crate::words::{Phrase, phrase};

pub struct Puzzle {
    pub ask: Ask,
    pub has_position: bool,
    pub question: Question,
    /// `None` for an open question.
    pub answer: Option<Answer>,
    pub choices: Vec<Choice>,
    /// `None` for Nim, which the page plays by itself, and past the limit.
    pub graph: Option<Graph>,
}

pub struct Choice {
    pub answer: Answer,
    pub is_right: bool,
    /// Why a move is wrong.
    pub reason: Option<Phrase>,
}

/// An answer as stated, and whether it is right.
struct Marked {
    answer: Answer,
    span: Span,
    is_right: bool,
    flaw: Option<Flaw>,
}

pub fn judge(puzzle: &written::Puzzle, trial: &mut Trial) -> Result<Puzzle> {
    let (ask, has_position) = (puzzle.ask, puzzle.position.is_some());
    let span = puzzle.position.as_ref().map_or(&trial.block.span, |written| &written.span).clone();
    if let Some(mistake) = trial.block.mistake.as_ref().filter(|_| ask == Ask::Open) {
        return Err(Problem::invalid(mistake, phrase!(KeyNotForAsk, key = "mistake", ask = ask.name())));
    }
    let position = puzzle.position.as_ref().map(|written| trial.position(written)).transpose()?.unwrap_or_default();
    let value = match &puzzle.of {
        Some(text) => {
            let formula = Formula::compile(text, &["p".to_owned()][..usize::from(has_position)], trial.library)?;
            let mut evaluator = Evaluator::new(&mut trial.solver, trial.game.as_ref());
            evaluator.variables.extend(has_position.then(|| Value::of_position(&position)));
            Some(evaluator.evaluate_shown(&formula)?)
        }
        None if has_position => value_of(ask, &trial.game()?, &position, &mut trial.solver).at(&span)?,
        None => None,
    };
    if !has_position {
        trial.name_game_in_use();
        trial.game.take_if(|_| !puzzle.shows_rule);
    }
    let mut question = Question { position, value, analysis: None };
    let stated = puzzle.answer.as_ref().map(|datum| mark(datum, ask, &question, trial)).transpose()?;
    let listed = puzzle.choices.iter().flat_map(|(_, choices)| choices);
    let choices = listed.map(|datum| mark(datum, ask, &question, trial)).collect::<Result<Vec<_>>>()?;
    trial.decided();
    if ask.is_played() {
        let analysis = Analysis::of(&trial.game()?, &question.position, &mut trial.solver);
        question.analysis = explain::if_affordable(analysis).at(&span)?;
    }
    if let Some(stated) = &stated {
        if !stated.is_right {
            let message = why_wrong(stated, ask, &question, trial)?;
            trial.fault(&stated.span, message);
        }
        if let Some((span, _)) = &puzzle.choices {
            check_choices(stated, &choices, span, trial)?;
        }
    }
    let choice = |marked: Marked| {
        let reason = reason(&marked, &question, trial)?;
        Ok(Choice { answer: marked.answer, is_right: marked.is_right, reason })
    };
    let choices = choices.into_iter().map(choice).collect::<Result<_>>()?;
    let is_played = question.analysis.is_some() && trial.block.mistake.is_none() && trial.faults.is_empty();
    let graph =
        if is_played { Graph::for_practice(&trial.game()?, [&question.position].into_iter()).at(&span)? } else { None };
    Ok(Puzzle { ask, has_position, question, answer: stated.map(|stated| stated.answer), choices, graph })
}

fn mark(datum: &Datum, ask: Ask, question: &Question, trial: &mut Trial) -> Result<Marked> {
    let span = datum.span.clone();
    let answer = Answer::read(datum, ask, trial.game.as_ref(), question.value.as_ref(), &trial.solver)?;
    if let (Answer::Value(stated), Some(truth)) = (&answer, &question.value) {
        let is_right = stated.equals(truth, trial.solver.budget()).at(&span)?;
        return Ok(Marked { answer, span, is_right, flaw: None });
    }
    let flaw = Flaw::of(&answer, &trial.game()?, &question.position, &mut trial.solver).at(&span)?;
    Ok(Marked { answer, span, is_right: flaw.is_none(), flaw })
}

fn reason(marked: &Marked, question: &Question, trial: &mut Trial) -> Result<Option<Phrase>> {
    let Some(flaw) = &marked.flaw else { return Ok(None) };
    flaw.reason(&trial.game()?, &question.position, &mut trial.solver).at(&marked.span).map(Some)
}

fn why_wrong(stated: &Marked, ask: Ask, question: &Question, trial: &mut Trial) -> Result<Phrase> {
    let best = question.analysis.as_ref().map(Analysis::best);
    let parts = match (&stated.flaw, reason(stated, question, trial)?) {
        (Some(Flaw::Incomplete(Some(target))), _) => {
            [Some(phrase!(MovesMissing, target = explain::leaving(&trial.game()?, target))), best]
        }
        (_, Some(reason)) => [Some(reason), best],
        // A page strikes a mistaken answer through, and need not deny it too.
        _ if trial.block.mistake.is_some() => [question.account(ask), None],
        _ => [question.account(ask), Some(phrase!(AnswerWrong, stated = stated.answer.quoted()))],
    };
    let joined = parts.into_iter().flatten().reduce(|first, second| phrase!(AndSo, first, second));
    Ok(joined.unwrap_or_else(|| phrase!(AnswerWrong, stated = stated.answer.quoted())))
}

/// A fault among the choices does not make a mistake false, so there it ends the trial.
fn check_choices(stated: &Marked, choices: &[Marked], span: &Span, trial: &mut Trial) -> Result<()> {
    let is_stated = |choice: &Marked| choice.answer.is_same(&stated.answer, &trial.solver);
    let own = choices.iter().position(is_stated);
    let lacks_answer =
        own.is_none().then(|| Problem::wrong(span, phrase!(ChoicesLackAnswer, answer = stated.answer.quoted())));
    // Where the answer is wrong, one right choice is only to be expected.
    let also_right =
        choices.iter().enumerate().filter(|&(index, choice)| stated.is_right && choice.is_right && Some(index) != own);
    let also_right = also_right
        .map(|(_, choice)| Problem::wrong(&choice.span, phrase!(ChoiceAlsoRight, choice = choice.answer.quoted())));
    let mut faults = lacks_answer.into_iter().chain(also_right);
    if trial.block.mistake.is_some() {
        return faults.next_back().map_or(Ok(()), Err);
    }
    trial.faults.extend(faults.map(|fault| *fault));
    Ok(())
}
