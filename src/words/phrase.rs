//! Something to say to a person, as data: a catalogue's entry and the facts that fill it.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

/// An entry of the catalogues.
#[derive(Debug)]
pub struct Wording {
    /// Its place among all the entries.
    pub number: u32,
    pub key: &'static str,
    /// Those of its facts, in order.
    pub names: &'static [&'static str],
    pub ko: &'static str,
    pub en: &'static str,
}

/// The type of one entry, whose fields are its facts. `build.rs` writes them.
pub trait Message {
    const WORDING: &Wording;

    fn phrase(self) -> Phrase;
}

/// It is cheap to copy and to hash, since a board has one for each place of each of its positions.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub(super) wording: &'static Wording,
    facts: Option<Arc<[Fact]>>,
    digest: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Number(i128),
    Text(String),
    /// Worded as `1, 3, 5`.
    Numbers(Vec<u64>),
    /// Worded as `(1, 3), (2, 2)`, or without brackets if there is only one.
    Positions(Vec<Vec<u64>>),
    Phrase(Phrase),
    /// Worded in order, with commas between.
    Phrases(Vec<Phrase>),
    /// For readers, who never see an encoding, and for authors, who write it.
    Voiced(Box<[Phrase; 2]>),
}

/// `phrase!(MoveTake, heap = 2, count)` is the entry `move-take`. A fact without `=` is the variable of its name.
macro_rules! phrase {
    ($message:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::phrase($crate::words::messages::$message {
            $($name: $crate::words::Fact::from($crate::words::phrase!(@fact $name $($value)?))),*
        })
    };
    (@fact $name:ident) => { $name };
    (@fact $name:ident $value:expr) => { $value };
}
pub(crate) use phrase;

impl Phrase {
    pub(super) fn without_facts(wording: &'static Wording) -> Self {
        Self { wording, facts: None, digest: wording.number.into() }
    }

    pub(super) fn with_facts(wording: &'static Wording, facts: Arc<[Fact]>) -> Self {
        let digest = foldhash::fast::FixedState::with_seed(wording.number.into()).hash_one(&facts);
        Self { wording, facts: Some(facts), digest }
    }

    fn facts(&self) -> &[Fact] {
        self.facts.as_deref().unwrap_or_default()
    }

    pub(super) fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts().get(self.wording.names.iter().position(|known| *known == name)?)
    }

    pub fn voiced(for_readers: Self, for_authors: Self) -> Self {
        phrase!(Verbatim, text = Fact::Voiced(Box::new([for_readers, for_authors])))
    }

    /// A phrase is worded for readers unless it has been through this.
    pub fn for_authors(self) -> Self {
        match &self.facts {
            Some(facts) => Self::with_facts(self.wording, facts.iter().cloned().map(Fact::for_authors).collect()),
            None => self,
        }
    }

    pub fn is<M: Message>(&self) -> bool {
        self.wording.number == M::WORDING.number
    }

    /// Whether it is this message, or has it as a fact.
    pub fn mentions<M: Message>(&self) -> bool {
        self.is::<M>() || self.facts().iter().any(|fact| matches!(fact, Fact::Phrase(inner) if inner.mentions::<M>()))
    }

    #[cfg(test)]
    pub fn key(&self) -> &'static str {
        self.wording.key
    }
}

impl Fact {
    fn for_authors(self) -> Self {
        match self {
            Self::Phrase(phrase) => Self::Phrase(phrase.for_authors()),
            Self::Phrases(phrases) => Self::Phrases(phrases.into_iter().map(Phrase::for_authors).collect()),
            Self::Voiced(voices) => {
                let [_, phrase] = *voices;
                Self::Phrase(phrase.for_authors())
            }
            plain => plain,
        }
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        let (own, others) = (self.facts(), other.facts());
        self.digest == other.digest
            && self.wording.number == other.wording.number
            && (std::ptr::eq(own, others) || own == others)
    }
}

impl Eq for Phrase {}

impl Hash for Phrase {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest);
    }
}

macro_rules! facts_from {
    ($($source:ty => |$value:ident| $fact:expr;)*) => {$(
        impl From<$source> for Fact {
            fn from($value: $source) -> Self {
                $fact
            }
        }
    )*};
}

facts_from! {
    i32 => |number| Fact::Number(number.into());
    i64 => |number| Fact::Number(number.into());
    u64 => |number| Fact::Number(number.into());
    usize => |number| Fact::Number(number as i128);
    char => |letter| Fact::Text(letter.to_string());
    &str => |text| Fact::Text(text.to_owned());
    String => |text| Fact::Text(text);
    &[u64] => |numbers| Fact::Numbers(numbers.to_vec());
    Vec<u64> => |numbers| Fact::Numbers(numbers);
    Vec<Vec<u64>> => |positions| Fact::Positions(positions);
    Phrase => |phrase| Fact::Phrase(phrase);
    Vec<Phrase> => |phrases| Fact::Phrases(phrases);
}
