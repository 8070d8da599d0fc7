//! Text line by line.

use crate::diagnostic::Span;

/// Each line with its line end, and its place.
pub fn lines(text: &str) -> impl Iterator<Item = (Span, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len()..end, line)
    })
}

/// The run of three or more backticks or tildes that begins a line, and what follows it.
pub fn marker_of(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let first = line.chars().next().filter(|first| matches!(first, '`' | '~'))?;
    let (marker, rest) = line.split_at(line.len() - line.trim_start_matches(first).len());
    (marker.len() >= 3).then_some((marker, rest.trim()))
}

/// The lines that no fence encloses, without the fences' own.
pub fn unfenced(text: &str) -> impl Iterator<Item = (Span, &str)> {
    let mut fence: Option<&str> = None;
    lines(text).filter(move |(_, line)| {
        match (fence, marker_of(line)) {
            (None, Some((marker, info))) if !info.contains('`') => fence = Some(marker),
            (Some(open), Some((marker, ""))) if marker.starts_with(open) => fence = None,
            _ => return fence.is_none(),
        }
        false
    })
}
