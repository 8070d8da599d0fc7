//! Finds claims and links that were mistyped so that Markdown would leave them as ordinary text.

use super::blocks;
use super::lines::lines;
use super::passage::Passage;
use crate::diagnostic::{Code, Excerpt, Problem, Span, any_byte};
use crate::formula::{Function, outcome_named};
use crate::words::phrase;

/// The first slip in each stretch of running text.
pub fn in_passage(passage: &Passage) -> impl Iterator<Item = Box<Problem>> + '_ {
    // Most passages hold none of these, and are spared the search.
    let has_signs = any_byte(passage.text.text(), |byte| matches!(byte, b'=' | b']' | b'`'));
    passage.running_text().filter(move |_| has_signs).filter_map(|part| in_text(&passage.text, part))
}

fn in_text(passage: &Excerpt, part: Span) -> Option<Box<Problem>> {
    let text = &passage.text()[part.clone()];
    let place = |span: Span| passage.span(part.start + span.start..part.start + span.end);
    if let Some(span) = lost_block(text) {
        return Some(Problem::invalid(&place(span), phrase!(FenceLost)));
    }
    if let Some(span) = lost_value(text) {
        return Some(Problem::invalid(&place(span), phrase!(StatedOutsideCode)));
    }
    let (span, target) = lost_link(text)?;
    Some(Problem::new(Code::BrokenLink, &place(span), phrase!(LinkWithSpace, target)))
}

/// A line that opens a block, or a pair of a block's keys, left in a paragraph.
pub fn lost_block(text: &str) -> Option<Span> {
    let mut keys = Vec::new();
    for (span, line) in lines(text) {
        let (span, line) = (span.start..span.start + line.trim_end().len(), line.trim());
        // A Korean keyboard types ₩ on the backtick's key.
        let tag = line.trim_start_matches(['`', '~', '\'', '´', '‘', '’', '₩', '｀']);
        if tag.len() < line.len() && blocks::is_tag(tag.trim()) {
            return Some(span);
        }
        keys.extend(blocks::key_of(line).map(|key| (key, span)));
    }
    blocks::are_a_claim(keys.iter().map(|(key, _)| *key)).then(|| keys[0].1.clone())
}

/// A stated value or a block in text that Markdown does not read.
pub fn claim_in_code(text: &str) -> Option<Span> {
    lost_value(text).or_else(|| lost_block(text))
}

/// Emphasis, code, a link, a heading, a list or a table in such text.
pub fn markdown_in(text: &str) -> Option<Span> {
    let opens_block = |line: &str| ["#", "- ", "* ", "1. ", "|"].iter().any(|sign| line.trim_start().starts_with(sign));
    let is_marked = |line: &str| opens_block(line) || ["**", "`", "]("].iter().any(|sign| line.contains(sign));
    lines(text).find(|(_, line)| is_marked(line)).map(|(span, _)| span)
}

pub fn value_in_math(latex: &Excerpt) -> Option<Box<Problem>> {
    let (at, _) = latex.text().match_indices(":=").find(|(at, _)| starts_formula(&latex.text()[at + 2..]))?;
    Some(Problem::invalid(&latex.span(at..at + 2), phrase!(StatedOutsideCode)))
}

fn lost_value(text: &str) -> Option<Span> {
    let has_backtick = text.contains(['`', '₩', '｀']);
    let is_lost = |&(at, _): &(usize, &str)| {
        let shown = text[text.floor_char_boundary(at.saturating_sub(40))..at]
            .trim_end()
            .rsplit(char::is_whitespace)
            .next()
            .unwrap_or_default();
        has_backtick || is_literal(shown) || starts_formula(&text[at + 2..])
    };
    text.match_indices(":=").find(is_lost).map(|(at, _)| at..at + 2)
}

fn lost_link(text: &str) -> Option<(Span, &str)> {
    text.match_indices(']').find_map(|(close, _)| {
        let inside = text[close + 1..].trim_start_matches(' ').strip_prefix('(')?;
        let target = &inside[..inside[..inside.floor_char_boundary(500)].find(')')?];
        let path = target.split('#').next().unwrap_or_default().trim_end().to_lowercase();
        let is_file = [".md", ".html", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".pdf"]
            .iter()
            .any(|end| path.ends_with(end));
        let end = text.len() - inside.len() + target.len() + 1;
        // Another tool's template or size in the address draws a warning of its own.
        let is_address = (is_file || target.starts_with('#') || target.starts_with("http"))
            && !target.contains(['{', '}'])
            && !target.contains(" =");
        let is_lost = is_address && text[close..end].contains(' ');
        is_lost.then(|| (text[..close].rfind('[').unwrap_or(close)..end, target))
    })
}

/// The sign in a code span that was meant to be `:=`.
pub fn near_miss(code: &str) -> Option<Span> {
    let is_sign = |letter: char| ":=;≔：＝<-".contains(letter);
    let start = code.match_indices(is_sign).map(|(at, _)| at).find(|&at| {
        let rest = &code[at..];
        !rest.starts_with(['<', '-']) || rest.starts_with("<-")
    })?;
    let rest = code[start..].trim_start_matches(|letter| is_sign(letter) || letter == ' ');
    let end = start + code[start..code.len() - rest.len()].trim_end().len();
    let (shown, sign) = (code[..start].trim(), code[start..end].replace(' ', ""));
    let is_words = shown.contains(|letter: char| !letter.is_ascii() || letter == '$');
    let missed = match sign.as_str() {
        _ if shown.is_empty() || rest.is_empty() => false,
        ":=" | "=:" | ";=" | "≔" | "：=" | ":＝" | "：＝" => true,
        // The two sides the wrong way round, as in `nim_sum([1, 2]) = 3`.
        "=" if starts_formula(shown) && is_literal(rest) => true,
        _ => (is_literal(shown) || is_words) && (holds_formula(rest) || rest == "unchecked"),
    };
    missed.then_some(start..end)
}

/// A code span such as `nim_sum([1, 2]) == 4`, which may be a sample but reads as a fact.
pub fn bare_formula(code: &Excerpt) -> Option<Box<Problem>> {
    let (formula, value) = code.text().split_once("==").map(|(formula, value)| (formula.trim(), value.trim()))?;
    let is_fact = starts_formula(formula) && is_literal(value);
    is_fact.then(|| Problem::new(Code::Unchecked, &code.whole(), phrase!(FormulaOnlyShown, value, formula)))
}

/// A value as it would be shown: numbers, a player or a truth.
fn is_literal(text: &str) -> bool {
    let is_numbers = text.contains(|letter: char| letter.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_digit() || "[](), -".contains(letter));
    is_numbers || outcome_named(text).is_some() || matches!(text, "참" | "거짓")
}

/// Whether the text begins by asking about something concrete, as `winner([1, 2` does.
fn starts_formula(text: &str) -> bool {
    let text = text.trim_start();
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_alphabetic() && letter != '_').unwrap_or(text.len()));
    let argument = rest.strip_prefix('(').unwrap_or_default().trim_start_matches(['[', ' ']);
    let is_concrete = argument.starts_with(|letter: char| letter.is_ascii_digit()) || argument.starts_with("range(");
    name == "unchecked" || (is_concrete && Function::named(name).is_some_and(Function::is_about_games))
}

pub fn holds_formula(text: &str) -> bool {
    let starts_word = |&at: &usize| text[at..].starts_with(|first: char| first.is_ascii_alphabetic());
    let mut words = text.match_indices([' ', '(', '[']).map(|(at, _)| at + 1).filter(starts_word);
    starts_formula(text) || words.any(|at| starts_formula(&text[at..]))
}
