//! Other tools' markup, which would reach the page as it was typed.

use super::lines::lines;
use super::passage::{Passage, RunKind};
use crate::diagnostic::{Code, Problem};
use crate::words::{Phrase, phrase};
use std::collections::BTreeMap;

/// Bytes that one piece of markup may take.
const LONGEST: usize = 300;

/// Says what to write instead, given the text from the markup's first sign on and the text before it.
type Recogniser = fn(&str, &str) -> Option<Phrase>;

const KINDS: [(&str, Recogniser); 15] = [
    ("[TOC]", contents),
    ("[##", foreign_tag),
    ("<script type=\"math/tex", foreign_tag),
    ("<o:p>", foreign_tag),
    ("](", sized_image),
    ("[[", wiki_link),
    (":::", admonition),
    ("!!!", admonition),
    ("???", admonition),
    ("[!", callout),
    ("%%", comment),
    ("{%", template),
    ("{{", template),
    ("{", attributes),
    ("==", highlight),
];

/// A warning for the first of each kind.
pub fn in_passage(passage: &Passage) -> impl Iterator<Item = Box<Problem>> + use<> {
    let (text, mut found) = (passage.text.text(), BTreeMap::new());
    let starts = text
        .bytes()
        .enumerate()
        .filter(|(_, byte)| matches!(byte, b'[' | b']' | b':' | b'!' | b'?' | b'%' | b'{' | b'=' | b'<'));
    for (at, _) in starts {
        for (sign, recognise) in KINDS.into_iter().filter(|(sign, _)| text[at..].starts_with(sign)) {
            let (range, near) = (at..at + sign.len(), &text[at..text.floor_char_boundary(at + LONGEST)]);
            let is_running =
                matches!(passage.runs_in(&range), [run] if run.kind == RunKind::Text && run.style.value.is_none());
            let span = passage.text.span(range);
            // With a backslash between them, the signs are meant as text.
            if is_running
                && span.len() == sign.len()
                && !found.contains_key(sign)
                && let Some(advice) = recognise(near, &text[..at])
            {
                found.insert(sign, Problem::new(Code::Markup, &span, advice));
            }
        }
    }
    found.into_values()
}

/// `[[1, 2], [3]]` and `[[a, b]]` are lists.
fn wiki_link(text: &str, before: &str) -> Option<Phrase> {
    let (inside, _) = text[2..].split_once("]]")?;
    let has_word = inside.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1);
    let is_date = inside.len() == 10 && inside.matches('-').count() == 2;
    if !(has_word || is_date) || inside.contains(['[', ']', '\n']) {
        return None;
    }
    if inside.trim_matches('_').eq_ignore_ascii_case("toc") {
        return contents(text, before);
    }
    let (target, label) = inside.split_once('|').unwrap_or((inside, inside));
    let (target, label) = (target.trim(), label.trim());
    let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
    let extension = if file.is_empty() || file.contains('.') { "" } else { ".md" };
    Some(match before.ends_with('!') && extension.is_empty() {
        true => phrase!(MarkupInstead, found = format!("![[{inside}]]"), instead = format!("![](<{file}>)")),
        false => {
            let anchor = anchor.to_lowercase().replace(' ', "-");
            phrase!(
                MarkupInstead,
                found = format!("[[{inside}]]"),
                instead = format!("[{label}](<{file}{extension}{anchor}>)")
            )
        }
    })
}

/// Whether the indented lines that follow the passage are the body of one of MkDocs's boxes.
pub fn opens_indented_box(passage: &Passage) -> bool {
    ["!!! ", "??? ", "???+ "].iter().any(|sign| passage.text.text().starts_with(sign))
}

fn starts_line(before: &str) -> bool {
    before.is_empty() || before.ends_with('\n')
}

/// `:::tip`, `!!! note` or `??? note`.
fn admonition(text: &str, before: &str) -> Option<Phrase> {
    let found = lines(text).next()?.1.trim_end();
    let name = found.trim_start_matches([':', '!', '?', '+']).trim_start_matches([' ', '{', '.']);
    let is_named = name
        .starts_with(|first: char| first.is_ascii_alphabetic() || (found.starts_with(':') && first.is_alphabetic()));
    (starts_line(before) && is_named).then(|| phrase!(MarkupAlert, found, alert = alert_like(name)))
}

/// `[!info]` or `[!TIP] A title`.
fn callout(text: &str, before: &str) -> Option<Phrase> {
    let (name, _) = text[2..].split_once(']').filter(|(name, _)| !name.is_empty() && !name.contains(['[', ' ']))?;
    before
        .is_empty()
        .then(|| phrase!(MarkupAlert, found = text.lines().next().unwrap_or_default(), alert = alert_like(name)))
}

fn alert_like(name: &str) -> &'static str {
    match name.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default().to_lowercase().as_str() {
        "proof" | "증명" => "PROOF",
        "tip" | "hint" | "success" => "TIP",
        "important" => "IMPORTANT",
        "warning" | "attention" => "WARNING",
        "caution" | "danger" | "error" => "CAUTION",
        _ => "NOTE",
    }
}

/// Not `7 %% 2`, a remainder in R.
fn comment(text: &str, before: &str) -> Option<Phrase> {
    let follows_number = before.trim_end().ends_with(|last: char| last.is_ascii_digit());
    let is_operator = before.ends_with(|last: char| last.is_ascii_digit())
        || follows_number && text[2..].trim_start().starts_with(|next: char| next.is_ascii_digit());
    let is_comment = text[2..].contains("%%") || starts_line(before) || text[2..].starts_with(char::is_alphabetic);
    (is_comment && !is_operator).then(|| phrase!(MarkupComment))
}

/// Liquid's tags and values, Hugo's shortcodes and mdBook's links. `{{1, 2}, {3}}` is a set of sets.
fn template(text: &str, _: &str) -> Option<Phrase> {
    let closer = if text.starts_with("{%") { "%}" } else { "}}" };
    let (inside, _) = text[2..].split_once(closer)?;
    let is_value = ["site.", "page.", "\"", "'", "."].iter().any(|start| inside.trim_start().starts_with(start));
    let is_tag = closer == "%}" || is_value || inside.starts_with(['<', '%', '#']);
    is_tag.then(|| phrase!(MarkupTemplate, found = &text[..inside.len() + 4]))
}

/// Kramdown's `{: .notice}` and `{:toc}`, and Pandoc's `{width=50%}` and `{#eq-1}`.
fn attributes(text: &str, before: &str) -> Option<Phrase> {
    let is_named = text[1..]
        .strip_prefix(['#', '.'])
        .is_some_and(|name| name.starts_with(|first: char| first.is_ascii_alphabetic()));
    let is_list = is_named || [":", "width=", "height=", "target="].iter().any(|start| text[1..].starts_with(start));
    let found = &text[..=text.find('}').filter(|_| is_list && !before.ends_with('{'))?];
    Some(phrase!(MarkupAttributes, found))
}

fn contents(_: &str, _: &str) -> Option<Phrase> {
    Some(phrase!(MarkupContents))
}

/// What Tistory, MathJax or Word leaves in an exported text.
fn foreign_tag(text: &str, _: &str) -> Option<Phrase> {
    Some(phrase!(MarkupTemplate, found = text.split_inclusive(['>', '|']).next()?))
}

/// `![](a.png =300x)`.
fn sized_image(text: &str, _: &str) -> Option<Phrase> {
    let (address, size) = text[2..].split_once(')')?.0.split_once(" =")?;
    let width = size.split('x').next().filter(|width| width.parse::<u32>().is_ok())?;
    Some(phrase!(
        MarkupInstead,
        found = format!("={size}"),
        instead = format!("<img src=\"{address}\" width=\"{width}\">")
    ))
}

/// `==word==`, but not `a==b==c`.
fn highlight(text: &str, before: &str) -> Option<Phrase> {
    let (inside, after) = text[2..].split_once("==")?;
    let is_operand = |letter: char| letter.is_ascii_alphanumeric() || "=()[]".contains(letter);
    let is_marked =
        !inside.is_empty() && inside.trim() == inside && !inside.starts_with(['=', '>']) && !inside.contains('\n');
    (is_marked
        && !before.ends_with(is_operand)
        && !after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '='))
    .then(|| phrase!(MarkupInstead, found = format!("=={inside}=="), instead = format!("<mark>{inside}</mark>")))
}
