//! Tries a statement in every case of its range, by search wherever search can reach, or proves it for every size.

use super::Trial;
use crate::diagnostic::{Excerpt, Problem, Result};
use crate::engine::{Budget, Game, Method};
use crate::formula::{Cases, Evaluator, Formula, Value};
use crate::lesson::blocks::theorem as written;
use crate::proof::{Claim, Decision};
use crate::verify::{explain, naming};
use crate::words::{Phrase, clipped, phrase};

pub enum Theorem {
    InRange {
        /// How many were tried.
        cases: u64,
        range: String,
        statement: String,
    },
    AtEverySize {
        length: usize,
        losing: String,
    },
}

pub fn judge(theorem: &written::Theorem, trial: &mut Trial) -> Result<Theorem> {
    match theorem {
        written::Theorem::InRange { cases, holds } => try_cases(cases, holds, trial),
        written::Theorem::AtEverySize { length, losing } => prove(*length, losing, trial),
    }
}

fn prove(length: usize, losing: &Excerpt, trial: &mut Trial) -> Result<Theorem> {
    trial.method = Some(Method::Proof);
    let (game, rule) = (&trial.game()?, &Formula::compile(losing, &["p".to_owned()], trial.library)?);
    if let Decision::Refuted(found) = (Claim { game, length, rule }).decide(&mut trial.solver)? {
        let numbers = phrase!(Verbatim, text = found.position.clone());
        let position = match naming::pictured(Some(game), &Value::of_numbers(&found.position), trial.looks) {
            Some(words) => Phrase::voiced(phrase!(Quoted, words), numbers),
            None => numbers,
        };
        let mut fault = Problem::wrong(rule.span(), found.in_words(position));
        let mut engines_form = found.position.clone();
        game.rules().normalize(&mut engines_form);
        if engines_form.len() == length && engines_form != found.position {
            fault = fault.help(phrase!(RuleSeesAnyOrder));
        }
        trial.faults.push(*fault);
    }
    Ok(Theorem::AtEverySize { length, losing: losing.text().trim().to_owned() })
}

fn try_cases(range: &Excerpt, statement: &Excerpt, trial: &mut Trial) -> Result<Theorem> {
    let cases = Cases::compile(range, trial.library)?;
    let holds = Formula::compile(statement, &cases.variables, trial.library)?;
    let (mut tried, mut counter_example) = (0, None);
    let (game, looks) = (trial.game.as_ref(), trial.looks);
    Evaluator::new(&mut trial.solver, game).for_each(&cases, &mut |evaluator| {
        tried += 1;
        evaluator.calls = Some(Vec::new());
        let is_true = evaluator.holds(&holds)?;
        if let Some(calls) = evaluator.calls.take().filter(|_| !is_true) {
            let case = case_in_words(&cases.variables, &evaluator.variables, game, looks);
            counter_example = Some(explain::with_calls(phrase!(TheoremFails, case), &calls, game));
        }
        Ok(is_true)
    })?;
    if tried == 0 {
        return Err(Problem::invalid(&range.whole(), phrase!(NoCases)));
    }
    if let Some(message) = counter_example {
        trial.fault(holds.span(), message);
    }
    trial.name_game_in_use();
    Ok(Theorem::InRange {
        cases: tried,
        range: range.text().trim().to_owned(),
        statement: statement.text().trim().to_owned(),
    })
}

/// `n = 2, k = 1`.
pub fn case_in_words(variables: &[String], values: &[Value], game: Option<&Game>, looks: &Budget) -> Phrase {
    let binding = |(name, value): (&String, &Value)| {
        let plain = phrase!(Verbatim, text = format!("{name} = {}", clipped(value)));
        match naming::pictured(game, value, looks) {
            Some(words) => Phrase::voiced(phrase!(Quoted, words), plain),
            None => plain,
        }
    };
    phrase!(Verbatim, text = variables.iter().zip(values).map(binding).collect::<Vec<_>>())
}
