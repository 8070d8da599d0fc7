//! Puts phrases into Korean or English, from the catalogues.
//!
//! In an entry, `{name}` is a fact. `{name:a/b}` adds the form that agrees with it: in Korean the
//! particle for a final consonant or for a vowel, in English the singular or the plural.

mod particle;
mod phrase;
#[cfg(test)]
mod tests;
mod told;

/// A type for each entry. The compiler reports one that nothing uses.
#[cfg_attr(not(feature = "serve"), allow(dead_code))]
pub mod messages {
    use super::phrase::{Fact, Message, Phrase, Wording};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub(crate) use particle::takes_consonant_form;
pub(crate) use phrase::phrase;
pub use phrase::{Fact, Message, Phrase};
pub use told::Told;

use phrase::Wording;
use std::fmt::Write;

/// A message lists no more than this many positions.
pub const LISTED: usize = 24;
/// Characters of a value that a message quotes.
const QUOTED: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Korean,
    English,
}

impl Lang {
    /// The language of a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`; English for any other.
    /// `kr` is the code of Korea, but people write it for Korean.
    pub fn of_tag(tag: &str) -> Self {
        let language = tag.split(['-', '_', '.']).next().unwrap_or_default();
        if ["ko", "kor", "kr"].iter().any(|code| language.eq_ignore_ascii_case(code)) {
            Self::Korean
        } else {
            Self::English
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    fn pick(self, wording: &Wording) -> &'static str {
        match self {
            Self::Korean => wording.ko,
            Self::English => wording.en,
        }
    }

    /// The entries whose keys begin with `prefix`, by the rest of their keys.
    pub fn section(self, prefix: &str) -> std::collections::BTreeMap<String, &'static str> {
        let entry =
            |wording: &&Wording| Some((wording.key.strip_prefix(prefix)?.replace('-', "_"), self.pick(wording)));
        messages::ALL.iter().filter_map(entry).collect()
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let mut text = String::with_capacity(96);
        self.write(phrase, &mut text);
        text
    }

    /// A phrase as a sentence of its own, for a page: with a capital and a full stop, and no backticks.
    pub fn sentence(self, phrase: &Phrase) -> String {
        let mut text = self.say(phrase).replace('`', "");
        if let Some(first) = text.get_mut(..1).filter(|_| self == Self::English) {
            first.make_ascii_uppercase();
        }
        text + "."
    }

    fn write(self, phrase: &Phrase, out: &mut String) {
        let mut rest = self.pick(phrase.wording);
        while let Some((before, after)) = rest.split_once('{') {
            out.push_str(before);
            let (slot, tail) = after.split_once('}').unwrap_or_default();
            let (name, forms) = slot.split_once(':').unwrap_or((slot, ""));
            let Some(fact) = phrase.fact(name) else {
                out.push('{');
                rest = after;
                continue;
            };
            self.write_fact(name, fact, out);
            if let Some((first, second)) = forms.split_once('/') {
                let takes_first = match self {
                    Self::Korean => takes_consonant_form(out, first),
                    Self::English => {
                        out.push(' ');
                        *fact == Fact::Number(1)
                    }
                };
                out.push_str(if takes_first { first } else { second });
            }
            rest = tail;
        }
        out.push_str(rest);
    }

    fn write_fact(self, name: &str, fact: &Fact, out: &mut String) {
        match fact {
            Fact::Number(number) if name == "limit" => out.push_str(&grouped(number.unsigned_abs())),
            Fact::Number(number) => _ = write!(out, "{number}"),
            Fact::Text(text) => out.push_str(text),
            Fact::Numbers(numbers) => self.write_position(numbers, out),
            Fact::Positions(positions) if positions.len() == 1 => self.write_position(&positions[0], out),
            Fact::Positions(positions) => {
                for (index, position) in positions.iter().take(LISTED).enumerate() {
                    out.push_str(if index == 0 { "(" } else { ", (" });
                    self.write_position(position, out);
                    out.push(')');
                }
                if positions.len() > LISTED {
                    out.push_str(", …");
                }
            }
            Fact::Phrase(phrase) => self.write(phrase, out),
            Fact::Voiced(voices) => self.write(&voices[0], out),
            Fact::Phrases(phrases) => {
                for (index, phrase) in phrases.iter().enumerate() {
                    out.push_str(if index == 0 { "" } else { ", " });
                    self.write(phrase, out);
                }
            }
        }
    }

    fn write_position(self, numbers: &[u64], out: &mut String) {
        if numbers.is_empty() {
            self.write(&phrase!(PositionEmpty), out);
        }
        for (index, number) in numbers.iter().enumerate() {
            _ = write!(out, "{}{number}", if index == 0 { "" } else { ", " });
        }
    }
}

/// What follows `text`, of two forms that an author gave: the Korean particle that agrees with it, in
/// whichever order they came, or else a space and the singular or the plural.
pub fn agreeing(text: &str, is_one: bool, [first, second]: [&str; 2]) -> String {
    if !first.contains(is_hangul) && !second.contains(is_hangul) {
        return format!(" {}", if is_one { first } else { second });
    }
    let [consonant, vowel] = if particle::is_consonant_form(second) { [second, first] } else { [first, second] };
    if takes_consonant_form(text, consonant) { consonant } else { vowel }.to_owned()
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Stops writing at the limit, so that a vast value costs nothing to quote.
pub fn clipped(value: &impl std::fmt::Display) -> String {
    struct Clip(String);
    impl std::fmt::Write for Clip {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            self.0.push_str(&text[..text.ceil_char_boundary(QUOTED)]);
            if self.0.len() > QUOTED { Err(std::fmt::Error) } else { Ok(()) }
        }
    }
    let mut clip = Clip(String::new());
    let is_whole = std::fmt::write(&mut clip, format_args!("{value}")).is_ok();
    clip.0 + if is_whole { "" } else { "…" }
}

pub fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// Whether `word` is in a list that spaces separate.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
