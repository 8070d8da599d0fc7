//! The names within a lesson that links and footnotes can point to.

use crate::diagnostic::{Code, Problem, Result, Span};
use crate::words::phrase;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Anchors {
    /// Each anchor, with how many later headings have wanted its name.
    taken: BTreeMap<String, usize>,
    footnotes: BTreeSet<String>,
    references: Vec<(String, Span)>,
}

impl Anchors {
    /// As GitHub makes them: letters and digits kept, spaces as hyphens, repeats numbered.
    pub fn for_heading(&mut self, text: &str) -> String {
        let kept = text.trim().chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
        let slug: String =
            kept.flat_map(char::to_lowercase).map(|letter| if letter == ' ' { '-' } else { letter }).collect();
        let slug = if slug.is_empty() { "section".to_owned() } else { slug };
        let mut anchor = slug.clone();
        while self.taken.contains_key(&anchor) {
            let repeats = self.taken.entry(slug.clone()).or_default();
            *repeats += 1;
            anchor = format!("{slug}-{repeats}");
        }
        self.taken.insert(anchor.clone(), 0);
        anchor
    }

    /// An anchor that the author chose. The theme's own ids have a colon, so they never collide.
    pub fn claim(&mut self, id: &str, span: &Span) -> Result<String> {
        if id.is_empty() || id.contains(|letter: char| letter.is_whitespace() || letter == ':') {
            return Err(Problem::invalid(span, phrase!(IdMalformed, id)));
        }
        match self.taken.insert(id.to_owned(), 0) {
            None => Ok(id.to_owned()),
            Some(_) => Err(Problem::invalid(span, phrase!(IdRepeated, id))),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.taken.keys()
    }

    pub(super) fn define_footnote(&mut self, label: &str, span: &Span) -> Result<()> {
        let is_new = self.footnotes.insert(label.to_owned());
        if is_new { Ok(()) } else { Err(Problem::invalid(span, phrase!(FootnoteRepeated, label))) }
    }

    pub(super) fn refer_to_footnote(&mut self, label: &str, span: Span) {
        self.references.push((label.to_owned(), span));
    }

    pub(super) fn missing_footnotes(&self) -> impl Iterator<Item = Box<Problem>> + '_ {
        let missing = self.references.iter().filter(|(label, _)| !self.footnotes.contains(label));
        missing
            .map(|(label, span)| Problem::new(Code::BrokenLink, span, phrase!(FootnoteMissing, label = label.as_str())))
    }
}
