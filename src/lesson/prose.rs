//! A lesson's text as the pieces of a page.

use super::math::plain;
use crate::diagnostic::{Excerpt, Span};
use pulldown_cmark::{Event, HeadingLevel, TagEnd};

pub type Prose = Vec<Piece>;

pub enum Piece {
    /// Needs nothing but writing out.
    Markdown(Event<'static>),
    /// Running text, which knows its place in the file.
    Words(Excerpt),
    CodeSpan(Excerpt),
    Math {
        mathml: String,
        display: bool,
        span: Span,
    },
    /// Opens a `> [!PROOF]` alert.
    Proof,
    /// Opens a stated value's shown text, with where that begins in the file if it is to be checked.
    Value(Option<usize>),
    ValueEnd,
    Heading {
        level: HeadingLevel,
        anchor: String,
    },
    HeadingEnd(HeadingLevel),
    /// Opens a link or an image, by its index among the lesson's links.
    Link {
        index: usize,
        title: String,
        is_image: bool,
    },
    ImageEnd {
        alt: String,
    },
    /// The value of an `href` or `src` in an author's own HTML.
    Address(usize),
    /// The value of an `id` there.
    Id(String),
    Code {
        language: String,
        text: String,
    },
    /// By its index among the lesson's blocks.
    Block(usize),
}

/// What a reader sees of some prose, apart from its blocks.
pub fn plain_text(prose: &[Piece]) -> String {
    text_of(prose, plain::linear)
}

/// The same, with nothing added to show the structure of math.
pub fn anchor_text(prose: &[Piece]) -> String {
    text_of(prose, plain::letters)
}

fn text_of(prose: &[Piece], math: fn(&str) -> String) -> String {
    let mut plain = String::new();
    for piece in prose {
        match piece {
            Piece::Words(text) | Piece::CodeSpan(text) => plain.push_str(text.text()),
            Piece::Math { mathml, .. } => plain.push_str(&math(mathml)),
            Piece::Code { text, .. } => plain.push_str(text),
            Piece::Markdown(Event::End(tag)) if !is_inline(*tag) => plain.push(' '),
            Piece::Markdown(Event::SoftBreak | Event::HardBreak) | Piece::HeadingEnd(_) => plain.push(' '),
            _ => {}
        }
    }
    plain
}

pub fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image)
}
