//! The one place that runs the Markdown parser, and undoes its misreadings of ordinary text.

use super::emphasis;
use crate::diagnostic::Span;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

/// Heading attributes and metadata blocks stay off: they eat `{1, 2, 3}` and text between rules.
/// Math is found before the parser runs.
pub const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);

/// Gives each event, with its place in `text`, to `take` until that returns false. A block's
/// section may refer to footnotes that stand outside it.
pub fn parse(text: &str, is_section: bool, mut take: impl FnMut(Event, Span) -> bool) {
    let guards = emphasis::guards(text);
    // Any punctuation mark that the text lacks can be slipped in and taken out again.
    let guard = guards.first().and_then(|_| ('\u{2e00}'..='\u{2e2e}').find(|&mark| !text.contains(mark)));
    let (mut guarded, mut inserted, mut from) = (String::new(), Vec::new(), 0);
    if let Some(guard) = guard {
        for at in guards {
            guarded.push_str(&text[from..at]);
            inserted.push(guarded.len());
            guarded.push(guard);
            from = at;
        }
        guarded.push_str(&text[from..]);
    }
    let original =
        |offset: usize| offset - inserted.partition_point(|&at| at < offset) * guard.map_or(0, char::len_utf8);
    let options = if is_section { OPTIONS | Options::ENABLE_OLD_FOOTNOTES } else { OPTIONS };
    for (mut event, range) in Parser::new_ext(if guard.is_some() { &guarded } else { text }, options).into_offset_iter()
    {
        let span = original(range.start)..original(range.end);
        if let Some(guard) = guard.filter(|_| span.len() < range.len()) {
            texts_of(&mut event).into_iter().flatten().for_each(|text| strip(text, guard));
        }
        let (event, span) = literal(&event, &span, text).unwrap_or((event, span));
        if !take(event, span) {
            return;
        }
    }
}

fn strip(text: &mut CowStr, guard: char) {
    if text.contains(guard) {
        *text = text.replace(guard, "").into();
    }
}

fn texts_of<'e, 'a>(event: &'e mut Event<'a>) -> [Option<&'e mut CowStr<'a>>; 2] {
    match event {
        Event::Start(Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. }) => {
            [Some(dest_url), Some(title)]
        }
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(text)) | Tag::FootnoteDefinition(text))
        | Event::Text(text)
        | Event::Code(text)
        | Event::Html(text)
        | Event::InlineHtml(text)
        | Event::FootnoteReference(text) => [Some(text), None],
        _ => [None, None],
    }
}

/// The `~` of a range and the `*` or `**` of `2*3*4` are text, not markup.
fn literal(event: &Event, span: &Span, text: &str) -> Option<(Event<'static>, Span)> {
    let is_arithmetic = |mark: &str| {
        let is_operand = |letter: char, bracket: char| letter.is_ascii_digit() || letter == bracket;
        let joins = |start: usize| {
            text[start..].starts_with(mark)
                && text[..start].ends_with(|letter| is_operand(letter, ')'))
                && text[start + mark.len()..].starts_with(|letter| is_operand(letter, '('))
        };
        // `1**0**1` sets one digit in bold; powers stand apart, as in `2**3 + 2**2`.
        let is_one_digit =
            mark == "**" && text[span.clone()].trim_matches('*').bytes().all(|byte| byte.is_ascii_digit());
        joins(span.start) && joins(span.end - mark.len()) && !is_one_digit
    };
    let mark = match event {
        Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough)
            if !text[span.clone()].starts_with("~~") =>
        {
            "~"
        }
        Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_arithmetic("*") => "*",
        Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_arithmetic("**") => "**",
        _ => return None,
    };
    let start = if matches!(event, Event::Start(_)) { span.start } else { span.end - mark.len() };
    Some((Event::Text(mark.into()), start..start + mark.len()))
}
