//! A game's rule, which holds for the rest of its section.

use super::{Body, Kind};

pub const KIND: Kind = Kind { name: "rules", keys: &[], sections: &[], read: |_| Ok(Body::Rules) };
