//! The built-in games, a file each, and the list that names them.

mod bounds;
mod building;
mod chomp;
mod circular;
mod counting;
mod erasing;
mod fibonacci;
mod grundy_game;
mod kayles;
mod moore;
mod nim;
mod octal;
mod ring;
mod splitting;
mod staircase;
mod stones;
mod subtraction;
mod super_nim;
mod wythoff;

use super::{Error, Game, Kind, Result};
use crate::words::phrase;
use std::sync::Arc;

/// A value given to a game, as in `ring(2)`.
#[derive(Clone, Debug)]
pub enum Argument {
    Integer(i64),
    Text(String),
    Integers(Vec<i64>),
}

impl Argument {
    fn positive(&self, game: &str, parameter: &str) -> Result<u64> {
        match *self {
            Self::Integer(number) if number > 0 => Ok(number.unsigned_abs()),
            _ => Err(Error::invalid(phrase!(ParameterPositive, game, parameter, given = self.written()))),
        }
    }

    /// A number of heaps or cells, where more than any position has is as good as any other.
    fn count(&self, game: &str, parameter: &str) -> Result<usize> {
        Ok(usize::try_from(self.positive(game, parameter)?).unwrap_or(usize::MAX))
    }

    /// One spelling for all that mean the same: a list is a set of amounts, and an octal code may end in zeros.
    fn meant(&self) -> String {
        match self {
            Self::Integers(numbers) => format!("{:?}", std::collections::BTreeSet::from_iter(numbers)),
            Self::Text(text) => text.trim_end_matches('0').to_owned(),
            Self::Integer(_) => self.written(),
        }
    }

    fn written(&self) -> String {
        match self {
            Self::Integer(number) => number.to_string(),
            Self::Text(text) => format!("{text:?}"),
            Self::Integers(numbers) => format!("{numbers:?}"),
        }
    }
}

type Made = Result<Arc<dyn Kind>>;

pub struct BuiltIn {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    /// Given one argument for each parameter; checks their types and ranges.
    make: fn(&[Argument]) -> Made,
}

pub const BUILT_IN: &[BuiltIn] = &[
    BuiltIn { name: "nim", parameters: &[], make: |_| Ok(Arc::new(nim::Nim)) },
    BuiltIn { name: "subtraction", parameters: &["amounts"], make: subtraction::make },
    BuiltIn { name: "counting", parameters: &["n", "k"], make: counting::make },
    BuiltIn { name: "grundy_game", parameters: &[], make: grundy_game::make },
    BuiltIn { name: "octal", parameters: &["code"], make: octal::make },
    BuiltIn { name: "kayles", parameters: &[], make: kayles::make },
    BuiltIn { name: "ring", parameters: &["k"], make: ring::make },
    BuiltIn { name: "circular", parameters: &["k"], make: circular::make },
    BuiltIn { name: "super_nim", parameters: &["columns", "rule"], make: super_nim::make },
    BuiltIn { name: "building", parameters: &[], make: |_| Ok(Arc::new(building::Building)) },
    BuiltIn { name: "erasing", parameters: &["n"], make: erasing::make },
    BuiltIn { name: "wythoff", parameters: &[], make: |_| Ok(Arc::new(wythoff::Wythoff)) },
    BuiltIn { name: "fibonacci", parameters: &[], make: |_| Ok(Arc::new(fibonacci::Fibonacci)) },
    BuiltIn { name: "moore", parameters: &["k"], make: moore::make },
    BuiltIn { name: "staircase", parameters: &[], make: |_| Ok(Arc::new(staircase::Staircase)) },
    BuiltIn { name: "chomp", parameters: &[], make: |_| Ok(Arc::new(chomp::Chomp)) },
];

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|game| game.name == name)
    }

    /// The game for one argument for each parameter.
    pub fn game(&self, arguments: &[Argument]) -> Result<Game> {
        let [name, identity] =
            [Argument::written, Argument::meant].map(|spell| call(self.name, arguments.iter().map(spell)));
        Ok(Game::new(name, identity, (self.make)(arguments)?))
    }
}

/// The formula that makes a game of these arguments.
pub fn call(name: &str, arguments: impl Iterator<Item = String>) -> String {
    let arguments: Vec<_> = arguments.collect();
    if arguments.is_empty() { name.to_owned() } else { format!("{name}({})", arguments.join(", ")) }
}
