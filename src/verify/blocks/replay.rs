//! Holds each step of a replay to the rules, and a perfect player's to the winning moves.

use super::Trial;
use crate::diagnostic::{At, Problem, Result};
use crate::engine::{Player, Position};
use crate::lesson::blocks::replay as written;
use crate::verify::explain::{self, Analysis, Working, if_affordable};
use crate::words::{Phrase, phrase};

/// Steps that may go to saying who is winning along a replay that claims nothing of it.
const ANNOTATION: u64 = 2_000_000;

pub struct Replay {
    /// The opening position, then the position after each move.
    pub steps: Vec<Step>,
    /// Who has won, if the game is over.
    pub victor: Option<Player>,
    pub perfect: Option<Player>,
}

pub struct Step {
    pub position: Position,
    /// The move in words; `None` for the opening and for a move against the rules.
    pub words: Option<Phrase>,
    /// Whether the player to move wins; `None` past the limit.
    pub mover_wins: Option<bool>,
    pub working: Option<Working>,
}

/// Who makes move `number`, counted from 1.
pub fn mover(number: usize) -> Player {
    Player::winning(number % 2 == 1)
}

pub fn judge(replay: &written::Replay, trial: &mut Trial) -> Result<Replay> {
    let game = trial.game()?;
    let positions = replay.positions.iter().map(|written| trial.position(written)).collect::<Result<Vec<_>>>()?;
    let moves = positions.len() - 1;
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
    for (number, (pair, written)) in (1..).zip(positions.windows(2).zip(&replay.positions[1..])) {
        let (position, target, span) = (pair[0].as_slice(), pair[1].as_slice(), &written.span);
        let is_legal = trial.solver.legal(&game, position, target).at(span)?;
        words.push(is_legal.then(|| explain::action(&game, position, target)).flatten().map(|action| action.words));
        if !is_legal {
            let message = phrase!(ReplayIllegal, number, reason = phrase!(MoveIllegal, position, target));
            if perfect.is_some() && trial.block.mistake.is_some() {
                return Err(Problem::wrong(span, message));
            }
            trial.fault(span, message);
        } else if perfect == Some(mover(number)) && trial.solver.winner(&game, target).at(span)? == Player::First {
            blunders.push(number);
        }
    }
    let last = &positions[moves];
    let is_over = explain::any_move(&game, last, &trial.solver).at(&replay.span)?.is_none();
    let has_won = is_over.then(|| game.mover_has_won(last, trial.solver.budget())).transpose().at(&replay.span)?;
    let victor = has_won.map(|has_won| if has_won { mover(moves + 1) } else { mover(moves + 1).other() });
    trial.decided();
    for number in blunders {
        let span = &replay.positions[number].span;
        let mut analyse =
            |index: usize| if_affordable(Analysis::of(&game, &positions[index], &mut trial.solver)).at(span);
        let loses = analyse(number)?
            .map_or(phrase!(Loses, target = explain::leaving(&game, &positions[number])), |after| {
                after.as_losing_target()
            });
        let best = analyse(number - 1)?.map_or(phrase!(BestUnlisted), |before| before.best());
        trial.fault(
            span,
            phrase!(
                ReplayBlunder,
                number,
                player = mover(number),
                loses,
                position = positions[number - 1].as_slice(),
                best
            ),
        );
    }
    trial.solver.budget().trim_to(ANNOTATION);
    // A table of one row explains nothing.
    let has_sums = replay.binary && positions.iter().any(|position| position.len() > 1);
    let mut steps = Vec::new();
    for (position, words) in positions.into_iter().zip(words) {
        let working = Working::if_telling(&game, &position, &mut trial.solver).at(&replay.span)?.filter(|_| has_sums);
        let winner = if_affordable(trial.solver.winner(&game, &position)).at(&replay.span)?;
        steps.push(Step { position, words, mover_wins: winner.map(|winner| winner == Player::First), working });
    }
    let width = steps.iter().filter_map(|step| Some(step.working.as_ref()?.width)).max().unwrap_or(1);
    steps.iter_mut().filter_map(|step| step.working.as_mut()).for_each(|working| working.width = width);
    Ok(Replay { steps, victor, perfect })
}
