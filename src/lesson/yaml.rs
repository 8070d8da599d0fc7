//! YAML front matter. Blogs put many keys there, so only the known ones are taken.

use super::fields::{Content, Datum, Field, is_key};
use crate::diagnostic::{Excerpt, Problem, Result};
use crate::words::phrase;
use saphyr_parser::{Event, Parser, ScalarStyle, ScanError};

/// One letter from a known key, but keys in their own right.
const OTHER_WORDS: [&str; 9] = ["name", "same", "fame", "gate", "gave", "came", "craft", "drift", "tile"];

/// The fields with these keys, and those whose keys look like slips for one that is missing.
pub fn fields(text: &Excerpt, known: &[&str]) -> Result<Vec<Field>> {
    let mut fields = top_level(text)?;
    let missing: Vec<&str> = known.iter().copied().filter(|key| fields.iter().all(|field| field.key != *key)).collect();
    let is_slip = |key: String| {
        key.len() < 10
            && !OTHER_WORDS.contains(&&*key)
            && missing.iter().any(|known| strsim::osa_distance(&key, known) <= 1)
    };
    fields.retain(|field| known.contains(&&*field.key) || is_slip(field.key.to_lowercase()));
    for key in known {
        if let Some(second) = fields.iter().filter(|field| field.key == *key).nth(1) {
            return Err(Problem::invalid(&second.key_span, phrase!(TomlDuplicate, key = *key)));
        }
    }
    fields.retain(|field| !matches!(field.value.content, Content::Other));
    Ok(fields)
}

/// Nothing within a list or a table is kept, so that no alias is ever expanded. A null is `Other`.
fn top_level(text: &Excerpt) -> Result<Vec<Field>> {
    // The parser counts characters.
    let offsets: Vec<usize> = text.text().char_indices().map(|(at, _)| at).collect();
    let offset = |index: usize| offsets.get(index).copied().unwrap_or(text.text().len());
    let (mut fields, mut key, mut depth) = (Vec::new(), None::<Datum>, 0);
    for event in Parser::new_from_str(text.text()) {
        let (event, place) = event.map_err(|error| explain(&error, text, offset(error.marker().index())))?;
        let written = offset(place.start.index())..offset(place.end.index().max(place.start.index()));
        let is_top = depth == 1;
        let content = match event {
            Event::Scalar(value, style, ..) if is_top => {
                let is_flag = key.as_ref().and_then(Datum::word) == Some("draft");
                scalar(text.read(value.trim_end(), written.clone()), style, is_flag)
            }
            Event::Scalar(..) if depth == 0 => return Err(Problem::invalid(&text.span(written), phrase!(YamlSpace))),
            Event::Alias(_) => Content::Table(Vec::new()),
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                depth += 1;
                if matches!(event, Event::SequenceStart(..)) {
                    Content::List(Vec::new())
                } else {
                    Content::Table(Vec::new())
                }
            }
            Event::SequenceEnd | Event::MappingEnd => {
                depth -= 1;
                continue;
            }
            _ => continue,
        };
        let value = Datum { content, span: text.span(written) };
        match key.take_if(|_| is_top) {
            Some(key) => {
                fields.push(Field { key: key.word().unwrap_or_default().to_owned(), key_span: key.span, value })
            }
            None if is_top => key = Some(value),
            None => {}
        }
    }
    Ok(fields)
}

/// A title may be `2024` or `No`, so everything but a flag is text.
fn scalar(text: Excerpt, style: ScalarStyle, is_flag: bool) -> Content {
    match text.text().to_lowercase().as_str() {
        "" | "~" | "null" if style == ScalarStyle::Plain => Content::Other,
        "true" | "yes" | "on" if is_flag => Content::Boolean(true),
        "false" | "no" | "off" if is_flag => Content::Boolean(false),
        _ => Content::Text(text),
    }
}

/// The commonest fault is a value that needs quotes, such as `[백준] 님: 풀이`.
fn explain(error: &ScanError, text: &Excerpt, at: usize) -> Box<Problem> {
    let start = text.text()[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text.text()[start..].lines().next().unwrap_or_default();
    let span = text.span(at..start + line.len());
    let problem = Problem::invalid(&span, phrase!(YamlSyntax, cause = error.info()));
    match line.split_once(": ").map(|(key, value)| (key, value.trim())) {
        Some((key, value)) if is_key(key.trim()) && !key.starts_with([' ', '\t']) && !value.is_empty() => {
            let value = value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).unwrap_or(value);
            problem.help(phrase!(YamlQuote, key, value = value.replace('\'', "''")))
        }
        None if line.contains(':') => problem.help(phrase!(YamlSpace)),
        _ => problem,
    }
}
