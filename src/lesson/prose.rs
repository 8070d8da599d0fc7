//! Reads Markdown into the pieces of a page, and hands each claim it meets to the lesson.

mod raw_html;

use super::fence::{Fence, Meaning};
use super::passage::{self, Passage};
use super::stated::{self, CodeSpan};
use super::{Heading, Lesson, Link, blocks, markdown, math, slips};
use crate::diagnostic::{Excerpt, NESTING, Problem, Span};
use crate::words::phrase;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Tag, TagEnd};

pub type Prose = Vec<Piece>;

pub enum Piece {
    /// Needs nothing but writing out.
    Markdown(Event<'static>),
    Math {
        mathml: String,
        display: bool,
    },
    /// Opens a stated value's shown text.
    Value {
        checked: bool,
    },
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

/// Where some Markdown stands.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// How many containers and blocks are open around it.
    pub depth: usize,
    pub in_block: bool,
    /// In the quotation of a mistake, where nothing is checked.
    pub quoted: bool,
}

pub fn read(text: &Excerpt, setting: Setting, lesson: &mut Lesson) -> Prose {
    let mut reader =
        Reader { text, setting, lesson, prose: Vec::new(), passage: Passage::default(), open: Open::default() };
    markdown::parse(text.text(), setting.in_block, |event, span| reader.take(event, span));
    reader.end_passage();
    reader.prose
}

/// What a reader sees of some prose, apart from its blocks.
pub fn plain_text(prose: &[Piece]) -> String {
    let mut plain = String::new();
    for piece in prose {
        match piece {
            Piece::Markdown(Event::Text(text) | Event::Code(text)) => plain.push_str(text),
            Piece::Math { mathml, .. } => plain.push_str(&math::shown(mathml)),
            Piece::Code { text, .. } => plain.push_str(text),
            Piece::Markdown(Event::End(tag)) if !is_inline(*tag) => plain.push(' '),
            Piece::Markdown(Event::SoftBreak | Event::HardBreak) | Piece::HeadingEnd(_) => plain.push(' '),
            _ => {}
        }
    }
    plain
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image)
}

fn nests(tag: TagEnd) -> bool {
    is_inline(tag) || matches!(tag, TagEnd::BlockQuote(_) | TagEnd::List(_) | TagEnd::FootnoteDefinition)
}

struct Reader<'a> {
    text: &'a Excerpt,
    setting: Setting,
    lesson: &'a mut Lesson,
    prose: Prose,
    passage: Passage,
    open: Open,
}

/// What has begun and not yet ended.
#[derive(Default)]
struct Open {
    fence: Option<Fence>,
    html: Option<Excerpt>,
    /// The index of its piece.
    heading: Option<usize>,
    autolink: bool,
    /// Where the last table cell ended.
    cell_end: usize,
    /// The indexes of their pieces.
    images: Vec<usize>,
}

impl Reader<'_> {
    /// Says whether to go on.
    fn take(&mut self, event: Event, written: Span) -> bool {
        let span = self.text.span(written.clone());
        match event {
            Event::Start(tag) => {
                self.setting.depth += usize::from(nests(tag.to_end()));
                if self.setting.depth > NESTING {
                    self.lesson.problems.push(*Problem::too_deep(&span));
                    return false;
                }
                self.start(tag, written);
            }
            Event::End(tag) => {
                self.setting.depth -= usize::from(nests(tag));
                self.refuse_surplus_cells(tag, written);
                self.end(tag, &span);
            }
            Event::Text(text) | Event::Html(text) => self.words(&text, written),
            Event::Code(code) => self.code_span(self.text.read(&code, written.clone()), written),
            Event::InlineMath(latex) => self.math(&self.text.read(&latex, written), false),
            Event::DisplayMath(latex) => self.math(&self.text.read(&latex, written), true),
            Event::InlineHtml(html) => self.raw_html(&self.text.read(&html, written), false),
            Event::FootnoteReference(label) => {
                let label = label.to_lowercase();
                self.lesson.anchors.refer_to_footnote(&label, span);
                self.emit(Event::FootnoteReference(label.into()));
            }
            Event::SoftBreak | Event::HardBreak => {
                self.passage.mark('\n', span.start);
                self.emit(event);
            }
            Event::Rule | Event::TaskListMarker(_) => self.emit(event),
        }
        true
    }

    fn emit(&mut self, event: Event) {
        self.prose.push(Piece::Markdown(event.into_static()));
    }

    fn end_passage(&mut self) {
        if self.setting.quoted { self.passage.0.clear() } else { self.passage.finish(self.lesson) }
    }

    fn link(&mut self, target: &str, span: Span) -> usize {
        self.lesson.links.push(Link { target: target.to_owned(), span });
        self.lesson.links.len() - 1
    }

    fn start(&mut self, tag: Tag, written: Span) {
        let span = self.text.span(written.clone());
        let is_image = matches!(tag, Tag::Image { .. });
        if !is_inline(tag.to_end()) || is_image {
            self.end_passage();
        }
        match tag {
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                self.open.fence = Some(Fence::open(Some(info.into_string()), self.text, written))
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.open.fence = Some(Fence::open(None, self.text, written)),
            Tag::HtmlBlock => self.open.html = Some(Excerpt::new("", span.start)),
            Tag::Heading { level, .. } => {
                self.open.heading = Some(self.prose.len());
                self.prose.push(Piece::Heading { level, anchor: String::new() });
            }
            Tag::Link { link_type, dest_url, title, .. } | Tag::Image { link_type, dest_url, title, .. } => {
                self.open.autolink = matches!(link_type, LinkType::Autolink | LinkType::Email);
                self.open.images.extend(is_image.then_some(self.prose.len()));
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let index = self.link(&format!("{scheme}{dest_url}"), span);
                self.prose.push(Piece::Link { index, title: title.into_string(), is_image });
            }
            Tag::FootnoteDefinition(label) => {
                let label = label.to_lowercase();
                let defined = self.lesson.anchors.define_footnote(&label, &span);
                self.lesson.keep(defined);
                self.emit(Event::Start(Tag::FootnoteDefinition(label.into())));
            }
            _ => self.emit(Event::Start(tag)),
        }
    }

    fn end(&mut self, tag: TagEnd, span: &Span) {
        if !is_inline(tag) || tag == TagEnd::Image {
            self.end_passage();
        }
        self.open.autolink = false;
        if let Some(fence) = self.open.fence.take() {
            self.code_block(fence);
        } else if let Some(html) = self.open.html.take() {
            self.raw_html(&html, true);
            self.end_passage();
        } else if let Some(start) = self.open.images.pop_if(|_| tag == TagEnd::Image) {
            let alt = plain_text(&self.prose.split_off(start + 1));
            self.prose.push(Piece::ImageEnd { alt });
        } else if let TagEnd::Heading(level) = tag {
            self.heading(level, span);
        } else {
            self.emit(Event::End(tag));
        }
    }

    /// The parser drops the cells of a row beyond the header's, with any claim in them.
    fn refuse_surplus_cells(&mut self, tag: TagEnd, written: Span) {
        match tag {
            TagEnd::TableCell => self.open.cell_end = written.end,
            TagEnd::TableRow => {
                let rest = self.open.cell_end.min(written.end)..written.end;
                if self.text.text()[rest.clone()].contains(|letter: char| letter != '|' && !letter.is_whitespace()) {
                    self.lesson.problems.push(*Problem::invalid(&self.text.span(rest), phrase!(TableSurplus)));
                }
            }
            _ => {}
        }
    }

    fn words(&mut self, words: &str, written: Span) {
        if let Some(gathered) = self.open.fence.as_mut().map(|fence| &mut fence.content).or(self.open.html.as_mut()) {
            return gathered.push_read(words, self.text, written);
        }
        if self.open.autolink {
            self.passage.mark(passage::OPAQUE, self.text.offset(written.start));
        } else {
            self.passage.0.push_read(words, self.text, written);
        }
        self.emit(Event::Text(words.into()));
    }

    fn heading(&mut self, level: HeadingLevel, span: &Span) {
        let start = self.open.heading.take().unwrap_or_default();
        let mut chosen = None;
        if let Some(Piece::Markdown(Event::Text(last))) = self.prose.last_mut()
            && let Some((before, id)) = last.strip_suffix('}').and_then(|rest| rest.rsplit_once("{#"))
        {
            let claimed = self.lesson.anchors.claim(id, span);
            chosen = self.lesson.keep(claimed);
            *last = before.trim_end().to_owned().into();
        }
        let text = plain_text(&self.prose[start..]).trim().to_owned();
        let anchor = chosen.unwrap_or_else(|| self.lesson.anchors.for_heading(&text));
        self.prose[start] = Piece::Heading { level, anchor: anchor.clone() };
        self.prose.push(Piece::HeadingEnd(level));
        if !self.setting.in_block {
            self.lesson.headings.push(Heading { level, anchor, text });
        }
    }

    fn code_block(&mut self, fence: Fence) {
        let piece = match self.lesson.keep(fence.meaning()) {
            Some(Meaning::Block(kind)) => blocks::read(kind, &fence, self.setting, self.lesson).map(Piece::Block),
            Some(Meaning::Code { language }) if language == "math" => {
                self.math(&fence.content, true);
                return self.end_passage();
            }
            Some(Meaning::Code { language }) => {
                // Korean that is indented is a paragraph more often than a program, so its equations count.
                if fence.info.is_none() && fence.content.text().contains(|letter| ('가'..='힣').contains(&letter)) {
                    self.passage.0 = fence.content.clone();
                    self.end_passage();
                }
                Some(Piece::Code { language, text: fence.content.text().to_owned() })
            }
            None => None,
        };
        self.prose.extend(piece);
    }

    fn code_span(&mut self, code: Excerpt, written: Span) {
        // A fence that is indented under a paragraph, or runs on from one, parses as a code span.
        let source = &self.text.text()[written.clone()];
        if source.contains('\n') && slips::lost_block(source).is_some() {
            return self.lesson.problems.push(*Problem::invalid(&self.text.span(written), phrase!(FenceLost)));
        }
        let meaning = stated::read(&code);
        let meaning = if self.setting.quoted { meaning.ok() } else { self.lesson.keep(meaning) };
        match meaning.unwrap_or(CodeSpan::Quotation) {
            CodeSpan::Code => {
                self.passage.enclose([passage::CODE, passage::CODE_END], &code);
                self.lesson
                    .problems
                    .extend(slips::bare_formula(&code).filter(|_| !self.setting.quoted).map(|slip| *slip));
            }
            CodeSpan::Quotation => self.passage.mark(passage::OPAQUE, code.offset(0)),
            CodeSpan::Stated(stated) => {
                self.shown(&stated.shown, !self.setting.quoted);
                return self.lesson.values.extend((!self.setting.quoted).then_some(stated));
            }
            CodeSpan::Unchecked(shown) => {
                let start = self.prose.len();
                self.shown(&shown, false);
                return self.lesson.waived.push(plain_text(&self.prose[start..]));
            }
        }
        self.emit(Event::Code(code.text().into()));
    }

    fn shown(&mut self, shown: &Excerpt, checked: bool) {
        let span = shown.whole();
        self.prose.push(Piece::Value { checked });
        self.passage.mark(passage::STATED, span.start);
        let aside = (!checked).then(|| std::mem::take(&mut self.passage));
        for (part, is_math) in stated::parts(shown.text()) {
            if is_math {
                self.math(&shown.part(part), false);
            } else {
                self.emit(Event::Text(shown.text()[part.clone()].into()));
                self.passage.0.push_part(shown, part);
            }
        }
        if let Some(aside) = aside {
            self.passage = aside;
            self.passage.mark(passage::OPAQUE, span.start);
        }
        self.passage.mark(passage::STATED_END, span.end);
        self.prose.push(Piece::ValueEnd);
    }

    fn math(&mut self, latex: &Excerpt, display: bool) {
        if let Some((at, _)) =
            latex.text().match_indices(":=").find(|(at, _)| slips::starts_formula(&latex.text()[at + 2..]))
        {
            return self.lesson.problems.push(*Problem::invalid(&latex.span(at..at + 2), phrase!(StatedOutsideCode)));
        }
        let Some(mathml) = self.lesson.keep(math::convert(latex, display)) else { return };
        self.lesson.problems.extend(math::split_exponent(latex).map(|problem| *problem));
        self.passage.enclose([passage::MATH, passage::MATH_END], latex);
        self.prose.push(Piece::Math { mathml, display });
    }
}
