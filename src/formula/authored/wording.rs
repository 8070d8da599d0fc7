//! Puts an author's moves into words and touches: as `say` and `touch` have them, else by what they change.

use super::presenting::{View, items, text};
use super::{Inquiry, stage};
use crate::diagnostic::{self, At};
use crate::engine::presentation::difference::actions_by_difference;
use crate::engine::{Action, Error, Pick, Position, Result, Rules, State};
use crate::formula::{Drawing, Evaluator, Moves, Role, Value};
use crate::words::{Phrase, phrase};

/// What the file says of one way to make a move.
#[derive(Clone, Default, PartialEq)]
struct Told {
    words: Option<String>,
    touched: Option<Vec<usize>>,
}

pub fn actions(inquiry: Inquiry, targets: &[&[u64]]) -> Result<Vec<Vec<Action>>> {
    if targets.is_empty() {
        return Ok(Vec::new());
    }
    let view = inquiry.view()?;
    let mut all = Vec::new();
    for (target, ways) in targets.iter().zip(told(inquiry, &view, targets)?) {
        let mut actions: Vec<Action> = Vec::new();
        for way in &ways {
            let found = actions_of(inquiry, &view, target, way)?;
            let known = actions.len();
            actions.extend(found.into_iter().filter(|action| !actions[..known].contains(action)).collect::<Vec<_>>());
        }
        all.push(actions);
    }
    if inquiry.game.has(Role::Say) || !matches!(inquiry.game.traits().drawing, Drawing::Stock(_)) {
        refuse_same_words(inquiry, targets, &all)?;
    }
    Ok(all)
}

fn actions_of(inquiry: Inquiry, view: &View, target: &[u64], Told { words, touched }: &Told) -> Result<Vec<Action>> {
    let from = inquiry.state.position;
    let mut actions = match view {
        _ if from == target => vec![Action::new(Vec::new(), phrase!(MovePass))],
        View::Stock(shape) => {
            actions_by_difference(*shape, inquiry.game.traits().style != Moves::Ordered, from, target)
        }
        View::NamedHeaps(heaps) => heaps.actions(&inquiry.after(target).shown()?),
        View::Staged(stage) => stage.actions(inquiry.after(target), touched.as_deref())?,
    };
    if let Some(words) = words.as_deref().map(|text| phrase!(Verbatim, text)) {
        actions.extend(actions.is_empty().then(|| Action::new(Vec::new(), words.clone())));
        actions.iter_mut().for_each(|action| action.words = words.clone());
    }
    if actions.is_empty() {
        let span = inquiry.span_of(&[Role::Touch, Role::Cells, Role::Tokens, Role::Hidden]);
        return Err(inquiry.fault(span, phrase!(MoveUnseen, target = format!("{target:?}"))));
    }
    if let Some(touched) = touched {
        for action in &mut actions {
            let pick = |&slot: &usize| {
                *action.picks.iter().find(|pick| pick.slot == slot).unwrap_or(&Pick { slot, start: 0, count: 0 })
            };
            action.picks = touched.iter().map(pick).collect();
        }
    }
    Ok(actions)
}

/// For each target, what the file says of each way there; at least one.
fn told(inquiry: Inquiry, view: &View, targets: &[&[u64]]) -> Result<Vec<Vec<Told>>> {
    let Inquiry { game, state, budget } = inquiry;
    if !game.has(Role::Say) && !game.has(Role::Touch) {
        return Ok(vec![vec![Told::default()]; targets.len()]);
    }
    let names = view.names(inquiry);
    let places = names.sequence(budget)?.len();
    let player = game.traits().players.as_ref().map(|players| Value::Text(players[state.turn as usize].clone().into()));
    let columns = if let View::Staged(stage) = view { stage.filling.columns } else { None };
    let indexes: foldhash::HashMap<&[u64], usize> = targets.iter().copied().zip(0..).collect();
    let mut ways = vec![Vec::new(); targets.len()];
    for_each_way(inquiry, &mut |evaluator, listed, target| {
        let Some(&index) = indexes.get(target.as_slice()) else { return Ok(()) };
        let outer = evaluator.variables.len();
        evaluator.variables.extend([listed, names.clone()].into_iter().chain(player.clone()));
        let mut way = Told::default();
        if let Some(say) = game.formula(Role::Say) {
            way.words = Some(sentence(evaluator.evaluate(say)?).at(say.span())?);
        }
        if let Some(touch) = game.formula(Role::Touch) {
            let place = |item| stage::place_at(&item, places, columns);
            way.touched = Some(items(&evaluator.evaluate(touch)?, budget, place).at(touch.span())?);
        }
        evaluator.variables.truncate(outer);
        budget.charge(ways[index].len() as u64).at(game.moves_formula().span())?;
        if !ways[index].contains(&way) {
            ways[index].push(way);
        }
        Ok(())
    })?;
    Ok(ways)
}

/// Given an evaluator with the variables of `moves` bound, the list that `moves` gave, and the target.
type Way<'w> = &'w mut dyn FnMut(&mut Evaluator, Value, Position) -> diagnostic::Result<()>;

fn for_each_way(inquiry: Inquiry, visit: Way) -> Result<()> {
    let Inquiry { game, state, budget } = inquiry;
    let formula = game.moves_formula();
    // In `heap_moves`, the other heaps stay.
    let mut from = |position: &[u64], others: &[&[u64]]| {
        let walk = |evaluator: &mut Evaluator| {
            evaluator.for_each_item(formula, &mut |evaluator, listed| {
                let mut target = [listed.naturals(budget).at(formula.span())?, others.concat()].concat();
                budget.charge_position(&target).at(formula.span())?;
                game.normalize(&mut target);
                visit(evaluator, listed, target)
            })
        };
        budget.lending(|| game.at(State { position, ..state }, budget).evaluating(Role::Moves, walk)).map(drop)
    };
    let position = state.position;
    match game.traits().style {
        Moves::ByHeap => (0..position.len())
            .filter(|&slot| position.get(slot + 1) != Some(&position[slot]))
            .try_for_each(|slot| from(&position[slot..=slot], &[&position[..slot], &position[slot + 1..]])),
        _ => from(position, &[]),
    }
}

/// Pages add the full stop.
fn sentence(value: Value) -> Result<String> {
    let words = text(value)?.trim_end_matches('.').to_owned();
    if words.is_empty() { Err(Error::invalid(phrase!(MoveWordsEmpty))) } else { Ok(words) }
}

/// An answer key gives a move by its words, so they must tell it from every other.
fn refuse_same_words(inquiry: Inquiry, targets: &[&[u64]], actions: &[Vec<Action>]) -> Result<()> {
    let mut owners: foldhash::HashMap<&Phrase, &[u64]> = Default::default();
    for (&target, actions) in targets.iter().zip(actions) {
        for Action { words, .. } in actions {
            if let Some(other) = owners.insert(words, target).filter(|&other| other != target) {
                let (one, other) = (format!("{other:?}"), format!("{target:?}"));
                let span =
                    inquiry.span_of(&[Role::Say, Role::Touch, Role::Names, Role::Cells, Role::Tokens, Role::Hidden]);
                return Err(inquiry.fault(span, phrase!(MovesSameWords, one, other, words = words.clone())));
            }
        }
    }
    Ok(())
}
