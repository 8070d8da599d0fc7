//! `content/course.toml`.

use super::files::{File, Role};
use super::{BaseUrl, Loader};
use crate::diagnostic::{Excerpt, Problem, Result};
use crate::failure::Failure;
use crate::lesson::Labels;
use crate::lesson::fields::{Datum, Fields, is_key};
use crate::words::{Lang, phrase};

pub struct Settings {
    pub title: Option<String>,
    pub description: Option<String>,
    /// As the author wrote it, for the pages' `lang` attribute.
    pub lang_tag: String,
    pub lang: Lang,
    pub base_url: Option<BaseUrl>,
    /// Whether what is left unchecked is an error.
    pub is_strict: bool,
}

pub(super) fn load(files: &[File], loader: &mut Loader) -> std::result::Result<Settings, Failure> {
    let mut settings = Settings {
        title: None,
        description: None,
        lang_tag: "ko".to_owned(),
        lang: Lang::Korean,
        base_url: None,
        is_strict: false,
    };
    for file in files.iter().filter(|file| file.role == Role::Settings) {
        loader.read(file.name, |text, labels| {
            Fields::parse(&Excerpt::new(text, 0), &(0..0)).map(|fields| settings.fill(fields, labels))
        })?;
    }
    Ok(settings)
}

impl Settings {
    fn fill(&mut self, mut fields: Fields, labels: &mut Labels) {
        fields.refuse_others(&["title", "description", "lang", "base_url", "strict"], labels.problems);
        self.title = labels.take(&mut fields, "title");
        self.description = labels.take(&mut fields, "description");
        self.base_url = labels.problems.keep(fields.optional("base_url", base_url)).flatten();
        self.is_strict = labels.problems.keep(fields.flag("strict")).unwrap_or(false);
        if let Some(Some(tag)) = labels.problems.keep(fields.optional("lang", language_tag)) {
            (self.lang, self.lang_tag) = (Lang::of_tag(&tag), tag);
        }
    }
}

fn base_url(datum: Datum) -> Result<BaseUrl> {
    let text = datum.text()?;
    BaseUrl::parse(text.text()).ok_or_else(|| Problem::invalid(&text.whole(), phrase!(BaseUrlMalformed)))
}

fn language_tag(datum: Datum) -> Result<String> {
    let text = datum.text()?;
    let tag = text.text().trim().replace('_', "-");
    let (language, region) = tag.split_at(tag.find('-').unwrap_or(tag.len()));
    if !(2..=3).contains(&language.len()) || !is_key(&tag) {
        return Err(Problem::invalid(&text.whole(), phrase!(LangMalformed)));
    }
    // Browsers know Korean only as `ko`.
    Ok(if Lang::of_tag(language) == Lang::Korean { format!("ko{region}") } else { tag })
}
