//! The functions that a formula may call.

use super::operators::{overflow, steps};
use super::value::List;
use super::{Value, lists};
use crate::engine::{self, Budget, Error, Game, Result, Solver};
use crate::words::phrase;
use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// An entry of the table below.
#[derive(Clone, Copy)]
pub struct Function(&'static Entry);

struct Entry {
    name: &'static str,
    parameters: &'static str,
    arity: RangeInclusive<usize>,
    body: Body,
}

enum Body {
    Plain(fn(&[Value], &Budget) -> Result<Value>),
    /// Asks about so many positions of a game, which is the last argument or the default one.
    Asks {
        positions: usize,
        solves: bool,
        ask: Question,
    },
    /// `any` stops at a true item, `all` at a false one.
    Quantifier {
        stops_at: bool,
    },
}

type Question = fn(&mut Solver, &Game, &[Vec<u64>]) -> Result<Value>;

const MANY: usize = usize::MAX;

const fn plain(
    name: &'static str,
    parameters: &'static str,
    arity: RangeInclusive<usize>,
    body: fn(&[Value], &Budget) -> Result<Value>,
) -> Entry {
    Entry { name, parameters, arity, body: Body::Plain(body) }
}

const fn asks(name: &'static str, solves: bool, ask: Question) -> Entry {
    Entry { name, parameters: "p, g", arity: 1..=2, body: Body::Asks { positions: 1, solves, ask } }
}

static FUNCTIONS: &[Entry] = &[
    asks("winner", true, |solver, game, at| solver.winner(game, &at[0]).map(Value::Player)),
    asks("grundy", true, |solver, game, at| integer(solver.grundy(game, &at[0])?)),
    asks("longest", true, |solver, game, at| integer(solver.longest(game, &at[0])?)),
    asks("moves", false, |solver, game, at| Value::of_positions(solver.moves(game, &at[0])?, solver.budget())),
    asks("positions", true, |solver, game, at| Value::of_positions(solver.positions(game, &at[0])?, solver.budget())),
    asks("winning_moves", true, |solver, game, at| {
        Value::of_positions(solver.winning_moves(game, &at[0])?, solver.budget())
    }),
    Entry {
        name: "legal",
        parameters: "p, q, g",
        arity: 2..=3,
        body: Body::Asks {
            positions: 2,
            solves: false,
            ask: |solver, game, at| solver.legal(game, &at[0], &at[1]).map(Value::Boolean),
        },
    },
    Entry { name: "all", parameters: "list", arity: 1..=1, body: Body::Quantifier { stops_at: false } },
    Entry { name: "any", parameters: "list", arity: 1..=1, body: Body::Quantifier { stops_at: true } },
    plain("nim_sum", "list", 1..=1, |of, budget| integer(engine::nim_sum(&of[0].naturals(budget)?))),
    plain("mex", "list", 1..=1, |of, budget| integer(engine::mex(of[0].naturals(budget)?.into_iter()))),
    plain("binary", "n, width", 1..=2, binary),
    plain("misere", "g", 1..=1, |of, _| game_in(&of[0])?.misere().map(Value::Game)),
    plain("len", "list", 1..=1, |of, budget| integer(of[0].sequence(budget)?.len() as u64)),
    plain("min", "list", 1..=MANY, |of, budget| extreme(of, Ordering::Less, budget)),
    plain("max", "list", 1..=MANY, |of, budget| extreme(of, Ordering::Greater, budget)),
    plain("abs", "n", 1..=1, |of, _| integer(of[0].integer()?.unsigned_abs())),
    plain("sum", "list", 1..=2, sum),
    plain("sorted", "list", 1..=1, lists::sorted),
    plain("enumerate", "list, start", 1..=2, lists::enumerate),
    plain("zip", "list, list", 2..=MANY, lists::zip),
    plain("count", "list, item", 2..=2, lists::count),
    plain("index", "list, item", 2..=2, lists::index),
    plain("replaced", "list, index, item", 3..=3, lists::replaced),
    plain("range", "start, stop, step", 1..=3, range),
    plain("gcd", "a, b", 1..=MANY, gcd),
    plain("isqrt", "n", 1..=1, |of, _| integer(of[0].natural()?.isqrt())),
];

impl Function {
    pub fn named(name: &str) -> Option<Self> {
        FUNCTIONS.iter().find(|entry| entry.name == name).map(Self)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        FUNCTIONS.iter().map(|entry| entry.name)
    }

    /// Whether it belongs to this language and not to Python, so that a call of it is meant as a claim.
    pub fn is_about_games(self) -> bool {
        matches!(self.0.body, Body::Asks { .. }) || matches!(self.0.name, "nim_sum" | "mex" | "binary")
    }

    /// Whether an author's game, parameter or helper may have its name, and then hides it. Courses
    /// had such names before the function came.
    pub(super) fn gives_way(self) -> bool {
        matches!(self.0.name, "enumerate" | "zip" | "count" | "index" | "replaced")
    }

    pub(super) fn name(self) -> &'static str {
        self.0.name
    }

    pub(super) fn takes(self, arguments: usize) -> bool {
        self.0.arity.contains(&arguments)
    }

    pub(super) fn usage(self) -> String {
        format!("{}({})", self.0.name, self.0.parameters)
    }

    pub(super) fn solves(self) -> bool {
        matches!(self.0.body, Body::Asks { solves: true, .. })
    }

    pub(super) fn stops_at(self) -> Option<bool> {
        if let Body::Quantifier { stops_at } = self.0.body { Some(stops_at) } else { None }
    }

    pub(super) fn call(self, arguments: &[Value], solver: &mut Solver, default: Option<&Game>) -> Result<Value> {
        let budget = solver.budget();
        match self.0.body {
            Body::Plain(body) => body(arguments, budget),
            Body::Quantifier { stops_at } => {
                for item in arguments[0].sequence(budget)?.items() {
                    budget.charge(1)?;
                    if item.boolean()? == stops_at {
                        return Ok(Value::Boolean(stops_at));
                    }
                }
                Ok(Value::Boolean(!stops_at))
            }
            Body::Asks { positions, ask, .. } => {
                let game = match arguments.get(positions) {
                    Some(given) => game_in(given)?,
                    None => default.ok_or_else(|| Error::invalid(phrase!(FormulaNoGame, name = self.0.name)))?,
                };
                let read = |value: &Value| game.position(value.naturals(budget)?, budget);
                ask(solver, game, &arguments[..positions].iter().map(read).collect::<Result<Vec<_>>>()?)
            }
        }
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

fn range(arguments: &[Value], _: &Budget) -> Result<Value> {
    let (start, stop) = match arguments {
        [stop] => (0, stop.integer()?),
        _ => (arguments[0].integer()?, arguments[1].integer()?),
    };
    let step = arguments.get(2).map_or(Ok(1), Value::integer)?;
    Ok(Value::List(Arc::new(List::Range { start, step, len: steps(start.into(), stop.into(), step)? })))
}

fn gcd(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let mut divisor = 0;
    for argument in arguments {
        let mut other = argument.integer()?.unsigned_abs();
        while other != 0 {
            budget.charge(1)?;
            (divisor, other) = (other, divisor % other);
        }
    }
    integer(divisor)
}
