//! Where in the lesson's structure the reader is: lists, tables, quotations, and the reach of `rules`.

use super::Reader;
use crate::diagnostic::{Excerpt, Span};
use crate::lesson::passage::{Context, Role};
use crate::lesson::prose::Piece;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

const PROOF: &str = "[!PROOF]";

#[derive(Default)]
pub struct Outline {
    items: usize,
    cell: Option<(usize, usize)>,
    quotes: Vec<Quote>,
    /// That of the last heading.
    level: Option<HeadingLevel>,
    /// Each `rules` block in force: the level that it stands under, where it begins, and its game.
    rules: Vec<(Option<HeadingLevel>, usize, Excerpt)>,
    /// The marker of a proof, which the page does not show.
    pub marker: Span,
}

#[derive(Clone, Copy, PartialEq)]
enum Quote {
    Plain,
    Alert,
    Proof,
}

impl Reader<'_, '_> {
    pub(super) fn context(&self) -> Context {
        let Outline { items, cell, quotes, .. } = &self.outline;
        let role = match *cell {
            _ if self.open.footnotes > 0 => Role::Label,
            Some((row, column)) => Role::Cell { row, column },
            None if self.open.heading.is_some() => Role::Heading,
            None if *items > 0 => Role::Item,
            None => Role::Paragraph,
        };
        let is_proof = self.setting.is_proof || quotes.contains(&Quote::Proof);
        Context { role, within: self.setting.within, is_proof, is_quotation: quotes.contains(&Quote::Plain) }
    }

    /// Takes note of a container that begins, and returns its piece.
    pub(super) fn enter(&mut self, tag: Tag, written: Span) -> Piece {
        let outline = &mut self.outline;
        match tag {
            Tag::Item => outline.items += 1,
            Tag::TableHead => outline.cell = Some((0, 0)),
            Tag::TableRow => outline.cell = outline.cell.map(|(row, _)| (row + 1, 0)),
            Tag::Strikethrough => self.style.is_struck = true,
            Tag::BlockQuote(Some(_)) => outline.quotes.push(Quote::Alert),
            Tag::BlockQuote(None) => {
                // The parser knows only GitHub's own alerts.
                let first_line = self.text.text()[written.clone()].lines().next().unwrap_or_default();
                let is_proof = first_line
                    .trim_start()
                    .strip_prefix('>')
                    .is_some_and(|rest| rest.trim().eq_ignore_ascii_case(PROOF));
                outline.quotes.push(if is_proof { Quote::Proof } else { Quote::Plain });
                if is_proof {
                    outline.marker = written.start + 1..written.start + first_line.len() + 1;
                    return Piece::Proof;
                }
            }
            _ => {}
        }
        Piece::Markdown(Event::Start(tag).into_static())
    }

    pub(super) fn leave(&mut self, tag: TagEnd) {
        let outline = &mut self.outline;
        match tag {
            TagEnd::Item => outline.items -= 1,
            TagEnd::TableCell => outline.cell = outline.cell.map(|(row, column)| (row, column + 1)),
            TagEnd::Table => outline.cell = None,
            TagEnd::Strikethrough => self.style.is_struck = false,
            TagEnd::BlockQuote(_) => _ = outline.quotes.pop(),
            _ => {}
        }
    }

    pub(super) fn begin_rules(&mut self, start: usize, game: Excerpt) {
        self.outline.rules.push((self.outline.level, start, game));
    }

    /// At a heading, or with none at the end of the text.
    pub(super) fn end_rules(&mut self, heading: Option<HeadingLevel>, end: usize) {
        let ends = |(under, ..): &mut (Option<HeadingLevel>, usize, Excerpt)| {
            heading.is_none_or(|level| under.is_some_and(|under| level <= under))
        };
        while let Some((_, start, game)) = self.outline.rules.pop_if(ends) {
            self.draft.rulings.push((start..end, game));
        }
        self.outline.level = heading;
    }
}
