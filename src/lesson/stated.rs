//! A stated value: the code span `shown := formula`.

use super::slips;
use crate::diagnostic::{Excerpt, Problem, Result};
use crate::formula::{Formula, Library, outcome_named};
use crate::words::phrase;

pub struct Stated {
    pub shown: Excerpt,
    pub formula: Excerpt,
}

pub enum CodeSpan {
    Code,
    /// Code that quotes other code spans, and so is only shown.
    Quotation,
    Stated(Stated),
    Unchecked(Excerpt),
}

pub fn read(code: &Excerpt, library: &Library) -> Result<CodeSpan> {
    let text = code.text();
    if text.contains('`') {
        return Ok(CodeSpan::Quotation);
    }
    let Some(at) = text.rfind(":=") else {
        return match slips::near_miss(text) {
            Some(sign) => Err(Problem::invalid(&code.span(sign.clone()), phrase!(StatedNearMiss, sign = &text[sign]))),
            None => Ok(CodeSpan::Code),
        };
    };
    let (shown, formula) = (code.trimmed_part(0..at), code.trimmed_part(at + 2..text.len()));
    match (shown.text(), formula.text()) {
        ("", "") => Ok(CodeSpan::Code),
        ("", "unchecked") => Ok(CodeSpan::Code),
        ("", _) | (_, "") => Err(Problem::invalid(&code.whole(), phrase!(StatedOneSided))),
        (_, "unchecked") => Ok(CodeSpan::Unchecked(shown)),
        (left, _) if is_assignment(left, &formula, library) => Ok(CodeSpan::Code),
        _ => Ok(CodeSpan::Stated(Stated { shown, formula })),
    }
}

/// `x := x + 1` or `dp[i] := 0`: a variable on the left, and on the right nothing that could back it.
fn is_assignment(shown: &str, formula: &Excerpt, library: &Library) -> bool {
    let source = formula.text();
    let name = shown.split(['[', '(', ',', '.']).next().unwrap_or_default().trim_end();
    let is_name =
        name.starts_with(char::is_alphabetic) && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    // `draw := 0` is as likely a line of a program as `x := 0`.
    let is_player = outcome_named(&name.to_lowercase()).is_some_and(|outcome| outcome.winner().is_some());
    let is_value = is_player || ["true", "false"].contains(&&*name.to_lowercase());
    let is_variable =
        name.is_ascii() || source.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == name);
    if !is_name || is_value || !is_variable || slips::holds_formula(source) {
        return false;
    }
    let compares =
        source.contains(['=', '<', '>']) || [" in ", "True", "False"].iter().any(|word| source.contains(word));
    match Formula::compile(formula, &[], library) {
        Ok(_) => !compares && !source.contains('('),
        // `wins := winer([1]) == first` is a claim with a slip in it.
        Err(_) => !(compares && source.contains("([")),
    }
}
