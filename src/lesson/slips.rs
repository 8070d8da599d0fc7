//! Finds claims and links that were mistyped so that Markdown would leave them as ordinary text.

use super::blocks;
use crate::diagnostic::{Code, Excerpt, Problem, Span};
use crate::formula::{Function, player_named};
use crate::words::phrase;

/// A slip in a part of a passage that is running text.
pub fn in_text(passage: &Excerpt, part: Span) -> Option<Box<Problem>> {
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
    for (span, line) in super::front_matter::lines(text) {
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
        let is_lost =
            text[close..end].contains(' ') && (is_file || target.starts_with('#') || target.starts_with("http"));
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
    is_numbers || player_named(text).is_some() || matches!(text, "참" | "거짓")
}

/// Whether the text begins by asking about something concrete, as `winner([1, 2` does.
pub fn starts_formula(text: &str) -> bool {
    let text = text.trim_start();
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_alphabetic() && letter != '_').unwrap_or(text.len()));
    let argument = rest.strip_prefix('(').unwrap_or_default().trim_start_matches(['[', ' ']);
    let is_concrete = argument.starts_with(|letter: char| letter.is_ascii_digit()) || argument.starts_with("range(");
    name == "unchecked" || (is_concrete && Function::named(name).is_some_and(Function::is_about_games))
}

fn holds_formula(text: &str) -> bool {
    starts_formula(text) || text.match_indices([' ', '(', '[']).any(|(at, _)| starts_formula(&text[at + 1..]))
}
