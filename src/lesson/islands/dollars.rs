//! Math between dollar signs, told from money.

use super::Sighting;
use super::layout::Layout;
use crate::diagnostic::Span;
use crate::lesson::math::{command_name, has_command};

/// More `\text{…}` than this, one within another, are not looked through. That keeps the search linear.
const TEXTS: usize = 8;

pub fn opener(text: &str) -> &str {
    &text[..if text.starts_with("$$") { 2 } else { 1 }]
}

pub fn sight(text: &str, opener: Span, layout: &Layout) -> Sighting {
    if opener.len() == 2 { double(text, opener, layout) } else { single(text, opener, layout) }
}

fn double(text: &str, opener: Span, layout: &Layout) -> Sighting {
    let reach = &text[opener.end..layout.next_code(opener.start)];
    let closer =
        reach.match_indices('$').map(|(at, _)| at).find(|&at| reach[at..].starts_with("$$") && !is_escaped(reach, at));
    match closer.map(|at| opener.end..opener.end + at).filter(|inside| layout.may_be_one_display(text, inside)) {
        Some(inside) if text[inside.clone()].trim().is_empty() && !text[inside.clone()].contains('\n') => {
            Sighting::Text
        }
        // As in a rating of prices, `$$, 고급 $$$`.
        Some(inside) if text[inside.clone()].starts_with(',') && !text[inside.clone()].contains('\\') => Sighting::Text,
        Some(inside) => {
            let end = inside.end + 2;
            Sighting::Math { is_display: !is_within_a_sentence(text, &(opener.start..end)), inside, end }
        }
        None => Sighting::Unclosed { closer: "$$".to_owned(), resume: opener.end },
    }
}

/// Jekyll's authors write `$$n$$` for inline math too.
fn is_within_a_sentence(text: &str, math: &Span) -> bool {
    let is_line = |letter: &char| !matches!(letter, '\n' | '<' | '>' | '$' | '{');
    let before = text[..math.start].chars().rev().take(40).take_while(is_line);
    let has_words = before
        .chain(text[math.end..].chars().take(40).take_while(is_line))
        .any(|letter| letter.is_alphabetic() || letter == '|');
    has_words && !["\n", "\\\\", "\\begin", "\\tag"].iter().any(|sign| text[math.clone()].contains(sign))
}

fn single(text: &str, opener: Span, layout: &Layout) -> Sighting {
    // GitHub's spelling, which keeps Markdown out by a code span.
    if let Some(rest) = text[opener.end..].strip_prefix('`')
        && let Some(length) = rest.find('`').filter(|&length| length > 0 && rest[length..].starts_with("`$"))
        && layout.next_code(opener.start) == opener.end
        && !rest[..length].contains(":=")
    {
        let inside = opener.end + 1..opener.end + 1 + length;
        return Sighting::Math { end: inside.end + 2, inside, is_display: false };
    }
    if let Some(inside) = between_lone_signs(text, &opener, layout) {
        return Sighting::Math { end: inside.end + 1, inside, is_display: true };
    }
    let (before, reach) = (&text[..opener.start], &text[opener.end..layout.line_of_sight(opener.start)]);
    match closer(reach) {
        Some(length) if is_math(before, &reach[..length], &text[opener.end + length + 1..]) => {
            Sighting::Math { inside: opener.end..opener.end + length, end: opener.end + length + 1, is_display: false }
        }
        _ if is_price(before, reach) => Sighting::Text,
        _ => Sighting::Unclosed { closer: "$".to_owned(), resume: opener.end },
    }
}

/// Lines of math between two lines that hold one dollar sign each.
fn between_lone_signs(text: &str, opener: &Span, layout: &Layout) -> Option<Span> {
    let is_alone = |at: usize| {
        let (before, after) = (text[..at].trim_end_matches([' ', '>']), text[at + 1..].trim_start_matches(' '));
        (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with('\n'))
    };
    let reach = is_alone(opener.start).then(|| &text[opener.end..layout.next_code(opener.start)])?;
    Some(opener.end..opener.end + closer(reach)?)
        .filter(|inside| is_alone(inside.end) && layout.may_be_one_display(text, inside))
}

/// The next dollar sign that does not belong to math within `\text{…}`.
fn closer(latex: &str) -> Option<usize> {
    let (mut first, mut depth, mut texts, mut at) = (None, 0usize, Vec::new(), 0);
    while let Some(skipped) =
        latex[at..].find(['$', '\\', '{', '}']).filter(|_| texts.len() <= TEXTS || first.is_none())
    {
        at += skipped + 1;
        match latex.as_bytes()[at - 1] {
            b'$' if texts.is_empty() => return Some(at - 1),
            b'$' => _ = first.get_or_insert(at - 1),
            b'{' => depth += 1,
            b'}' => {
                depth = depth.saturating_sub(1);
                texts.pop_if(|opened_at| *opened_at == depth);
            }
            _ => {
                let name = command_name(&latex[at..]);
                at += name.len();
                let takes_text = name.starts_with("text") || name.ends_with("box") || name == "tag";
                texts.extend((takes_text && latex[at..].trim_start().starts_with('{')).then_some(depth));
            }
        }
    }
    first
}

fn is_math(before: &str, inside: &str, after: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let has_command = has_command(inside);
    let is_latex = has_command || inside.contains(['^', '_']);
    let (opens_loosely, closes_loosely) =
        (inside.starts_with(char::is_whitespace), inside.ends_with(char::is_whitespace));
    // `$5~$10` and `5$~10$`, but not `$1 + 2 =$3`.
    let is_sum = inside.strip_suffix('=').is_some_and(|left| left.contains(['+', '-', '*', '/']));
    let are_prices = (inside.starts_with(is_digit) && after.starts_with(is_digit) && !is_sum)
        || (before.ends_with(is_digit) && inside.ends_with(is_digit) && !inside.contains('='));
    if (are_prices && !is_latex) || inside.trim().is_empty() || (inside.contains("</") && !has_command) {
        return false;
    }
    if !opens_loosely && !closes_loosely {
        return true;
    }
    // With a space inside, either sign may be no delimiter, or one of the next piece of math.
    let reopens = closes_loosely && after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '\\');
    if is_latex {
        return !(is_price(before, inside) && (reopens || !has_command));
    }
    let long_words =
        inside.split_whitespace().filter(|word| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let is_prose = inside.contains(|letter| matches!(letter, '가'..='힣' | '\n')) || long_words.count() > 1;
    !(reopens
        || is_prose
        || before.ends_with(is_digit)
        || inside.trim().starts_with('|') != inside.trim().ends_with('|'))
}

/// `$5를`, `$5,`, `$5 and` or `5$`.
fn is_price(before: &str, after: &str) -> bool {
    let rest = after.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let word = rest.trim_start_matches(',').trim_start();
    let ends_the_amount = word.is_empty()
        || !word.starts_with(|first: char| first.is_ascii())
        || (word.len() < rest.len() && word.bytes().take(2).all(|byte| byte.is_ascii_alphabetic()));
    let follows_amount =
        before.ends_with(|last: char| last.is_ascii_digit()) && !after.starts_with(['+', '=', '\\', '^', '_']);
    (rest.len() < after.len() && ends_the_amount) || follows_amount
}

fn is_escaped(text: &str, at: usize) -> bool {
    text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}
