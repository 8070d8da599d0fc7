//! Judges a strategy, and prepares the board on which a reader meets it.

use super::Trial;
use super::replay::{self, Replay};
use crate::diagnostic::{At, Problem, Result};
use crate::engine::{Game, Method, Player, Position};
use crate::formula::{Evaluator, Formula, Value};
use crate::lesson::blocks::strategy::{self as written, Style};
use crate::verify::Numbering;
use crate::verify::picture::Picture;
use crate::verify::strategy::Plan;
use crate::verify::strategy::board::Board;
use crate::verify::strategy::defeat::MOST_MOVES;
use crate::words::phrase;

pub struct Strategy {
    pub player: Player,
    pub accepts_draws: bool,
    /// From how many positions it was tried.
    pub starts: usize,
    pub from: String,
    pub style: Style,
    pub formula: String,
    /// Of the position at which the board opens.
    pub picture: Picture,
    /// `None` past the limit.
    pub board: Option<Board>,
    /// The line that beats a mistake.
    pub refutation: Option<Replay>,
}

pub fn judge(strategy: &written::Strategy, trial: &mut Trial) -> Result<Strategy> {
    trial.method = Some(Method::Search);
    let (game, span) = (trial.game()?, &strategy.formula.whole());
    let plan = Plan::of(strategy, game.clone(), trial.library)?;
    let starts = starts(&Formula::compile(&strategy.from, &[], trial.library)?, &game, trial)?;
    let mut defeat = plan.shortest_defeat(&starts, &mut trial.solver)?;
    let is_mistake = trial.block.mistake.is_some();
    if is_mistake {
        defeat = defeat.map(|shortest| plan.defeat_to_show(shortest, &starts));
    }
    let (mut board, mut refutation) = (None, None);
    match &defeat {
        Some(defeat) => trial.fault(span, defeat.in_words(strategy.player, trial.looks).at(span)?),
        None => board = Board::offering(&plan, &starts).at(span)?,
    }
    if let Some(defeat) = defeat.as_ref().filter(|_| is_mistake) {
        board = Board::to_beat(&plan, defeat).at(span)?;
        let is_shown = defeat.line.len() <= MOST_MOVES + 1;
        refutation = is_shown.then(|| replay::of_legal_line(&defeat.line, trial).at(span)).transpose()?;
    }
    let shown = match (&board, &defeat) {
        (Some(board), _) => &board.graph.nodes[board.nodes[board.opening].state].position,
        (_, Some(defeat)) => &defeat.line[0].1,
        _ => &starts[0],
    };
    Ok(Strategy {
        player: strategy.player,
        accepts_draws: strategy.accepts_draws,
        starts: starts.len(),
        from: strategy.from.text().trim().to_owned(),
        style: strategy.style,
        formula: strategy.formula.text().trim().to_owned(),
        picture: Picture::of(&game, shown, trial.looks).at(span)?,
        board,
        refutation,
    })
}

/// Distinct, in the order in which they are listed.
fn starts(from: &Formula, game: &Game, trial: &mut Trial) -> Result<Vec<Position>> {
    let (budget, span, mut starts) = (trial.solver.budget(), from.span(), Numbering::default());
    let listed = match Evaluator::new(&mut trial.solver, Some(game)).evaluate(from)? {
        Value::List(list) => list,
        other => return Err(other.is_not(phrase!(KindPositions))).at(span),
    };
    for item in listed.items() {
        if let Value::Integer(_) = item {
            return Err(Problem::invalid(span, phrase!(StrategyFromOnePosition)));
        }
        starts.insert(item.position(game, budget).and_then(|start| budget.keep(start)).at(span)?);
    }
    Some(Vec::from_iter(starts))
        .filter(|starts| !starts.is_empty())
        .ok_or_else(|| Problem::invalid(span, phrase!(StrategyFromNowhere)))
}
