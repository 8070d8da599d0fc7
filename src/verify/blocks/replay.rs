//! Holds each step of a replay to the rules, and a perfect player's to the best moves.

use super::Trial;
use crate::diagnostic::{At, Problem, Result};
use crate::engine::{self, Game, Outcome, Player, Position};
use crate::lesson::blocks::replay as written;
use crate::verify::explain::{Assessment, Working, if_affordable};
use crate::verify::naming;
use crate::verify::picture::Picture;
use crate::words::{Phrase, phrase};

/// Steps that may go to saying who is winning along a replay that claims nothing of it.
const ANNOTATION: u64 = 2_000_000;

/// Its players and outcomes are named as at the opening.
pub struct Replay {
    pub game: Game,
    /// The opening position, then the position after each move.
    pub steps: Vec<Step>,
    /// How the game has ended, if it is over.
    pub ending: Option<Outcome>,
    pub perfect: Option<Player>,
}

pub struct Step {
    pub picture: Picture,
    /// The move in words; `None` for the opening and for a move against the rules.
    pub words: Option<Phrase>,
    /// With best play from here; `None` past the limit.
    pub outlook: Option<Outcome>,
    pub working: Option<Working>,
}

/// The positions of a replay, each with the side that is to move there.
type Line = [(Game, Position)];

pub fn judge(replay: &written::Replay, trial: &mut Trial) -> Result<Replay> {
    let (opening, mut line) = (trial.game()?, Vec::new());
    for (moves, written) in replay.positions.iter().enumerate() {
        let game = opening.after(moves);
        let position = game.position(written.notation.clone(), trial.solver.budget()).at(&written.span)?;
        line.push((game, position));
    }
    let moves = line.len() - 1;
    if let Some((number, span, _)) =
        trial.block.sections.comments.iter().find(|(number, ..)| !(1..=moves).contains(number))
    {
        return Err(Problem::invalid(span, phrase!(ReplayNoSuchMove, number = *number, moves)));
    }
    let perfect = replay.perfect.as_ref().map(|(player, _)| *player);
    if let Some((player, span)) = replay.perfect.as_ref().filter(|(player, _)| *player == Player::Second && moves < 2) {
        return Err(Problem::invalid(span, phrase!(ReplayNeverMoves, player = *player)));
    }
    let (mut words, mut blunders) = (vec![None], Vec::new());
    for number in 1..=moves {
        let ((game, position), (_, target), span) = (&line[number - 1], &line[number], &replay.positions[number].span);
        if trial.solver.legal(game, position, target).at(span)? {
            words.push(Some(game.move_words(position, target, trial.looks).at(span)?));
            if perfect == Some(Player::making(number)) && !is_perfect(&line, number, trial).at(span)? {
                blunders.push(number);
            }
            continue;
        }
        words.push(None);
        let message = phrase!(ReplayIllegal, number, reason = super::answer::illegal(game, position, target));
        if perfect.is_some() && trial.block.mistake.is_some() {
            return Err(Problem::wrong(span, message));
        }
        trial.fault(span, message);
    }
    let ending = ending(&line, trial).at(&replay.span)?;
    trial.decided();
    for number in blunders {
        let span = &replay.positions[number].span;
        let message = why_imperfect(&line, number, trial).at(span)?;
        trial.fault(span, message);
    }
    Ok(Replay {
        game: opening,
        steps: annotated(&line, words, replay.binary, trial).at(&replay.span)?,
        ending,
        perfect,
    })
}

/// A line that the engine has found, to be shown as a replay is.
pub(super) fn of_legal_line(line: &Line, trial: &mut Trial) -> engine::Result<Replay> {
    let mut words = vec![None];
    for ((game, position), (_, target)) in line.iter().zip(&line[1..]) {
        words.push(Some(game.move_words(position, target, trial.looks)?));
    }
    let ending = ending(line, trial)?;
    Ok(Replay { game: line[0].0.clone(), steps: annotated(line, words, false, trial)?, ending, perfect: None })
}

/// Whether move `number` wins, or keeps the draw in a drawn position.
fn is_perfect(line: &Line, number: usize, trial: &mut Trial) -> engine::Result<bool> {
    let mut outcome = |(game, position): &(Game, Position)| trial.solver.winner(game, position);
    Ok(match outcome(&line[number])? {
        Outcome::Draw => outcome(&line[number - 1])? == Outcome::Draw,
        after => after == Outcome::Second,
    })
}

fn ending(line: &Line, trial: &Trial) -> engine::Result<Option<Outcome>> {
    let ((game, last), budget) = (&line[line.len() - 1], trial.solver.budget());
    if game.any_move(last, budget)?.is_some() {
        return Ok(None);
    }
    Ok(Some(game.outcome_at(game.state(last), budget)?.shifted(line.len() - 1)))
}

fn why_imperfect(line: &Line, number: usize, trial: &mut Trial) -> engine::Result<Phrase> {
    let mut assess =
        |(game, position): &(Game, Position)| if_affordable(Assessment::of(game, position, &mut trial.solver));
    let (after, before) = (assess(&line[number])?, assess(&line[number - 1])?);
    let ((game, from), player) = (&line[number - 1], naming::player(&line[0].0, Player::making(number)));
    let loses = match &after {
        Some(after) => after.as_poor_target(trial.looks)?,
        None => phrase!(Loses, target = naming::leaving(game, &line[number].1)),
    };
    let best = match before {
        Some(before) if before.outcome == Outcome::Draw => phrase!(BestDraws),
        Some(before) => before.best(trial.looks)?,
        None => phrase!(BestUnlisted),
    };
    let position = naming::veiled(game, naming::numbers(game, from), phrase!(PlaceBefore));
    Ok(match after.is_some_and(|after| after.outcome == Outcome::Draw) {
        true => phrase!(ReplayLetsGo, number, player, loses, position, best),
        false => phrase!(ReplayBlunder, number, player, loses, position, best),
    })
}

fn annotated(
    line: &Line,
    words: Vec<Option<Phrase>>,
    has_binary: bool,
    trial: &mut Trial,
) -> engine::Result<Vec<Step>> {
    trial.solver.budget().trim_to(ANNOTATION);
    // A table of one row explains nothing.
    let has_sums = has_binary && line.iter().any(|(_, position)| position.len() > 1);
    let mut steps = Vec::new();
    for (moves, ((game, position), words)) in line.iter().zip(words).enumerate() {
        let working = Working::if_telling(game, position, &mut trial.solver)?.filter(|_| has_sums);
        let outlook = if_affordable(trial.solver.winner(game, position))?.map(|outcome| outcome.shifted(moves));
        steps.push(Step { picture: Picture::of(game, position, trial.looks)?, words, outlook, working });
    }
    let width = steps.iter().filter_map(|step| Some(step.working.as_ref()?.width)).max().unwrap_or(1);
    steps.iter_mut().filter_map(|step| step.working.as_mut()).for_each(|working| working.width = width);
    Ok(steps)
}
