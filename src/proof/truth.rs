//! What a rule is held against: the game's positions, and its losing ones or the means to tell them.

use super::model::{Model, refuse_faults, written};
use super::number::Number;
use super::obstacle::Step;
use super::order::Order;
use super::space::{Set, Unknown};
use super::translate::Translator;
use super::{BOUND, audit, below_bound, bounded, periodic};
use crate::engine::{Error, Game, Position};
use crate::words::phrase;

pub struct Truth {
    /// Those of the game that are below the bound.
    pub positions: Set,
    /// Lists of numbers from the smallest of them up.
    pub samples: Vec<Position>,
    pub losing: Losing,
}

pub enum Losing {
    Known(Set),
    ByInduction(Model),
}

impl Truth {
    pub fn of(game: &Game, translator: &mut Translator) -> Step<Self> {
        let space = translator.space;
        let (unknowns, within) = (Number::position(space, Unknown::Before), bounded(space, BOUND.into())?);
        if let Some(losing) = periodic::losing(game, space)? {
            let samples = audit::samples(&vec![0; space.length]);
            return Ok(Self { positions: within, samples, losing: Losing::Known(losing) });
        }
        let valid = translator.is_valid(game, &unknowns)?;
        refuse_faults(game, space, &translator.take_faults(), &within)?;
        let (positions, by_size) = (space.and(&valid, &within)?, Order::by_size(space.length));
        let Some(least) = by_size.first(space, &positions)?.and_then(|least| below_bound(&least)) else {
            return Err(Error::invalid(phrase!(NoPositionsOfLength, game = game.name(), length = space.length)).into());
        };
        let (model, samples) = (Model::of(game, &valid, translator)?, audit::samples(&least));
        audit::moves(game, space, &valid, &model.moves, &samples)?;
        let Some(lemma) = game.analysis().outline(space.length, game.is_misere()).and_then(|outline| outline.losing)
        else {
            return Ok(Self { positions, samples, losing: Losing::ByInduction(model) });
        };
        let losing = translator.holds_in_outline(&lemma, &unknowns)?;
        match by_size.first(space, &model.violations(space, &losing)?)? {
            None => Ok(Self { positions, samples, losing: Losing::Known(losing) }),
            Some(position) => Err(audit::disagreement(game, written(&position), phrase!(AboutWinner)).into()),
        }
    }
}
