//! One paragraph, heading, cell or label as its reader sees it: a list of typed runs.

use super::math::{Typesetter, plain};
use crate::diagnostic::{Excerpt, Problems, Span, any_byte};

#[derive(Default)]
pub struct Passage {
    /// The runs' texts, one after another.
    pub text: Excerpt,
    pub runs: Vec<Run>,
    pub context: Context,
}

/// Where a passage stands.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub role: Role,
    /// The block, by where it begins, and which of its sections.
    pub within: Option<(usize, Part)>,
    pub is_proof: bool,
    /// In a block quote that is no alert.
    pub is_quotation: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// It stands apart from the running text: a title, a picture's description, a footnote.
    #[default]
    Label,
    Paragraph,
    Heading,
    Item,
    Cell {
        row: usize,
        column: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    First,
    /// A hint, or a comment on a move, by where it begins.
    Aside(usize),
    Solution,
}

pub struct Run {
    pub kind: RunKind,
    pub style: Style,
    /// Within the passage's text.
    pub range: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunKind {
    Text,
    Code,
    /// LaTeX, with the lesson's macros expanded.
    Math,
    /// Shown but not to be read: an address, a quoted code span, an `unchecked` value.
    Opaque,
    /// An image, or something that its style may hide.
    Picture,
    /// A footnote's number.
    Note,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    pub level: Level,
    pub is_struck: bool,
    /// Where the stated value begins whose shown text this is.
    pub value: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Base,
    Raised,
    Lowered,
}

impl Passage {
    pub fn of_text(text: &Excerpt) -> Self {
        let mut passage = Self::default();
        passage.push(RunKind::Text, Style::default(), text);
        passage
    }

    /// Of plain text that may hold math, whose faults have been reported.
    pub fn of_label(text: &Excerpt) -> Self {
        let mut passages = Vec::new();
        super::Labels { passages: &mut passages, problems: &mut Problems::default() }.read(text);
        passages.pop().unwrap_or_else(|| Self::of_text(text))
    }

    /// Characters that show nothing are left out, so that what is read is what is seen.
    pub fn push(&mut self, kind: RunKind, style: Style, text: &Excerpt) {
        let (start, mut from) = (self.text.text().len(), 0);
        if any_byte(text.text(), |byte| byte >= 0xc0 && !(0xea..=0xed).contains(&byte)) {
            for (at, unseen) in text.text().match_indices(is_invisible) {
                self.text.push_part(text, from..at);
                from = at + unseen.len();
            }
        }
        self.text.push_part(text, from..text.text().len());
        self.close_run(kind, style, start);
    }

    /// Adds a run that has no words of its own.
    pub fn push_object(&mut self, kind: RunKind, style: Style, offset: usize) {
        let start = self.text.text().len();
        self.text.push(" ", offset);
        self.close_run(kind, style, start);
    }

    pub fn break_line(&mut self, style: Style, offset: usize) {
        let start = self.text.text().len();
        self.text.push("\n", offset);
        self.close_run(RunKind::Text, style, start);
    }

    fn close_run(&mut self, kind: RunKind, style: Style, start: usize) {
        let end = self.text.text().len();
        match self.runs.last_mut() {
            _ if start == end => {}
            Some(last) if kind == RunKind::Text && (last.kind, last.style) == (kind, style) => last.range.end = end,
            _ => self.runs.push(Run { kind, style, range: start..end }),
        }
    }

    /// Takes off the end of the last run, from where `suffix` last begins in it.
    pub fn cut_from(&mut self, suffix: &str) {
        let Some(last) = self.runs.last_mut() else { return };
        if let Some(at) = self.text.text()[last.range.clone()].rfind(suffix) {
            last.range.end = last.range.start + at;
            self.text = self.text.part(0..last.range.end);
        }
    }

    /// The parts outside math, code and stated values.
    pub fn running_text(&self) -> impl Iterator<Item = Span> + '_ {
        let runs = self.runs.iter().filter(|run| run.kind == RunKind::Text && run.style.value.is_none());
        runs.map(|run| run.range.clone())
    }

    /// Part of it as plain text, with any math set on one line.
    pub fn shown(&self, range: Span) -> String {
        let shown = |run: &Run| {
            let text = self.text.text();
            let set = || Typesetter::default().set(&self.text.part(run.range.clone()), false, &mut Problems::default());
            match run.kind {
                RunKind::Math if let Some(math) = set() => plain::linear(&math.mathml),
                RunKind::Opaque => "…".to_owned(),
                _ => text[run.range.start.max(range.start)..run.range.end.min(range.end)].replace('\n', " "),
            }
        };
        self.runs_in(&range).iter().map(shown).collect()
    }

    /// The runs that have a part in `range`.
    pub fn runs_in(&self, range: &Span) -> &[Run] {
        let later = &self.runs[self.runs.partition_point(|run| run.range.end <= range.start)..];
        &later[..later.partition_point(|run| run.range.start < range.end)]
    }
}

/// Soft hyphens, joiners, variation selectors and the like. Marks that reorder text are not among them.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' | '\u{e0000}'..='\u{e01ef}')
}
