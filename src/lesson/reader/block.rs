//! Reads a fenced block: its keys, and its sections as Markdown.

use super::{Draft, Setting};
use crate::diagnostic::{NESTING, Problem, Span};
use crate::lesson::blocks::{Block, Body, Kind, sections};
use crate::lesson::fence::Fence;
use crate::lesson::fields::{Datum, Fields};
use crate::lesson::passage::Part;

impl Draft<'_> {
    /// Adds the block to the lesson, and returns its index there. A faulty block's sections are still
    /// read, so that one run reports every error.
    pub(super) fn block(&mut self, kind: &'static Kind, fence: &Fence, around: Setting) -> Option<usize> {
        if around.depth >= NESTING {
            self.problems.report(Problem::too_deep(&fence.span));
            return None;
        }
        let (head, written) = sections::split(&fence.content, kind, &mut self.problems);
        let mut fields = self.problems.keep(Fields::parse(&head, &fence.span));
        let mistake = fields.as_mut().and_then(|fields| {
            fields.refuse_others(&kind.all_keys(), &mut self.problems);
            self.mistake(fields.take("mistake").filter(|_| kind.keys.contains(&"mistake"))?)
        });
        let sections = written.map(|text, part| {
            let (within, quoted) = (Some((fence.span.start, part)), part == Part::First && mistake.is_some());
            self.prose(text, Setting { depth: around.depth + 1, within, quoted, ..around })
        });
        let mut fields = fields?;
        let title = self.labels().take(&mut fields, "title");
        let id = fields.optional("id", |datum| {
            let span = datum.span.clone();
            self.lesson.anchors.claim(datum.text()?.text(), &span)
        });
        let id = self.problems.keep(id).flatten();
        let game = self.problems.keep(fields.optional("game", Datum::text));
        let mut body = self.problems.keep((kind.read)(&mut fields));
        if let Some(Body::Table(table)) = &mut body {
            for label in table.rows.iter_mut().filter_map(|row| row.label.as_mut()) {
                label.shown = self.labels().read(&label.written);
            }
        }
        if let Some(Some(game)) = &game {
            self.rulings.push((fence.span.start..fence.content.whole().end + 1, game.clone()));
        }
        let (kind, span) = (kind.name, fence.span.clone());
        self.lesson.blocks.push(Block { kind, span, game: game?, title, id, mistake, sections, body: body? });
        Some(self.lesson.blocks.len() - 1)
    }

    /// Where `mistake = true` stands, if it does.
    fn mistake(&mut self, flag: Datum) -> Option<Span> {
        let span = flag.span.clone();
        self.problems.keep(flag.boolean())?.then_some(span)
    }
}
