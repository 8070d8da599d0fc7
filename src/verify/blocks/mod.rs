//! Judges a block, and gathers what its part of the page will show.

mod answer;
pub mod board;
pub mod calculator;
pub mod drill;
pub mod graph;
pub mod play;
pub mod plot;
pub mod puzzle;
pub mod replay;
pub mod strategy;
pub mod table;
pub mod theorem;

pub use answer::{Answer, Question};

use super::boards::Boards;
use super::{Context, Record};
use crate::diagnostic::{At, Problem, Result, Span};
use crate::engine::{Budget, Game, Method, Player, Position, Solver};
use crate::formula::Library;
use crate::lesson::Lesson;
use crate::lesson::blocks::{Block, Body, puzzle::Ask};
use crate::lesson::fields::Written;
use crate::words::{Phrase, phrase};

pub struct Finding {
    /// `None` where the block has no game, or makes no use of its lesson's.
    pub game: Option<Game>,
    /// The game whose rule the page prints: the same, unless the claim was judged in another.
    pub ruling: Option<Game>,
    /// The side that moves first, where the sides differ and no picture shows whose turn it is.
    pub opener: Option<Phrase>,
    pub method: Method,
    /// About how many bytes of computed values its part of the page takes.
    pub size: u64,
    /// Why a mistake is one.
    pub refutation: Option<Phrase>,
    pub detail: Detail,
}

pub enum Detail {
    Puzzle(Box<puzzle::Puzzle>),
    Replay(replay::Replay),
    Table(table::Table),
    Theorem(theorem::Theorem),
    Strategy(Box<strategy::Strategy>),
    Board(board::Board),
    Graph(graph::Graph),
    Play(play::Play),
    Drill(drill::Drill),
    Calculator(calculator::Calculator),
    Rules,
}

/// The judging of one block. An `Err` from it is never a refutation; what it puts in `faults` is.
pub struct Trial<'a, 'b> {
    block: &'a Block,
    library: &'a Library,
    game: Option<Game>,
    solver: Solver<'b>,
    /// Pays for scenes and for moves in words, which are no part of the claim.
    looks: &'b Budget,
    boards: &'a mut Boards,
    /// Each way in which the well-formed claim is false.
    faults: Vec<Problem>,
    /// Fixed when the claim is decided, since explaining it may take other means.
    method: Option<Method>,
}

pub(super) fn judge(
    block: &Block,
    lesson: &Lesson,
    context: &Context,
    boards: &mut Boards,
    record: &mut Record,
) -> Option<Finding> {
    let (budget, looks) = (Budget::default(), &Budget::default());
    let solver =
        if matches!(block.body, Body::Theorem(_)) { Solver::searching_first(&budget) } else { Solver::new(&budget) };
    let mut trial =
        Trial { block, library: context.library, game: None, solver, looks, boards, faults: Vec::new(), method: None };
    let outcome = context.game_at(lesson, block.span.start).and_then(|game| trial.run(game));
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
        body => matches!(body, Body::Calculator(_) | Body::Rules),
    };
    if claims_nothing {
        record.problems.extend(trial.faults.drain(..));
    } else {
        let is_cut_short = detail.is_none() && method == Method::Arithmetic && trial.game.is_some();
        let faults = std::mem::take(&mut trial.faults);
        record.note(block.kind, &block.span, if is_cut_short { Method::Search } else { method }, faults);
    }
    let (size_of_graphs, detail) = (trial.boards.take_size(), detail?);
    let (ruling, size) = (trial.ruling(&detail), budget.shown() + size_of_graphs + detail.size_of_own_boards());
    let has_one_turn = !detail.has_picture() && trial.solver.games().len() == 1;
    let opener = ruling.as_ref().filter(|_| has_one_turn).and_then(|game| game.side_of(Player::First));
    Some(Finding { ruling, opener, game: trial.game, method, size, refutation, detail })
}

impl Detail {
    /// About how many bytes its boards take, besides the graphs that a lesson's blocks share.
    fn size_of_own_boards(&self) -> u64 {
        match self {
            Self::Graph(graph) => graph.size(),
            Self::Strategy(strategy) => strategy.board.as_ref().map_or(0, |board| board.size()),
            Self::Drill(drill) => drill.gallery.size(),
            _ => 0,
        }
    }

    fn has_picture(&self) -> bool {
        match self {
            Self::Puzzle(puzzle) => puzzle.picture.is_some(),
            other => !matches!(other, Self::Table(_) | Self::Theorem(_) | Self::Drill(_)),
        }
    }
}

impl Trial<'_, '_> {
    fn run(&mut self, game: Option<Game>) -> Result<Detail> {
        self.game = game;
        Ok(match &self.block.body {
            Body::Puzzle(written) => Detail::Puzzle(Box::new(puzzle::judge(written, self)?)),
            Body::Replay(written) => Detail::Replay(replay::judge(written, self)?),
            Body::Table(written) => Detail::Table(table::judge(written, self)?),
            Body::Theorem(written) => Detail::Theorem(theorem::judge(written, self)?),
            Body::Strategy(written) => Detail::Strategy(Box::new(strategy::judge(written, self)?)),
            Body::Board(written) => Detail::Board(board::judge(written, self)?),
            Body::Graph(written) => Detail::Graph(graph::judge(written, self)?),
            Body::Play(written) => Detail::Play(play::judge(written, self)?),
            Body::Drill(written) => Detail::Drill(drill::judge(written, self)?),
            Body::Calculator(written) => Detail::Calculator(calculator::judge(written, self)?),
            Body::Rules => self.game().map(|_| Detail::Rules)?,
        })
    }

    fn game(&self) -> Result<Game> {
        self.game.clone().ok_or_else(|| Problem::invalid(&self.block.span, phrase!(BlockNoGame)))
    }

    fn position(&self, written: &Written) -> Result<Position> {
        self.game()?.position(written.notation.clone(), self.solver.budget()).at(&written.span)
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
        let notation = declared.notation(&puzzle.question.position);
        let has_position = |game: &Game| game.position(notation.clone(), &Budget::default()).is_ok();
        let asked = self.solver.games();
        if asked.is_empty() || asked.iter().any(|game| game.differs_only_in_turn(declared)) {
            return Some(declared.clone());
        }
        self.only_game_asked().filter(has_position)
    }

    /// The one game that the block's formulas asked about, with either side to move, if they kept to one.
    fn only_game_asked(&self) -> Option<Game> {
        let asked = self.solver.games();
        let first = asked.iter().find(|&game| Some(game) == self.game.as_ref()).or(asked.first())?;
        asked.iter().all(|game| game.differs_only_in_turn(first)).then(|| first.clone())
    }

    /// Names the game that the block's formulas asked about, if they kept to one; the page must not
    /// print the lesson's rule beside a table of another game.
    fn name_game_in_use(&mut self) {
        // Unless it is the declared game, it may be what a puzzle asks the reader to see, or only a counter-example's.
        let is_kept_back = self.block.mistake.is_some() || matches!(self.block.body, Body::Puzzle(_));
        let is_declared = |game: &Game| self.game.as_ref().is_some_and(|declared| declared.name() == game.name());
        self.game = self.only_game_asked().filter(|only| !is_kept_back || is_declared(only));
    }
}
