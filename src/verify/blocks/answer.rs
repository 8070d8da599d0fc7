//! A question about a position, its right answers, and how a stated answer is held to them.

use crate::diagnostic::{At, Problem, Result};
use crate::engine::{self, Game, Player, Position, Solver, nim_sum};
use crate::formula::Value;
use crate::lesson::blocks::puzzle::Ask;
use crate::lesson::fields::{Content, Datum};
use crate::verify::explain::{self, Analysis};
use crate::verify::shown::truth_named;
use crate::words::{Phrase, phrase};

pub enum Answer {
    Value(Value),
    /// `None` says that no move wins.
    Move(Option<Position>),
    /// Ascending.
    Moves(Vec<Position>),
}

/// A position with all that the page needs to mark a reader's answer.
pub struct Question {
    pub position: Position,
    /// The one right answer, where the question is not for moves.
    pub value: Option<Value>,
    /// Left out where the question is for a number, or past the limit.
    pub analysis: Option<Analysis>,
}

/// The answer to a question that is not for moves.
pub fn value_of(ask: Ask, game: &Game, position: &[u64], solver: &mut Solver) -> engine::Result<Option<Value>> {
    Ok(match ask {
        Ask::Winner => Some(Value::Player(solver.winner(game, position)?)),
        Ask::NimSum => Some(Value::Integer(nim_sum(position) as i64)),
        Ask::Grundy => Some(Value::Integer(solver.grundy(game, position)? as i64)),
        _ => None,
    })
}

impl Question {
    /// Why the answer is what it is.
    pub fn account(&self, ask: Ask) -> Option<Phrase> {
        let position = self.position.as_slice();
        match (ask, &self.value) {
            (Ask::NimSum, Some(Value::Integer(sum))) => Some(phrase!(FactNimSum, position, sum = *sum)),
            (Ask::Grundy, Some(Value::Integer(value))) => Some(phrase!(FactGrundy, position, value = *value)),
            (Ask::Winner, Some(Value::Player(winner))) if self.analysis.is_none() => {
                Some(phrase!(Standing, position, winner = *winner))
            }
            (Ask::Value, Some(value)) => Some(phrase!(FactValue, value = explain::value(value))),
            _ => self.analysis.as_ref().map(Analysis::account),
        }
    }
}

impl Answer {
    /// `game` is needed for moves, and `like` for a value.
    pub fn read(datum: &Datum, ask: Ask, game: Option<&Game>, like: Option<&Value>, solver: &Solver) -> Result<Self> {
        let (Some(game), None) = (game, like) else { return read_like(datum, like).map(Self::Value) };
        let position = |datum: &Datum| game.position(datum.position()?.numbers, solver.budget()).at(&datum.span);
        let says_none = matches!(datum.word(), Some("none" | "없음"));
        match (&datum.content, ask) {
            (_, Ask::Move) if says_none => Ok(Self::Move(None)),
            (Content::List(_), Ask::Move) => Ok(Self::Move(Some(position(datum)?))),
            (_, Ask::Move) => Err(datum.is_not(phrase!(KindMove))),
            _ if says_none => Ok(Self::Moves(Vec::new())),
            (Content::List(items), _) => {
                let mut targets = items.iter().map(position).collect::<Result<Vec<_>>>()?;
                targets.sort_unstable();
                match targets.windows(2).find(|pair| pair[0] == pair[1]) {
                    Some(pair) => {
                        Err(Problem::invalid(&datum.span, phrase!(MovesRepeated, target = pair[0].as_slice())))
                    }
                    None => Ok(Self::Moves(targets)),
                }
            }
            _ => Err(datum.is_not(phrase!(KindPositions))),
        }
    }

    pub fn is_same(&self, other: &Self, solver: &Solver) -> bool {
        match (self, other) {
            (Self::Value(a), Self::Value(b)) => a.equals(b, solver.budget()).unwrap_or(false),
            (Self::Move(a), Self::Move(b)) => a == b,
            (Self::Moves(a), Self::Moves(b)) => a == b,
            _ => false,
        }
    }

    pub fn quoted(&self) -> Phrase {
        match self {
            Self::Value(value) => explain::value(value),
            Self::Move(Some(target)) => phrase!(Verbatim, text = target.as_slice()),
            Self::Moves(targets) if !targets.is_empty() => phrase!(Verbatim, text = targets.clone()),
            _ => phrase!(AnswerNone),
        }
    }
}

/// How an answer about moves is wrong.
pub enum Flaw {
    Illegal(Position),
    Losing(Position),
    /// A winning move exists, or one is left out.
    Incomplete(Option<Position>),
}

impl Flaw {
    pub fn of(answer: &Answer, game: &Game, position: &[u64], solver: &mut Solver) -> engine::Result<Option<Self>> {
        let targets = match answer {
            Answer::Move(None) => {
                let has_move = explain::any_move(game, position, solver)?.is_some();
                return Ok(
                    (solver.winner(game, position)? == Player::First && has_move).then_some(Self::Incomplete(None))
                );
            }
            Answer::Move(Some(target)) => std::slice::from_ref(target),
            Answer::Moves(targets) => targets,
            Answer::Value(_) => &[],
        };
        // An author's game may loop through the position itself.
        if game.rules().origin().is_some() {
            solver.winner(game, position)?;
        }
        for target in targets {
            if !solver.legal(game, position, target)? {
                return Ok(Some(Self::Illegal(target.clone())));
            }
            if solver.winner(game, target)? == Player::First {
                return Ok(Some(Self::Losing(target.clone())));
            }
        }
        let Answer::Moves(targets) = answer else { return Ok(None) };
        let missed =
            solver.winning_moves(game, position)?.into_iter().find(|target| targets.binary_search(target).is_err());
        Ok(missed.map(|target| Self::Incomplete(Some(target))))
    }

    /// Without giving the right answer away.
    pub fn reason(&self, game: &Game, position: &[u64], solver: &mut Solver) -> engine::Result<Phrase> {
        Ok(match self {
            Self::Illegal(target) => phrase!(MoveIllegal, position, target = target.as_slice()),
            Self::Losing(target) => match explain::if_affordable(Analysis::of(game, target, solver))? {
                Some(analysis) => analysis.as_losing_target(),
                None => phrase!(Loses, target = explain::leaving(game, target)),
            },
            Self::Incomplete(None) => phrase!(MoveExists, position),
            Self::Incomplete(Some(_)) => phrase!(MovesIncomplete),
        })
    }
}

/// A TOML value as the type of the value that it claims to be.
pub fn read_like(datum: &Datum, like: Option<&Value>) -> Result<Value> {
    match (&datum.content, like) {
        (Content::Integer(number), None | Some(Value::Integer(_))) => Ok(Value::Integer(*number)),
        (Content::Boolean(truth), None | Some(Value::Boolean(_))) => Ok(Value::Boolean(*truth)),
        (Content::Text(text), Some(Value::Boolean(_))) if let Some(truth) = truth_named(text.text()) => {
            Ok(Value::Boolean(truth))
        }
        (Content::Text(_), Some(Value::Player(_))) => datum.player().map(Value::Player),
        (Content::Text(text), None | Some(Value::Text(_))) => Ok(Value::Text(text.text().to_owned().into())),
        (Content::List(items), None | Some(Value::List(_))) => {
            let like_at = |index: usize| match like {
                Some(Value::List(list)) if list.len() > 0 => Some(list.item(index.min(list.len() - 1))),
                _ => None,
            };
            let read = items.iter().enumerate().map(|(index, item)| read_like(item, like_at(index).as_ref()));
            read.collect::<Result<_>>().map(Value::list)
        }
        (_, Some(Value::Game(_))) => Err(Problem::invalid(&datum.span, phrase!(ValueIsGame))),
        _ => Err(datum.is_not(like.map_or(phrase!(KindInteger), Value::kind))),
    }
}
