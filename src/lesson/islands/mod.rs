//! Finds the stretches of a text that Markdown must not read: math in all its spellings, and bare
//! addresses. The parser is then given the text with those blanked out, each at its own length.

mod address;
mod brackets;
mod dollars;
mod escapes;
mod layout;
mod shortcodes;

use super::math::{self, command_name};
use crate::diagnostic::{Code, Excerpt, Problem, Problems, Span};
use crate::words::phrase;
use layout::Layout;

/// What an island is blanked with: punctuation, as its delimiters are, that means nothing to Markdown.
pub const BLANK: char = '$';

pub enum Part {
    Text(Excerpt),
    Math { latex: Excerpt, is_display: bool },
    Address(Excerpt),
}

pub struct Island {
    /// With its delimiters, in the text that was searched.
    pub span: Span,
    pub part: Part,
}

/// What a delimiter turned out to be.
enum Sighting {
    /// Up to `end`, with the LaTeX at `inside`.
    Math {
        inside: Span,
        end: usize,
        is_display: bool,
    },
    /// Like `\(n\)`: math in a text that has other math so spelt, and otherwise a pair of brackets.
    Doubtful {
        inside: Span,
        end: usize,
    },
    /// It opens math that nothing closes. There is no more of its kind before `resume`.
    Unclosed {
        closer: String,
        resume: usize,
    },
    Text,
}

struct Scanner<'a> {
    text: &'a Excerpt,
    layout: Layout,
    islands: Vec<Island>,
    /// The indexes of the doubtful ones.
    doubtful: Vec<usize>,
    has_brackets: bool,
    /// The last delimiter that was not closed, with what it lacks.
    unclosed: Option<(Span, String)>,
    /// LaTeX outside math is reported once in a paragraph; this is where that one ends.
    reported_to: usize,
    problems: &'a mut Problems,
}

pub fn in_markdown(text: &Excerpt, problems: &mut Problems) -> Vec<Island> {
    if may_have_any(text.text()) { scan(text, Layout::of_markdown(text.text()), problems) } else { Vec::new() }
}

/// The whole text, in order.
pub fn in_plain_text(text: &Excerpt, problems: &mut Problems) -> Vec<Part> {
    let (mut parts, mut from, end) = (Vec::new(), 0, text.text().len());
    for Island { span, part } in scan(text, Layout::of_plain_text(end), problems) {
        parts.extend([Part::Text(text.part(from..span.start)), part]);
        from = span.end;
    }
    parts.push(Part::Text(text.part(from..end)));
    parts.retain(|part| !matches!(part, Part::Text(words) if words.text().is_empty()));
    parts
}

fn may_have_any(text: &str) -> bool {
    ["$", "\\", "://", "www.", "{{<", "{%"].iter().any(|sign| text.contains(sign))
}

fn scan(text: &Excerpt, layout: Layout, problems: &mut Problems) -> Vec<Island> {
    let (islands, doubtful) = (Vec::new(), Vec::new());
    let mut scanner =
        Scanner { text, layout, islands, doubtful, has_brackets: false, unclosed: None, reported_to: 0, problems };
    let (bytes, mut at) = (text.text().as_bytes(), 0);
    while let Some(skipped) = bytes[at..].iter().position(|byte| matches!(byte, b'$' | b'\\' | b'{' | b'h' | b'w')) {
        at = scanner.look(at + skipped).min(bytes.len());
    }
    let Scanner { islands, doubtful, has_brackets, .. } = scanner;
    let is_kept = |index: &usize| has_brackets || doubtful.binary_search(index).is_err();
    islands.into_iter().enumerate().filter(|(index, _)| is_kept(index)).map(|(_, island)| island).collect()
}

impl Scanner<'_> {
    /// Takes what begins at `at`, and says where to look next.
    fn look(&mut self, at: usize) -> usize {
        let (text, layout) = (self.text.text(), &self.layout);
        let opener = match text.as_bytes()[at] {
            b'$' => dollars::opener(&text[at..]),
            b'\\' => brackets::opener(&text[at..]),
            b'{' => return self.shortcode(at).unwrap_or(at + 1),
            _ => return self.address(at).unwrap_or(at + 1),
        };
        let after = at + opener.len();
        if !layout.is_text(after - 1) {
            return after;
        }
        let sighting = if opener.starts_with('$') {
            dollars::sight(text, at..after, layout)
        } else {
            brackets::sight(text, at..after, layout)
        };
        match sighting {
            Sighting::Math { inside, end, is_display } => {
                self.has_brackets |= opener.ends_with('(');
                self.math(at..end, inside, is_display)
            }
            Sighting::Doubtful { inside, end } => {
                self.doubtful.push(self.islands.len());
                self.math(at..end, inside, false)
            }
            Sighting::Unclosed { closer, resume } => {
                self.unclosed = Some((at..after, closer));
                self.stray_command(at, opener);
                resume.max(after)
            }
            Sighting::Text => {
                self.stray_command(at, opener);
                after
            }
        }
    }

    fn shortcode(&mut self, at: usize) -> Option<usize> {
        let (inside, end, is_display) = shortcodes::math_at(self.text.text(), at, &self.layout)?;
        Some(self.math(at..end, inside, is_display))
    }

    fn address(&mut self, at: usize) -> Option<usize> {
        let end = address::end_of(self.text.text(), at, &self.layout)?;
        self.islands.push(Island { span: at..end, part: Part::Address(self.text.part(at..end)) });
        Some(end)
    }

    fn math(&mut self, span: Span, inside: Span, is_display: bool) -> usize {
        let (latex, end) = (escapes::latex_at(self.text, &span, inside, &self.layout), span.end);
        self.islands.push(Island { span, part: Part::Math { latex, is_display } });
        end
    }

    /// Reports a command that would reach the page as it was typed.
    fn stray_command(&mut self, at: usize, opener: &str) {
        let name = opener.strip_prefix('\\').map(command_name).unwrap_or_default();
        let before = &self.text.text()[self.text.text().floor_char_boundary(at.saturating_sub(200))..at];
        let is_path = || {
            before.rsplit(char::is_whitespace).next().is_some_and(|word| {
                word.contains(":\\") || word.ends_with('.') || (word.len() == 2 && word.ends_with(':'))
            })
        };
        if at < self.reported_to || name.len() < 2 || !name.is_ascii() || is_path() || !math::is_command(name) {
            return;
        }
        self.reported_to = self.layout.paragraph_end(at);
        self.problems.report(match self.unclosed.take() {
            Some((opening, closer))
                if self.layout.paragraph_end(opening.end - 1) == self.reported_to || closer == "$$" =>
            {
                let opener = &self.text.text()[opening.clone()];
                Problem::invalid(&self.text.span(opening), phrase!(MathUnclosed, opener, closer))
            }
            _ => Problem::new(Code::Markup, &self.text.span(at..at + 1 + name.len()), phrase!(MathStray, name)),
        });
    }
}
