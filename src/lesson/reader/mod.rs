//! Reads Markdown into the pieces of a page, and gathers the passages and claims that it meets.

mod block;
mod inline;
mod outline;
mod raw_html;

use super::blocks::Body;
use super::fence::{Fence, Meaning};
use super::front_matter::{self, FrontMatter};
use super::islands::{self, Island, Part};
use super::label::Labels;
use super::math::Typesetter;
use super::parsed::{Heading, Lesson, Link};
use super::passage::{self, Passage, RunKind, Style};
use super::prose::{Piece, Prose, anchor_text, is_inline, plain_text};
use super::{markdown, markup, slips};
use crate::diagnostic::{Code, Excerpt, NESTING, Problem, Problems, Span};
use crate::formula::Library;
use crate::words::{is_hangul, phrase};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Tag, TagEnd};
use std::collections::BTreeMap;

/// The work on one lesson, which the readers of its body and of its blocks' sections share.
struct Draft<'a> {
    lesson: Lesson,
    problems: Problems,
    typesetter: Typesetter,
    library: &'a Library,
    /// The stretches of the file in which a block or `rules` names the game.
    rulings: Vec<(Span, Excerpt)>,
}

/// Where some Markdown stands.
#[derive(Clone, Copy, Default)]
struct Setting {
    /// How many containers and blocks are open around it.
    depth: usize,
    within: Option<(usize, passage::Part)>,
    is_proof: bool,
    /// In the quotation of a mistake, where nothing is checked.
    quoted: bool,
}

struct Reader<'a, 'b> {
    /// With its islands blanked out.
    text: &'a Excerpt,
    /// Those not met yet, by their offsets in the file, each with its length.
    islands: BTreeMap<usize, (usize, Part)>,
    setting: Setting,
    draft: &'a mut Draft<'b>,
    prose: Prose,
    passage: Passage,
    style: Style,
    open: Open,
    outline: outline::Outline,
}

/// What has begun and not yet ended.
#[derive(Default)]
struct Open {
    fence: Option<Fence>,
    html: Option<Excerpt>,
    /// The index of its piece.
    heading: Option<usize>,
    links: usize,
    autolink: bool,
    footnotes: usize,
    /// Whether indented lines now would be prose, not code.
    indented_box: bool,
    /// Where the last table cell ended.
    cell_end: usize,
    /// The index of each one's piece, and the passage that it stands in.
    images: Vec<(usize, Passage)>,
}

pub fn read(text: &str, library: &Library) -> (Lesson, Problems) {
    let mut draft = Draft::of(text, library, Typesetter::default());
    if let Some(numbering) = std::mem::take(&mut draft.typesetter.numbering).with_hindsight() {
        draft = Draft::of(text, library, Typesetter::with(numbering));
    }
    (draft.lesson, draft.problems)
}

/// The front matter, with the title filled in, from no more of the text than that needs.
pub fn front_of(text: &str, library: &Library) -> FrontMatter {
    let mut front =
        front_matter::read(text, &mut Labels { passages: &mut Vec::new(), problems: &mut Problems::default() });
    let may_have_heading = || {
        text[front.end..].contains(['#', '=']) || text[front.end..].lines().any(|line| line.trim_end().ends_with('-'))
    };
    if front.title.is_none() && may_have_heading() {
        let first_line = text[front.end..].trim_start_matches('\n').lines().next().unwrap_or_default();
        let is_whole_heading = first_line.starts_with("# ") && !first_line.contains(['[', '$', '\\']);
        front.title = read(if is_whole_heading { first_line } else { text }, library).0.title().map(str::to_owned);
    }
    front
}

impl<'b> Draft<'b> {
    fn of(text: &str, library: &'b Library, typesetter: Typesetter) -> Self {
        let mut draft =
            Self { lesson: Lesson::default(), problems: Problems::default(), typesetter, library, rulings: Vec::new() };
        draft.lesson.front = front_matter::read(text, &mut draft.labels());
        let start = draft.lesson.front.end;
        let mut body = draft.prose(Excerpt::new(&text[start..], start), Setting::default());
        if let Some(Piece::Heading { level: HeadingLevel::H1, anchor }) = body.first() {
            let anchor = anchor.clone();
            let end = body.iter().position(|piece| matches!(piece, Piece::HeadingEnd(_))).unwrap_or(0);
            draft.lesson.headline = Some((anchor, body.drain(..=end).skip(1).take(end.saturating_sub(1)).collect()));
        }
        draft.lesson.body = body;
        draft.lesson.set_games(std::mem::take(&mut draft.rulings));
        draft.problems.extend(draft.lesson.anchors.missing_footnotes());
        draft
    }

    fn labels(&mut self) -> Labels<'_> {
        Labels { passages: &mut self.lesson.passages, problems: &mut self.problems }
    }

    fn prose(&mut self, mut text: Excerpt, setting: Setting) -> Prose {
        let islands = islands::in_markdown(&text, &mut self.problems);
        text.blank(islands.iter().map(|island| island.span.clone()), islands::BLANK);
        let islands =
            islands.into_iter().map(|Island { span, part }| (text.offset(span.start), (span.len(), part))).collect();
        let (passage, style, open, outline) = Default::default();
        let mut reader =
            Reader { text: &text, islands, setting, draft: self, prose: Vec::new(), passage, style, open, outline };
        let known = reader.draft.problems.errors();
        markdown::parse(text.text(), setting.within.is_some(), |event, span| reader.take(event, span));
        reader.end_passage();
        reader.end_rules(None, text.whole().end + 1);
        // Its blank must not pass for the text.
        if let Some((offset, (length, _))) =
            reader.islands.pop_first().filter(|_| reader.draft.problems.errors() == known)
        {
            reader.report(Problem::invalid(&(offset..offset + length), phrase!(MathMisplaced)));
        }
        reader.prose
    }
}

fn nests(tag: TagEnd) -> bool {
    is_inline(tag) || matches!(tag, TagEnd::BlockQuote(_) | TagEnd::List(_) | TagEnd::FootnoteDefinition)
}

impl Reader<'_, '_> {
    /// Says whether to go on.
    fn take(&mut self, event: Event, written: Span) -> bool {
        let span = self.text.span(written.clone());
        match event {
            Event::Text(_) | Event::SoftBreak | Event::HardBreak if self.outline.marker.contains(&written.start) => {}
            Event::Start(tag) => {
                self.setting.depth += usize::from(nests(tag.to_end()));
                if self.setting.depth > NESTING {
                    self.report(Problem::too_deep(&span));
                    return false;
                }
                self.start(tag, written);
            }
            Event::End(tag) => {
                self.setting.depth -= usize::from(nests(tag));
                self.refuse_surplus_cells(tag, written);
                self.end(tag, &span);
            }
            Event::Text(text) | Event::Html(text) => {
                match self.open.fence.as_mut().map(|fence| &mut fence.content).or(self.open.html.as_mut()) {
                    Some(gathered) => gathered.push_read(&text, self.text, written),
                    None => self.running_text(&self.text.read(&text, written), Self::words),
                }
            }
            Event::Code(code) => self.code_span(self.text.read(&code, written.clone()), written),
            Event::InlineHtml(html) => self.raw_html(&self.text.read(&html, written), false),
            Event::FootnoteReference(label) => {
                let label = label.to_lowercase();
                self.passage.push_object(RunKind::Note, self.style, span.start);
                self.draft.lesson.anchors.refer_to_footnote(&label, span);
                self.emit(Event::FootnoteReference(label.into()));
            }
            Event::SoftBreak | Event::HardBreak => {
                self.passage.break_line(self.style, span.start);
                self.emit(event);
            }
            _ => self.emit(event),
        }
        true
    }

    fn emit(&mut self, event: Event) {
        self.prose.push(Piece::Markdown(event.into_static()));
    }

    fn report(&mut self, problem: Box<Problem>) {
        self.draft.problems.report(problem);
    }

    /// A mistake's footnote is printed outside it, where nothing marks it as false.
    fn is_quoted(&self) -> bool {
        self.setting.quoted && self.open.footnotes == 0
    }

    fn end_passage(&mut self) {
        let passage = Passage { context: self.context(), ..std::mem::take(&mut self.passage) };
        self.style = Style::default();
        if !passage.runs.is_empty() {
            self.open.indented_box = markup::opens_indented_box(&passage);
        }
        self.draft.problems.extend(markup::in_passage(&passage));
        self.add_passage(passage);
    }

    fn add_passage(&mut self, mut passage: Passage) {
        if !self.is_quoted() && !passage.text.text().trim().is_empty() {
            self.draft.problems.extend(slips::in_passage(&passage));
            // A long table has a passage for each cell.
            passage.text.shrink_to_fit();
            passage.runs.shrink_to_fit();
            self.draft.lesson.passages.push(passage);
        }
    }

    fn link(&mut self, target: String, span: Span, is_image: bool) -> usize {
        self.draft.lesson.links.push(Link { target, span, is_image });
        self.draft.lesson.links.len() - 1
    }

    fn start(&mut self, tag: Tag, written: Span) {
        let span = self.text.span(written.clone());
        let is_image = matches!(tag, Tag::Image { .. });
        if !is_inline(tag.to_end()) {
            self.end_passage();
        }
        match tag {
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                self.open.fence = Some(Fence::open(Some(info.into_string()), self.text, written))
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.open.fence = Some(Fence::open(None, self.text, written)),
            Tag::HtmlBlock => self.open.html = Some(Excerpt::new("", span.start)),
            Tag::Heading { level, .. } => {
                self.end_rules(Some(level), span.start);
                self.open.heading = Some(self.prose.len());
                self.prose.push(Piece::Heading { level, anchor: String::new() });
            }
            Tag::Link { link_type, dest_url, title, .. } | Tag::Image { link_type, dest_url, title, .. } => {
                self.open.autolink = matches!(link_type, LinkType::Autolink | LinkType::Email);
                self.open.links += 1;
                if is_image {
                    self.passage.push_object(RunKind::Picture, self.style, span.start);
                    self.open.images.push((self.prose.len(), std::mem::take(&mut self.passage)));
                }
                if !title.is_empty() {
                    self.add_passage(Passage::of_text(&self.text.read(&title, written)));
                }
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let index = self.link(format!("{scheme}{dest_url}"), span, is_image);
                self.prose.push(Piece::Link { index, title: title.into_string(), is_image });
            }
            Tag::FootnoteDefinition(label) => {
                let label = label.to_lowercase();
                self.draft.problems.keep(self.draft.lesson.anchors.define_footnote(&label, &span));
                self.open.footnotes += 1;
                self.emit(Event::Start(Tag::FootnoteDefinition(label.into())));
            }
            _ => {
                let piece = self.enter(tag, written);
                self.prose.push(piece);
            }
        }
    }

    fn end(&mut self, tag: TagEnd, span: &Span) {
        if let TagEnd::Heading(level) = tag {
            return self.heading(level, span);
        }
        if !is_inline(tag) {
            self.end_passage();
        }
        self.leave(tag);
        self.open.autolink = false;
        self.open.links = self.open.links.saturating_sub(usize::from(matches!(tag, TagEnd::Link | TagEnd::Image)));
        self.open.footnotes -= usize::from(tag == TagEnd::FootnoteDefinition);
        if let Some(fence) = self.open.fence.take() {
            self.code_block(fence);
        } else if let Some(html) = self.open.html.take() {
            self.raw_html(&html, true);
            self.end_passage();
        } else if let Some((start, around)) = self.open.images.pop_if(|_| tag == TagEnd::Image) {
            let description = std::mem::replace(&mut self.passage, around);
            self.add_passage(description);
            let alt = plain_text(&self.prose.split_off(start + 1));
            self.prose.push(Piece::ImageEnd { alt });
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
                    self.report(Problem::invalid(&self.text.span(rest), phrase!(TableSurplus)));
                }
            }
            _ => {}
        }
    }

    fn heading(&mut self, level: HeadingLevel, span: &Span) {
        let start = self.open.heading.unwrap_or_default();
        let mut chosen = None;
        if let Some(Piece::Words(last)) = self.prose.last_mut()
            && let Some((before, id)) = last.text().strip_suffix('}').and_then(|rest| rest.rsplit_once("{#"))
        {
            chosen = self.draft.problems.keep(self.draft.lesson.anchors.claim(id, span));
            *last = last.part(0..before.trim_end().len());
            self.passage.cut_from("{#");
        }
        self.end_passage();
        self.open.heading = None;
        let lesson = &mut self.draft.lesson;
        let anchor = chosen.unwrap_or_else(|| lesson.anchors.for_heading(&anchor_text(&self.prose[start..])));
        if self.setting.within.is_none() {
            let text = plain_text(&self.prose[start..]).trim().to_owned();
            lesson.headings.push(Heading { level, start: span.start, anchor: anchor.clone(), text });
        }
        self.prose[start] = Piece::Heading { level, anchor };
        self.prose.push(Piece::HeadingEnd(level));
    }

    fn code_block(&mut self, fence: Fence) {
        if std::mem::take(&mut self.open.indented_box) && fence.info.is_none() && self.setting.depth < NESTING {
            let setting = Setting { depth: self.setting.depth + 1, ..self.setting };
            return self.prose.append(&mut self.draft.prose(fence.content, setting));
        }
        match self.draft.problems.keep(fence.meaning()) {
            Some(Meaning::Block(kind)) => {
                let setting = Setting { is_proof: self.context().is_proof, ..self.setting };
                let Some(index) = self.draft.block(kind, &fence, setting) else { return };
                let block = &self.draft.lesson.blocks[index];
                if let (Body::Rules, Some(game)) = (&block.body, block.game.clone()) {
                    self.begin_rules(fence.span.start, game);
                }
                self.prose.push(Piece::Block(index));
            }
            Some(Meaning::Code { language }) if language == "math" => {
                self.math(&fence.content, true);
                self.end_passage();
            }
            Some(Meaning::Code { language }) => {
                if fence.info.is_none() {
                    self.indented(&fence.content);
                }
                self.prose.push(Piece::Code { language, text: fence.content.text().to_owned() });
            }
            None => {}
        }
    }

    /// Korean or math that is indented is a paragraph more often than a program, so its equations count.
    fn indented(&mut self, text: &Excerpt) {
        let parts = islands::in_plain_text(text, &mut Problems::default());
        let math = parts.iter().find_map(|part| match part {
            Part::Math { latex, .. } if latex.text().contains(['\\', '^']) => Some(latex.whole()),
            _ => None,
        });
        if let Some(span) = &math {
            self.report(Problem::new(Code::Markup, span, phrase!(MathIndented)));
        }
        if math.is_some() || text.text().contains(is_hangul) {
            self.add_passage(Passage::of_text(text));
        }
    }
}
