//! The programs of one game's file, for any claim on any thread.
//!
//! A program is the same whoever compiled it, and compiling is not charged, so no claim's steps depend on what is here.

use super::machine::Program;
use super::{Key, MOST_PROGRAMS};
use std::sync::{Mutex, PoisonError};

/// `None` for a formula that is too large.
#[derive(Default)]
pub struct Shelf(Mutex<foldhash::HashMap<Key, Option<Program>>>);

impl Shelf {
    pub(super) fn program(&self, key: Key, compile: impl FnOnce() -> Option<Program>) -> Option<Program> {
        let programs = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = programs().get(&key) {
            return known.clone();
        }
        // Not under the lock: compiling may play a game that is an argument, and that may be of this same file.
        let program = compile();
        let mut programs = programs();
        if programs.len() > MOST_PROGRAMS {
            programs.clear();
        }
        programs.insert(key, program.clone());
        program
    }
}
