//! A course's folder: its settings, its games, and its pages in reading order with their URLs.

mod files;
mod game_file;
mod settings;
mod url;

pub use files::{is_litter, read_source};
pub use settings::Settings;
pub use url::{encoded, is_reserved, of_page as url_of_page, order_of, relative, without_prefix, worksheet_of};

use crate::diagnostic::{Code, Diagnostic, Problem, Source};
use crate::failure::Failure;
use crate::formula::Library;
use crate::lesson::Lesson;
use crate::words::phrase;
use files::{File, Role};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Course {
    pub settings: Settings,
    pub games: Games,
    /// In reading order, the home page first.
    pub pages: Vec<Page>,
    pub attachments: Vec<Attachment>,
    /// Plain text outside lessons that pages show, and whose equations are therefore claims.
    pub labels: Vec<(Source, Lesson)>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The games that formulas can name, and the files of those that authors defined.
#[derive(Default)]
pub struct Games {
    pub library: Library,
    sources: BTreeMap<String, Source>,
}

pub struct Page {
    /// From the course's root, as in `content/1-nim/02-binary.md`.
    pub name: String,
    /// `None` for a home page or a part's page that has no `index.md`.
    pub path: Option<PathBuf>,
    pub url: String,
    pub title: String,
    pub summary: Option<String>,
    pub kind: PageKind,
    /// For a part and its lessons, the index of the part's page.
    pub part: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageKind {
    Home,
    Part,
    Lesson,
}

/// A file that is copied as it is.
pub struct Attachment {
    pub name: String,
    pub path: PathBuf,
    pub url: String,
}

impl Games {
    /// The games alone, with the problems in their files. A folder with no course has the built-in ones.
    pub fn load(root: &Path) -> Result<(Self, Vec<Diagnostic>), Failure> {
        let mut diagnostics = Vec::new();
        let files = files::list(root, &mut diagnostics)?;
        diagnostics.retain(|found| found.place.file.starts_with("content/games/"));
        Ok((game_file::load(&files, &mut Vec::new(), &mut diagnostics)?, diagnostics))
    }

    /// Places a problem found in `source`, or in the game's file if that is where its cause lies.
    pub fn diagnose(&self, source: &Source, mut problem: Problem) -> Diagnostic {
        match problem.origin.take().and_then(|origin| Some((self.sources.get(&origin.game)?, origin.span))) {
            Some((file, span)) => {
                Diagnostic { used_at: Some(source.place(&problem.span)), ..file.diagnose(Problem { span, ..problem }) }
            }
            None => source.diagnose(problem),
        }
    }
}

impl Course {
    pub fn load(root: &Path) -> Result<Self, Failure> {
        let (mut diagnostics, mut labels) = (Vec::new(), Vec::new());
        let files = files::list(root, &mut diagnostics)?;
        let settings = settings::load(&files, &mut labels, &mut diagnostics)?;
        let games = game_file::load(&files, &mut labels, &mut diagnostics)?;
        let mut pages = pages(&files);
        if pages.iter().all(|page| page.path.is_none()) {
            diagnostics.push(Source::about("content", Code::Invalid, phrase!(CourseEmpty)));
        }
        pages.par_iter_mut().try_for_each(Page::read_heading)?;
        if let Some(title) = &settings.title {
            pages[0].title.clone_from(title);
        } else if pages[0].title.is_empty() {
            pages[0].title = settings.lang.say(&phrase!(CourseUntitled));
        }
        let attachment = |file: File| Attachment { url: url::of_file(&file.name), name: file.name, path: file.path };
        let attachments = files.into_iter().filter(|file| file.role == Role::Attachment).map(attachment).collect();
        let mut course = Self { settings, games, pages, attachments, labels, diagnostics };
        course.diagnostics.extend(url::collisions(&course));
        Ok(course)
    }

    pub fn title(&self) -> &str {
        &self.pages[0].title
    }

    pub fn lessons(&self) -> usize {
        self.pages.iter().filter(|page| page.kind == PageKind::Lesson).count()
    }
}

/// Every page needs its neighbours' titles, so those are read before any lesson is.
impl Page {
    fn read_heading(&mut self) -> Result<(), Failure> {
        let Some(path) = &self.path else { return Ok(()) };
        if let Ok(source) = read_source(&self.name, path)? {
            let (title, summary) = Lesson::heading_of(&source.text);
            self.title = title.unwrap_or(std::mem::take(&mut self.title));
            self.summary = summary;
        }
        Ok(())
    }

    fn new(name: String, kind: PageKind, part: Option<usize>) -> Self {
        let mut segments = name.rsplit('/');
        let (file, folder) = (segments.next().unwrap_or_default(), segments.next().unwrap_or_default());
        let title = match kind {
            PageKind::Home => "",
            PageKind::Part => without_prefix(folder),
            PageKind::Lesson => without_prefix(url::stem(file)),
        };
        Self { url: url::of_page(&name), title: title.to_owned(), name, path: None, summary: None, kind, part }
    }
}

/// `files` are in reading order. Folders within a part order its lessons but make no parts.
fn pages(files: &[File]) -> Vec<Page> {
    let mut pages = vec![Page::new("content/index.md".to_owned(), PageKind::Home, None)];
    let mut open: Option<(&str, usize)> = None;
    for file in files.iter().filter(|file| file.role == Role::Lesson) {
        let folder = file.name.split('/').nth(1).filter(|_| file.name.matches('/').count() > 1);
        if folder != open.map(|(folder, _)| folder) {
            open = folder.map(|folder| (folder, pages.len()));
            pages.extend(
                open.map(|(folder, index)| {
                    Page::new(format!("content/{folder}/index.md"), PageKind::Part, Some(index))
                }),
            );
        }
        let part = open.map(|(_, index)| index);
        let mut page = Page::new(file.name.clone(), PageKind::Lesson, part);
        let front = &mut pages[part.unwrap_or(0)];
        if page.url == front.url && front.path.is_none() {
            (front.name, front.path) = (page.name, Some(file.path.clone()));
        } else {
            page.path = Some(file.path.clone());
            pages.push(page);
        }
    }
    pages
}
