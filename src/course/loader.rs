//! Reads a course's TOML files, and gathers what they leave to be judged and reported.

use crate::diagnostic::{self, Diagnostic, Problems, Source};
use crate::failure::Failure;
use crate::lesson::Labels;
use crate::lesson::passage::Passage;
use crate::sources::Sources;

pub struct Loader<'a> {
    sources: &'a dyn Sources,
    pub labels: Vec<(Source, Vec<Passage>)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Loader<'a> {
    pub fn of(sources: &'a dyn Sources) -> Self {
        Self { sources, labels: Vec::new(), diagnostics: Vec::new() }
    }

    /// The file, and what `parse` made of it; `None` if it has an error.
    pub fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str, &mut Labels) -> diagnostic::Result<T>,
    ) -> Result<Option<(Source, T)>, Failure> {
        let source = match self.sources.text(name)? {
            Ok(source) => source,
            Err(unreadable) => {
                self.diagnostics.push(*unreadable);
                return Ok(None);
            }
        };
        let (mut passages, mut problems) = (Vec::new(), Problems::default());
        let parsed = parse(&source.text, &mut Labels { passages: &mut passages, problems: &mut problems });
        let parsed = problems.keep(parsed).filter(|_| problems.errors() == 0);
        self.diagnostics.extend(problems.into_iter().map(|problem| source.diagnose(problem)));
        self.labels.push((source.clone(), passages));
        Ok(parsed.map(|parsed| (source, parsed)))
    }
}
