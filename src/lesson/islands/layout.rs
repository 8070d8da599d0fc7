//! Where in a text an island may begin, and how far it may reach.

use crate::diagnostic::Span;
use crate::lesson::html::{Fragment, fragments};
use crate::lesson::markdown;
use crate::lesson::prose::is_inline;
use crate::words::is_hangul;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// All in ascending order.
#[derive(Default)]
pub struct Layout {
    /// Running text: not code, not a tag, not a link's address.
    texts: Vec<Span>,
    /// Where a paragraph, a heading, an item or a table's row begins or ends.
    edges: Vec<usize>,
    /// Where a code span or a fence begins.
    code: Vec<usize>,
    tables: Vec<Span>,
    /// From each offset on, how many quotations are open.
    quotes: Vec<(usize, usize)>,
    length: usize,
}

impl Layout {
    pub fn of_plain_text(length: usize) -> Self {
        Self { texts: std::iter::once(0..length).collect(), length, ..Self::default() }
    }

    pub fn of_markdown(text: &str) -> Self {
        let (mut layout, mut is_in_code, mut quotes) = (Self { length: text.len(), ..Self::default() }, false, 0);
        for (event, span) in Parser::new_ext(text, markdown::OPTIONS).into_offset_iter() {
            match &event {
                Event::Text(_) if !is_in_code => layout.texts.push(span.clone()),
                Event::Code(_) => layout.code.push(span.start),
                Event::Start(Tag::CodeBlock(kind)) => {
                    is_in_code = true;
                    layout.code.extend(matches!(kind, CodeBlockKind::Fenced(_)).then_some(span.start));
                }
                Event::End(TagEnd::CodeBlock) => is_in_code = false,
                Event::Start(Tag::HtmlBlock) => layout.add_html(text, &span),
                Event::Start(Tag::Table(_)) => layout.tables.push(span.clone()),
                Event::Start(Tag::BlockQuote(_)) => {
                    quotes += 1;
                    layout.quotes.push((span.start, quotes));
                }
                Event::End(TagEnd::BlockQuote(_)) => {
                    quotes -= 1;
                    layout.quotes.push((span.end, quotes));
                }
                _ => {}
            }
            // A cell's edge does not count, since math may hold a `|`.
            if let Event::End(tag) = event
                && !is_inline(tag)
                && tag != TagEnd::TableCell
            {
                layout.edges.extend([span.start, span.end]);
            }
        }
        layout.edges.sort_unstable();
        layout
    }

    fn add_html(&mut self, text: &str, block: &Span) {
        let html = &text[block.clone()];
        let mut is_code = ["<script", "<style"].iter().any(|tag| html.trim_start().starts_with(tag));
        for fragment in fragments(html) {
            match fragment {
                Fragment::Tag(tag) if matches!(tag.name.as_str(), "pre" | "code") => is_code = !tag.closes,
                Fragment::Text(span) if !is_code => self.texts.push(block.start + span.start..block.start + span.end),
                _ => {}
            }
        }
    }

    pub fn is_text(&self, at: usize) -> bool {
        is_within(&self.texts, at)
    }

    pub fn is_in_table(&self, at: usize) -> bool {
        is_within(&self.tables, at)
    }

    pub fn quotes_around(&self, at: usize) -> usize {
        self.quotes[..self.quotes.partition_point(|&(from, _)| from <= at)].last().map_or(0, |&(_, depth)| depth)
    }

    pub fn paragraph_end(&self, at: usize) -> usize {
        self.first_after(&self.edges, at)
    }

    pub fn next_code(&self, at: usize) -> usize {
        self.first_after(&self.code, at)
    }

    /// How far something inline that begins at `at` may reach.
    pub fn line_of_sight(&self, at: usize) -> usize {
        self.paragraph_end(at).min(self.next_code(at))
    }

    fn first_after(&self, offsets: &[usize], at: usize) -> usize {
        offsets.get(offsets.partition_point(|&offset| offset <= at)).copied().unwrap_or(self.length)
    }

    /// Whether display math may hold all of `inside`. Its lines may look like lists or headings, and
    /// some may be blank; but a stray delimiter must not swallow the prose up to the next.
    pub fn may_be_one_display(&self, text: &str, inside: &Span) -> bool {
        let is_prose = |line: &str| {
            let is_korean = line.contains(is_hangul);
            (is_korean && !line.contains(['\\', '&', '%', '=', '{']))
                || line.starts_with("# ")
                || line.starts_with("##")
        };
        let latex = &text[inside.clone()];
        let is_blank = |line: &str| line.ends_with('\n') && line.trim_matches([' ', '\t', '>', '\n']).is_empty();
        let swallows_prose = latex.split_inclusive('\n').skip(1).any(is_blank) && latex.lines().any(is_prose);
        inside.end <= self.paragraph_end(inside.start - 1) || !(swallows_prose || self.is_in_table(inside.start - 1))
    }
}

fn is_within(spans: &[Span], at: usize) -> bool {
    spans.get(spans.partition_point(|span| span.end <= at)).is_some_and(|span| span.start <= at)
}
