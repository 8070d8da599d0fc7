//! A general statement: tried in every case of a range, or proved for every size.

use super::{Body, Kind};
use crate::diagnostic::{Excerpt, Problem, Result};
use crate::lesson::fields::Fields;
use crate::words::phrase;

pub const KIND: Kind =
    Kind { name: "theorem", keys: &["for", "holds", "length", "losing", "mistake"], sections: &[], read };

pub enum Theorem {
    InRange { cases: Excerpt, holds: Excerpt },
    AtEverySize { length: usize, losing: Excerpt },
}

fn read(fields: &mut Fields) -> Result<Body> {
    if !fields.has("length") && !fields.has("losing") {
        let (cases, holds) = (fields.require("for")?.text()?, fields.require("holds")?.text()?);
        return Ok(Body::Theorem(Theorem::InRange { cases, holds }));
    }
    if let Some(other) = fields.take("for").or(fields.take("holds")) {
        return Err(Problem::invalid(&other.span, phrase!(TheoremOfBothKinds)));
    }
    let (written, losing) = (fields.require("length")?, fields.require("losing")?.text()?);
    match usize::try_from(written.natural()?).unwrap_or(usize::MAX) {
        0 => Err(Problem::invalid(&written.span, phrase!(TheoremOfNoLength))),
        length => Ok(Body::Theorem(Theorem::AtEverySize { length, losing })),
    }
}
