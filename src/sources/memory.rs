//! A course that is held in memory.

use super::Sources;
use crate::diagnostic::Diagnostic;
use crate::failure::{Doing, Failure};
use std::io::{ErrorKind, Read};
use std::path::Path;

/// Each file's name and text.
pub struct Memory<'a>(pub &'a [(&'a str, &'a str)]);

impl Sources for Memory<'_> {
    fn names(&self) -> Vec<&str> {
        self.0.iter().map(|(name, _)| *name).collect()
    }

    fn refusals(&self) -> &[Diagnostic] {
        &[]
    }

    fn open(&self, name: &str) -> Result<Box<dyn Read + '_>, Failure> {
        let found = self.0.iter().find(|(known, _)| *known == name);
        let (_, text) = found.ok_or(ErrorKind::NotFound.into()).reading(Path::new(name))?;
        Ok(Box::new(text.as_bytes()))
    }
}
