//! Where the problems of one text gather, whichever stage finds them.

use super::{Problem, Result};

#[derive(Debug, Default)]
pub struct Problems {
    found: Vec<Problem>,
    errors: usize,
}

impl Problems {
    pub fn report(&mut self, problem: impl Into<Box<Problem>>) {
        let problem = *problem.into();
        self.errors += usize::from(problem.code.is_error());
        self.found.push(problem);
    }

    pub fn extend(&mut self, problems: impl IntoIterator<Item = impl Into<Box<Problem>>>) {
        problems.into_iter().for_each(|problem| self.report(problem));
    }

    /// The value, or `None` with the problem reported.
    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Marks those that merely follow from an error that is reported already.
    pub fn mark_echoes(&mut self, is_echo: impl Fn(&Problem) -> bool) {
        self.found.iter_mut().for_each(|problem| problem.is_echo |= is_echo(problem));
    }
}

impl IntoIterator for Problems {
    type Item = Problem;
    type IntoIter = std::vec::IntoIter<Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.found.into_iter()
    }
}
