//! Math between the tags of Hugo and Hexo: `{{< katex >}}…{{< /katex >}}` and `{% math %}…{% endmath %}`.

use super::layout::Layout;
use crate::diagnostic::Span;

/// Each tag's opening, its closing, and what marks the second of a pair.
const SPELLINGS: [(&str, &str, &str); 2] = [("{{<", ">}}", "/"), ("{%", "%}", "end")];

/// The place of the LaTeX, the end of the second tag, and whether it is displayed.
pub fn math_at(text: &str, start: usize, layout: &Layout) -> Option<(Span, usize, bool)> {
    let (open, close, ending) = SPELLINGS.into_iter().find(|(open, ..)| text[start..].starts_with(open))?;
    let tag = |at: usize| {
        let (words, _) = text[at + open.len()..text.floor_char_boundary(at + 40)].split_once(close)?;
        Some((words.trim(), at + open.len() + words.len() + close.len()))
    };
    let (words, from) = tag(start).filter(|_| layout.is_text(start))?;
    let name = words.split(' ').next().filter(|name| matches!(*name, "katex" | "math" | "mathjax"))?;
    let to = from + text[from..layout.next_code(start).max(from)].find(open)?;
    let (_, end) = tag(to).filter(|(words, _)| words.strip_prefix(ending).map(str::trim) == Some(name))?;
    let latex = &text[from..to];
    // With delimiters of its own within, the math is found by those.
    let is_bare = !latex.contains('$') && layout.may_be_one_display(text, &(from..to));
    is_bare.then(|| (from..to, end, words.contains("display") || latex.starts_with('\n')))
}
