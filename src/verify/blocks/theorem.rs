//! Tries a statement in every case of its range, by search wherever search can reach.

use super::Trial;
use crate::diagnostic::{Problem, Result};
use crate::engine::{Budget, Game};
use crate::formula::{Cases, Evaluator, Formula, Value};
use crate::lesson::blocks::theorem as written;
use crate::verify::{explain, naming};
use crate::words::{Phrase, clipped, phrase};

pub struct Theorem {
    /// How many cases were tried.
    pub cases: u64,
    pub range: String,
    pub statement: String,
}

pub fn judge(theorem: &written::Theorem, trial: &mut Trial) -> Result<Theorem> {
    let cases = Cases::compile(&theorem.cases, trial.library)?;
    let holds = Formula::compile(&theorem.holds, &cases.variables, trial.library)?;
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
        return Err(Problem::invalid(&theorem.cases.whole(), phrase!(NoCases)));
    }
    if let Some(message) = counter_example {
        trial.fault(holds.span(), message);
    }
    trial.name_game_in_use();
    Ok(Theorem {
        cases: tried,
        range: theorem.cases.text().trim().to_owned(),
        statement: theorem.holds.text().trim().to_owned(),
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
