//! The games that a course's formulas can name: the built-in ones, and its authors' own.

use super::authored::Authored;
use super::parse::{self, KEYWORDS};
use super::resolve::Scope;
use super::token::{Token, tokens};
use super::{Formula, Function, Value, player_named};
use crate::diagnostic::{Excerpt, NESTING, Problem, Result, Span};
use crate::engine::games::{Argument, BUILT_IN, BuiltIn};
use crate::engine::{self, Budget, Game};
use crate::words::{Phrase, phrase};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A game as its file states it. `F` is a formula: first its text, then compiled.
pub struct Definition<F = Excerpt> {
    pub title: String,
    pub rules: Option<String>,
    pub parameters: Vec<String>,
    pub style: Moves,
    pub drawing: Drawing,
    pub moves: F,
    pub mover_wins: Option<F>,
    pub valid: Option<F>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    Ordered,
    Unordered,
    /// The formula gives what may replace one heap.
    ByHeap,
}

#[derive(Clone, Copy)]
pub enum Drawing {
    Heaps,
    Cells,
    Ring,
    Grid { columns: Option<usize> },
    Numbers,
}

#[derive(Default)]
pub struct Library {
    authored: BTreeMap<String, Entry>,
}

enum Entry {
    /// `depth` counts the files that this one rests on, one through another.
    Ready {
        definition: Arc<Definition<Formula>>,
        depth: usize,
    },
    Waiting,
    Broken,
}

/// Makes a game from its arguments.
pub enum Maker {
    BuiltIn(&'static BuiltIn),
    Authored(String, Arc<Definition<Formula>>),
}

impl Library {
    /// Compiles the definitions, each after those it names; `None` stands for a file that could not
    /// be read. Each problem comes with the name of the game in whose file it lies.
    pub fn of(definitions: Vec<(String, Option<Definition>)>) -> (Self, Vec<(String, Problem)>) {
        let (mut library, mut problems, mut waiting) = (Self::default(), Vec::new(), Vec::new());
        for (name, definition) in definitions {
            library.authored.insert(name.clone(), if definition.is_some() { Entry::Waiting } else { Entry::Broken });
            waiting.extend(definition.map(|definition| (name, definition)));
        }
        while !waiting.is_empty() {
            let is_waiting = |entry: &Entry| matches!(entry, Entry::Waiting);
            let ready = waiting.iter().position(|(_, definition)| !library.named_by(definition).any(is_waiting));
            // With none ready the files name each other, which compiling any of them reports.
            let (name, definition) = waiting.remove(ready.unwrap_or(0));
            let entry = library.compile(definition).unwrap_or_else(|problem| {
                problems.push((name.clone(), *problem));
                Entry::Broken
            });
            library.authored.insert(name, entry);
        }
        (library, problems)
    }

    /// Why an author's game cannot have this name, if it cannot.
    pub fn objection_to(name: &str) -> Option<Phrase> {
        let taken = BuiltIn::named(name).is_some()
            || Function::named(name).is_some()
            || player_named(name).is_some()
            || KEYWORDS.contains(&name)
            || name == "unchecked";
        let is_word =
            matches!(tokens(&Excerpt::new(name, 0)).as_deref(), Ok([(Token::Word(word), _), _]) if *word == name);
        match (taken, is_word) {
            (true, _) => Some(phrase!(NameTaken, name)),
            (_, false) => Some(phrase!(NameNotAWord, name)),
            _ => None,
        }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        BUILT_IN.iter().map(|game| game.name).chain(self.authored.keys().map(String::as_str))
    }

    pub(super) fn maker(&self, name: &str, span: &Span) -> Result<Option<Maker>> {
        match self.authored.get(name) {
            None => Ok(BuiltIn::named(name).map(Maker::BuiltIn)),
            Some(Entry::Ready { definition, .. }) => Ok(Some(Maker::Authored(name.to_owned(), definition.clone()))),
            Some(Entry::Waiting) => Err(Problem::invalid(span, phrase!(GameCircular, name))),
            Some(Entry::Broken) => Err(Problem::invalid(span, phrase!(GameBroken, name)).echo()),
        }
    }

    fn named_by<'a>(&'a self, definition: &'a Definition) -> impl Iterator<Item = &'a Entry> {
        let formulas = [&definition.moves].into_iter().chain(&definition.mover_wins).chain(&definition.valid);
        formulas.flat_map(|text| tokens(text).unwrap_or_default()).filter_map(|(token, _)| match token {
            Token::Word(word) => self.authored.get(word),
            _ => None,
        })
    }

    fn compile(&self, written: Definition) -> Result<Entry> {
        let depth_of = |entry: &Entry| if let Entry::Ready { depth, .. } = entry { depth + 1 } else { 0 };
        let depth = self.named_by(&written).map(depth_of).max().unwrap_or(0);
        if depth > NESTING {
            return Err(Problem::too_deep(&written.moves.whole()));
        }
        let Definition { title, rules, parameters, style, drawing, moves, mover_wins, valid } = written;
        let compile = |text: Excerpt, subject: &str| {
            let mut expression = parse::expression(&text)?;
            let mut scope = Scope::new(&parameters, self);
            scope.variables.push(subject.to_owned());
            scope.may_solve = false;
            scope.resolve(&mut expression).map(|()| Formula(expression))
        };
        let moves = compile(moves, if style == Moves::ByHeap { "n" } else { "p" })?;
        let mover_wins = mover_wins.map(|text| compile(text, "p")).transpose()?;
        let valid = valid.map(|text| compile(text, "p")).transpose()?;
        let definition = Arc::new(Definition { title, rules, parameters, style, drawing, moves, mover_wins, valid });
        Ok(Entry::Ready { definition, depth })
    }
}

impl Maker {
    pub fn parameters(&self) -> Vec<&str> {
        match self {
            Self::BuiltIn(game) => game.parameters.to_vec(),
            Self::Authored(_, definition) => definition.parameters.iter().map(String::as_str).collect(),
        }
    }

    pub fn make(&self, arguments: Vec<Value>, budget: &Budget) -> engine::Result<Game> {
        // Making a game allocates and writes out its name, which costs more than a step.
        budget.charge(8)?;
        for argument in &arguments {
            (0..4).try_for_each(|_| argument.charge_whole(budget))?;
        }
        let game = match self {
            Self::BuiltIn(game) => game.game(&arguments.iter().map(argument).collect::<engine::Result<Vec<_>>>()?)?,
            Self::Authored(name, definition) => {
                let written: Vec<_> = arguments.iter().map(Value::to_string).collect();
                let formula = if written.is_empty() { name.clone() } else { format!("{name}({})", written.join(", ")) };
                Game::new(formula, Arc::new(Authored { name: name.clone(), definition: definition.clone(), arguments }))
            }
        };
        budget.lend(128 + 4 * game.name().len())?;
        Ok(game)
    }
}

fn argument(value: &Value) -> engine::Result<Argument> {
    match value {
        Value::Integer(number) => Ok(Argument::Integer(*number)),
        Value::Text(text) => Ok(Argument::Text(text.to_string())),
        Value::List(list) => {
            list.items().map(|item| item.integer()).collect::<engine::Result<_>>().map(Argument::Integers)
        }
        other => Err(other.is_not(phrase!(KindInteger))),
    }
}
