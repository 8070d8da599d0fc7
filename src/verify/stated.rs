//! Judges a stated value, `shown := formula`.

use super::{Context, Record, explain, shown};
use crate::diagnostic::{Code, Problem, Result};
use crate::engine::{Budget, Solver};
use crate::formula::{Evaluator, Formula, Value, mistyped, outcome_named};
use crate::lesson::Stated;
use crate::words::phrase;

pub fn judge(stated: &Stated, context: &Context, record: &mut Record) {
    let budget = Budget::default();
    let mut solver = Solver::new(&budget);
    let fault = check(stated, context, &mut solver).err();
    record.note("value", &stated.shown.whole(), solver.method(), fault.into_iter().map(|fault| *fault).collect());
}

fn check(stated: &Stated, context: &Context, solver: &mut Solver) -> Result<()> {
    let formula = Formula::compile(&stated.formula, &[], context.library)?;
    let game = stated.game.as_ref().map(|text| crate::formula::game(text, context.library)).transpose()?;
    let mut evaluator = Evaluator::new(solver, game.as_ref().or(context.game.as_ref()));
    evaluator.calls = Some(Vec::new());
    let value = evaluator.evaluate_whole(&formula)?;
    let calls = evaluator.calls.take().unwrap_or_default();
    let (shown, source, span) = (stated.shown.text(), stated.formula.text(), stated.shown.whole());
    let truth = explain::value(&value);
    match (shown::shows(shown, &value), &value) {
        (Some(true), _) => Ok(()),
        (None, Value::Boolean(true)) if is_beside_the_point(shown, &formula) => {
            Err(Problem::new(Code::Unchecked, &span, phrase!(StatedBesideThePoint, shown)))
        }
        (None, Value::Boolean(true)) => Ok(()),
        (None, Value::Boolean(false)) => {
            Err(Problem::wrong(&span, explain::with_calls(phrase!(StatedFalse, formula = source), &calls, None)))
        }
        (Some(false), _) => {
            let inner = &calls[..calls.len().saturating_sub(usize::from(!matches!(value, Value::Boolean(_))))];
            Err(Problem::wrong(
                &span,
                explain::with_calls(phrase!(StatedWrong, formula = source, truth, shown), inner, None),
            ))
        }
        (None, Value::Game(_)) => Err(Problem::invalid(formula.span(), phrase!(ValueIsGame))),
        (None, _) => {
            let unreadable = phrase!(StatedUnreadable, shown, kind = value.kind(), truth);
            let problem = Problem::invalid(&span, shown.chars().find_map(mistyped).unwrap_or(unreadable));
            Err(problem.help(phrase!(StatedHelp)))
        }
    }
}

/// A bare value backed by a true formula that does not assert it, as in `후공 := winner(p) == first`,
/// would be shown as checked when nothing has checked it.
fn is_beside_the_point(shown: &str, formula: &Formula) -> bool {
    let value = shown::bare(shown).to_lowercase();
    let value = value.trim_matches(['(', ')', '[', ']']);
    let is_numbers = value.starts_with(|first: char| first.is_ascii_digit())
        && value.bytes().all(|byte| byte.is_ascii_digit() || b", ".contains(&byte));
    let is_asserted = || formula.asserted().iter().any(|asserted| shown::shows(shown, asserted) == Some(true));
    (is_numbers || outcome_named(value).is_some()) && !is_asserted()
}
