//! The names that a course gives its formulas: its authors' games and helpers, beside the built-in games.

use super::definition::{Definition, Helper, Role, WrittenHelper};
use super::maker::Maker;
use super::parse::KEYWORDS;
use super::resolve::Scope;
use super::syntax::Meaning;
use super::token::{Token, tokens};
use super::{Formula, Function, outcome_named};
use crate::diagnostic::{Excerpt, NESTING, Problem, Result, Span};
use crate::engine::games::{BUILT_IN, BuiltIn};
use crate::words::{Phrase, phrase};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Stands where a game's name would, for the file of the course's own helpers. No game can have it.
pub const COURSE_HELPERS: &str = "";

/// A game or a parameter may have one of these names, and then hides it: courses had them before the language did.
const YIELDING: [&str; 5] = ["draw", "무승부", "best_moves", "turned", "game_sum"];

#[derive(Default)]
pub struct Library {
    entries: BTreeMap<Key, Entry>,
}

/// A name, after the game in whose file alone it is known, if any.
pub(super) type Key = (Option<String>, String);

enum Entry {
    /// `depth` counts the definitions that this one rests on, one through another.
    Ready {
        meaning: Compiled,
        depth: usize,
    },
    /// Not compiled yet.
    Waiting,
    /// Being compiled, so that to name it now is to go round in a circle.
    Open,
    Broken,
}

enum Compiled {
    Game(Arc<Definition<Formula>>),
    Helper(Arc<Helper>),
}

/// A game's file: its game, unless the file is at fault, and its helpers.
pub type GameFile = (String, Option<(Definition, Vec<WrittenHelper>)>);

enum Written {
    Game(Box<Definition>),
    /// With the parameters of its game.
    Helper(WrittenHelper, Vec<String>),
}

/// Compiles each definition after those that it names.
#[derive(Default)]
struct Builder {
    library: Library,
    written: BTreeMap<Key, Written>,
    /// Each with the game in whose file it lies, or [`COURSE_HELPERS`].
    problems: Vec<(String, Problem)>,
}

impl Library {
    /// Each problem comes with the name of the game in whose file it lies, or [`COURSE_HELPERS`].
    pub fn of(games: Vec<GameFile>, helpers: Vec<WrittenHelper>) -> (Self, Vec<(String, Problem)>) {
        let (mut builder, names) = (Builder::default(), games.iter().map(|(name, _)| name.clone()).collect());
        for (name, file) in games {
            let Some((definition, helpers)) = file else {
                builder.library.entries.insert((None, name), Entry::Broken);
                continue;
            };
            let variables = definition.variables(Role::Moves);
            for helper in helpers {
                let is_taken = helper.name == "p" || variables.contains(&helper.name);
                builder.add_helper(Some(&name), helper, &definition.traits.parameters, is_taken, &names);
            }
            builder.add((None, name), Written::Game(Box::new(definition)));
        }
        helpers.into_iter().for_each(|helper| builder.add_helper(None, helper, &[], false, &names));
        while let Some(key) = builder.written.keys().next().cloned() {
            builder.build(&key, 0);
        }
        (builder.library, builder.problems)
    }

    /// Why an author's game, parameter or helper cannot have this name, if it cannot.
    pub fn objection_to(name: &str) -> Option<Phrase> {
        let taken = BuiltIn::named(name).is_some()
            || Function::named(name).is_some_and(|function| !function.gives_way())
            || outcome_named(name).is_some()
            || KEYWORDS.contains(&name)
            || name == "unchecked";
        let is_word =
            matches!(tokens(&Excerpt::new(name, 0)).as_deref(), Ok([(Token::Word(word), _), _]) if *word == name);
        match (taken && !YIELDING.contains(&name), is_word) {
            (true, _) => Some(phrase!(NameTaken, name)),
            (_, false) => Some(phrase!(NameNotAWord, name)),
            _ => None,
        }
    }

    /// Those that are known in the file of the game `file`, or outside any game's.
    pub(super) fn names<'a>(&'a self, file: Option<&'a str>) -> impl Iterator<Item = &'a str> {
        let known = self.entries.keys().filter(move |(owner, _)| owner.is_none() || owner.as_deref() == file);
        BUILT_IN.iter().map(|game| game.name).chain(known.map(|(_, name)| name.as_str()))
    }

    /// The name and the title of each author's game that takes no parameters.
    pub fn titles(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().filter_map(|((_, name), entry)| match entry {
            Entry::Ready { meaning: Compiled::Game(game), .. } if game.traits.parameters.is_empty() => {
                Some((name.as_str(), game.traits.title.as_str()))
            }
            _ => None,
        })
    }

    /// What an author has called so. A game file's own name hides the course's.
    pub(super) fn key_of(&self, name: &str, file: Option<&str>) -> Option<Key> {
        let keys = [file, None].map(|owner| (owner.map(str::to_owned), name.to_owned()));
        keys.into_iter().find(|key| self.entries.contains_key(key))
    }

    pub(super) fn meaning(&self, key: &Key, span: &Span) -> Result<Meaning> {
        let name = key.1.as_str();
        match &self.entries[key] {
            Entry::Ready { meaning: Compiled::Game(game), .. } => {
                Ok(Meaning::Game(Maker::Authored(name.to_owned(), game.clone())))
            }
            Entry::Ready { meaning: Compiled::Helper(helper), .. } => Ok(Meaning::Helper(helper.clone())),
            // Only a chain of definitions that is too long leaves one waiting.
            Entry::Waiting => Err(Problem::too_deep(span)),
            Entry::Open => Err(Problem::invalid(span, phrase!(DefinitionCircular, name))),
            Entry::Broken => Err(Problem::invalid(span, phrase!(DefinitionBroken, name)).echo()),
        }
    }
}

impl Builder {
    fn add(&mut self, key: Key, written: Written) {
        self.library.entries.insert(key.clone(), Entry::Waiting);
        self.written.insert(key, written);
    }

    fn add_helper(
        &mut self,
        file: Option<&str>,
        helper: WrittenHelper,
        inherited: &[String],
        is_taken: bool,
        games: &BTreeSet<String>,
    ) {
        let key = (file.map(str::to_owned), helper.name.clone());
        let is_known = games.contains(&helper.name) || self.library.entries.contains_key(&key);
        let is_taken = is_taken || is_known || YIELDING.contains(&&*helper.name);
        let mut seen: BTreeSet<&String> = inherited.iter().collect();
        let mut names = std::iter::once(&helper.name).chain(&helper.parameters);
        let clash = names.find_map(|name| {
            Library::objection_to(name)
                .or((is_taken || !seen.insert(name)).then(|| phrase!(NameTaken, name = name.as_str())))
        });
        let Some(clash) = clash else { return self.add(key, Written::Helper(helper, inherited.to_vec())) };
        self.problems.push((file.unwrap_or(COURSE_HELPERS).to_owned(), *Problem::invalid(&helper.span, clash)));
        // Neither of two meanings can be trusted.
        self.written.remove(&key);
        self.library.entries.insert(key, Entry::Broken);
    }

    /// `nesting` counts the definitions that wait for this one.
    fn build(&mut self, key: &Key, nesting: usize) {
        let Some(written) = self.written.remove(key) else { return };
        self.library.entries.insert(key.clone(), Entry::Open);
        let file = if let Written::Game(_) = written { Some(key.1.as_str()) } else { key.0.as_deref() };
        let named = self.named_by(&written, file);
        named.iter().filter(|_| nesting <= NESTING).for_each(|other| self.build(other, nesting + 1));
        let entry = self.finish(written, file, &named).unwrap_or_else(|problem| {
            self.problems.push((file.unwrap_or(COURSE_HELPERS).to_owned(), *problem));
            Entry::Broken
        });
        self.library.entries.insert(key.clone(), entry);
    }

    /// The authors' definitions that one rests on. A game rests on all the helpers in its file.
    fn named_by(&self, written: &Written, file: Option<&str>) -> BTreeSet<Key> {
        let mut named = BTreeSet::new();
        let mut note = |name: &str| named.extend(self.library.key_of(name, file));
        match written {
            Written::Helper(WrittenHelper { parameters, body, .. }, inherited) => {
                body.iter().for_each(|body| body.0.free_names(&mut [&inherited[..], parameters].concat(), &mut note));
            }
            Written::Game(game) => {
                for (&role, formula) in &game.formulas {
                    formula.0.free_names(&mut game.variables(role), &mut note);
                }
                let own = self.library.entries.range((file.map(str::to_owned), String::new())..).map(|(key, _)| key);
                named.extend(own.take_while(|(owner, _)| owner.as_deref() == file).cloned());
            }
        }
        named
    }

    fn finish(&self, written: Written, file: Option<&str>, named: &BTreeSet<Key>) -> Result<Entry> {
        let (span, meaning) = match written {
            Written::Game(game) => (game.formulas[&Role::Moves].span().clone(), self.game(&game, file)?),
            Written::Helper(helper, inherited) => (helper.span.clone(), self.helper(helper, &inherited, file)?),
        };
        let mut depth = 0;
        for key in named {
            self.library.meaning(key, &span)?;
            if let Entry::Ready { depth: below, .. } = self.library.entries[key] {
                depth = depth.max(below + 1);
            }
        }
        if depth > NESTING { Err(Problem::too_deep(&span)) } else { Ok(Entry::Ready { meaning, depth }) }
    }

    fn helper(&self, helper: WrittenHelper, inherited: &[String], file: Option<&str>) -> Result<Compiled> {
        let mut scope = Scope::new(&[inherited, &helper.parameters].concat(), &self.library, file);
        let body = scope.resolve(&helper.body?.0)?;
        let (parameters, inherited) = (helper.parameters, file.map(|_| inherited.len()));
        Ok(Compiled::Helper(Arc::new(Helper {
            parameters,
            body,
            inherited,
            solver: scope.solver,
            height: scope.height,
        })))
    }

    fn game(&self, game: &Definition, file: Option<&str>) -> Result<Compiled> {
        let mut formulas = BTreeMap::new();
        for (&role, written) in &game.formulas {
            formulas.insert(role, Formula(Scope::new(&game.variables(role), &self.library, file).resolve(&written.0)?));
        }
        Ok(Compiled::Game(Arc::new(Definition::new(game.traits.clone(), formulas))))
    }
}
