//! Turns one text into a lesson: its prose, and every claim in it with its place.
//!
//! Nothing is judged here. Whatever looks like a claim but would not be read as one is a problem,
//! so that no claim goes unchecked in silence.

mod anchors;
pub mod blocks;
mod display_math;
mod emphasis;
pub mod equation;
mod fence;
pub mod fields;
mod front_matter;
mod html;
mod markdown;
mod math;
mod passage;
mod prose;
mod slips;
mod stated;
#[cfg(test)]
mod tests;
mod verdict;

pub use prose::{Piece, Prose, plain_text};
pub use stated::Stated;

use crate::diagnostic::{Excerpt, Problem, Span};
use crate::words::phrase;
use blocks::Block;
use equation::Equation;
use pulldown_cmark::HeadingLevel;

#[derive(Default)]
pub struct Lesson {
    pub title: Option<String>,
    pub summary: Option<String>,
    pub game: Option<Excerpt>,
    /// Set when the front matter could not be read, so that its game is unknown.
    pub lacks_front_matter: bool,
    /// The top-level heading that opens the lesson, if one does.
    pub headline: Option<(String, Prose)>,
    pub body: Prose,
    /// Those inside other blocks' sections too.
    pub blocks: Vec<Block>,
    pub values: Vec<Stated>,
    pub equations: Vec<Equation>,
    /// The text of each value that its author marked `unchecked`.
    pub waived: Vec<String>,
    pub links: Vec<Link>,
    /// The headings outside blocks.
    pub headings: Vec<Heading>,
    pub anchors: anchors::Anchors,
    pub problems: Vec<Problem>,
}

pub struct Link {
    pub target: String,
    pub span: Span,
}

pub struct Heading {
    pub level: HeadingLevel,
    pub anchor: String,
    pub text: String,
}

impl Lesson {
    pub fn parse(text: &str) -> Self {
        let mut lesson = Self::default();
        let start = front_matter::read(text, &mut lesson);
        let mut body = prose::read(&Excerpt::new(&text[start..], start), prose::Setting::default(), &mut lesson);
        if let Some(Piece::Heading { level: HeadingLevel::H1, anchor }) = body.first() {
            let anchor = anchor.clone();
            let end = body.iter().position(|piece| matches!(piece, Piece::HeadingEnd(_))).unwrap_or(0);
            lesson.headline = Some((anchor, body.drain(..=end).skip(1).take(end.saturating_sub(1)).collect()));
        }
        lesson.body = body;
        lesson.title = lesson.title.take().or_else(|| Some(lesson.headings.first()?.text.clone()));
        lesson.anchors.check_footnotes(&mut lesson.problems);
        lesson
    }

    /// The title and summary, reading no more of the text than they need.
    pub fn heading_of(text: &str) -> (Option<String>, Option<String>) {
        let mut front = Self::default();
        let start = front_matter::read(text, &mut front);
        let title = front.title.or_else(|| {
            let first_line = text[start..].trim_start_matches('\n').lines().next().unwrap_or_default();
            let is_whole_heading = first_line.starts_with("# ") && !first_line.contains('[');
            Self::parse(if is_whole_heading { first_line } else { text }).title
        });
        (title.filter(|title| !title.trim().is_empty()), front.summary)
    }

    /// Takes a field that a page shows as plain text, such as a title, and notes the claims in it.
    pub fn label(&mut self, fields: &mut fields::Fields, key: &str) -> Option<String> {
        let text = self.keep(fields.optional(key, fields::Datum::label))??;
        self.check_label(&text);
        Some(text.text().to_owned()).filter(|text| !text.trim().is_empty())
    }

    fn check_label(&mut self, text: &Excerpt) {
        match text.text().find(":=") {
            Some(at) => self.problems.push(*Problem::invalid(&text.span(at..at + 2), phrase!(StatedInLabel))),
            None => passage::Passage(text.clone()).finish(self),
        }
    }

    /// The value, or `None` with the problem noted.
    pub fn keep<T>(&mut self, result: crate::diagnostic::Result<T>) -> Option<T> {
        result.map_err(|problem| self.problems.push(*problem)).ok()
    }
}
