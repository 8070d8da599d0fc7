//! What authors define for formulas: games, and helpers.

use super::Parsed;
use super::compiled::Shelf;
use super::parse;
use super::syntax::{Expression, Form, Name};
use crate::diagnostic::{Excerpt, Problem, Result, Span};
use crate::words::{Lang, phrase};
use std::collections::BTreeMap;

/// A game as its file states it. `F` is a formula: first parsed, then resolved.
pub struct Definition<F = Parsed> {
    pub traits: Traits,
    /// There is always one for [`Role::Moves`].
    pub formulas: BTreeMap<Role, F>,
    pub(super) shelf: Shelf,
}

impl<F> Definition<F> {
    pub fn new(traits: Traits, formulas: BTreeMap<Role, F>) -> Self {
        Self { traits, formulas, shelf: Shelf::default() }
    }
}

/// All of a game's file that is no formula.
#[derive(Clone)]
pub struct Traits {
    pub title: String,
    pub rules: Option<String>,
    pub parameters: Vec<String>,
    pub players: Option<[String; 2]>,
    pub may_loop: bool,
    pub style: Moves,
    pub drawing: Drawing,
    /// That of `say`, in which it is given the names of places.
    pub lang: Lang,
}

/// What a game's formula is for. Each is named for its key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Moves,
    Valid,
    Over,
    Result,
    MoverWins,
    Start,
    Names,
    Hidden,
    Note,
    Say,
    Touch,
    Columns,
    Rows,
    Length,
    Cells,
    Tokens,
    Pieces,
    PieceNames,
    RowLabels,
    ColumnLabels,
    Borders,
    Points,
    Lines,
    Labels,
    Ground,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    Ordered,
    Unordered,
    /// The formula gives what may replace one heap.
    ByHeap,
}

#[derive(Clone)]
pub enum Drawing {
    /// The position's numbers, as they are.
    Stock(Stock),
    /// Heaps, some with names or hidden.
    NamedHeaps,
    Staged(Staging),
}

/// A value of `shape`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stock {
    Heaps,
    Cells,
    Ring,
    Grid { columns: Option<usize> },
    Numbers,
}

/// All of a `[scene]` that is no formula.
#[derive(Clone)]
pub struct Staging {
    pub board: Board,
    pub has_arrows: bool,
    /// Of its `layout`. `None` if there is no `[scene]`, and `shape` with other keys implies this one.
    pub span: Option<Span>,
}

/// A value of `layout`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Board {
    Grid,
    Hex,
    Strip,
    Ring,
    Coins,
    Cards,
    Points,
    Lines,
}

/// What `say` and `touch` see besides what `moves` does: the target, the places' names and the mover's.
const TOLD: [&str; 3] = ["q", "places", "player"];

impl Definition {
    /// The names that a formula sees, in the order in which it is given their values.
    pub fn variables(&self, role: Role) -> Vec<String> {
        let Traits { parameters, players, style, .. } = &self.traits;
        let mut variables = parameters.clone();
        if role == Role::Start {
            return variables;
        }
        let is_of_a_move = matches!(role, Role::Moves | Role::Say | Role::Touch);
        variables.push(if is_of_a_move && *style == Moves::ByHeap { "n" } else { "p" }.to_owned());
        variables.extend(players.is_some().then(|| "turn".to_owned()));
        if matches!(role, Role::Say | Role::Touch) {
            if let Form::Comprehension { clauses, .. } = &self.formulas[&Role::Moves].0.form {
                variables.extend(clauses.iter().flat_map(|clause| clause.names().to_vec()));
            }
            for name in &TOLD[..2 + usize::from(players.is_some())] {
                // The author's own name comes first.
                let is_taken = variables.iter().any(|variable| variable == name);
                variables.push(if is_taken { "" } else { name }.to_owned());
            }
        }
        variables
    }
}

/// A helper as it is written: `"has_line(p, mark)" = "any(…)"`.
pub struct WrittenHelper {
    pub name: String,
    /// Of its key.
    pub span: Span,
    pub parameters: Vec<String>,
    /// A fault in it breaks this helper alone.
    pub body: Result<Parsed>,
}

pub struct Helper {
    pub parameters: Vec<String>,
    pub body: Expression,
    /// How many of its game's parameters it sees before its own; `None` for a helper of the whole course.
    pub inherited: Option<usize>,
    /// The first function that it calls, itself or through others, that solves a game.
    pub solver: Option<&'static str>,
    /// How deep a value that it makes may nest, beyond its arguments.
    pub height: usize,
}

impl WrittenHelper {
    pub fn read(key: &Excerpt, body: &Excerpt) -> Result<Self> {
        let malformed = || Problem::invalid(&key.whole(), phrase!(HelperMalformed, key = key.text()));
        let Ok(Expression { form: Form::Named(name, arguments), span }) = parse::expression(key) else {
            return Err(malformed());
        };
        let parameter = |argument: Expression<Name>| match argument.form {
            Form::Named(Name { text, is_called: false, .. }, _) => Ok(text),
            _ => Err(malformed()),
        };
        let parameters = arguments.into_iter().map(parameter).collect::<Result<_>>()?;
        Ok(Self { name: name.text, span, parameters, body: Parsed::formula(body) })
    }
}
