//! The one way from a course's sources to a site, which `build`, `check` and `serve` all take.

use crate::course::Course;
use crate::diagnostic::{self, Diagnostic, Source};
use crate::engine::Method;
use crate::failure::Failure;
use crate::lesson;
use crate::site::{self, Rendered, Sink, Site, Summary, Theme};
use crate::sources::Sources;
use crate::verify::links::{Atlas, Pending};
use crate::verify::{self, Record, Verdict};
use rayon::prelude::*;
use std::io::Read;
use std::sync::Arc;

/// Pages that are judged together; two batches are in memory at once.
const BATCH: usize = 48;

#[derive(Default)]
pub struct Report {
    pub lessons: usize,
    /// Both in file and line order.
    pub claims: Vec<PlacedClaim>,
    pub diagnostics: Vec<Diagnostic>,
}

pub struct PlacedClaim {
    pub file: Arc<str>,
    pub line: u32,
    pub column: u32,
    pub kind: &'static str,
    pub verdict: Verdict,
    pub method: Method,
}

/// What came of one page.
#[derive(Default)]
struct Outcome {
    report: Report,
    anchors: Vec<String>,
    pending: Vec<Pending>,
    rendered: Option<Rendered>,
}

struct Run<'a> {
    sources: &'a dyn Sources,
    course: &'a Course,
    atlas: Atlas<'a>,
    /// `None` if the theme is broken; the lessons are still checked.
    site: Option<Site<'a>>,
    sink: &'a dyn Sink,
}

impl Report {
    pub fn errors(&self) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.code.is_error()).count()
    }

    /// The value, or `None` with the diagnostic reported.
    fn keep<T>(&mut self, result: site::Result<T>) -> Option<T> {
        result.map_err(|diagnostic| self.diagnostics.push(*diagnostic)).ok()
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
pub fn run(sources: &dyn Sources, sink: &dyn Sink, progress: &(dyn Fn(usize) + Sync)) -> Result<Report, Failure> {
    let mut course = Course::load(sources)?;
    let (lessons, diagnostics) = (course.lessons() + course.drafts.len(), std::mem::take(&mut course.diagnostics));
    let mut report = Report { lessons, claims: Vec::new(), diagnostics };
    for (source, passages) in &course.labels {
        let mut record = Record::default();
        verify::judge_passages(passages, &mut record);
        report.add(&course, source, record);
    }
    let theme = report.keep(Theme::load(sources, &course)?);
    let site = theme.as_ref().map(|theme| Site::new(&course, theme));
    let bookends = site.as_ref().and_then(|site| report.keep(site.bookends()));
    let [opening, closing] = bookends.map(|pair| pair.map(Vec::from)).unwrap_or_default();
    // With two sources at one URL, neither can be written.
    let sink = if report.errors() == 0 { sink } else { &Discard };
    let run = Run { sources, course: &course, atlas: Atlas::of(&course), site, sink };
    run.append(&opening)?;
    let (home, summaries) = run.pages(&mut report, progress)?;
    if let (Some(site), Some(home), 0) = (&run.site, home, report.errors()) {
        run.append(&closing)?;
        let overviews = report.keep(site.overviews(home, &summaries)).unwrap_or_default();
        run.finish(&overviews, site.theme)?;
    }
    report.claims.sort_by_cached_key(|claim| claim.file.clone());
    diagnostic::tidy(&mut report.diagnostics);
    Ok(report)
}

impl Run<'_> {
    fn append(&self, files: &[site::File]) -> Result<(), Failure> {
        files.iter().try_for_each(|file| self.sink.append(&file.path, &file.content))
    }

    /// Writes all that belongs to no one page.
    fn finish(&self, overviews: &[site::File], theme: &Theme) -> Result<(), Failure> {
        overviews.iter().try_for_each(|file| self.sink.write(&file.path, &file.content))?;
        theme.assets.iter().try_for_each(|(path, bytes)| self.sink.write(path, bytes))?;
        self.course
            .attachments
            .par_iter()
            .try_for_each(|file| self.sink.copy(&file.url, &mut self.sources.open(&file.name)?))
    }

    fn pages(
        &self,
        report: &mut Report,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<(Option<tera::Context>, Vec<Summary>), Failure> {
        let total = self.course.pages.len() + self.course.drafts.len();
        let judge = |start: usize| {
            let batch = (start..total.min(start + BATCH)).into_par_iter().with_max_len(1);
            batch.map(|index| self.page(index).inspect(|_| progress(total))).collect::<Result<Vec<_>, _>>()
        };
        let (mut anchors, mut pending, mut summaries, mut home) = (Vec::new(), Vec::new(), Vec::new(), None);
        let mut gather = |outcomes: Vec<Outcome>| {
            for mut outcome in outcomes {
                report.claims.append(&mut outcome.report.claims);
                report.diagnostics.append(&mut outcome.report.diagnostics);
                anchors.push(outcome.anchors);
                pending.append(&mut outcome.pending);
                let Some(rendered) = outcome.rendered else { continue };
                self.sink.append(site::PRINT, rendered.print.as_bytes())?;
                self.sink.append(site::SEARCH, rendered.search.as_bytes())?;
                summaries.push(rendered.summary);
                home = home.take().or(rendered.home);
            }
            Ok(())
        };
        // One batch is gathered, in order, while the next is judged.
        let last = (0..total).step_by(BATCH).try_fold(Vec::new(), |earlier, start| {
            let (gathered, judged) = rayon::join(|| gather(earlier), || judge(start));
            gathered.and(judged)
        })?;
        gather(last)?;
        report.diagnostics.extend(pending.into_iter().filter_map(|link| link.check(&anchors)));
        Ok((home, summaries))
    }

    fn page(&self, index: usize) -> Result<Outcome, Failure> {
        let (page, library) = (self.course.page_or_draft(index), &self.course.games.library);
        let mut outcome = Outcome::default();
        let source =
            if page.has_source { self.sources.text(&page.name)? } else { Ok(Source::new(&page.name, String::new())) };
        let Some(source) = outcome.report.keep(source) else { return Ok(outcome) };
        let (lesson, problems) = lesson::read(&source.text, library);
        outcome.anchors = lesson.anchors.names().cloned().collect();
        let destinations: Vec<_> = lesson.links.iter().map(|link| self.atlas.follow(index, link)).collect();
        let followed = lesson.links.iter().zip(&destinations);
        outcome.pending =
            followed.filter_map(|(link, found)| self.atlas.pending(&source, link, found.as_ref().ok()?)).collect();
        let mut record = Record { claims: Vec::new(), problems };
        let verified = verify::verify(lesson, destinations, library, &mut record);
        if let (Some(verified), Some(site)) = (verified.filter(|_| index < self.course.pages.len()), &self.site) {
            outcome.rendered = outcome.report.keep(site.page(index, &verified, &record.claims));
        }
        for file in outcome.rendered.iter_mut().flat_map(|rendered| rendered.files.drain(..)) {
            self.sink.write(&file.path, &file.content)?;
        }
        outcome.report.add(self.course, &source, record);
        Ok(outcome)
    }
}

/// For a build that writes nothing.
pub struct Discard;

impl Sink for Discard {
    fn write(&self, _: &str, _: &[u8]) -> Result<(), Failure> {
        Ok(())
    }

    fn append(&self, _: &str, _: &[u8]) -> Result<(), Failure> {
        Ok(())
    }

    fn copy(&self, _: &str, _: &mut dyn Read) -> Result<(), Failure> {
        Ok(())
    }
}
