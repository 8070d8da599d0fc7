//! Where a passage's sentences end.

use crate::diagnostic::Span;
use crate::lesson::passage::{Passage, RunKind};

/// In order, and together the whole passage.
pub fn split(passage: &Passage) -> Vec<Span> {
    let text = passage.text.text();
    let stops =
        passage.runs.iter().filter(|run| run.kind == RunKind::Text).flat_map(|run| {
            text[run.range.clone()].match_indices(['.', '?', '!']).map(|(at, _)| run.range.start + at + 1)
        });
    let (ends, mut start) = (stops.filter(|&end| text[end..].starts_with(char::is_whitespace)), 0);
    ends.chain([text.len()]).map(|end| std::mem::replace(&mut start, end)..end).collect()
}
