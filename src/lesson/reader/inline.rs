//! What stands within a paragraph: words, math, addresses, code spans and stated values.

use super::Reader;
use crate::diagnostic::{Excerpt, Problem, Span};
use crate::lesson::html::decode_entities;
use crate::lesson::islands::{self, Part};
use crate::lesson::passage::RunKind;
use crate::lesson::prose::{Piece, plain_text};
use crate::lesson::slips;
use crate::lesson::stated::{self, CodeSpan};
use crate::words::phrase;
use pulldown_cmark::{Event, TagEnd};

impl Reader<'_, '_> {
    /// Puts back the islands that were blanked out of the text, and gives the rest to `words`.
    pub(super) fn running_text(&mut self, text: &Excerpt, words: fn(&mut Self, &Excerpt)) {
        let (mut from, mut at, end) = (0, 0, text.text().len());
        while let Some(skipped) = text.text()[at..].find(islands::BLANK) {
            at += skipped;
            let Some((length, island)) = self.islands.remove(&text.offset(at)) else {
                at += 1;
                continue;
            };
            words(self, &text.part(from..at));
            self.part(island);
            at = text.text().ceil_char_boundary(at + length);
            from = at;
        }
        if from == 0 { words(self, text) } else { words(self, &text.part(from..end)) }
    }

    fn part(&mut self, part: Part) {
        match part {
            Part::Text(words) => self.words(&words),
            Part::Math { latex, is_display } => self.math(&latex, is_display),
            Part::Address(address) => self.address(&address),
        }
    }

    pub(super) fn words(&mut self, words: &Excerpt) {
        if words.text().is_empty() {
            return;
        }
        if self.open.autolink {
            self.passage.push_object(RunKind::Opaque, self.style, words.offset(0));
        } else {
            self.passage.push(RunKind::Text, self.style, words);
        }
        self.prose.push(Piece::Words(words.clone()));
    }

    fn address(&mut self, written: &Excerpt) {
        let address = decode_entities(&written.text().replace('\\', ""));
        self.passage.push_object(RunKind::Opaque, self.style, written.offset(0));
        if self.open.links > 0 {
            return self.prose.push(Piece::Words(Excerpt::new(&address, written.offset(0))));
        }
        let scheme = if address.starts_with("www.") { "https://" } else { "" };
        let index = self.link(format!("{scheme}{address}"), written.whole(), false);
        self.prose.push(Piece::Link { index, title: String::new(), is_image: false });
        self.prose.push(Piece::Words(Excerpt::new(&address, written.offset(0))));
        self.emit(Event::End(TagEnd::Link));
    }

    pub(super) fn math(&mut self, latex: &Excerpt, display: bool) {
        if let Some(slip) = slips::value_in_math(latex) {
            return self.report(slip);
        }
        let Some(math) = self.draft.typesetter.set(latex, display, &mut self.draft.problems) else { return };
        let span = latex.whole();
        if display {
            self.passage.break_line(self.style, span.start);
        }
        self.passage.push(RunKind::Math, self.style, &math.latex);
        if display {
            self.passage.break_line(self.style, span.end);
        }
        self.prose.push(Piece::Math { mathml: math.mathml, display, span });
    }

    pub(super) fn code_span(&mut self, code: Excerpt, written: Span) {
        // A fence that is indented under a paragraph, or runs on from one, parses as a code span.
        let source = &self.text.text()[written.clone()];
        if source.contains('\n') && slips::lost_block(source).is_some() {
            return self.report(Problem::invalid(&self.text.span(written), phrase!(FenceLost)));
        }
        let (meaning, is_quoted) = (stated::read(&code, self.draft.library), self.is_quoted());
        let meaning = if is_quoted { meaning.ok() } else { self.draft.problems.keep(meaning) };
        match meaning.unwrap_or(CodeSpan::Quotation) {
            CodeSpan::Code => {
                self.passage.push(RunKind::Code, self.style, &code);
                self.draft.problems.extend(slips::bare_formula(&code).filter(|_| !is_quoted));
            }
            CodeSpan::Quotation => self.passage.push_object(RunKind::Opaque, self.style, code.offset(0)),
            CodeSpan::Stated(stated) => {
                self.shown(&stated.shown, !is_quoted);
                return self.draft.lesson.values.extend((!is_quoted).then_some(stated));
            }
            CodeSpan::Unchecked(shown) => {
                let start = self.prose.len();
                self.shown(&shown, false);
                return self.draft.lesson.waived.push(plain_text(&self.prose[start..]));
            }
        }
        self.prose.push(Piece::CodeSpan(code));
    }

    fn shown(&mut self, shown: &Excerpt, checked: bool) {
        let start = shown.offset(0);
        self.prose.push(Piece::Value(checked.then_some(start)));
        self.style.value = Some(start);
        let around = (!checked).then(|| std::mem::take(&mut self.passage));
        for part in islands::in_plain_text(shown, &mut self.draft.problems) {
            self.part(part);
        }
        if let Some(around) = around {
            self.passage = around;
            self.passage.push_object(RunKind::Opaque, self.style, start);
        }
        self.style.value = None;
        self.prose.push(Piece::ValueEnd);
    }
}
