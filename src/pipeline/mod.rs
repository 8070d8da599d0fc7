//! The one way from a course's sources to a site, which `build`, `check` and `serve` all take.

mod handout;
mod page;
#[cfg_attr(not(feature = "serve"), allow(dead_code))]
pub mod recall;
#[cfg_attr(not(feature = "serve"), allow(dead_code))]
pub mod survey;

pub use handout::handout;

use crate::course::Course;
use crate::diagnostic::{self, Code, Diagnostic, Source};
use crate::engine::Method;
use crate::failure::Failure;
use crate::site::{self, Admissions, Bookends, File, Sink, Site, Summary, Theme};
use crate::sources::Sources;
use crate::verify::links::{Atlas, Pending};
use crate::verify::unchecked::Listed;
use crate::verify::{self, Record, Verdict};
use page::Outcome;
use rayon::prelude::*;
use recall::{Recall, Recalling};
use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};
use survey::{Survey, Tint};

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// `is_strict` makes any course a strict one.
    Publish { is_strict: bool },
    /// Pages say where their words came from, and one page's error does not keep the others from the sink.
    /// Only the pages that may differ from those recalled are made afresh.
    #[cfg_attr(not(feature = "serve"), allow(dead_code))]
    Preview(&'a Recall),
}

#[derive(Clone, Default)]
pub struct Report {
    pub lessons: usize,
    /// Both in file and line order.
    pub claims: Vec<PlacedClaim>,
    pub diagnostics: Vec<Diagnostic>,
    /// For a preview, one for each page and draft.
    #[cfg_attr(not(feature = "serve"), allow(dead_code))]
    pub surveys: Vec<Survey>,
}

#[derive(Clone)]
pub struct PlacedClaim {
    pub file: Arc<str>,
    pub line: u32,
    pub column: u32,
    pub kind: &'static str,
    pub verdict: Verdict,
    pub method: Method,
}

/// What is kept of the pages, in their order, for the work that needs them all.
#[derive(Default)]
struct Gathered {
    anchors: Vec<Vec<String>>,
    pending: Vec<Pending>,
    theorems: Vec<Vec<String>>,
    unchecked: Vec<Vec<Listed>>,
    admissions: Vec<Admissions>,
    tints: Vec<Vec<Tint>>,
    summaries: Vec<Summary>,
    home: Option<tera::Context>,
}

struct Run<'a> {
    sources: &'a dyn Sources,
    course: &'a Course,
    atlas: Atlas<'a>,
    /// `None` if the theme is broken; the lessons are still checked.
    site: Option<Site<'a>>,
    sink: &'a dyn Sink,
    /// In a preview.
    recalling: Option<Recalling<'a>>,
    progress: &'a (dyn Fn(usize) + Sync),
}

impl Report {
    pub fn errors(&self) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error).count()
    }

    /// The value, or `None` with the diagnostic reported.
    fn keep<T>(&mut self, result: site::Result<T>) -> Option<T> {
        result.map_err(|diagnostic| self.diagnostics.push(*diagnostic)).ok()
    }

    /// Makes an error of all that was left unchecked.
    fn refuse(&mut self, unchecked: &mut [Vec<Listed>]) {
        self.diagnostics
            .extend(unchecked.iter_mut().flatten().filter_map(|listed| listed.refusal.take()).map(|refusal| *refusal));
        self.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.is_error |= diagnostic.code == Code::Unchecked);
    }

    fn sort(&mut self) {
        self.claims.sort_by_cached_key(|claim| claim.file.clone());
        diagnostic::tidy(&mut self.diagnostics);
    }

    fn add(&mut self, course: &Course, source: &Source, record: Record) {
        self.claims.extend(record.claims.iter().map(|claim| {
            let (line, column) = source.line_and_column(claim.offset);
            let (file, line, column) = (source.name.clone(), line as u32, column as u32);
            PlacedClaim { file, line, column, kind: claim.kind, verdict: claim.verdict, method: claim.method }
        }));
        self.diagnostics.extend(record.problems.into_iter().map(|problem| course.games.diagnose(source, problem)));
    }
}

/// Verifies the course and gives its site to `sink`, which is whole only if no error is reported.
/// `progress` is told how many pages there are, each time one is done.
pub fn run(
    sources: &dyn Sources,
    sink: &dyn Sink,
    purpose: Purpose,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Report, Failure> {
    let mut course = Course::load(sources)?;
    let mut report = Report {
        lessons: course.lessons() + course.drafts.len(),
        diagnostics: std::mem::take(&mut course.diagnostics),
        ..Report::default()
    };
    let is_preview = matches!(purpose, Purpose::Preview(_));
    course.settings.is_strict |= matches!(purpose, Purpose::Publish { is_strict: true });
    judge_labels(&mut course, &mut report);

    let theme = report.keep(Theme::load(sources, &course)?);
    report.diagnostics.extend(site::misnamed_templates(sources)?);
    let site = theme.as_ref().map(|theme| Site::new(&course, theme).showing_places(is_preview));
    let bookends = match &site {
        Some(site) => report.keep(site.bookends()).unwrap_or_default(),
        None => Bookends::default(),
    };
    // With two sources at one URL, neither can be written.
    let sink = if report.errors() == 0 { sink } else { &Discard };
    let recalling = match purpose {
        Purpose::Preview(recall) => Some(recall.for_build(sources, &course, site.as_ref())?),
        Purpose::Publish { .. } => None,
    };
    let run = Run { sources, course: &course, atlas: Atlas::of(&course), site, sink, recalling, progress };

    run.append(&bookends.opening)?;
    let Gathered { anchors, pending, theorems, mut unchecked, mut admissions, tints, summaries, home } =
        run.pages(&mut report)?;
    check_anchors(pending, anchors, &mut report);
    unchecked.iter_mut().zip(&mut admissions).for_each(|(listed, shown)| drop_vouched(listed, shown, &theorems));
    if course.settings.is_strict {
        report.refuse(&mut unchecked);
    }
    if (report.errors() == 0 || is_preview)
        && let Some(site) = &run.site
    {
        run.append(&bookends.closing)?;
        if let Some(home) = home {
            let mut appended = Ok(());
            let mut append = |piece| {
                if appended.is_ok() {
                    appended = sink.append(&piece);
                }
            };
            let files = report.keep(site.overviews(home, &summaries, admissions, &mut append));
            appended?;
            run.write(&files.unwrap_or_default())?;
        }
        run.copy_assets_and_attachments(site.theme)?;
    }
    if is_preview {
        report.surveys = survey::of_course(&course, tints, &unchecked);
    }
    report.sort();
    Ok(report)
}

/// Judges the titles and descriptions that stand outside any lesson.
fn judge_labels(course: &mut Course, report: &mut Report) {
    for (source, passages) in std::mem::take(&mut course.labels) {
        let mut record = Record::default();
        verify::judge_labels(passages, &course.games.library, &mut record);
        report.add(course, &source, record);
    }
}

/// Takes the statements that link to a theorem off a page's two lists.
fn drop_vouched(unchecked: &mut Vec<Listed>, admissions: &mut Admissions, theorems: &[Vec<String>]) {
    let are_left: Vec<_> = unchecked.iter().map(|listed| !listed.is_vouched_for(theorems)).collect();
    admissions.retain(&are_left);
    let mut are_left = are_left.into_iter();
    unchecked.retain(|_| are_left.next() == Some(true));
}

fn check_anchors(links: Vec<Pending>, anchors: Vec<Vec<String>>, report: &mut Report) {
    report.diagnostics.extend(links.into_iter().filter_map(|link| link.check(&anchors)));
}

impl Run<'_> {
    /// Drafts count, and come last.
    fn page_count(&self) -> usize {
        self.course.pages.len() + self.course.drafts.len()
    }

    /// Pages are begun in order and gathered in order, so few wait in memory for an earlier one.
    fn pages(&self, report: &mut Report) -> Result<Gathered, Failure> {
        let (total, mut gathered) = (self.page_count(), Gathered::default());
        let shared = Mutex::new((BTreeMap::new(), &mut gathered, report));
        (0..total).par_bridge().try_for_each(|index| {
            let outcome = self.page(index)?;
            (self.progress)(total);
            let (waiting, gathered, report) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            waiting.insert(index, outcome);
            while let Some(next) = waiting.remove(&gathered.summaries.len()) {
                self.gather(next, gathered, report)?;
            }
            Ok::<_, Failure>(())
        })?;
        Ok(gathered)
    }

    fn gather(&self, outcome: Outcome, gathered: &mut Gathered, report: &mut Report) -> Result<(), Failure> {
        report.claims.extend(outcome.report.claims);
        report.diagnostics.extend(outcome.report.diagnostics);
        gathered.anchors.push(outcome.anchors);
        gathered.pending.extend(outcome.pending);
        gathered.theorems.push(outcome.theorems);
        gathered.unchecked.push(outcome.unchecked);
        gathered.admissions.push(outcome.admissions);
        gathered.tints.push(outcome.tints);
        let Some(rendered) = outcome.rendered else {
            gathered.summaries.push(Summary::default());
            return Ok(());
        };
        gathered.summaries.push(rendered.summary);
        gathered.home = gathered.home.take().or(rendered.home);
        self.append(&rendered.shares)
    }

    /// Writes the page's own files, and returns the rest of what came of it.
    fn page(&self, index: usize) -> Result<Outcome, Failure> {
        let mut outcome = match &self.recalling {
            Some(recalling) => recalling.page(index, || self.judge(index))?,
            None => self.judge(index)?,
        };
        if let Some(rendered) = &mut outcome.rendered {
            self.write(&std::mem::take(&mut rendered.files))?;
        }
        Ok(outcome)
    }

    fn write(&self, files: &[File]) -> Result<(), Failure> {
        files.iter().try_for_each(|file| self.sink.write(file))
    }

    fn append(&self, files: &[File]) -> Result<(), Failure> {
        files.iter().try_for_each(|file| self.sink.append(file))
    }

    fn copy_assets_and_attachments(&self, theme: &Theme) -> Result<(), Failure> {
        theme.assets.iter().try_for_each(|(path, bytes)| self.sink.write(&File::new(path, &**bytes)))?;
        self.course
            .attachments
            .par_iter()
            .try_for_each(|file| self.sink.copy(&file.url, &mut self.sources.open(&file.name)?))
    }
}

/// For a build that writes nothing.
pub struct Discard;

impl Sink for Discard {
    fn write(&self, _: &File) -> Result<(), Failure> {
        Ok(())
    }

    fn append(&self, _: &File) -> Result<(), Failure> {
        Ok(())
    }

    fn copy(&self, _: &str, _: &mut dyn Read) -> Result<(), Failure> {
        Ok(())
    }
}
