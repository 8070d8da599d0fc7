//! The TOML between `+++` lines that may open a lesson.

use super::Lesson;
use super::fields::{Datum, Fields, is_key};
use crate::diagnostic::{Excerpt, Problem, Span};
use crate::words::phrase;

/// Fills in what the front matter says, and returns the offset at which the Markdown begins.
pub fn read(text: &str, lesson: &mut Lesson) -> usize {
    let mut lines = lines(text).skip_while(|(_, line)| line.trim().is_empty());
    let Some((opening, first)) = lines.next() else { return 0 };
    let marker = first.trim();
    if marker != "+++" && marker != "---" {
        return 0;
    }
    let closing = lines.find(|(_, line)| line.trim() == marker).map(|(span, _)| span);
    let mark = opening.start..opening.start + first.trim_end().len();
    let outcome = match &closing {
        None if marker == "---" => return 0,
        None => Err(Problem::invalid(&mark, phrase!(FrontMatterUnclosed))),
        Some(closing) if marker == "---" => {
            let is_setting = |line: &str| line.split_once([':', '=']).is_some_and(|(key, _)| is_key(key.trim_end()));
            if !text[opening.end..closing.start].lines().find(|line| !line.starts_with('#')).is_some_and(is_setting) {
                return 0;
            }
            Err(Problem::invalid(&mark, phrase!(FrontMatterYaml)))
        }
        Some(closing) => Fields::parse(&Excerpt::new(&text[opening.end..closing.start], opening.end), &mark),
    };
    match lesson.keep(outcome) {
        Some(fields) => fill(fields, lesson),
        None => lesson.lacks_front_matter = true,
    }
    closing.unwrap_or(opening).end
}

fn fill(mut fields: Fields, lesson: &mut Lesson) {
    fields.refuse_others(&["title", "summary", "game"], &mut lesson.problems);
    lesson.game = lesson.keep(fields.optional("game", Datum::text)).flatten();
    lesson.lacks_front_matter = lesson.game.is_none() && !lesson.problems.is_empty();
    let [title, summary] = ["title", "summary"].map(|key| lesson.label(&mut fields, key));
    (lesson.title, lesson.summary) = (title, summary);
}

/// Each line with its line end, and its place.
pub fn lines(text: &str) -> impl Iterator<Item = (Span, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len()..end, line)
    })
}
