//! Holds a puzzle's answer, and each of its choices, to the engine.

use super::answer::{Answer, Flaw, Question, value_of};
use super::{Trial, table};
use crate::diagnostic::{At, Problem, Result, Span};
use crate::engine::{self, Game, Solver};
use crate::formula::{Evaluator, Formula, Value};
use crate::lesson::blocks::puzzle::{self as written, Ask};
use crate::lesson::fields::Datum;
use crate::verify::explain::{self, Assessment};
use crate::verify::graph::Graph;
use crate::verify::naming;
use crate::verify::picture::Picture;
use crate::words::{Phrase, phrase};

pub struct Puzzle {
    pub ask: Ask,
    /// `None` if it has no position.
    pub picture: Option<Picture>,
    pub question: Question,
    /// `None` for an open question.
    pub answer: Option<Choice>,
    pub choices: Vec<Choice>,
    /// `None` for Nim, which the page plays by itself, and past the limit.
    pub graph: Option<Graph>,
}

/// An answer that the page shows.
pub struct Choice {
    pub answer: Answer,
    pub is_right: bool,
    /// Why a move is wrong.
    pub reason: Option<Phrase>,
    /// Each of its moves, if they are right or if readers know them only by their words.
    pub words: Vec<Phrase>,
}

/// An answer as stated, and whether it is right.
struct Marked {
    answer: Answer,
    span: Span,
    is_right: bool,
    flaw: Option<Flaw>,
}

pub fn judge(puzzle: &written::Puzzle, trial: &mut Trial) -> Result<Puzzle> {
    let ask = puzzle.ask;
    let span = puzzle.position.as_ref().map_or(&trial.block.span, |written| &written.span).clone();
    if let Some(mistake) = trial.block.mistake.as_ref().filter(|_| ask == Ask::Open) {
        return Err(Problem::invalid(mistake, phrase!(KeyNotForAsk, key = "mistake", ask = ask.name())));
    }
    let (mut question, filled_in) = pose(puzzle, &span, trial)?;
    if puzzle.position.is_none() {
        trial.name_game_in_use();
        trial.game.take_if(|_| !puzzle.shows_rule);
    }
    let stated = puzzle.answer.as_ref().filter(|_| filled_in.is_none());
    let stated = stated.map(|datum| mark(datum, ask, &question, trial)).transpose()?;
    let listed = puzzle.choices.iter().flat_map(|(_, choices)| choices);
    let choices = listed.map(|datum| mark(datum, ask, &question, trial)).collect::<Result<Vec<_>>>()?;
    trial.decided();
    if ask.is_played() {
        let assessment = Assessment::of(&trial.game()?, &question.position, &mut trial.solver);
        question.assessment = explain::if_affordable(assessment).at(&span)?;
    }
    question.explain(ask, trial.game.as_ref(), trial.looks).at(&span)?;
    if let Some(stated) = &stated {
        if !stated.is_right {
            let message = why_wrong(stated, &question, trial)?;
            trial.fault(&stated.span, message);
        }
        if let Some((span, _)) = &puzzle.choices {
            check_choices(stated, &choices, span, trial)?;
        }
    }
    let answer = stated.map(|marked| choice(marked, &question, trial)).transpose()?.or(filled_in);
    let choices = choices.into_iter().map(|marked| choice(marked, &question, trial)).collect::<Result<_>>()?;
    let (mut picture, mut graph) = (None, None);
    if let Some(game) = trial.game.as_ref().filter(|_| puzzle.position.is_some()) {
        picture = Some(Picture::of(game, &question.position, trial.looks).at(&span)?);
        if question.assessment.is_some() && trial.block.mistake.is_none() && trial.faults.is_empty() {
            graph = Graph::for_practice(game, &[&question.position]).at(&span)?;
        }
    }
    Ok(Puzzle { ask, picture, question, answer, choices, graph })
}

/// The question with its value. A table is held to its answer cell by cell, which then comes too.
fn pose(puzzle: &written::Puzzle, span: &Span, trial: &mut Trial) -> Result<(Question, Option<Choice>)> {
    if let (Some(cases), Some(of), Some(answer)) = (&puzzle.cases, &puzzle.of, &puzzle.answer) {
        let [truth, stated] = table::to_fill_in(cases, of, answer, trial)?;
        let stated = Choice {
            answer: Answer::Value(stated),
            is_right: trial.faults.is_empty(),
            reason: None,
            words: Vec::new(),
        };
        return Ok((Question::new(Vec::new(), Some(truth)), Some(stated)));
    }
    let position = puzzle.position.as_ref().map(|written| trial.position(written)).transpose()?;
    let value = match (&puzzle.of, &position) {
        (Some(text), _) => {
            let subject =
                trial.game.as_ref().zip(position.as_ref()).map(|(game, position)| Value::of_position(game, position));
            let formula = Formula::compile(text, &["p".to_owned()][..usize::from(subject.is_some())], trial.library)?;
            if formula.lists_positions() && trial.game.as_ref().is_some_and(|game| !game.presentation().is_numeric()) {
                return Err(Problem::invalid(formula.span(), phrase!(ValueIsEncoding)));
            }
            let mut evaluator = Evaluator::new(&mut trial.solver, trial.game.as_ref());
            evaluator.variables.extend(subject);
            Some(evaluator.evaluate_shown(&formula)?)
        }
        (None, Some(position)) => value_of(puzzle.ask, &trial.game()?, position, &mut trial.solver).at(span)?,
        (None, None) => None,
    };
    Ok((Question::new(position.unwrap_or_default(), value), None))
}

fn choice(marked: Marked, question: &Question, trial: &mut Trial) -> Result<Choice> {
    let reason = reason(&marked, question, trial)?;
    let words = match &trial.game {
        Some(game) => in_words(&marked, game, &question.position, &mut Solver::new(trial.looks)).at(&marked.span)?,
        None => Vec::new(),
    };
    Ok(Choice { answer: marked.answer, is_right: marked.is_right, reason, words })
}

fn in_words(marked: &Marked, game: &Game, position: &[u64], solver: &mut Solver) -> engine::Result<Vec<Phrase>> {
    let (targets, budget) = (marked.answer.targets(), solver.budget());
    if marked.is_right {
        return explain::moves_in_words(game, position, targets, budget);
    }
    let words = |target: &Vec<u64>| match solver.legal(game, position, target)? {
        true => game.move_words(position, target, budget),
        false => Ok(phrase!(MoveToScene, scene = Picture::of(&game.turned(), target, budget)?.caption)),
    };
    targets.iter().filter(|_| !game.presentation().is_numeric()).map(words).collect()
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
    flaw.reason(&trial.game()?, &question.position, &mut trial.solver, trial.looks).at(&marked.span).map(Some)
}

fn why_wrong(stated: &Marked, question: &Question, trial: &mut Trial) -> Result<Phrase> {
    let best =
        question.assessment.as_ref().map(|assessment| assessment.best(trial.looks)).transpose().at(&stated.span)?;
    let denial = phrase!(AnswerWrong, stated = stated.answer.quoted(trial.game.as_ref()));
    let parts = match (&stated.flaw, reason(stated, question, trial)?) {
        (Some(Flaw::Incomplete(Some(target))), Some(reason)) => {
            let game = trial.game()?;
            [Some(naming::veiled(&game, phrase!(MovesMissing, target = naming::leaving(&game, target)), reason)), best]
        }
        (_, Some(reason)) => [Some(reason), best],
        // A page strikes a mistaken answer through, and need not deny it too.
        _ => [question.account.clone(), trial.block.mistake.is_none().then(|| denial.clone())],
    };
    Ok(parts.into_iter().flatten().reduce(|first, second| phrase!(AndSo, first, second)).unwrap_or(denial))
}

/// A fault among the choices does not make a mistake false, so there it ends the trial.
fn check_choices(stated: &Marked, choices: &[Marked], span: &Span, trial: &mut Trial) -> Result<()> {
    let is_stated = |choice: &Marked| choice.answer.is_same(&stated.answer, &trial.solver);
    let game = trial.game.as_ref();
    let own = choices.iter().position(is_stated);
    let lacks_answer =
        own.is_none().then(|| Problem::wrong(span, phrase!(ChoicesLackAnswer, answer = stated.answer.quoted(game))));
    // Where the answer is wrong, one right choice is only to be expected.
    let also_right =
        choices.iter().enumerate().filter(|&(index, choice)| stated.is_right && choice.is_right && Some(index) != own);
    let also_right = also_right
        .map(|(_, choice)| Problem::wrong(&choice.span, phrase!(ChoiceAlsoRight, choice = choice.answer.quoted(game))));
    let mut faults = lacks_answer.into_iter().chain(also_right);
    if trial.block.mistake.is_some() {
        return faults.next_back().map_or(Ok(()), Err);
    }
    trial.faults.extend(faults.map(|fault| *fault));
    Ok(())
}
