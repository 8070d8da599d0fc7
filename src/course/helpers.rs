//! Helpers for formulas: a game file's `[define]`, and the course's `content/define.toml`.

use crate::diagnostic::{Excerpt, Problems, Result};
use crate::formula::WrittenHelper;
use crate::lesson::fields::{Content, Datum, Field, Fields};
use crate::words::phrase;

/// The text of `define.toml`, which may have the line `[define]` too.
pub fn of_course(text: &str, problems: &mut Problems) -> Result<Vec<WrittenHelper>> {
    let mut helpers = Vec::new();
    for field in Fields::parse(&Excerpt::new(text, 0), &(0..0))?.into_rest() {
        match field.value.content {
            Content::Table(fields) if field.key == "define" => helpers.extend(read(fields, text, problems)),
            _ => helpers.extend(problems.keep(helper(field, text))),
        }
    }
    Ok(helpers)
}

/// `text` is the file that the fields are from.
pub fn read(fields: Vec<Field>, text: &str, problems: &mut Problems) -> Vec<WrittenHelper> {
    fields.into_iter().filter_map(|field| problems.keep(helper(field, text))).collect()
}

fn helper(Field { key, key_span, value }: Field, text: &str) -> Result<WrittenHelper> {
    let whole = Excerpt::new(&text[key_span.clone()], key_span.start);
    WrittenHelper::read(&whole.read(&key, 0..key_span.len()), &formula(value, text)?)
}

/// A number or a list of numbers is written alike in TOML and in a formula, and needs no quotes.
fn formula(value: Datum, text: &str) -> Result<Excerpt> {
    match value.content {
        Content::Text(formula) => Ok(formula),
        Content::Integer(_) | Content::List(_) => Ok(Excerpt::new(&text[value.span.clone()], value.span.start)),
        _ => Err(value.is_not(phrase!(KindQuoted))),
    }
}
