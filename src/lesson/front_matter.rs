//! The settings that may open a lesson: TOML between `+++` lines, or YAML between `---` lines.

use super::fields::{Datum, Fields, is_key};
use super::label::Labels;
use super::lines::lines;
use super::yaml;
use crate::diagnostic::{Excerpt, Problem, Result, Span};
use crate::words::phrase;

const KEYS: [&str; 4] = ["title", "summary", "game", "draft"];
/// With one of these first, the lines after `---` are front matter whatever else is wrong with them.
const BLOG_KEYS: [&str; 7] = ["layout", "date", "tags", "categories", "author", "description", "slug"];

#[derive(Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub summary: Option<String>,
    pub game: Option<Excerpt>,
    pub is_draft: bool,
    /// Set when a fault in it may have hidden the game.
    pub is_broken: bool,
    /// Where the Markdown begins.
    pub end: usize,
}

pub fn read(text: &str, labels: &mut Labels) -> FrontMatter {
    let Some((fields, end)) = find(text) else { return FrontMatter::default() };
    let known = labels.problems.errors();
    let Some(mut fields) = labels.problems.keep(fields) else {
        return FrontMatter { is_broken: true, end, ..FrontMatter::default() };
    };
    fields.refuse_others(&KEYS, labels.problems);
    let game = labels.problems.keep(fields.optional("game", Datum::text)).flatten();
    FrontMatter {
        is_broken: game.is_none() && labels.problems.errors() > known,
        is_draft: labels.problems.keep(fields.flag("draft")).unwrap_or(false),
        title: labels.take(&mut fields, "title"),
        summary: labels.take(&mut fields, "summary"),
        game,
        end,
    }
}

/// Its fields, and where it ends.
fn find(text: &str) -> Option<(Result<Fields>, usize)> {
    let mut lines = lines(text).skip_while(|(_, line)| line.trim().is_empty());
    let (opening, marker) = lines.next().map(|(span, line)| (span, line.trim()))?;
    let mark = opening.start..opening.start + text[opening.clone()].trim_end().len();
    let closing = match marker {
        "+++" => lines.find(|(_, line)| line.trim() == marker),
        // Indented, these belong to a value of several lines.
        "---" => lines.find(|(_, line)| matches!(line.trim_end(), "---" | "...")),
        _ => return None,
    };
    let inside = opening.end..closing.as_ref().map_or(text.len(), |(span, _)| span.start);
    let inside = Excerpt::new(&text[inside], opening.end);
    match (marker, closing) {
        ("+++", Some((closing, _))) => Some((Fields::parse(&inside, &mark), closing.end)),
        (_, Some((closing, _))) => Some((between_dashes(&inside, &mark)?, closing.end)),
        (_, None) if marker == "---" && !first_setting(inside.text()).is_some_and(|(key, _)| is_common(key)) => None,
        (_, None) => Some((Err(Problem::invalid(&mark, phrase!(FrontMatterUnclosed, marker))), opening.end)),
    }
}

/// `None` if the dashes are two rules with prose between them.
fn between_dashes(inside: &Excerpt, mark: &Span) -> Option<Result<Fields>> {
    let text = inside.text();
    let Some((key, sign)) = first_setting(text) else {
        // Jekyll asks for front matter even where it has nothing to say.
        return text.is_empty().then(|| Ok(Fields::of(Vec::new(), mark)));
    };
    if !is_common(key) && (text.starts_with('\n') || (sign == '=' && !is_key(key))) {
        return None;
    }
    if sign == '=' {
        return Some(Err(Problem::invalid(mark, phrase!(FrontMatterToml))));
    }
    let fields = yaml::fields(inside, &KEYS).map(|fields| Fields::of(fields, mark));
    (fields.is_ok() || is_key(key)).then_some(fields)
}

/// The key of the first line that is neither blank nor a comment, and the sign after it.
fn first_setting(text: &str) -> Option<(&str, char)> {
    let line = text.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#'))?;
    let (key, rest) = line.split_at(line.find([':', '='])?);
    let key = key.trim().trim_matches(['"', '\'']);
    // Words such as `참고: 3 + 4 = 8입니다.` are a sentence, whose claims must not be lost.
    let is_sentence = !key.is_ascii() && (rest.contains('=') || rest.trim_end().ends_with("다."));
    let is_name =
        key.split(' ').count() <= 3 && key.chars().all(|letter| letter.is_alphanumeric() || "_- ".contains(letter));
    (is_name && !is_sentence && key.starts_with(|first: char| first.is_alphabetic() || first == '_'))
        .then_some((key, rest.chars().next()?))
}

fn is_common(key: &str) -> bool {
    KEYS.contains(&key) || BLOG_KEYS.contains(&key)
}
