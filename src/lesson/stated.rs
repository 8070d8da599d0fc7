//! A stated value: the code span `shown := formula`.

use super::slips;
use crate::diagnostic::{Excerpt, Problem, Result, Span};
use crate::words::phrase;

pub struct Stated {
    pub shown: Excerpt,
    pub formula: Excerpt,
    /// The game of the block in whose section it stands, which comes before the lesson's.
    pub game: Option<Excerpt>,
}

pub enum CodeSpan {
    Code,
    /// Code that quotes other code spans, and so is only shown.
    Quotation,
    Stated(Stated),
    Unchecked(Excerpt),
}

pub fn read(code: &Excerpt) -> Result<CodeSpan> {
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
        _ => Ok(CodeSpan::Stated(Stated { shown, formula, game: None })),
    }
}

/// The parts of shown text, each with whether it is math between dollar signs.
pub fn parts(shown: &str) -> Vec<(Span, bool)> {
    let dollars: Vec<_> =
        shown.match_indices('$').map(|(at, _)| at).filter(|&at| !shown[..at].ends_with('\\')).collect();
    let (mut parts, mut from) = (Vec::new(), 0);
    for pair in dollars.chunks_exact(2) {
        parts.extend([(from..pair[0], false), (pair[0] + 1..pair[1], true)]);
        from = pair[1] + 1;
    }
    parts.push((from..shown.len(), false));
    parts.retain(|(span, _)| !span.is_empty());
    parts
}
