//! The words that the grammar knows. Each language is a file of data, whose keys are a [`Word`] and any marks.

pub mod equations;
pub mod hangul;
pub mod marks;
mod trie;
mod word;

pub use marks::Marks;
pub use trie::ROOT;
pub use word::Word;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use trie::{Node, Trie};

const FILES: [&str; 3] = [include_str!("signs.toml"), include_str!("korean.toml"), include_str!("english.toml")];

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(Vocabulary::load);

#[derive(Default)]
pub struct Vocabulary {
    pub heads: Trie<Head>,
    /// What follows a noun or an ending.
    pub particles: Trie<Suffix>,
    /// What follows a stem.
    pub endings: Trie<Suffix>,
    /// Where those go on that begin with 어.
    pub fused: Node,
}

/// The titles of a course's own games, and the names of their sides.
#[derive(Default)]
pub struct Names(pub(super) Trie<Head>);

impl Names {
    pub fn add_game(&mut self, title: &str, formula: &str) {
        self.add(title, Meaning::Game(formula.to_owned()));
    }

    pub fn add_side(&mut self, name: &str) {
        self.add(name, Meaning::Player(name.to_owned()));
    }

    fn add(&mut self, entry: &str, meaning: Meaning) {
        // Each space doubles the spellings of an entry.
        if (1..=5).contains(&entry.split(' ').count()) && !entry.trim().is_empty() {
            self.0.insert(&hangul::spelt(entry.trim()), Head { meaning, marks: marks::NONE, form: Form::Whole });
        }
    }
}

/// A word without its particles and endings.
#[derive(Clone)]
pub struct Head {
    pub meaning: Meaning,
    pub marks: Marks,
    pub form: Form,
}

#[derive(Clone, PartialEq)]
pub enum Meaning {
    Word(Word),
    Number(u64),
    /// 한, 두, 세: a number only before what it counts.
    Determiner(u64),
    Ordinal(u64),
    /// By its name in formulas.
    Game(String),
    Player(String),
}

/// What may come next.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Particles, or nothing.
    Whole,
    /// An ending.
    Stem,
    /// The rest of an ending that begins with 어.
    Fused,
}

#[derive(Clone)]
pub struct Suffix {
    pub marks: Marks,
    pub form: Form,
}

/// Each value is a list of entries, with a comma and a space between them.
type Table = BTreeMap<String, String>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    words: Table,
    /// Stems.
    verbs: Table,
    games: Table,
    /// Names that texts give their players.
    players: Table,
    numbers: Table,
    determiners: Table,
    /// Each may stand alone, or before a number or a determiner below ten.
    tens: Table,
    ordinals: Table,
    particles: Table,
    /// Stems that follow a noun.
    copulas: Table,
    endings: Table,
    /// Stems that follow a stem.
    auxiliaries: Table,
}

fn entries(table: &Table) -> impl Iterator<Item = (&str, &str)> {
    table.iter().flat_map(|(key, list)| list.split(", ").map(move |entry| (key.as_str(), entry.trim())))
}

fn marks_named<'k>(names: impl Iterator<Item = &'k str>) -> Marks {
    let named = |name| Marks::named(name).unwrap_or_else(|| panic!("no mark is called {name}"));
    names.filter(|name| *name != "none").fold(marks::NONE, |marks, name| marks | named(name))
}

fn word_named(key: &str) -> (Meaning, Marks) {
    let mut names = key.split(' ');
    let word: Result<Word, serde::de::value::Error> =
        Word::deserialize(names.next().unwrap_or(key).into_deserializer());
    (Meaning::Word(word.expect("a key begins with a word")), marks_named(names))
}

fn conjugated(stem: &str) -> impl Iterator<Item = (Vec<char>, Form)> {
    hangul::forms(stem)
        .into_iter()
        .map(|(letters, is_fused)| (letters, if is_fused { Form::Fused } else { Form::Stem }))
}

impl Vocabulary {
    fn load() -> Self {
        let mut vocabulary = Self::default();
        for text in FILES {
            let file: File = toml::from_str(text).expect("the vocabulary is well formed");
            vocabulary.add_numbers(&file);
            vocabulary.add_words(&file);
            vocabulary.add_suffixes(&file);
        }
        vocabulary.fused = vocabulary.endings.node_after(&hangul::spelt("어")).expect("어 is an ending");
        vocabulary
    }

    fn add(&mut self, entry: &str, meaning: Meaning, marks: Marks) {
        self.heads.insert(&hangul::spelt(entry), Head { meaning, marks, form: Form::Whole });
    }

    fn add_words(&mut self, file: &File) {
        for (name, entry) in entries(&file.games) {
            self.add(entry, Meaning::Game(name.to_owned()), marks::NONE);
        }
        for (name, entry) in entries(&file.players) {
            self.add(entry, Meaning::Player(name.to_owned()), marks::NONE);
        }
        for (key, entry) in entries(&file.words) {
            let (meaning, marks) = word_named(key);
            self.add(entry, meaning, marks);
        }
        for (key, stem) in entries(&file.verbs) {
            let (meaning, marks) = word_named(key);
            for (letters, form) in conjugated(stem) {
                self.heads.insert(&letters, Head { meaning: meaning.clone(), marks, form });
            }
        }
    }

    fn add_numbers(&mut self, file: &File) {
        let valued = |table| entries(table).map(|(key, entry)| (key.parse::<u64>().expect("a key is a number"), entry));
        let kinds = [
            (&file.numbers, Meaning::Number as fn(u64) -> Meaning),
            (&file.determiners, Meaning::Determiner),
            (&file.ordinals, Meaning::Ordinal),
        ];
        for (table, meaning) in kinds {
            for (value, entry) in valued(table) {
                self.add(entry, meaning(value), marks::NONE);
                for (tens, start) in valued(&file.tens).filter(|_| (1..10).contains(&value)) {
                    self.add(&format!("{start} {entry}"), meaning(tens + value), marks::NONE);
                }
            }
        }
        valued(&file.tens).for_each(|(value, entry)| self.add(entry, Meaning::Number(value), marks::NONE));
    }

    fn add_suffixes(&mut self, file: &File) {
        let sorts = [
            (&mut self.particles, &file.particles, &file.copulas),
            (&mut self.endings, &file.endings, &file.auxiliaries),
        ];
        for (trie, whole, stems) in sorts {
            for (key, entry) in entries(whole) {
                trie.insert(&hangul::spelt(entry), Suffix { marks: marks_named(key.split(' ')), form: Form::Whole });
            }
            for (key, stem) in entries(stems) {
                let marks = marks_named(key.split(' '));
                conjugated(stem).for_each(|(letters, form)| trie.insert(&letters, Suffix { marks, form }));
            }
        }
    }
}
