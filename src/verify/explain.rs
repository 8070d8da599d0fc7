//! Why a position is won or lost: the one account that pages, diagnostics and `solve` share.

use crate::engine::{Action, Error, ErrorKind, Game, Player, Position, Result, Shape, Solver, Stop, nim_sum};
use crate::formula::{Call, Value};
use crate::words::{Phrase, clipped, phrase};

/// Steps that an explanation may take once its claim is decided.
const ALLOWANCE: u64 = 10_000_000;

pub struct Analysis {
    pub game: Game,
    pub position: Position,
    pub winner: Player,
    pub is_finished: bool,
    /// `None` if they are past the limit.
    pub winning_moves: Option<Vec<Position>>,
}

/// The binary table of a position: its heaps, or in a sum of other games their nim-values.
pub struct Working {
    /// Each heap, with the number whose binary digits are shown.
    pub rows: Vec<(u64, u64)>,
    pub of_nim_values: bool,
    /// How many binary digits each row shows.
    pub width: usize,
}

/// From now on the solver works only to explain, and gives up sooner.
pub fn begin(solver: &Solver) {
    solver.budget().trim_to(ALLOWANCE);
}

/// What cannot be had within the limit is left out; any other error stands.
pub fn if_affordable<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|error: Error| if error.kind() == ErrorKind::Limit { Ok(None) } else { Err(error) })
}

/// One move from the position, if it has any.
pub fn any_move(game: &Game, position: &[u64], solver: &Solver) -> Result<Option<Position>> {
    let mut found = None;
    game.visit_moves(position, solver.budget(), |target| {
        found = Some(target.to_vec());
        Err(Stop::Enough)
    })?;
    Ok(found)
}

/// A legal move, as one of the ways to make it.
pub fn action(game: &Game, from: &[u64], to: &[u64]) -> Option<Action> {
    game.rules().actions(from, to).into_iter().next()
}

impl Analysis {
    pub fn of(game: &Game, position: &[u64], solver: &mut Solver) -> Result<Self> {
        let (winner, is_finished) = (solver.winner(game, position)?, any_move(game, position, solver)?.is_none());
        let winning_moves = match winner {
            Player::First => if_affordable(solver.winning_moves(game, position))?,
            Player::Second => Some(Vec::new()),
        };
        Ok(Self { game: game.clone(), position: position.to_vec(), winner, is_finished, winning_moves })
    }

    /// Who wins, with the nim-sum where that is the reason.
    pub fn standing(&self) -> Phrase {
        let (position, winner, sum) = (place(&self.game, &self.position), self.winner, nim_sum(&self.position));
        match (self.game.is_nim(), self.game.is_misere()) {
            _ if self.is_finished => phrase!(StandingFinished, position, winner),
            (true, false) => phrase!(StandingNimSum, position, sum, winner),
            (true, true) if self.position.iter().any(|&heap| heap > 1) => {
                phrase!(StandingMisereSum, position, sum, winner)
            }
            _ => phrase!(Standing, position, winner),
        }
    }

    /// The winning moves, if they are known.
    pub fn best(&self) -> Phrase {
        match self.winning_moves.as_deref() {
            None => phrase!(BestUnlisted),
            Some([]) => phrase!(BestNone),
            Some([only]) => phrase!(BestOnly, target = leaving(&self.game, only)),
            Some(several) => phrase!(BestSeveral, targets = several.to_vec()),
        }
    }

    pub fn account(&self) -> Phrase {
        if self.is_finished { self.standing() } else { phrase!(AndSo, first = self.standing(), second = self.best()) }
    }

    /// Why a legal move to this position loses.
    pub fn as_losing_target(&self) -> Phrase {
        let (position, target) = (self.position.as_slice(), leaving(&self.game, &self.position));
        match self.winning_moves.as_deref() {
            Some([reply, ..]) if self.game.is_nim() && !self.game.is_misere() => {
                phrase!(LosesByNimSum, position, sum = nim_sum(position), reply = reply.as_slice())
            }
            Some([reply, ..]) => match action(&self.game, position, reply).filter(|_| is_cryptic(&self.game, position))
            {
                Some(action) => phrase!(LosesToMove, target, words = action.words, reply = reply.as_slice()),
                None => phrase!(LosesToReply, target, reply = leaving(&self.game, reply)),
            },
            _ if self.is_finished => phrase!(LosesAtOnce, target),
            _ => phrase!(Loses, target),
        }
    }
}

fn is_called(game: &Game, position: &[u64]) -> bool {
    matches!(game.rules().shape(position), Shape::Line { .. })
}

/// Whether a position's numbers tell a reader little without the move in words.
fn is_cryptic(game: &Game, position: &[u64]) -> bool {
    matches!(game.rules().shape(position), Shape::Limited | Shape::Cells | Shape::Ring | Shape::Grid { .. })
}

/// A position as a noun.
fn place(game: &Game, position: &[u64]) -> Phrase {
    match position {
        [0] if is_called(game, position) => phrase!(PlaceNothingCalled),
        _ if is_called(game, position) => phrase!(PlaceCalled, position),
        _ => phrase!(Verbatim, text = position),
    }
}

/// A move by its target. In Korean it is the stem of a verb: stones are left, but numbers are called.
pub fn leaving(game: &Game, target: &[u64]) -> Phrase {
    if is_called(game, target) { phrase!(TargetCalled, target) } else { phrase!(TargetLeft, target) }
}

impl Working {
    pub fn of(game: &Game, position: &[u64], solver: &mut Solver) -> Result<Self> {
        let of_nim_values = game.rules().is_sum() && !game.is_misere() && !game.is_nim();
        let row = |&heap: &u64| Ok((heap, if of_nim_values { heap_value(game, heap, solver)? } else { heap }));
        let rows: Vec<_> = position.iter().map(row).collect::<Result<_>>()?;
        let width = rows.iter().filter_map(|(_, value)| value.checked_ilog2()).max().unwrap_or(0) as usize + 1;
        Ok(Self { rows, of_nim_values, width })
    }

    /// The table, where it is what explains the game.
    pub fn if_telling(game: &Game, position: &[u64], solver: &mut Solver) -> Result<Option<Self>> {
        let tells = game.is_nim() || (game.rules().is_sum() && !game.is_misere());
        if tells && !position.is_empty() { if_affordable(Self::of(game, position, solver)) } else { Ok(None) }
    }

    pub fn sum(&self) -> u64 {
        self.rows.iter().fold(0, |sum, (_, value)| sum ^ value)
    }
}

pub fn heap_value(game: &Game, heap: u64, solver: &mut Solver) -> Result<u64> {
    let mut alone = vec![heap];
    game.rules().normalize(&mut alone);
    solver.grundy(game, &alone)
}

/// A value as a message quotes it.
pub fn value(value: &Value) -> Phrase {
    match value {
        Value::Player(player) => phrase!(Verbatim, text = *player),
        Value::Boolean(truth) => {
            if *truth {
                phrase!(ValueTrue)
            } else {
                phrase!(ValueFalse)
            }
        }
        Value::Text(text) => phrase!(Verbatim, text = clipped(text)),
        other => phrase!(Verbatim, text = clipped(other)),
    }
}

/// `message`, and then what the formula's questions about games turned out to be.
pub fn with_calls(message: Phrase, calls: &[Call]) -> Phrase {
    let mut facts: Vec<Phrase> = Vec::new();
    for Call { name, arguments, value } in calls {
        let position =
            arguments.first().map(|first| clipped(first).trim_matches(['[', ']']).to_owned()).unwrap_or_default();
        let fact = match (*name, value) {
            _ if position.is_empty() => continue,
            ("winner", Value::Player(winner)) => phrase!(Standing, position, winner = *winner),
            ("nim_sum", Value::Integer(sum)) => phrase!(FactNimSum, position, sum = *sum),
            ("grundy", Value::Integer(value)) => phrase!(FactGrundy, position, value = *value),
            ("winning_moves", Value::List(moves)) if moves.len() == 0 => phrase!(FactNoWinningMove, position),
            ("winning_moves", _) => phrase!(
                FactWinningMoves,
                position,
                targets = clipped(value)
                    .replacen('[', "", 1)
                    .strip_suffix(']')
                    .unwrap_or("…")
                    .replace('[', "(")
                    .replace(']', ")")
            ),
            _ => continue,
        };
        // A fact about another game, or the other convention, must not pass for one about the block's.
        let fact = match arguments.last() {
            Some(Value::Game(game)) => phrase!(FactInGame, game = game.title(), fact),
            _ => fact,
        };
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts.into_iter().fold(message, |first, second| phrase!(AndSo, first, second))
}
