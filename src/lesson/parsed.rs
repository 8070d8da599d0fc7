//! What a lesson is, once it has been read.

use super::anchors::Anchors;
use super::blocks::Block;
use super::front_matter::FrontMatter;
use super::passage::Passage;
use super::prose::Prose;
use super::stated::Stated;
use crate::diagnostic::Span;
use pulldown_cmark::HeadingLevel;

#[derive(Default)]
pub struct Lesson {
    pub front: FrontMatter,
    /// The top-level heading that opens the lesson, if one does, with its anchor.
    pub headline: Option<(String, Prose)>,
    pub body: Prose,
    /// Those inside other blocks' sections too.
    pub blocks: Vec<Block>,
    pub values: Vec<Stated>,
    /// All that the page says in words, apart from what it quotes as a mistake.
    pub passages: Vec<Passage>,
    /// The text of each value that its author marked `unchecked`.
    pub waived: Vec<String>,
    pub links: Vec<Link>,
    /// The headings outside blocks.
    pub headings: Vec<Heading>,
    pub anchors: Anchors,
}

pub struct Link {
    pub target: String,
    pub span: Span,
    pub is_image: bool,
}

pub struct Heading {
    pub level: HeadingLevel,
    pub anchor: String,
    pub text: String,
}

impl Lesson {
    pub fn title(&self) -> Option<&str> {
        let title = self.front.title.as_ref().or(self.headings.first().map(|first| &first.text));
        title.map(String::as_str).filter(|title| !title.trim().is_empty())
    }
}
