//! A way to play, which must succeed against every defence.

use super::{Body, Kind};
use crate::diagnostic::{Excerpt, Problem, Result};
use crate::engine::Player;
use crate::lesson::fields::Fields;
use crate::words::phrase;

pub const KIND: Kind =
    Kind { name: "strategy", keys: &["from", "player", "move", "keep", "at_least", "mistake"], sections: &[], read };

pub struct Strategy {
    pub from: Excerpt,
    pub player: Player,
    pub style: Style,
    pub formula: Excerpt,
    /// Whether a draw, or endless play, will do.
    pub accepts_draws: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The formula gives the position to move to.
    Move,
    /// The formula says of each position that can be moved to whether it will do.
    Keep,
}

fn read(fields: &mut Fields) -> Result<Body> {
    let (from, player) = (fields.require("from")?.text()?, fields.require("player")?.player()?);
    let (style, formula) = match (fields.take("move"), fields.take("keep")) {
        (Some(formula), None) => (Style::Move, formula.text()?),
        (None, Some(formula)) => (Style::Keep, formula.text()?),
        (Some(_), Some(second)) => return Err(Problem::invalid(&second.span, phrase!(StrategyOfBothStyles))),
        (None, None) => return Err(fields.missing(phrase!(StrategyOfNoStyle))),
    };
    let goals = [("win", false), ("draw", true), ("승리", false), ("무승부", true)];
    let accepts_draws = fields.optional("at_least", |datum| datum.one_of(&goals))?.unwrap_or(false);
    Ok(Body::Strategy(Strategy { from, player, style, formula, accepts_draws }))
}
