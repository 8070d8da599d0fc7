//! An author's own HTML, whose text is checked and whose links are followed like any other.

use super::{Piece, Reader};
use crate::diagnostic::{Excerpt, Problem};
use crate::lesson::html::{Fragment, Tag, fragments};
use crate::lesson::slips;
use crate::words::phrase;
use pulldown_cmark::{Event, Parser};

impl Reader<'_> {
    pub(super) fn raw_html(&mut self, html: &Excerpt, is_block: bool) {
        for fragment in fragments(html.text()) {
            match fragment {
                Fragment::Text(span) if is_block => self.html_text(&html.part(span)),
                Fragment::Text(span) => {
                    self.emit(Event::Text(html.text()[span.clone()].into()));
                    self.passage.0.push_part(html, span);
                }
                Fragment::Tag(tag) => self.tag(&tag, html),
            }
        }
    }

    /// Markdown is not read in a block of HTML, so a claim written there would be lost.
    fn html_text(&mut self, text: &Excerpt) {
        let stated = text.text().find(":=").map(|at| at..at + 2);
        if let Some(span) = stated.or_else(|| slips::lost_block(text.text())) {
            return self.lesson.problems.push(*Problem::invalid(&text.span(span), phrase!(ClaimInHtml)));
        }
        let decoded = decode_entities(text.text());
        self.passage.0.push_read(&decoded, text, 0..text.text().len());
        self.emit(Event::Text(decoded.into()));
    }

    fn tag(&mut self, tag: &Tag, html: &Excerpt) {
        let span = html.span(tag.span.clone());
        match (tag.name.as_str(), tag.closes) {
            ("sup", false) => self.passage.0.push("**(", span.start),
            ("sup", true) => self.passage.0.push(")", span.start),
            ("sub", false) => self.passage.0.push("_{", span.start),
            ("sub", true) => self.passage.0.push("}", span.start),
            ("br", _) => self.passage.mark('\n', span.start),
            _ if tag.is_inline() => {}
            _ => self.end_passage(),
        }
        self.markup(format!("<{}{}", if tag.closes { "/" } else { "" }, tag.name));
        for (name, value) in &tag.attributes {
            let value = decode_entities(value);
            let is_anchor = name == "id" || (name == "name" && tag.name == "a");
            self.markup(format!(" {}=\"", if is_anchor { "id" } else { name }));
            let piece = if is_anchor {
                let claimed = self.lesson.anchors.claim(&value, &span);
                Piece::Id(self.lesson.keep(claimed).unwrap_or_default())
            } else if name == "href" || name == "src" {
                Piece::Address(self.link(&value, span.clone()))
            } else {
                let mut escaped = String::new();
                _ = pulldown_cmark_escape::escape_html(&mut escaped, &value);
                Piece::Markdown(Event::InlineHtml(escaped.into()))
            };
            self.prose.push(piece);
            self.markup("\"".to_owned());
        }
        self.markup(">".to_owned());
    }

    fn markup(&mut self, html: String) {
        self.emit(Event::InlineHtml(html.into()));
    }
}

/// The Markdown parser knows every entity, so each is handed to it.
fn decode_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'#').count();
        let (entity, rest) = part.split_at(name + usize::from(part[name..].starts_with(';')));
        for event in Parser::new(&format!("&{entity}")) {
            if let Event::Text(text) = event {
                decoded.push_str(&text);
            }
        }
        decoded.push_str(rest);
    }
    decoded
}
