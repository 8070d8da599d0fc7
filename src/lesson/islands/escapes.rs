//! Undoes what authors and editors do to math so that it survives Markdown or HTML.

use super::layout::Layout;
use crate::diagnostic::{Excerpt, Span};
use crate::lesson::html::decoded;
use crate::lesson::lines::lines;
use crate::lesson::math::{command_name, is_command};

/// The LaTeX at `inside`, of the math that takes `whole` with its delimiters.
pub fn latex_at(text: &Excerpt, whole: &Span, inside: Span, layout: &Layout) -> Excerpt {
    let mut latex = unquoted(text, inside, layout.quotes_around(whole.start));
    if text.text()[whole.clone()].starts_with("\\\\") || is_doubled(latex.text()) {
        latex = unescaped(&latex, "\\_*");
    }
    if latex.text().contains("\\_{") {
        latex = unescaped(&latex, "_");
    }
    if layout.is_in_table(whole.start) {
        latex = unescaped(&latex, "|");
    }
    if latex.text().contains([';', '<', '₩']) {
        // A Korean keyboard types ₩ on the backslash's key.
        let spellings = [("<br>", "\\\\ "), ("<br/>", "\\\\ "), ("<br />", "\\\\ "), ("₩", "\\")];
        for (typed, meant) in spellings {
            latex = replaced(&latex, typed, meant);
        }
        latex = decoded(&latex);
    }
    latex
}

/// Some tools let Markdown take a backslash first, so their authors double each one.
fn is_doubled(latex: &str) -> bool {
    let commands = latex.match_indices('\\').map(|(at, _)| (at, command_name(&latex[at + 1..])));
    let mut words = commands.filter(|(_, name)| name.len() > 1 && name.is_ascii()).peekable();
    let doubles_commands =
        words.peek().is_some_and(|(_, first)| is_command(first)) && words.all(|(at, _)| latex[..at].ends_with('\\'));
    doubles_commands || (latex.contains("\\\\{") && latex.contains("\\\\}"))
}

/// Not before a digit, where ₩ is a price.
fn replaced(latex: &Excerpt, typed: &str, meant: &str) -> Excerpt {
    let (text, mut result, mut from) = (latex.text(), Excerpt::new("", latex.offset(0)), 0);
    let is_price = |at: usize| typed == "₩" && text[at + typed.len()..].starts_with(|next: char| next.is_ascii_digit());
    for (at, _) in text.match_indices(typed).filter(|&(at, _)| !is_price(at)) {
        result.push_part(latex, from..at);
        result.push(meant, latex.offset(at));
        from = at + typed.len();
    }
    result.push_part(latex, from..text.len());
    result
}

/// A part of the text, without the `>` that begins each further line of a quotation.
fn unquoted(text: &Excerpt, part: Span, depth: usize) -> Excerpt {
    let mut latex = Excerpt::new("", text.offset(part.start));
    for (span, line) in lines(&text.text()[part.clone()]) {
        let marks = if span.start == 0 { 0 } else { depth };
        let rest =
            (0..marks).fold(line, |rest, _| rest.trim_start_matches([' ', '\t']).strip_prefix('>').unwrap_or(rest));
        latex.push_part(text, part.start + span.end - rest.len()..part.start + span.end);
    }
    latex
}

/// Without the backslash before each of `signs`. A lone `\\` before a space stays a line break.
fn unescaped(latex: &Excerpt, signs: &str) -> Excerpt {
    let (text, mut plain, mut from) = (latex.text(), Excerpt::new("", latex.offset(0)), 0);
    let mut letters = text.char_indices();
    while let Some((at, _)) = letters.find(|&(_, letter)| letter == '\\') {
        let Some((_, sign)) = letters.next().filter(|&(_, sign)| signs.contains(sign)) else { continue };
        let is_break = sign == '\\' && !text[..at].ends_with('\\') && text[at + 2..].starts_with(char::is_whitespace);
        if !is_break {
            plain.push_part(latex, from..at);
            from = at + 1;
        }
    }
    plain.push_part(latex, from..text.len());
    plain
}
