//! A game played out, position by position.

use super::{Body, Kind};
use crate::diagnostic::{Problem, Result, Span};
use crate::engine::Player;
use crate::lesson::fields::{Datum, Fields, Written};
use crate::words::phrase;

pub const KIND: Kind =
    Kind { name: "replay", keys: &["positions", "perfect", "binary", "mistake"], sections: &["N"], read };

pub struct Replay {
    /// At least two.
    pub positions: Vec<Written>,
    pub span: Span,
    pub perfect: Option<(Player, Span)>,
    /// False to leave out the binary tables, in a lesson that has not taught them yet.
    pub binary: bool,
}

fn read(fields: &mut Fields) -> Result<Body> {
    let listed = fields.require("positions")?;
    let span = listed.span.clone();
    let positions = listed.list()?.iter().map(Datum::position).collect::<Result<Vec<_>>>()?;
    if positions.len() < 2 {
        return Err(Problem::invalid(&span, phrase!(ReplayTooShort)));
    }
    let perfect = fields.optional("perfect", |datum| Ok((datum.player()?, datum.span)))?;
    let binary = fields.optional("binary", Datum::boolean)?.unwrap_or(true);
    Ok(Body::Replay(Replay { positions, span, perfect, binary }))
}
