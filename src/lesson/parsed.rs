//! What a lesson is, once it has been read.

use super::anchors::Anchors;
use super::blocks::Block;
use super::front_matter::FrontMatter;
use super::passage::Passage;
use super::prose::Prose;
use super::stated::Stated;
use crate::diagnostic::{Excerpt, Span};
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
    /// From each of these offsets on, the game that a block or `rules` names. Where none does, the lesson's holds.
    pub(super) games: Vec<(usize, Option<Excerpt>)>,
}

pub struct Link {
    pub target: String,
    pub span: Span,
    pub is_image: bool,
}

pub struct Heading {
    pub level: HeadingLevel,
    /// In the file.
    pub start: usize,
    pub anchor: String,
    pub text: String,
}

impl Lesson {
    pub fn of_labels(passages: Vec<Passage>) -> Self {
        Self { passages, ..Self::default() }
    }

    /// Of the innermost block or `rules` that names one.
    pub fn game_at(&self, offset: usize) -> Option<&Excerpt> {
        self.games[..self.games.partition_point(|(start, _)| *start <= offset)].last()?.1.as_ref()
    }

    /// Notes the stretches of the file, one within another or apart, in which these games hold.
    pub(super) fn set_games(&mut self, mut rulings: Vec<(Span, Excerpt)>) {
        rulings.sort_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
        let mut open: Vec<(usize, Excerpt)> = Vec::new();
        for next in rulings.into_iter().map(Some).chain([None]) {
            while let Some((end, _)) = open.pop_if(|(end, _)| next.as_ref().is_none_or(|(span, _)| *end <= span.start))
            {
                self.games.push((end, open.last().map(|(_, game)| game.clone())));
            }
            if let Some((span, game)) = next {
                self.games.push((span.start, Some(game.clone())));
                open.push((span.end, game));
            }
        }
    }

    /// The text under the nearest heading above an offset, and that directly under each heading that holds that one.
    pub fn sections_around(&self, offset: usize) -> Vec<Span> {
        let end_of = |index: usize| self.headings.get(index).map_or(usize::MAX, |next| next.start);
        let preamble = 0..end_of(0);
        let (mut sections, mut level) = (vec![preamble], None);
        for (index, heading) in
            self.headings[..self.headings.partition_point(|heading| heading.start <= offset)].iter().enumerate().rev()
        {
            if level.is_none_or(|level| heading.level < level) {
                sections.push(heading.start..end_of(index + 1));
                level = Some(heading.level);
            }
        }
        sections
    }

    pub fn title(&self) -> Option<&str> {
        let title = self.front.title.as_ref().or(self.headings.first().map(|first| &first.text));
        title.map(String::as_str).filter(|title| !title.trim().is_empty())
    }
}
