//! An author's own HTML, whose text is checked and whose links are followed like any other.

use super::Reader;
use crate::diagnostic::{Code, Excerpt, Problem};
use crate::lesson::html::{Attribute, Fragment, Tag, decoded, fragments};
use crate::lesson::passage::{Level, Passage, RunKind};
use crate::lesson::prose::Piece;
use crate::lesson::slips;
use crate::words::phrase;
use pulldown_cmark::Event;

impl Reader<'_, '_> {
    pub(super) fn raw_html(&mut self, html: &Excerpt, is_block: bool) {
        let mut expects_markdown = false;
        for fragment in fragments(html.text()) {
            match fragment {
                Fragment::Text(span) => {
                    let text = html.part(span);
                    if let Some(span) = slips::markdown_in(text.text()).filter(|_| expects_markdown) {
                        self.report(Problem::new(Code::Markup, &text.span(span), phrase!(MarkupInHtml)));
                        expects_markdown = false;
                    }
                    self.running_text(&text, if is_block { Self::html_text } else { Self::words });
                }
                Fragment::Tag(tag) => {
                    expects_markdown = match tag.name.as_str() {
                        "summary" => tag.closes,
                        "pre" | "code" => false,
                        _ => expects_markdown || tag.asks_for_markdown,
                    };
                    self.tag(&tag, html);
                }
            }
        }
    }

    /// Markdown is not read in a block of HTML, so a claim written there would be lost.
    fn html_text(&mut self, text: &Excerpt) {
        match slips::claim_in_code(text.text()) {
            Some(span) => self.report(Problem::invalid(&text.span(span), phrase!(ClaimInHtml))),
            None => self.words(&decoded(text)),
        }
    }

    fn tag(&mut self, tag: &Tag, html: &Excerpt) {
        let start = html.offset(tag.span.start);
        let may_hide = |Attribute { name, value }: &Attribute| {
            name == "style"
                && ["display", "visibility"].iter().any(|property| html.text()[value.clone()].contains(property))
        };
        match (tag.name.as_str(), tag.closes) {
            ("sup", false) => self.style.level = Level::Raised,
            ("sub", false) => self.style.level = Level::Lowered,
            ("sup" | "sub", true) => self.style.level = Level::Base,
            ("a", false) => self.open.links += 1,
            ("a", true) => self.open.links = self.open.links.saturating_sub(1),
            ("br", _) => self.passage.break_line(self.style, start),
            ("img", _) => self.passage.push_object(RunKind::Picture, self.style, start),
            _ if !tag.is_inline() => self.end_passage(),
            _ if tag.attributes.iter().any(may_hide) => self.passage.push_object(RunKind::Picture, self.style, start),
            _ => {}
        }
        self.markup(format!("<{}{}", if tag.closes { "/" } else { "" }, tag.name));
        for Attribute { name, value } in &tag.attributes {
            self.attribute(tag, name, &decoded(&html.part(value.clone())), html);
        }
        self.markup(">".to_owned());
    }

    fn attribute(&mut self, tag: &Tag, name: &str, value: &Excerpt, html: &Excerpt) {
        let span = html.span(tag.span.clone());
        let name = if name == "name" && tag.name == "a" { "id" } else { name };
        let piece = match name {
            "id" => Piece::Id(
                self.draft.problems.keep(self.draft.lesson.anchors.claim(value.text(), &span)).unwrap_or_default(),
            ),
            "href" | "src" => {
                Piece::Address(self.link(value.text().to_owned(), span, name == "src" && tag.name == "img"))
            }
            _ => {
                if matches!(name, "alt" | "title") {
                    self.add_passage(Passage::of_text(value));
                }
                let mut escaped = String::new();
                _ = pulldown_cmark_escape::escape_html(&mut escaped, value.text());
                Piece::Markdown(Event::InlineHtml(escaped.into()))
            }
        };
        self.markup(format!(" {name}=\""));
        self.prose.push(piece);
        self.markup("\"".to_owned());
    }

    fn markup(&mut self, html: String) {
        self.emit(Event::InlineHtml(html.into()));
    }
}
