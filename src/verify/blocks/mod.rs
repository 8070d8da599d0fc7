//! Judges a block, and gathers what its part of the page will show.

mod answer;
pub mod board;
pub mod calculator;
pub mod drill;
pub mod play;
pub mod puzzle;
pub mod replay;
pub mod table;
pub mod theorem;

pub use answer::{Answer, Question};

use super::graph::Graph;
use super::{Context, Record};
use crate::diagnostic::{At, Problem, Result, Span};
use crate::engine::{Budget, Game, Method, Position, Solver};
use crate::formula::{self, Library};
use crate::lesson::blocks::{Block, Body, puzzle::Ask};
use crate::lesson::fields::Written;
use crate::words::{Phrase, phrase};

pub struct Finding {
    /// `None` where the block has no game, or makes no use of its lesson's.
    pub game: Option<Game>,
    /// The game whose rule the page prints: the same, unless the claim was judged in another.
    pub ruling: Option<Game>,
    pub method: Method,
    /// About how many bytes of computed values its part of the page takes.
    pub size: u64,
    /// Why a mistake is one.
    pub refutation: Option<Phrase>,
    pub detail: Detail,
}

pub enum Detail {
    Puzzle(puzzle::Puzzle),
    Replay(replay::Replay),
    Table(table::Table),
    Theorem(theorem::Theorem),
    Board(board::Board),
    Play(play::Play),
    Drill(drill::Drill),
    Calculator(calculator::Calculator),
}

/// The judging of one block. An `Err` from it is never a refutation; what it puts in `faults` is.
pub struct Trial<'a, 'b> {
    block: &'a Block,
    library: &'a Library,
    game: Option<Game>,
    solver: Solver<'b>,
    /// Each way in which the well-formed claim is false.
    faults: Vec<Problem>,
    /// Fixed when the claim is decided, since explaining it may take other means.
    method: Option<Method>,
}

pub(super) fn judge(block: &Block, context: &Context, record: &mut Record) -> Option<Finding> {
    let budget = Budget::default();
    let solver =
        if matches!(block.body, Body::Theorem(_)) { Solver::searching_first(&budget) } else { Solver::new(&budget) };
    let mut trial =
        Trial { block, library: context.library, game: context.game.clone(), solver, faults: Vec::new(), method: None };
    let outcome = trial.run();
    let method = trial.method.unwrap_or(trial.solver.method());
    let mut refutation = None;
    let detail = match (outcome, &block.mistake) {
        (Ok(detail), None) => Some(detail),
        (Ok(detail), Some(span)) => {
            refutation = std::mem::take(&mut trial.faults).into_iter().next().map(|fault| fault.message);
            trial.faults.extend(refutation.is_none().then(|| *Problem::wrong(span, phrase!(MistakeIsTrue))));
            Some(detail)
        }
        (Err(problem), mistake) => {
            trial.faults.retain(|_| mistake.is_none());
            trial.faults.push(*problem);
            None
        }
    };
    let claims_nothing = match &block.body {
        Body::Puzzle(puzzle) => puzzle.ask == Ask::Open,
        body => matches!(body, Body::Calculator(_)),
    };
    if claims_nothing {
        record.problems.extend(trial.faults.drain(..));
    } else {
        let is_cut_short = detail.is_none() && method == Method::Arithmetic && trial.game.is_some();
        let faults = std::mem::take(&mut trial.faults);
        record.note(block.kind, &block.span, if is_cut_short { Method::Search } else { method }, faults);
    }
    let detail = detail?;
    let graph = match &detail {
        Detail::Play(play) => Some(&play.graph),
        Detail::Puzzle(puzzle::Puzzle { graph, .. }) | Detail::Drill(drill::Drill { graph, .. }) => graph.as_ref(),
        _ => None,
    };
    let size = budget.shown() + graph.map_or(0, Graph::size);
    Some(Finding { ruling: trial.ruling(&detail), game: trial.game, method, size, refutation, detail })
}

impl Trial<'_, '_> {
    fn run(&mut self) -> Result<Detail> {
        if let Some(text) = &self.block.game {
            self.game = Some(formula::game(text, self.library)?);
        }
        Ok(match &self.block.body {
            Body::Puzzle(written) => Detail::Puzzle(puzzle::judge(written, self)?),
            Body::Replay(written) => Detail::Replay(replay::judge(written, self)?),
            Body::Table(written) => Detail::Table(table::judge(written, self)?),
            Body::Theorem(written) => Detail::Theorem(theorem::judge(written, self)?),
            Body::Board(written) => Detail::Board(board::judge(written, self)?),
            Body::Play(written) => Detail::Play(play::judge(written, self)?),
            Body::Drill(written) => Detail::Drill(drill::judge(written, self)?),
            Body::Calculator(written) => Detail::Calculator(calculator::judge(written, self)?),
        })
    }

    fn game(&self) -> Result<Game> {
        self.game.clone().ok_or_else(|| Problem::invalid(&self.block.span, phrase!(BlockNoGame)))
    }

    fn position(&self, written: &Written) -> Result<Position> {
        self.game()?.position(written.numbers.clone(), self.solver.budget()).at(&written.span)
    }

    fn fault(&mut self, span: &Span, message: Phrase) {
        self.faults.push(*Problem::wrong(span, message));
    }

    /// From here on, work goes only to explain the verdict.
    fn decided(&mut self) {
        self.method.get_or_insert(self.solver.method());
        super::explain::begin(&self.solver);
    }

    /// A puzzle's `of` may ask about another game than the one that its position is drawn in.
    fn ruling(&self, detail: &Detail) -> Option<Game> {
        let (Detail::Puzzle(puzzle), Some(declared)) = (detail, &self.game) else { return self.game.clone() };
        let has_position = |game: &Game| game.position(puzzle.question.position.clone(), &Budget::default()).is_ok();
        match self.solver.games()[..] {
            ref asked if asked.is_empty() || asked.contains(&declared) => Some(declared.clone()),
            [only] if has_position(only) => Some(only.clone()),
            _ => None,
        }
    }

    /// Names the game that the block's formulas asked about, if they kept to one; the page must not
    /// print the lesson's rule beside a table of another game.
    fn name_game_in_use(&mut self) {
        // Unless it is the declared game, it may be what a puzzle asks the reader to see, or only a counter-example's.
        let is_kept_back = self.block.mistake.is_some() || matches!(self.block.body, Body::Puzzle(_));
        self.game = match self.solver.games()[..] {
            [only] if !is_kept_back || Some(only) == self.game.as_ref() => Some(only.clone()),
            _ => None,
        };
    }
}
