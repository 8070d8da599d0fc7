//! Judges every claim in a lesson. Only this module can make a [`Verified`] lesson, and the site
//! takes nothing else, so an unverified answer cannot reach a page.

mod arithmetic;
pub mod blocks;
mod boards;
pub mod class;
mod equation;
pub mod explain;
pub mod graph;
pub mod links;
mod lost_link;
pub mod naming;
pub mod picture;
mod prose;
mod shown;
mod stated;
mod statement;
pub mod strategy;
pub mod unchecked;

use crate::diagnostic::{Code, Problem, Problems, Result, Span};
use crate::engine::{Game, Method, SHOWN};
use crate::formula::{self, Library};
use crate::lesson::Lesson;
use crate::lesson::passage::Passage;
use crate::words::messages::{BlockNoGame, FormulaNoGame};
use crate::words::{Phrase, phrase};
use blocks::Finding;
use unchecked::Unchecked;

/// Numbers things in the order in which they are first met.
type Numbering<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Verified,
    Wrong,
    Undecided,
}

pub struct Claim {
    pub kind: &'static str,
    /// Where in its file it is reported, and all the words that make it.
    pub offset: usize,
    pub extent: Span,
    pub verdict: Verdict,
    pub method: Method,
}

/// A lesson in which every claim holds and every link leads to a file.
pub struct Verified {
    lesson: Lesson,
    game: Option<Game>,
    findings: Vec<Finding>,
    destinations: Vec<links::Destination>,
    /// Both in the order of the file.
    marks: Vec<Mark>,
    values: Vec<Mark>,
}

/// Words that a page may show as checked.
pub struct Mark {
    pub span: Span,
    /// What was checked.
    pub account: Phrase,
    pub method: Method,
}

#[derive(Default)]
pub struct Record {
    /// In the order of the file.
    pub claims: Vec<Claim>,
    pub problems: Problems,
    pub unchecked: Vec<Unchecked>,
    /// Of statements, and of stated values.
    marks: Vec<Mark>,
    values: Vec<Mark>,
}

/// What a lesson's formulas may refer to.
pub struct Context<'a> {
    library: &'a Library,
    game: Option<Game>,
}

impl Context<'_> {
    fn game_at(&self, lesson: &Lesson, offset: usize) -> Result<Option<Game>> {
        lesson.game_at(offset).map_or(Ok(self.game.clone()), |text| formula::game(text, self.library).map(Some))
    }
}

impl Verified {
    /// Those of statements that have a part in a stretch of the file.
    pub fn marks_in(&self, span: &Span) -> impl Iterator<Item = &Mark> {
        let (later, end) = (&self.marks[self.marks.partition_point(|mark| mark.span.end <= span.start)..], span.end);
        later.iter().take_while(move |mark| mark.span.start < end)
    }

    /// `None` if its shown text is words that were not read.
    pub fn mark_of_value(&self, start: usize) -> Option<&Mark> {
        self.values.binary_search_by_key(&start, |mark| mark.span.start).ok().map(|index| &self.values[index])
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The one that its front matter names.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// One for each of the lesson's blocks.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// One for each of the lesson's links.
    pub fn destinations(&self) -> &[links::Destination] {
        &self.destinations
    }
}

/// Judges the lesson's claims into `record`, which has the problems of reading it.
/// `destinations` are where its links were found to lead.
pub fn verify(
    lesson: Lesson,
    destinations: Vec<Result<links::Destination>>,
    library: &Library,
    record: &mut Record,
) -> Option<Verified> {
    let game = record.problems.keep(lesson.front.game.as_ref().map(|text| formula::game(text, library)).transpose());
    let is_game_lost = game.is_none() || lesson.front.is_broken;
    let context = Context { library, game: game.flatten() };
    let destinations = destinations.into_iter().filter_map(|destination| record.problems.keep(destination)).collect();
    prose::judge(&lesson, &context, record);
    let findings = judge_blocks(&lesson, &context, record);
    record.unchecked.sort_by_key(|unchecked| unchecked.span.start);
    record.unchecked.dedup_by(|next, last| next.sentence == last.sentence);
    record.claims.sort_by_key(|claim| claim.offset);
    if is_game_lost {
        record
            .problems
            .mark_echoes(|problem| problem.message.is::<FormulaNoGame>() || problem.message.is::<BlockNoGame>());
    }
    let [mut marks, mut values] = [&mut record.marks, &mut record.values].map(std::mem::take);
    marks.sort_by_key(|mark| mark.span.end);
    values.sort_by_key(|mark| mark.span.start);
    (record.problems.errors() == 0).then_some(Verified {
        lesson,
        game: context.game,
        findings,
        destinations,
        marks,
        values,
    })
}

/// Judges titles and descriptions that stand outside any lesson, and so have no game.
pub fn judge_labels(passages: Vec<Passage>, library: &Library, record: &mut Record) {
    prose::judge(&Lesson::of_labels(passages), &Context { library, game: None }, record);
}

/// Every block is judged, but what they found is kept only while one page could hold it.
fn judge_blocks(lesson: &Lesson, context: &Context, record: &mut Record) -> Vec<Finding> {
    let (mut findings, mut room, boards) = (Vec::new(), Some(SHOWN), &mut boards::Boards::default());
    for block in &lesson.blocks {
        let (Some(finding), Some(left)) = (blocks::judge(block, lesson, context, boards, record), room) else {
            continue;
        };
        room = left.checked_sub(finding.size);
        match room {
            Some(_) => findings.push(finding),
            None => {
                record.problems.report(Problem::new(Code::Undecided, &block.span, phrase!(LimitShown, limit = SHOWN)))
            }
        }
    }
    findings
}

impl Record {
    /// `problems` are those of reading the text.
    pub fn with(problems: Problems) -> Self {
        Self { problems, ..Self::default() }
    }

    /// Notes a claim and what is wrong with it, if anything. A claim has no verdict if it is malformed or
    /// the engine fails on it.
    fn note(&mut self, kind: &'static str, span: &Span, method: Method, faults: Vec<Problem>) {
        self.note_at(span.start, kind, span, method, faults);
    }

    fn note_at(&mut self, offset: usize, kind: &'static str, extent: &Span, method: Method, faults: Vec<Problem>) {
        let has = |code| faults.iter().any(|fault| fault.code == code);
        let verdict = if has(Code::Wrong) {
            Verdict::Wrong
        } else if has(Code::Undecided) {
            Verdict::Undecided
        } else {
            Verdict::Verified
        };
        if !has(Code::Invalid) && !has(Code::EngineBug) {
            self.claims.push(Claim { kind, offset, extent: extent.clone(), verdict, method });
        }
        self.problems.extend(faults);
    }
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Verified => "verified",
            Self::Wrong => "wrong",
            Self::Undecided => "undecided",
        }
    }
}

pub fn method_name(method: Method) -> &'static str {
    match method {
        Method::Arithmetic => "arithmetic",
        Method::Search => "search",
        Method::Theory => "theory",
        Method::Proof => "proof",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bug_in_the_engine_is_an_error_and_leaves_no_verdict() {
        let bug = Problem::new(Code::EngineBug, &(0..1), phrase!(Verbatim, text = "cause"));
        let mut record = Record::default();
        record.note("value", &(0..1), Method::Search, vec![*bug]);
        assert!(record.claims.is_empty());
        assert_eq!(record.problems.errors(), 1);
    }
}
