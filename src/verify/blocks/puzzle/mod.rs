//! Holds a puzzle's answer, and each of its choices, to the engine.

pub mod cells;
mod formula;
mod pitfalls;
pub mod reasons;
mod subject;

use super::Trial;
use super::answer::{Answer, Flaw, Question, value_of};
use crate::diagnostic::{At, Problem, Result, Span};
use crate::engine::{self, Budget, Game, Solver};
use crate::formula::{Evaluator, Formula, Value};
use crate::lesson::blocks::puzzle::{self as written, Ask};
use crate::lesson::fields::Datum;
use crate::verify::explain::{self, Assessment};
use crate::verify::graph::Graph;
use crate::verify::naming;
use crate::verify::picture::Picture;
use crate::words::{Phrase, messages, phrase};
use cells::FillIn;
use formula::Posed;
use reasons::{ALLOWANCE, Reasons};
use std::sync::Arc;
use subject::Subject;

pub struct Puzzle {
    pub ask: Ask,
    /// `None` if it has no position.
    pub picture: Option<Picture>,
    pub question: Question,
    /// `None` for an open question.
    pub answer: Option<Choice>,
    pub choices: Vec<Choice>,
    /// The answer of each `--- wrong` section.
    pub pitfalls: Vec<Choice>,
    pub table: Option<FillIn>,
    /// `None` for Nim, which the page plays by itself, and past the limit.
    pub graph: Option<Arc<Graph>>,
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
    let is_for_readers = trial.block.mistake.is_none();
    let table = puzzle
        .table
        .as_ref()
        .map(|table| FillIn::judge(table, is_for_readers && puzzle.shows_rule, trial))
        .transpose()?;
    let (mut question, posed) = pose(puzzle, &span, trial)?;
    let filled_in = table.as_ref().map(|table| {
        let [truth, stated] = table.values();
        question.value = Some(truth);
        Choice { answer: Answer::Value(stated), is_right: trial.faults.is_empty(), reason: None, words: Vec::new() }
    });
    if puzzle.position.is_none() {
        trial.name_game_in_use();
        trial.game.take_if(|_| !puzzle.shows_rule);
    }
    let stated = puzzle.answer.as_ref().map(|datum| mark(datum, ask, &question, trial)).transpose()?;
    let listed = puzzle.choices.iter().flat_map(|(_, choices)| choices);
    let choices = listed.map(|datum| mark(datum, ask, &question, trial)).collect::<Result<Vec<_>>>()?;
    let pitfalls = pitfalls::judge(ask, &question, &choices, trial)?;
    trial.decided();
    if ask.is_played() || posed.as_ref().is_some_and(|posed| asks_who_wins(posed, &question, trial)) {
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
    let pitfalls = pitfalls.into_iter().map(|marked| choice(marked, &question, trial)).collect::<Result<_>>()?;
    if is_for_readers && trial.faults.is_empty() {
        question.reasons = reasons(puzzle, posed.as_ref(), &question, trial);
    }
    let (mut picture, mut graph) = (None, None);
    if let Some(game) = trial.game.as_ref().filter(|_| puzzle.position.is_some()) {
        picture = Some(Picture::of(game, &question.position, trial.looks).at(&span)?);
        if question.assessment.is_some() && is_for_readers && trial.faults.is_empty() {
            graph = trial.boards.for_practice(game, &[&question.position]).at(&span)?;
        }
    }
    Ok(Puzzle { ask, picture, question, answer, choices, pitfalls, table, graph })
}

/// The question with its value, and the formula that gave it.
fn pose<'a>(puzzle: &'a written::Puzzle, span: &Span, trial: &mut Trial) -> Result<(Question, Option<Posed<'a>>)> {
    let mut posed = None;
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
            evaluator.variables.extend(subject.clone());
            let value = evaluator.evaluate_shown(&formula)?;
            posed =
                Some(Posed { text, formula, game: trial.game.clone(), position: subject, asked: trial.solver.games() });
            Some(value)
        }
        (None, Some(position)) => value_of(puzzle.ask, &trial.game()?, position, &mut trial.solver).at(span)?,
        (None, None) => None,
    };
    Ok((Question::new(position.unwrap_or_default(), value), posed))
}

/// Whether the formula comes to `winner(p)`, so that the answer can be played out.
fn asks_who_wins(posed: &Posed, question: &Question, trial: &Trial) -> bool {
    posed.position.is_some()
        && matches!(question.value, Some(Value::Outcome(_)))
        && matches!(
            posed.subject(&mut Solver::new(&Budget::of(ALLOWANCE))),
            Some(Subject::Winner(game, position)) if Some(&game) == trial.game.as_ref() && position == question.position
        )
}

/// On a solver of its own, so that the claim's method and games stay what they were.
fn reasons(puzzle: &written::Puzzle, posed: Option<&Posed>, question: &Question, trial: &Trial) -> Reasons {
    let mut reasons = match (posed.zip(question.value.as_ref()), &trial.game) {
        (Some((posed, truth)), game) => posed.reasons(truth, game.is_some() && posed.asked.len() <= 1, trial.library),
        (None, Some(game)) if !matches!(puzzle.ask, Ask::Table | Ask::Open) => {
            Reasons::of(puzzle.ask, game, question, &mut Solver::new(&Budget::of(ALLOWANCE)))
        }
        _ => Reasons::default(),
    };
    // Among a few choices, more or fewer may leave only the answer.
    if puzzle.choices.is_some() {
        reasons.below.take_if(|below| below.is::<messages::WhyCountLow>());
        reasons.above.take_if(|above| above.is::<messages::WhyCountHigh>());
    }
    reasons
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
    targets.iter().filter(|_| !game.presentation().shows_numbers()).map(words).collect()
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
