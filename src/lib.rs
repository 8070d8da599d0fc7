//! Pilseung builds a course on Nim and its relatives from Markdown, and checks every stated answer.
//!
//! As a library it is the rules engine, through [`Game`] and [`Games`], and the command line, through [`run`].
//!
//! ```
//! use pilseung::{Game, Player};
//!
//! let nim: Game = "nim".parse()?;
//! assert_eq!(nim.winner(&[1, 3, 5, 7])?, Player::Second);
//! assert_eq!(nim.winning_moves(&[1, 3, 5, 4])?, [[1, 0, 5, 4]]);
//! # Ok::<(), pilseung::Error>(())
//! ```
//!
//! Inside, a build goes one way. `sources` gives the files, and `course` orders them. `lesson` parses
//! each text into prose, passages and marked claims, and `reading` finds what the passages say without
//! markup. `verify` judges it all, through `formula`, `proof` and `engine`. `site` renders only what
//! `verify` has passed. `pipeline` runs those stages, `diagnostic` holds what they find wrong, and `words`
//! puts it into Korean or English.

#![warn(missing_docs)]

mod api;
mod cli;
mod course;
mod diagnostic;
mod engine;
mod failure;
mod formula;
mod lesson;
mod pipeline;
mod proof;
mod reading;
#[cfg(test)]
mod seeded;
mod site;
mod sources;
#[cfg(any(test, fuzzing))]
pub mod specimen;
mod verify;
mod words;

pub use api::{Game, Games, NimSequence};
pub use cli::run;
pub use engine::{Error, ErrorKind, Outcome, Player};
