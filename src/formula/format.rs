//! Formatted strings: text with formulas in braces, as in `f"{places[i]:을/를} 뒤집습니다"`.

use super::syntax::{Expression, Form, Name, Segment};
use super::{Value, parse};
use crate::diagnostic::{Excerpt, Problem, Result};
use crate::engine::{self, Budget};
use crate::words::{agreeing, phrase};
use std::fmt::Write;
use std::sync::Arc;

/// `text` is without its quotes, and `depth` is how deep it stands in a formula.
pub fn parse(text: &Excerpt, depth: usize) -> Result<Form<Name>> {
    let (all, mut segments, mut at) = (text.text(), Vec::new(), 0);
    while at < all.len() {
        let plain = all[at..].find(['{', '}']).unwrap_or(all.len() - at);
        let (segment, length) = match &all[at..] {
            rest if plain > 0 => (verbatim(&rest[..plain], text), plain),
            rest if rest.starts_with("{{") || rest.starts_with("}}") => (verbatim(&rest[..1], text), 2),
            _ => slot(&text.part(at..all.len()), depth)?,
        };
        segments.push(segment);
        at += length;
    }
    Ok(Form::Format(segments))
}

fn verbatim(words: &str, text: &Excerpt) -> Segment<Name> {
    let form = Form::Constant(Value::Text(Arc::new(words.to_owned())));
    Segment { value: Expression { form, span: text.whole() }, forms: None }
}

/// The slot that opens `text`, and the bytes that it takes up.
fn slot(text: &Excerpt, depth: usize) -> Result<(Segment<Name>, usize)> {
    let all = text.text();
    let unmatched = || Problem::invalid(&text.span(0..1), phrase!(FormatBrace));
    let end = 1 + formula_length(all.strip_prefix('{').ok_or_else(unmatched)?).ok_or_else(unmatched)?;
    let close = end + all[end..].find('}').ok_or_else(unmatched)?;
    let forms = match all[end..close].strip_prefix(':').map(|forms| forms.split_once('/')) {
        None => None,
        Some(Some((first, second))) => Some([first, second].map(|form| form.trim().to_owned())),
        Some(None) => return Err(Problem::invalid(&text.span(end..close), phrase!(FormatForms))),
    };
    Ok((Segment { value: parse::expression_within(&text.part(1..end), depth)?, forms }, close + 1))
}

/// Up to the first colon or closing brace that is outside all brackets and strings.
fn formula_length(text: &str) -> Option<usize> {
    let (mut brackets, mut quote) = (0, None);
    text.find(|letter: char| {
        match (quote, letter) {
            (Some(open), _) => quote = (letter != open).then_some(open),
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | '[') => brackets += 1,
            (None, ')' | ']') => brackets -= 1,
            (None, ':') => return brackets <= 0,
            (None, _) => return letter == '}',
        }
        false
    })
}

/// Adds a value as a sentence would have it, with no quotes or brackets, and then the form that agrees with it.
pub fn write(value: &Value, forms: Option<&[String; 2]>, out: &mut String, budget: &Budget) -> engine::Result<()> {
    value.charge_whole(budget)?;
    write_plain(value, out, budget)?;
    if let Some([first, second]) = forms {
        *out += &agreeing(out, matches!(value, Value::Integer(1)), [first, second]);
    }
    Ok(())
}

fn write_plain(value: &Value, out: &mut String, budget: &Budget) -> engine::Result<()> {
    let before = out.len();
    match value {
        Value::Text(text) => out.push_str(text),
        Value::List(list) => {
            return list.items().enumerate().try_for_each(|(index, item)| {
                out.push_str(if index == 0 { "" } else { ", " });
                write_plain(&item, out, budget)
            });
        }
        other => _ = write!(out, "{other}"),
    }
    // The string may double as it grows.
    budget.lend(2 * (out.len() - before + 2))
}
