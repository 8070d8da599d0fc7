//! LaTeX to MathML, at build time.

use crate::diagnostic::{Code, Excerpt, NESTING, Problem, Result};
use crate::words::phrase;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use std::sync::LazyLock;

/// The converter recurses on more than brackets; no formula this short can exhaust its stack.
const LONGEST: usize = 20_000;

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = vec![("mex".to_owned(), r"\operatorname{mex}".to_owned())];
    LatexToMathML::new(MathCoreConfig { macros, ..MathCoreConfig::default() }).expect("the macros are well formed")
});

pub fn convert(latex: &Excerpt, display: bool) -> Result<String> {
    let text = latex.text();
    if depth(text) > NESTING {
        return Err(Problem::too_deep(&latex.whole()));
    }
    if text.len() > LONGEST {
        return Err(Problem::new(Code::Undecided, &latex.whole(), phrase!(LimitMath, limit = LONGEST)));
    }
    // The converter would print these as they stand.
    if let Some((at, _)) = text.match_indices('$').find(|(at, _)| !text[..*at].ends_with('\\')) {
        return Err(Problem::invalid(&latex.span(at..at + 1), phrase!(MathDollar)));
    }
    let display = if display { MathDisplay::Block } else { MathDisplay::Inline };
    let converted = CONVERTER.convert_with_local_state(text, display);
    converted.map(|converted| converted.mathml).map_err(|error| {
        let span = latex.span(error.0.start.min(text.len())..error.0.end.min(text.len()));
        Problem::invalid(&span, phrase!(MathBroken, cause = error.error_message()))
    })
}

/// `2^10` shows as 2¹0, which no author means.
pub fn split_exponent(latex: &Excerpt) -> Option<Box<Problem>> {
    latex.text().match_indices('^').find_map(|(at, _)| {
        let digits = latex.text()[at + 1..].split(|letter: char| !letter.is_ascii_digit()).next()?;
        let span = latex.span(at..at + 1 + digits.len());
        (digits.len() > 1).then(|| Problem::new(Code::Unchecked, &span, phrase!(MathExponent, digits)))
    })
}

fn depth(latex: &str) -> usize {
    let (mut depth, mut deepest, mut rest) = (0usize, 0, latex);
    while let Some(at) = rest.find(['\\', '{', '}']) {
        let after = &rest[at + 1..];
        let letters = after.bytes().take_while(u8::is_ascii_alphabetic).count();
        let length = if rest[at..].starts_with('\\') { after.ceil_char_boundary(letters.max(1)) } else { 0 };
        match &rest[at..at + 1 + length] {
            "{" | "\\left" | "\\begin" => depth += 1,
            "}" | "\\right" | "\\end" => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
        rest = &after[length..];
    }
    deepest
}

/// What the math shows, as plain text.
pub fn shown(mathml: &str) -> String {
    let text: String = mathml.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}
