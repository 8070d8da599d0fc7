//! `content/course.toml`.

use super::files::{File, Role, read_source};
use crate::diagnostic::{Diagnostic, Excerpt, Problem, Result, Source};
use crate::failure::Failure;
use crate::lesson::Lesson;
use crate::lesson::fields::{Datum, Fields};
use crate::words::{Lang, phrase};

pub struct Settings {
    pub title: Option<String>,
    pub description: Option<String>,
    /// As the author wrote it, for the pages' `lang` attribute.
    pub lang_tag: String,
    pub lang: Lang,
    /// Ends in `/`.
    pub base_url: Option<String>,
}

pub fn load(
    files: &[File],
    labels: &mut Vec<(Source, Lesson)>,
    diagnostics: &mut Vec<Diagnostic>,
) -> std::result::Result<Settings, Failure> {
    let mut settings =
        Settings { title: None, description: None, lang_tag: "ko".to_owned(), lang: Lang::Korean, base_url: None };
    for file in files.iter().filter(|file| file.role == Role::Settings) {
        match read_source(&file.name, &file.path)? {
            Ok(source) => {
                let mut found = Lesson::default();
                let fields = Fields::parse(&Excerpt::new(&source.text, 0), &(0..0));
                if let Some(fields) = found.keep(fields) {
                    settings.fill(fields, &mut found);
                }
                labels.push((source, found));
            }
            Err(diagnostic) => diagnostics.push(*diagnostic),
        }
    }
    Ok(settings)
}

impl Settings {
    fn fill(&mut self, mut fields: Fields, found: &mut Lesson) {
        fields.refuse_others(&["title", "description", "lang", "base_url"], &mut found.problems);
        self.title = found.label(&mut fields, "title");
        self.description = found.label(&mut fields, "description");
        self.base_url = found.keep(fields.optional("base_url", base_url)).flatten();
        if let Some(Some(tag)) = found.keep(fields.optional("lang", language_tag)) {
            (self.lang, self.lang_tag) = (Lang::of_tag(&tag), tag);
        }
    }
}

fn base_url(datum: Datum) -> Result<String> {
    let text = datum.text()?;
    let url = text.text().trim();
    let host = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    if host.is_empty() || url.contains(['?', '#']) {
        return Err(Problem::invalid(&text.whole(), phrase!(BaseUrlMalformed)));
    }
    Ok(format!("{}/", url.trim_end_matches('/')))
}

fn language_tag(datum: Datum) -> Result<String> {
    let text = datum.text()?;
    let tag = text.text().trim().replace('_', "-");
    let is_tag = (2..=3).contains(&tag.find('-').unwrap_or(tag.len())) && crate::lesson::fields::is_key(&tag);
    // `kr` is Korea's code, not Korean's, and would silently give English pages.
    if !is_tag || tag.eq_ignore_ascii_case("kr") {
        return Err(Problem::invalid(&text.whole(), phrase!(LangMalformed)));
    }
    Ok(tag)
}
