//! The functions that a formula may call.

use super::operators::{overflow, steps};
use super::value::List;
use super::{Value, lists};
use crate::engine::{self, Budget, Error, Game, Result, Solver};
use crate::words::phrase;
use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Ask(Question),
    /// `any` stops at a true item, `all` at a false one.
    Quantifier {
        stops_at: bool,
    },
    NimSum,
    Mex,
    Binary,
    Misere,
    Turned,
    GameSum,
    Len,
    Extreme(Ordering),
    Abs,
    Sum,
    Sorted,
    Enumerate,
    Zip,
    Count,
    Index,
    Replaced,
    Range,
    Gcd,
    Isqrt,
}

/// About a position of a game, which is the last argument or the default one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Winner,
    Grundy,
    Longest,
    Moves,
    Positions,
    WinningMoves,
    BestMoves,
    Legal,
}

/// A function with its name, its parameters, and how many arguments it takes.
type Signature = (Function, &'static str, &'static str, RangeInclusive<usize>);

const MANY: usize = usize::MAX;

static SIGNATURES: &[Signature] = &[
    (Function::Ask(Question::Winner), "winner", "p, g", 1..=2),
    (Function::Ask(Question::Grundy), "grundy", "p, g", 1..=2),
    (Function::Ask(Question::Longest), "longest", "p, g", 1..=2),
    (Function::Ask(Question::Moves), "moves", "p, g", 1..=2),
    (Function::Ask(Question::Positions), "positions", "p, g", 1..=2),
    (Function::Ask(Question::WinningMoves), "winning_moves", "p, g", 1..=2),
    (Function::Ask(Question::BestMoves), "best_moves", "p, g", 1..=2),
    (Function::Ask(Question::Legal), "legal", "p, q, g", 2..=3),
    (Function::Quantifier { stops_at: false }, "all", "list", 1..=1),
    (Function::Quantifier { stops_at: true }, "any", "list", 1..=1),
    (Function::NimSum, "nim_sum", "list", 1..=1),
    (Function::Mex, "mex", "list", 1..=1),
    (Function::Binary, "binary", "n, width", 1..=2),
    (Function::Misere, "misere", "g", 1..=1),
    (Function::Turned, "turned", "g", 1..=1),
    (Function::GameSum, "game_sum", "g, h", 1..=MANY),
    (Function::Len, "len", "list", 1..=1),
    (Function::Extreme(Ordering::Less), "min", "list", 1..=MANY),
    (Function::Extreme(Ordering::Greater), "max", "list", 1..=MANY),
    (Function::Abs, "abs", "n", 1..=1),
    (Function::Sum, "sum", "list", 1..=2),
    (Function::Sorted, "sorted", "list", 1..=1),
    (Function::Enumerate, "enumerate", "list, start", 1..=2),
    (Function::Zip, "zip", "list, list", 2..=MANY),
    (Function::Count, "count", "list, item", 2..=2),
    (Function::Index, "index", "list, item", 2..=2),
    (Function::Replaced, "replaced", "list, index, item", 3..=3),
    (Function::Range, "range", "start, stop, step", 1..=3),
    (Function::Gcd, "gcd", "a, b", 1..=MANY),
    (Function::Isqrt, "isqrt", "n", 1..=1),
];

impl Function {
    pub fn named(name: &str) -> Option<Self> {
        SIGNATURES.iter().find(|(_, known, ..)| *known == name).map(|&(function, ..)| function)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        SIGNATURES.iter().map(|&(_, name, ..)| name)
    }

    /// Whether it belongs to this language and not to Python, so that a call of it is meant as a claim.
    pub fn is_about_games(self) -> bool {
        matches!(self, Self::Ask(_) | Self::NimSum | Self::Mex | Self::Binary)
    }

    /// Whether any author's definition may have its name, and then hides it: these are everyday words.
    pub(super) fn gives_way(self) -> bool {
        matches!(self, Self::Enumerate | Self::Zip | Self::Count | Self::Index | Self::Replaced)
    }

    fn signature(self) -> &'static Signature {
        SIGNATURES.iter().find(|(function, ..)| *function == self).expect("a function is made from its signature")
    }

    pub fn name(self) -> &'static str {
        self.signature().1
    }

    pub(super) fn takes(self, arguments: usize) -> bool {
        self.signature().3.contains(&arguments)
    }

    pub(super) fn usage(self) -> String {
        let (_, name, parameters, _) = self.signature();
        format!("{name}({parameters})")
    }

    pub(super) fn solves(self) -> bool {
        matches!(self, Self::Ask(question) if !matches!(question, Question::Moves | Question::Legal))
    }

    pub fn call(self, of: &[Value], solver: &mut Solver, default: Option<&Game>) -> Result<Value> {
        let budget = solver.budget();
        match self {
            Self::Ask(question) => question.put(of, solver, default),
            Self::Quantifier { stops_at } => quantify(&of[0], stops_at, budget),
            Self::NimSum => integer(engine::nim_sum(&of[0].naturals(budget)?)),
            Self::Mex => integer(engine::mex(of[0].naturals(budget)?.into_iter())),
            Self::Binary => binary(of, budget),
            Self::Misere => game_in(&of[0])?.misere().map(Value::Game),
            Self::Turned => Ok(Value::Game(game_in(&of[0])?.turned())),
            Self::GameSum => game_sum(of, budget),
            Self::Len => integer(of[0].sequence(budget)?.len() as u64),
            Self::Extreme(wanted) => extreme(of, wanted, budget),
            Self::Abs => integer(of[0].integer()?.unsigned_abs()),
            Self::Sum => sum(of, budget),
            Self::Sorted => lists::sorted(of, budget),
            Self::Enumerate => lists::enumerate(of, budget),
            Self::Zip => lists::zip(of, budget),
            Self::Count => lists::count(of, budget),
            Self::Index => lists::index(of, budget),
            Self::Replaced => lists::replaced(of, budget),
            Self::Range => range(of),
            Self::Gcd => gcd(of, budget),
            Self::Isqrt => integer(of[0].natural()?.isqrt()),
        }
    }
}

impl Question {
    fn put(self, arguments: &[Value], solver: &mut Solver, default: Option<&Game>) -> Result<Value> {
        let no_game = || Error::invalid(phrase!(FormulaNoGame, name = Function::Ask(self).name()));
        let game = match arguments.get(if self == Self::Legal { 2 } else { 1 }) {
            Some(given) => game_in(given)?,
            None => default.ok_or_else(no_game)?,
        };
        let budget = solver.budget();
        let position = &arguments[0].position(game, budget)?;
        let listed = match self {
            Self::Winner => return solver.winner(game, position).map(Value::Outcome),
            Self::Grundy => return integer(solver.grundy(game, position)?),
            Self::Longest => return integer(solver.longest(game, position)?),
            Self::Legal => {
                return solver
                    .legal(game, position, &arguments[1].position(&game.turned(), budget)?)
                    .map(Value::Boolean);
            }
            Self::Moves => solver.moves(game, position)?,
            Self::Positions => solver.positions(game, position)?,
            Self::WinningMoves => solver.winning_moves(game, position)?,
            Self::BestMoves => solver.best_moves(game, position)?,
        };
        Value::of_positions(game, listed, budget)
    }
}

fn integer(number: u64) -> Result<Value> {
    i64::try_from(number).map(Value::Integer).map_err(|_| overflow())
}

fn game_in(value: &Value) -> Result<&Game> {
    match value {
        Value::Game(game) => Ok(game),
        other => Err(Error::invalid(phrase!(ExpectedGame, found = other.kind()))),
    }
}

fn game_sum(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let parts: Vec<Game> = arguments.iter().map(|part| game_in(part).cloned()).collect::<Result<_>>()?;
    // Its names hold those of all its parts.
    let size: usize = parts.iter().map(|part| 16 + part.name().len().max(part.identity().len())).sum();
    budget.charge(8 + size as u64 / 4)?;
    budget.lend(128 + 6 * size)?;
    Game::sum(parts).map(Value::Game)
}

fn quantify(list: &Value, stops_at: bool, budget: &Budget) -> Result<Value> {
    for item in list.sequence(budget)?.items() {
        budget.charge(1)?;
        if item.boolean()? == stops_at {
            return Ok(Value::Boolean(stops_at));
        }
    }
    Ok(Value::Boolean(!stops_at))
}

fn binary(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let digits = format!("{:b}", arguments[0].natural()?);
    let width = arguments.get(1).map_or(Ok(0), Value::natural)?;
    budget.charge(width)?;
    Value::text("0".repeat((width as usize).saturating_sub(digits.len())) + &digits, budget)
}

fn extreme(arguments: &[Value], wanted: Ordering, budget: &Budget) -> Result<Value> {
    let list = match arguments {
        [only] => only.sequence(budget)?,
        several => Arc::new(List::Items(several.to_vec())),
    };
    budget.charge(list.len() as u64)?;
    let mut items = list.items();
    let first = items.next().ok_or_else(|| Error::invalid(phrase!(ExtremeOfNothing)))?;
    items.try_fold(first, |best, item| Ok(if item.compare(&best, true, budget)? == wanted { item } else { best }))
}

fn sum(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let list = arguments[0].sequence(budget)?;
    budget.charge(list.len() as u64)?;
    let start = arguments.get(1).cloned().unwrap_or(Value::Integer(0));
    list.items()
        .try_fold(start, |total, item| super::operators::apply(super::syntax::Operator::Add, &total, &item, budget))
}

fn range(arguments: &[Value]) -> Result<Value> {
    let (start, stop) = match arguments {
        [stop] => (0, stop.integer()?),
        _ => (arguments[0].integer()?, arguments[1].integer()?),
    };
    let step = arguments.get(2).map_or(Ok(1), Value::integer)?;
    Ok(Value::List(Arc::new(List::Range { start, step, len: steps(start.into(), stop.into(), step)? })))
}

fn gcd(arguments: &[Value], budget: &Budget) -> Result<Value> {
    integer(arguments.iter().try_fold(0, |divisor: u64, argument| {
        let other = argument.integer()?.unsigned_abs();
        budget.charge(u64::from(divisor.min(other).checked_ilog2().unwrap_or(0) / 8))?;
        Ok(num_integer::gcd(divisor, other))
    })?)
}
