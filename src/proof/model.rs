//! A game at every size, and the induction that holds a set of losing positions to it.

use super::number::Number;
use super::obstacle::{Halt, Step};
use super::order::{Measure, Order};
use super::space::{Set, Space, Unknown, WIDTH};
use super::translate::Translator;
use super::{BOUND, SPARE, bounded};
use crate::engine::{Budget, ErrorKind, Game, LARGEST, Result};
use crate::words::{Phrase, phrase};

pub struct Model {
    /// The game's positions below the bound, and others that hold all that play makes of those.
    region: Set,
    /// Right only from within the region. Each set is small, where their union might not be.
    pub moves: Vec<Set>,
    /// The finished positions that the player to move has won.
    won: Set,
    /// Every move within the region leads to an earlier position.
    pub order: Order,
}

fn is_target(unknown: Unknown) -> bool {
    matches!(unknown, Unknown::After(_))
}

impl Model {
    /// `valid` is where the game has positions.
    pub fn of(game: &Game, valid: &Set, translator: &mut Translator) -> Step<Self> {
        let space = translator.space;
        let moves = gathered(space, translator.moves(game)?)?;
        let finished = space.without(valid, &leading_into(space, &moves, &space.constant(true))?)?;
        let [won, drawn] = translator.endings(game, &finished)?;
        let faults = translator.take_faults();
        refuse_faults(game, space, &faults, &space.and(valid, &bounded(space, BOUND.into())?)?)?;
        let (region, played) =
            closed_region(space, valid, &moves)?.ok_or_else(|| Halt::beyond(phrase!(BeyondGrowth)))?;
        refuse_faults(game, space, &faults, &region)?;
        if space.meets(&region, &drawn)? {
            return Err(Halt::beyond(phrase!(BeyondDraws)));
        }
        let order = Order::descended_by(space, played)?.ok_or_else(|| Halt::beyond(phrase!(BeyondEnd)))?;
        Ok(Self { region, moves, won, order })
    }

    /// Where `losing` is not what it would have to be, if it were right wherever the moves lead. If there is no such
    /// position it is right throughout; else it is wrong at the first in the order, and right before that.
    pub fn violations(&self, space: &Space, losing: &Set) -> Result<Set> {
        let winning = space.or(&leading_into(space, &self.moves, losing)?, &self.won)?;
        space.without(&self.region, &space.xor(&winning, losing)?)
    }
}

/// The positions with a move into a set.
fn leading_into(space: &Space, moves: &[Set], targets: &Set) -> Result<Set> {
    let targets = space.after(targets)?;
    moves.iter().try_fold(space.constant(false), |all, some| space.or(&all, &space.exists(some, &targets, is_target)?))
}

/// Joins neighbours that are much alike, as are the moves that take different amounts from one heap.
fn gathered(space: &Space, moves: Vec<Set>) -> Result<Vec<Set>> {
    let mut gathered: Vec<Set> = Vec::new();
    for some in moves.into_iter().filter(|some| !some.is_empty()) {
        if let Some(last) = gathered.last_mut() {
            let both = space.or(last, &some)?;
            if both.size() <= last.size().max(some.size()) + last.size().min(some.size()) / 4 {
                *last = both;
                continue;
            }
        }
        gathered.push(some);
    }
    Ok(gathered)
}

/// A set that has every position below the bound and that no move leaves, with the moves from within it.
fn closed_region(space: &Space, valid: &Set, moves: &[Set]) -> Result<Option<(Set, Vec<Set>)>> {
    let closed = |limits: &Set| {
        let region = space.and(valid, limits)?;
        let (inside, mut played) = (space.after(&region)?, Vec::new());
        for some in moves {
            let some = space.and(some, &region)?;
            if !space.without(&some, &inside)?.is_empty() {
                return Ok(None);
            }
            played.extend((!some.is_empty()).then_some(some));
        }
        Result::Ok(Some((region, played)))
    };
    if let Some(found) = closed(&bounded(space, BOUND.into())?)? {
        return Ok(Some(found));
    }
    // A move at most doubles the largest number, so from below this none is lost for want of bits.
    let room = bounded(space, 1 << (WIDTH - 1))?;
    let (position, corner) = (Number::position(space, Unknown::Before), vec![i128::from(BOUND).into(); space.length]);
    for sum in Measure::sums(space.length) {
        let is_within = sum.of(space, &position)?.is_less(space, &sum.of(space, &corner)?)?;
        if let Some(found) = closed(&space.and(&room, &is_within)?)? {
            return Ok(Some(found));
        }
    }
    closed(&bounded(space, i128::from(LARGEST) + 1)?)
}

/// A game's formulas must work at all these positions. Where they do not, the engine says why if it can.
pub fn refuse_faults(game: &Game, space: &Space, faults: &[Set], positions: &Set) -> Step<()> {
    let faulty =
        faults.iter().try_fold(space.constant(false), |all, some| space.or(&all, &space.and(some, positions)?))?;
    let Some(first) = Order::by_size(space.length).first(space, &faulty)? else { return Ok(()) };
    let budget = &Budget::of(SPARE);
    let play = |written: Vec<u64>| {
        let position = game.position(written, budget)?;
        match game.moves(&position, budget)?.is_empty() {
            true => game.outcome_at(game.state(&position), budget).map(drop),
            false => Ok(()),
        }
    };
    match super::below_bound(&first).map(play) {
        Some(Err(error)) if error.kind() == ErrorKind::Invalid => Err(error.into()),
        _ => Err(Halt::beyond(phrase!(BeyondGameFault, position = written(&first)))),
    }
}

/// A position whose numbers may be too large for the engine.
pub fn written(position: &[u128]) -> Phrase {
    phrase!(Verbatim, text = position.iter().map(u128::to_string).collect::<Vec<_>>().join(", "))
}
