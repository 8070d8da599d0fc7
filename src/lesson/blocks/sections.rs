//! Splits a block at its `---` lines.

use super::Kind;
use crate::diagnostic::{Excerpt, Problem, Problems, Span, suggesting};
use crate::lesson::lines::unfenced;
use crate::lesson::passage::Part;
use crate::words::phrase;

#[derive(Default)]
pub struct Sections<T> {
    /// After a bare `---`.
    pub first: Option<T>,
    pub hints: Vec<T>,
    pub solution: Option<T>,
    /// Each with its number and the place of its heading.
    pub comments: Vec<(usize, Span, T)>,
}

impl Sections<Excerpt> {
    pub fn map<T>(self, mut read: impl FnMut(Excerpt, Part) -> T) -> Sections<T> {
        let first = self.first.filter(|text| !text.text().trim().is_empty()).map(|text| read(text, Part::First));
        let mut aside = |text: Excerpt| {
            let start = text.offset(0);
            read(text, Part::Aside(start))
        };
        let hints = self.hints.into_iter().map(&mut aside).collect();
        let comments = self.comments.into_iter().map(|(number, span, text)| (number, span, aside(text))).collect();
        Sections { first, hints, comments, solution: self.solution.map(|text| read(text, Part::Solution)) }
    }
}

/// The TOML that opens the block, and its sections.
pub fn split(content: &Excerpt, kind: &Kind, problems: &mut Problems) -> (Excerpt, Sections<Excerpt>) {
    let headings = headings(content.text());
    let start_of = |index: usize| headings.get(index).map_or(content.text().len(), |(line, _)| line.start);
    let mut sections = Sections::default();
    let mut numbers = std::collections::BTreeSet::new();
    for (index, (line, name)) in headings.iter().enumerate() {
        let text = content.part(line.end..start_of(index + 1));
        let span = content.span(line.start..line.start + content.text()[line.clone()].trim_end().len());
        let name = name.to_lowercase();
        if !content.text()[line.clone()].trim_start().starts_with("---") {
            problems.report(Problem::invalid(&span, phrase!(SectionDashes, name = name.as_str())));
        }
        problems.extend(misplaced_key(&text, kind));
        let number = name.parse::<usize>().ok().filter(|_| kind.sections.contains(&"N"));
        let is_repeated = match (name.as_str(), number) {
            ("", _) => sections.first.replace(text).is_some(),
            ("solution", _) if kind.sections.contains(&"solution") => sections.solution.replace(text).is_some(),
            ("hint", _) if kind.sections.contains(&"hint") => {
                sections.hints.push(text);
                false
            }
            (_, Some(number)) => {
                sections.comments.push((number, span.clone(), text));
                !numbers.insert(number)
            }
            _ => {
                let message = phrase!(SectionUnknown, name = name.as_str(), block = kind.name);
                problems.report(Problem::invalid(&span, suggesting(message, &name, kind.sections.iter().copied())));
                false
            }
        };
        if is_repeated {
            problems
                .report(Problem::invalid(&span, phrase!(SectionRepeated, heading = format!("--- {name}").trim_end())));
        }
    }
    (content.part(0..start_of(0)), sections)
}

/// A key below a `---` line would be printed as prose, and what it claims would go unchecked.
fn misplaced_key(section: &Excerpt, kind: &Kind) -> Option<Box<Problem>> {
    unfenced(section.text()).find_map(|(span, line)| {
        let (key, value) = line.split_once('=').map(|(key, value)| (key.trim(), value.trim()))?;
        let is_value = value.starts_with(['[', '{', '"', '\''])
            || matches!(value, "true" | "false")
            || value.parse::<i64>().is_ok();
        let is_key = is_value && kind.all_keys().contains(&key.split('.').next()?);
        is_key.then(|| Problem::invalid(&section.span(span), phrase!(KeyBelowDashes, key)))
    })
}

/// Each `---` line outside inner fences, with the name on it.
fn headings(text: &str) -> Vec<(Span, &str)> {
    let heading = |(span, line): (Span, &'_ str)| {
        // A table's rule, `---|---`, is no heading.
        if line.trim_start().starts_with("---") && !line.contains('|') {
            return Some(span);
        }
        // Too few hyphens, or the dash that macOS makes of them.
        let is_dashed = line.starts_with("--") || line.starts_with(['—', '–']);
        (is_dashed && ["", "hint", "solution"].contains(&name_on(line))).then_some(span)
    };
    unfenced(text).filter_map(heading).map(|span| (span.clone(), name_on(&text[span]))).collect()
}

fn name_on(line: &str) -> &str {
    line.trim().trim_matches(['-', '—', '–']).trim()
}
