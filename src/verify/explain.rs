//! Why a position is won, lost or drawn: the one account that pages, diagnostics and `solve` share.

use super::naming::{self, leaving, veiled};
use crate::engine::presentation::Idiom;
use crate::engine::{Budget, Error, ErrorKind, Game, Notation, Outcome, Position, Result, Solver, nim_sum};
use crate::formula::{Call, Function, Question, Value};
use crate::words::{LISTED, Phrase, clipped, phrase};

/// Steps that an explanation may take once its claim is decided.
const ALLOWANCE: u64 = 10_000_000;

pub struct Assessment {
    pub game: Game,
    pub position: Position,
    pub outcome: Outcome,
    pub is_finished: bool,
    /// `None` if they are past the limit.
    pub winning_moves: Option<Vec<Position>>,
}

/// The binary table of a position: its heaps, or in a sum of other games their nim-values.
pub struct Working {
    /// Each heap, or the number of each part, with the number whose binary digits are shown.
    pub rows: Vec<(u64, u64)>,
    pub of_parts: bool,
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

/// Each legal move in words.
pub fn moves_in_words(game: &Game, from: &[u64], targets: &[Position], budget: &Budget) -> Result<Vec<Phrase>> {
    let targets: Vec<_> = targets.iter().map(Vec::as_slice).collect();
    Ok(game.actions(from, &targets, budget)?.into_iter().map(|mut ways| ways.swap_remove(0).words).collect())
}

/// Where a method takes a budget, it is for putting moves into words.
impl Assessment {
    pub fn of(game: &Game, position: &[u64], solver: &mut Solver) -> Result<Self> {
        let (outcome, is_finished) =
            (solver.winner(game, position)?, game.any_move(position, solver.budget())?.is_none());
        let winning_moves = match outcome {
            Outcome::First => if_affordable(solver.winning_moves(game, position))?,
            Outcome::Second | Outcome::Draw => Some(Vec::new()),
        };
        Ok(Self { game: game.clone(), position: position.to_vec(), outcome, is_finished, winning_moves })
    }

    /// Who wins, with the nim-sum where that is the reason.
    pub fn standing(&self) -> Phrase {
        let (position, sum) = (naming::place(&self.game, &self.position), nim_sum(&self.position));
        let Some(winner) = self.outcome.winner().map(|winner| naming::player(&self.game, winner)) else {
            return if self.is_finished {
                phrase!(StandingFinishedDrawn, position)
            } else {
                naming::standing(position, None)
            };
        };
        match (self.game.is_nim(), self.game.is_misere()) {
            _ if self.is_finished => phrase!(StandingFinished, position, winner),
            (true, false) => phrase!(StandingNimSum, position, sum, winner),
            (true, true) if self.position.iter().any(|&heap| heap > 1) => {
                phrase!(StandingMisereSum, position, sum, winner)
            }
            _ => naming::standing(position, Some(winner)),
        }
    }

    /// The winning moves, if they are known.
    pub fn best(&self, budget: &Budget) -> Result<Phrase> {
        let (game, targets) = match self.winning_moves.as_deref() {
            None => return Ok(phrase!(BestUnlisted)),
            Some([]) => return Ok(phrase!(BestNone)),
            Some(targets) => (&self.game, targets),
        };
        let plain = match targets {
            [only] => phrase!(BestOnly, target = leaving(game, only)),
            several => phrase!(BestSeveral, targets = naming::listed(game, several)),
        };
        if game.presentation().shows_numbers() {
            return Ok(plain);
        }
        let words = moves_in_words(game, &self.position, &targets[..targets.len().min(LISTED)], budget)?;
        let moves = naming::some_of(targets.len(), words.into_iter().map(|words| phrase!(Quoted, words)));
        Ok(veiled(game, plain, phrase!(BestInWords, count = targets.len(), moves)))
    }

    pub fn account(&self, budget: &Budget) -> Result<Phrase> {
        Ok(if self.is_finished {
            self.standing()
        } else {
            phrase!(AndSo, first = self.standing(), second = self.best(budget)?)
        })
    }

    /// Why a legal move to this position does not win.
    pub fn as_poor_target(&self, budget: &Budget) -> Result<Phrase> {
        let (game, position, target) = (&self.game, self.position.as_slice(), leaving(&self.game, &self.position));
        let reply = match self.winning_moves.as_deref() {
            _ if self.outcome == Outcome::Draw => return Ok(phrase!(OnlyDraws, target)),
            Some([reply, ..]) => reply.as_slice(),
            _ if self.is_finished => return Ok(phrase!(LosesAtOnce, target)),
            _ => return Ok(phrase!(Loses, target)),
        };
        if game.is_nim() && !game.is_misere() {
            return Ok(phrase!(LosesByNimSum, position, sum = nim_sum(position), reply));
        }
        if game.presentation().shows_numbers() && game.presentation().idiom(position) != Idiom::Cryptic {
            return Ok(phrase!(LosesToReply, target, reply = leaving(game, reply)));
        }
        let words = game.move_words(position, reply, budget)?;
        let plain = phrase!(LosesToMove, target = target.clone(), words = words.clone(), reply = game.notation(reply));
        Ok(veiled(game, plain, phrase!(LosesToWords, target, words)))
    }
}

impl Working {
    pub fn of(game: &Game, position: &[u64], solver: &mut Solver) -> Result<Self> {
        let of_parts = !game.analysis().parts().is_empty();
        let of_nim_values = of_parts || (game.adds_heaps() && !game.is_nim());
        let mut rows = Vec::new();
        for (number, (part, own)) in (1..).zip(game.split(position)) {
            rows.push((number, solver.grundy(&part, &own)?));
        }
        for &heap in position.iter().filter(|_| !of_parts) {
            rows.push((heap, if of_nim_values { heap_value(game, heap, solver)? } else { heap }));
        }
        let width = rows.iter().filter_map(|(_, value)| value.checked_ilog2()).max().unwrap_or(0) as usize + 1;
        Ok(Self { rows, of_parts, of_nim_values, width })
    }

    /// The table, where it is what explains the game.
    pub fn if_telling(game: &Game, position: &[u64], solver: &mut Solver) -> Result<Option<Self>> {
        let tells = game.is_nim() || game.adds_parts() || (game.adds_heaps() && game.presentation().is_numeric());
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
        Value::Outcome(outcome) => phrase!(Verbatim, text = *outcome),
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
pub fn with_calls(message: Phrase, calls: &[Call], game: Option<&Game>) -> Phrase {
    let mut facts: Vec<Phrase> = Vec::new();
    for fact in calls.iter().filter_map(|call| fact(call, game)) {
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts.into_iter().fold(message, |first, second| phrase!(AndSo, first, second))
}

/// What one question about a game turned out to be. `game` is the one that it asked about if it named none.
pub fn fact(Call { function, arguments, value }: &Call, game: Option<&Game>) -> Option<Phrase> {
    let position = match arguments[0].notation(&Budget::of(10_000)) {
        Ok(parts @ Notation::Parts(_)) => phrase!(Verbatim, text = parts),
        _ => match clipped(&arguments[0]).trim_matches(['[', ']']) {
            "" => return None,
            text => phrase!(Verbatim, text),
        },
    };
    let asked = if let Some(Value::Game(named)) = arguments.last() { Some(named) } else { game };
    let veil = |plain: Phrase, value: &Value| match naming::pictured(asked, value, &Budget::of(ALLOWANCE)) {
        Some(words) => Phrase::voiced(phrase!(Quoted, words), plain),
        None => plain,
    };
    let position = if *function == Function::NimSum { position } else { veil(position, &arguments[0]) };
    let fact = match (function, value) {
        (Function::Ask(Question::Winner), Value::Outcome(outcome)) => {
            naming::standing(position, outcome.winner().map(|text| phrase!(Verbatim, text)))
        }
        (Function::NimSum, Value::Integer(sum)) => phrase!(FactNimSum, position, sum = *sum),
        (Function::Ask(Question::Grundy), Value::Integer(value)) => phrase!(FactGrundy, position, value = *value),
        (Function::Ask(Question::WinningMoves), Value::List(moves)) if moves.len() == 0 => {
            phrase!(FactNoWinningMove, position)
        }
        (Function::Ask(Question::WinningMoves), _) => {
            let listed = clipped(value).replacen('[', "", 1);
            let targets = listed.strip_suffix(']').unwrap_or("…").replace('[', "(").replace(']', ")");
            phrase!(FactWinningMoves, position, targets = veil(phrase!(Verbatim, text = targets), value))
        }
        _ => return None,
    };
    // A fact about another game, or the other convention, must not pass for one about the block's.
    Some(match arguments.last() {
        Some(Value::Game(named)) if !named.is_misere() && game.is_some_and(Game::is_misere) => {
            phrase!(FactInGame, game = phrase!(TitleNormal, game = named.title()), fact)
        }
        Some(Value::Game(named)) => phrase!(FactInGame, game = named.title(), fact),
        _ => fact,
    })
}
