//! Text that a page shows without markup, such as a title. Its claims count like any others.

use super::fields::{Datum, Fields};
use super::islands::{self, Part};
use super::math::{Typesetter, plain};
use super::passage::{Passage, RunKind, Style};
use super::slips;
use crate::diagnostic::{Excerpt, Problem, Problems};
use crate::words::phrase;

/// Reads labels, and leaves a passage for each.
pub struct Labels<'a> {
    pub passages: &'a mut Vec<Passage>,
    pub problems: &'a mut Problems,
}

impl Labels<'_> {
    /// `None` if the field is missing, blank or at fault.
    pub fn take(&mut self, fields: &mut Fields, key: &str) -> Option<String> {
        let text = self.problems.keep(fields.optional(key, Datum::label))??;
        Some(self.read(&text)).filter(|shown| !shown.trim().is_empty())
    }

    /// What is shown: the text, with any math in it set on one line.
    pub fn read(&mut self, text: &Excerpt) -> String {
        let (mut shown, mut passage, style) = (String::new(), Passage::default(), Style::default());
        for part in islands::in_plain_text(text, self.problems) {
            match part {
                Part::Text(words) => {
                    if let Some(at) = words.text().find(":=") {
                        self.problems.report(Problem::invalid(&words.span(at..at + 2), phrase!(StatedInLabel)));
                        return text.text().to_owned();
                    }
                    shown += words.text();
                    passage.push(RunKind::Text, style, &words);
                }
                Part::Address(address) => {
                    shown += address.text();
                    passage.push_object(RunKind::Opaque, style, address.offset(0));
                }
                Part::Math { latex, .. } => {
                    self.problems.extend(slips::value_in_math(&latex));
                    let Some(math) = Typesetter::default().set(&latex, false, self.problems) else { continue };
                    shown += &plain::linear(&math.mathml);
                    passage.push(RunKind::Math, style, &math.latex);
                }
            }
        }
        self.problems.extend(slips::in_passage(&passage));
        self.passages.push(passage);
        shown
    }
}
