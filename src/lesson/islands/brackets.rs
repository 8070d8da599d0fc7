//! Math that opens with a backslash: `\(`, `\[`, either of them doubled, or an environment. To
//! Markdown the first two are escaped brackets, so they are math only if what they hold says so.

use super::Sighting;
use super::layout::Layout;
use crate::diagnostic::Span;
use crate::lesson::html::decode_entities;
use crate::lesson::math::{LONGEST, command_name, has_command, is_definer};
use crate::words::{is_among, is_hangul};

/// Without any star, or the letter before `matrix`.
const ENVIRONMENTS: &str =
    "align aligned alignat flalign eqnarray equation displaymath gather gathered multline split array cases";

/// The command or escaped sign that begins the text.
pub fn opener(text: &str) -> &str {
    let is_doubled = text.starts_with("\\\\(") || text.starts_with("\\\\[");
    &text[..if is_doubled { 3 } else { 1 + command_name(&text[1..]).len() }]
}

pub fn sight(text: &str, opener: Span, layout: &Layout) -> Sighting {
    match &text[opener.start + 1..opener.end] {
        "(" | "\\(" | "[" | "\\[" => brackets(text, opener, layout),
        "begin" => environment(text, opener, layout),
        "eqref" | "ref" => whole(text, opener, |line| Some(line.find('}')? + 1)),
        name if is_definer(name) && starts_line(text, opener.start) => {
            whole(text, opener, |line| Some(line.rfind('}')? + 1))
        }
        _ => Sighting::Text,
    }
}

/// A command that MathJax reads without delimiters. `length` finds its end in the rest of its line.
fn whole(text: &str, command: Span, length: impl Fn(&str) -> Option<usize>) -> Sighting {
    let near = &text[command.end..text.floor_char_boundary(command.end + 300)];
    match near.lines().next().filter(|line| line.starts_with(['{', '\\'])).and_then(length) {
        Some(length) => {
            Sighting::Math { inside: command.start..command.end + length, end: command.end + length, is_display: false }
        }
        None => Sighting::Text,
    }
}

fn starts_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t', '>']);
    before.is_empty() || before.ends_with('\n')
}

fn brackets(text: &str, opener: Span, layout: &Layout) -> Sighting {
    let (opening, is_display) = (&text[opener.clone()], text[opener.clone()].ends_with('['));
    let closing = opening.replace('(', ")").replace('[', "]");
    let limit = if is_display { layout.next_code(opener.start) } else { layout.line_of_sight(opener.end - 1) };
    let found = closer(&text[opener.end..limit], opening, &closing).map(|length| opener.end..opener.end + length);
    let Some(inside) = found.filter(|inside| layout.may_be_one_display(text, inside)) else {
        return Sighting::Unclosed { closer: closing, resume: opener.end };
    };
    let (latex, end) = (&text[inside.clone()], inside.end + closing.len());
    let has_command = has_command(latex);
    let is_words = latex.contains(is_hangul) || ["](", "**", "++", "://"].iter().any(|sign| latex.contains(sign));
    // As in `dp\[i+1\]`.
    let is_index = text[..opener.start].ends_with(|last: char| last.is_ascii_alphanumeric() || last == ']');
    // As in `\(f(x)\)` and `\(n\)개`.
    let is_quantity = !is_display
        && latex.trim().starts_with(|first: char| first.is_ascii_alphabetic())
        && (latex.contains(['(', '[']) || text[end..].starts_with(['개', '번', '명', '칸']));
    let is_label = starts_line(text, opener.start) && latex.len() == 1 && text[end..].starts_with(' ');
    if has_command
        || opening.len() == 3
        || (!is_words && !is_index && (has_operator(latex) || is_quantity || latex.starts_with('\n')))
    {
        Sighting::Math { inside, end, is_display }
    } else if is_display || is_words || is_index || is_label || !latex.contains(char::is_alphanumeric) {
        Sighting::Text
    } else {
        Sighting::Doubtful { inside, end }
    }
}

/// Where the closer stands, unless the opener comes again first.
fn closer(text: &str, opening: &str, closing: &str) -> Option<usize> {
    let [open, close] = [opening, closing].map(|delimiter| char::from(delimiter.as_bytes()[delimiter.len() - 1]));
    let is_delimiter = |&(at, _): &(usize, &str)| {
        let backslashes = text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count();
        if opening.len() == 3 { backslashes % 4 == 2 } else { backslashes % 2 == 1 }
    };
    let (at, bracket) = text.match_indices([open, close]).find(is_delimiter)?;
    bracket.starts_with(close).then(|| at + 1 - closing.len())
}

/// The hyphen of `\[2-3\]`, the underscore of `\[my\_name\]` and the face `\(^^\)` are none.
fn has_operator(latex: &str) -> bool {
    let latex = decode_entities(latex).replace("\\_", "").replace("\\*", "");
    let has_variable = latex.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() == 1);
    (latex.contains(['=', '^', '+', '<', '>', '⊕', '×', '÷', '≤', '≥', '≠']) && latex.contains(char::is_alphanumeric))
        || (has_variable && latex.contains(['_', '-', '/', '*', '!']))
}

fn environment(text: &str, begin: Span, layout: &Layout) -> Sighting {
    let near = &text[begin.end..text.floor_char_boundary(begin.end + 20)];
    let Some((name, _)) = near.strip_prefix('{').and_then(|rest| rest.split_once('}')) else { return Sighting::Text };
    let kind = name.trim_end_matches('*');
    if !kind.ends_with("matrix") && !is_among(ENVIRONMENTS, kind) {
        return Sighting::Text;
    }
    let limit = layout.next_code(begin.start).min(text.floor_char_boundary(begin.start + 2 * LONGEST));
    let (tail, mut depth) = (format!("{{{name}}}"), 0);
    let is_last = |&at: &usize| {
        depth += i32::from(text[..at].ends_with("\\begin")) - i32::from(text[..at].ends_with("\\end"));
        depth == 0
    };
    let end = text[begin.start..limit].match_indices(&tail).map(|(at, _)| begin.start + at).find(is_last);
    match end.map(|at| at + tail.len()).filter(|&end| layout.may_be_one_display(text, &(begin.end..end))) {
        Some(end) => Sighting::Math { inside: begin.start..end, end, is_display: true },
        None => Sighting::Unclosed { closer: format!("\\end{tail}"), resume: end.unwrap_or(limit) },
    }
}
