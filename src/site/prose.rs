//! Writes a verified lesson's prose as HTML.

use super::blocks::Exercise;
use super::edition::Edition;
use super::marks::body_text;
use super::{Embedded, File, Result, Site, escaped, highlight};
use crate::course::{encoded, relative};
use crate::lesson::Piece;
use crate::verify::Verified;
use crate::verify::graph::Graph;
use crate::verify::links::Destination;
use crate::words::phrase;
use pulldown_cmark::{BlockQuoteKind, Event, Tag, TagEnd};
use std::collections::BTreeMap;

/// In bytes of MathML: about what fits a phone's line with a word after it.
const SHORT_MATH: usize = 200;

/// Writes one lesson, and gathers what its blocks leave for the rest of the site.
pub struct Writer<'a> {
    pub site: &'a Site<'a>,
    pub verified: &'a Verified,
    /// Among the course's pages.
    pub index: usize,
    pub edition: Edition,
    pub id_prefix: String,
    /// Whether a link to somewhere on the same page has been written within a block.
    pub blocks_link_within: bool,
    open_blocks: usize,
    pub boards: Vec<File>,
    /// The names under which the lesson's graphs are among those.
    pub shipped: BTreeMap<*const Graph, String>,
    pub exercises: Vec<Exercise>,
    /// The block of each exercise.
    pub exercise_blocks: Vec<usize>,
    /// Set for a file that stands alone: it holds its images, and has no footnotes and no links into the course.
    pub embedded: Option<&'a Embedded>,
    pub has_math: bool,
    /// Each footnote's number, in the order of first mention, and its text.
    footnotes: BTreeMap<&'a str, (Option<usize>, String)>,
    mentioned: usize,
}

fn html<'e>(text: String) -> Event<'e> {
    Event::InlineHtml(text.into())
}

impl<'a> Writer<'a> {
    pub fn new(site: &'a Site<'a>, verified: &'a Verified, index: usize, edition: Edition) -> Self {
        Self {
            site,
            verified,
            index,
            edition,
            id_prefix: edition.id_prefix(index),
            blocks_link_within: false,
            open_blocks: 0,
            boards: Vec::new(),
            shipped: BTreeMap::new(),
            exercises: Vec::new(),
            exercise_blocks: Vec::new(),
            embedded: None,
            has_math: false,
            footnotes: BTreeMap::new(),
            mentioned: 0,
        }
    }

    pub fn url(&self) -> &'a str {
        &self.site.course.page_or_draft(self.index).url
    }

    pub fn prose(&mut self, pieces: &'a [Piece]) -> Result<String> {
        let mut events = Vec::with_capacity(pieces.len());
        let mut definitions = Vec::new();
        let mut pieces = pieces.iter().peekable();
        while let Some(piece) = pieces.next() {
            self.has_math |= matches!(piece, Piece::Math { .. });
            match piece {
                // A browser may break the line after any math, even before the particle that belongs to it.
                Piece::Math { mathml, display: false, span }
                    if mathml.len() <= SHORT_MATH
                        && let Some(Piece::Words(words)) = pieces.peek()
                        && let length = words.text().len()
                        && let rest = words
                            .text()
                            .trim_start_matches(|letter| matches!(letter, '가'..='힣' | '.' | ',' | ')'))
                        && rest.len() < length =>
                {
                    let (math, joint) = (self.marked_whole(mathml.clone(), span), length - rest.len());
                    let [particle, rest] = [0..joint, joint..length].map(|part| self.marked_words(words, part));
                    events.push(html(format!("<span class=\"joined\">{math}{particle}</span>{rest}")));
                    pieces.next();
                }
                Piece::Markdown(Event::Start(Tag::FootnoteDefinition(label))) => {
                    definitions.push((&**label, events.len()))
                }
                Piece::Markdown(Event::End(TagEnd::FootnoteDefinition)) => {
                    let (label, start) = definitions.pop().unwrap_or_default();
                    self.footnotes.entry(label).or_default().1 = written(events.split_off(start));
                }
                Piece::Markdown(event @ Event::Start(Tag::Table(_))) => {
                    events.extend([html("<div class=\"scroll\" tabindex=\"0\">".to_owned()), event.clone()]);
                }
                Piece::Markdown(event @ Event::End(TagEnd::Table)) => {
                    events.extend([event.clone(), html("</div>\n".to_owned())])
                }
                _ => events.push(self.event(piece)?),
            }
        }
        Ok(written(events))
    }

    fn event(&mut self, piece: &'a Piece) -> Result<Event<'a>> {
        let say = |phrase| self.site.lang.say(&phrase);
        Ok(match piece {
            Piece::Words(words) => html(self.marked_words(words, 0..words.text().len())),
            Piece::CodeSpan(code) => {
                html(self.marked_whole(format!("<code>{}</code>", body_text(code.text())), &code.whole()))
            }
            Piece::Proof => {
                let (title, note) = (say(phrase!(AlertProof)), say(phrase!(AlertProofNote)));
                html(format!(
                    "<blockquote class=\"alert alert-proof\"><p class=\"alert-title\">{title} <small>{note}</small></p>"
                ))
            }
            Piece::Markdown(Event::FootnoteReference(_)) if self.embedded.is_some() => html(String::new()),
            Piece::Markdown(Event::FootnoteReference(label)) => html(self.mention(label)),
            Piece::Markdown(Event::Start(Tag::BlockQuote(Some(kind)))) => {
                let (class, title) = match kind {
                    BlockQuoteKind::Note => ("note", say(phrase!(AlertNote))),
                    BlockQuoteKind::Tip => ("tip", say(phrase!(AlertTip))),
                    BlockQuoteKind::Important => ("important", say(phrase!(AlertImportant))),
                    BlockQuoteKind::Warning => ("warning", say(phrase!(AlertWarning))),
                    BlockQuoteKind::Caution => ("caution", say(phrase!(AlertCaution))),
                };
                html(format!("<blockquote class=\"alert alert-{class}\"><p class=\"alert-title\">{title}</p>"))
            }
            Piece::Markdown(Event::TaskListMarker(is_done)) => Event::Text(if *is_done { "☑ " } else { "☐ " }.into()),
            Piece::Markdown(event) => event.clone(),
            Piece::Math { mathml, display: false, span } => html(self.marked_whole(mathml.clone(), span)),
            Piece::Math { mathml, display: true, span } => html(format!(
                "<span class=\"scroll\" tabindex=\"0\">{}</span>",
                self.marked_whole(mathml.clone(), span)
            )),
            Piece::Value(start) => html(self.value_opening(*start)),
            Piece::ValueEnd => html("</span>".to_owned()),
            Piece::Heading { level, anchor } => html(format!("<{level} id=\"{}\">", self.id(anchor))),
            Piece::HeadingEnd(level) => html(format!("</{level}>\n")),
            Piece::Link { index, is_image: false, .. } if self.is_out_of_reach(*index) => html("<a>".to_owned()),
            Piece::Link { index, title, is_image } => {
                let title = if title.is_empty() { String::new() } else { format!(" title=\"{}\"", escaped(title)) };
                // A lazy image that was never scrolled to may be missing on paper.
                let image = if self.edition == Edition::Page { "img loading=\"lazy\" src" } else { "img src" };
                let (tag, rest) = if *is_image { (image, " alt=\"") } else { ("a href", ">") };
                let opening = format!("<{tag}=\"{}\"{title}{rest}", self.address(*index));
                html(if *is_image { self.placed(opening, &self.verified.lesson().links[*index].span) } else { opening })
            }
            Piece::ImageEnd { alt } => html(format!("{}\">", escaped(alt))),
            Piece::Address(index) => html(self.address(*index)),
            Piece::Id(id) => html(self.id(id)),
            Piece::Code { language, text } => html(highlight::code_block(language, text)),
            Piece::Block(index) => {
                self.open_blocks += 1;
                let block = self.block(*index)?;
                self.open_blocks -= 1;
                self.exercise_blocks.resize(self.exercises.len(), *index);
                html(self.placed(block, &self.verified.lesson().blocks[*index].span))
            }
        })
    }

    /// An id, ready for an attribute.
    pub fn id(&self, name: &str) -> String {
        self.id_prefix.clone() + &escaped(name)
    }

    fn is_out_of_reach(&self, link: usize) -> bool {
        self.embedded.is_some() && !matches!(self.verified.destinations()[link], Destination::Outside(_))
    }

    fn address(&mut self, link: usize) -> String {
        let is_print = self.edition == Edition::Print;
        match &self.verified.destinations()[link] {
            Destination::Outside(url) => escaped(url),
            Destination::File { url, .. } if let Some(embedded) = self.embedded => embedded.address(url).to_owned(),
            Destination::Page { .. } if self.embedded.is_some() => "#".to_owned(),
            Destination::File { url, suffix } if is_print => encoded(url) + &escaped(suffix),
            Destination::File { url, suffix } => relative(self.url(), url) + &escaped(suffix),
            Destination::Page { index, anchor } => self.address_of_page(*index, anchor.as_deref().map(encoded)),
        }
    }

    fn address_of_page(&mut self, index: usize, anchor: Option<String>) -> String {
        let path = relative(self.url(), &self.site.course.pages[index].url);
        match (self.edition, anchor) {
            (Edition::Print, anchor) => format!("#{}{}", self.edition.id_prefix(index), anchor.unwrap_or_default()),
            (Edition::Page, Some(anchor)) if index == self.index => {
                self.blocks_link_within |= self.open_blocks > 0;
                format!("#{anchor}")
            }
            (_, Some(anchor)) => format!("{path}#{anchor}"),
            (_, None) => path,
        }
    }

    fn mention(&mut self, label: &'a str) -> String {
        let number = &mut self.footnotes.entry(label).or_default().0;
        let is_first = number.is_none();
        self.mentioned += usize::from(is_first);
        let number = *number.get_or_insert(self.mentioned);
        let id = if is_first { format!(" id=\"{}mention:{number}\"", self.id_prefix) } else { String::new() };
        let note = self.address_of_page(self.index, Some(format!("note:{number}")));
        format!("<sup class=\"footnote-mention\"><a{id} href=\"{note}\">{number}</a></sup>")
    }

    /// The footnotes of all that has been written, those never mentioned last.
    pub fn footnotes(&mut self) -> String {
        let mut notes: Vec<_> = std::mem::take(&mut self.footnotes).into_values().collect();
        notes.sort_by_key(|(number, _)| number.unwrap_or(usize::MAX));
        let (back, prefix) = (self.site.lang.say(&phrase!(FootnoteBack)), &self.id_prefix);
        let item = |(number, text): (Option<usize>, String)| match number {
            Some(number) => format!(
                "<li id=\"{prefix}note:{number}\">{text}<a class=\"footnote-back\" href=\"#{prefix}mention:{number}\" aria-label=\"{back}\">↩</a></li>"
            ),
            None => format!("<li>{text}</li>"),
        };
        let items: String = notes.into_iter().map(item).collect();
        if items.is_empty() { items } else { format!("<ol class=\"footnotes\">{items}</ol>\n") }
    }
}

fn written(events: Vec<Event>) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}
