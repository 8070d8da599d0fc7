//! What one cell may be: a heading, a position or a verdict.

use super::POSITIONS;
use crate::reading::item::{Entry, Item, Sense, Who};
use crate::reading::kinds::verdict;
use crate::reading::memory::Memory;
use crate::reading::statement::{Fate, Rules, Subject};
use crate::reading::vocabulary::Word::{self, *};
use crate::reading::vocabulary::marks::*;

#[derive(Default)]
pub struct Cell {
    /// Among the lesson's passages.
    pub passage: usize,
    pub text: String,
    pub words: Vec<Item>,
    pub phrases: Vec<Item>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Position,
    Measure(Word),
    Digit(u64),
    Remainder(u64),
    /// By the verb that says what its cells are.
    WinningMove(Option<Word>),
    WinningCount,
    /// A move that is made, which may change what the other cells are about.
    Move,
    Other,
}

impl Cell {
    pub(super) fn has(&self, words: &[Word]) -> bool {
        self.words.iter().chain(&self.phrases).any(|word| word.is(words))
    }

    pub(super) fn content(&self) -> Vec<&Item> {
        self.phrases
            .iter()
            .filter(|item| !item.is(&[Stop, Comma, Colon, Thing, Game, Position, Person, Is, Equal]))
            .collect()
    }

    pub(super) fn place(&self) -> Option<Subject> {
        let [only] = self.content()[..] else { return None };
        Some(only.numbers().filter(|numbers| !numbers.is_open && only.may_be_position())?.subject())
    }

    pub(super) fn number(&self) -> Option<u64> {
        self.place()?.places.first()?.number().filter(|_| self.place().is_some_and(|place| place.places.len() == 1))
    }

    pub(super) fn entry(&self) -> Option<Entry> {
        self.number().and_then(|_| self.content()[0].numbers()?.entries.first().cloned())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.content().iter().all(|item| item.is(&[Blank, Ellipsis, SoOn]))
    }

    pub(super) fn says_none(&self) -> bool {
        matches!(self.content()[..], [only] if only.is(&[Lack, No, Times, Minus, Never]) || matches!(only.sense, Sense::Letter('x' | 'X')))
            || self.text.trim().chars().all(|letter| "-–—".contains(letter)) && !self.text.trim().is_empty()
    }

    pub fn rules(&self) -> Option<Rules> {
        self.phrases
            .iter()
            .filter_map(|item| if let Sense::Rules(rules) = &item.sense { Some(rules.clone()) } else { None })
            .reduce(Rules::amended)
            .or_else(|| self.has(&[Normal]).then(|| Rules { is_misere: Some(false), ..Rules::default() }))
    }

    pub(super) fn heading(&self) -> Heading {
        let number = self.words.iter().find_map(Item::number);
        let is_function = |word: &Item| word.is(&[Grundy, Function]) || matches!(word.sense, Sense::Letter('g' | 'G'));
        let verb = self.words.iter().find(|word| word.is_move()).and_then(Item::word);
        let wins = !self.phrases.iter().any(|item| matches!(item.sense, Sense::Rules(_)))
            && (self.has(&[WinningMove, Strategy, Best])
                || (verb.is_some() && (self.has(&[Win]) || self.words.iter().any(|word| word.has(MUST)))));
        let is_plain = |word: &Item| {
            word.is(POSITIONS)
                || word.is(&[
                    Sum,
                    Filler,
                    Remain,
                    Opening,
                    Start,
                    Turn,
                    Me,
                    Open,
                    Close,
                    Comma,
                    Last,
                    Total,
                    Every,
                    Value,
                    Exist,
                    Numbered,
                    Nth,
                    Opponent,
                    Pass,
                    Face,
                    Unit,
                    Preposition,
                    Cell,
                    OtherHeap,
                    TopRow,
                    BottomRow,
                    Left,
                    Right,
                    Largest,
                    Smallest,
                ])
                || (word.is_unknown() && self.has(&[Thing, Heap, Count, Size]) && !word.has(WHO | IF))
                || matches!(word.sense, Sense::Letter(_) | Sense::Ordinal(_) | Sense::Determiner(_) | Sense::Numbers(_))
        };
        match number {
            _ if self.words.iter().any(is_function)
                && !self.has(&[Mex, Reach, Following, Remain, Move])
                && self.words.iter().all(|word| !word.is_unknown()) =>
            {
                Heading::Measure(Grundy)
            }
            _ if self.has(&[NimSum, Xor])
                && !self.has(&[Grundy, Win])
                && self.words.iter().all(|word| !word.is_unknown()) =>
            {
                Heading::Measure(NimSum)
            }
            _ if self.has(&[Binary]) => Heading::Measure(Binary),
            Some(worth)
                if worth.is_power_of_two() && self.has(&[Digit]) && self.words.len() == 2 && self.words[0].has(OF) =>
            {
                Heading::Digit(worth)
            }
            Some(modulus @ 1..) if self.has(&[Remainder, Mod]) => Heading::Remainder(modulus),
            _ if wins
                && verb.is_none()
                && (self.has(&[Count, Ways]) || self.words.iter().filter(|word| word.is(&[Number])).count() > 1) =>
            {
                Heading::WinningCount
            }
            _ if wins && !self.has(&[Winner, Person]) => Heading::WinningMove(verb),
            _ if !self.words.is_empty()
                && self.words.iter().all(is_plain)
                && self.words.iter().any(|word| {
                    word.is(POSITIONS)
                        || word.is(&[OtherHeap, TopRow, BottomRow, Left, Right])
                        || matches!(word.sense, Sense::Letter(_))
                }) =>
            {
                Heading::Position
            }
            _ if verb.is_some()
                && self.rules().is_none()
                && !self.phrases.iter().any(|item| item.is_fate() || item.player().is_some())
                || self.has(&[Move]) =>
            {
                Heading::Move
            }
            _ => Heading::Other,
        }
    }

    /// What a cell says of the player to move, and whether that is so whichever side the table is seen from.
    pub(super) fn fate(&self, heading: &Self, memory: &Memory) -> Option<(Fate, bool)> {
        let seen_by =
            |fate: Fate, who: &Who| Some(if memory.cast.is_to_move(who, None)?.0 { fate } else { fate.reversed() });
        let [player, heading_player] = [self, heading].map(|cell| cell.phrases.iter().find_map(Item::player));
        let [fate, heading_fate] = [self, heading].map(|cell| cell.phrases.iter().find(|item| item.is_fate()));
        if let Some((_, fate)) = memory.legend.iter().find(|(sign, _)| sign == self.text.trim()) {
            return Some((fate.clone(), true));
        }
        let content = self.content();
        // These have other meanings in a sentence.
        let sign = match (self.text.trim().to_lowercase().as_str(), &content[..]) {
            ("예" | "네" | "yes", _) => Some(verdict::stated(heading_fate?)),
            ("no", _) => Some(verdict::stated(heading_fate?).denied()),
            (_, [only]) => match only.sense {
                Sense::Letter(letter @ ('P' | 'N')) if !self.is_among_answers(heading) => {
                    return Some((if letter == 'N' { Fate::WINS } else { Fate::LOSES }, true));
                }
                Sense::Letter(letter @ ('W' | 'L')) => Some(if letter == 'W' { Fate::WINS } else { Fate::LOSES }),
                Sense::Word(Early | Late) => {
                    return Some((
                        if only.is(&[Early]) == heading_fate.is_none_or(|fate| !fate.is(&[Lose])) {
                            Fate::WINS
                        } else {
                            Fate::LOSES
                        },
                        true,
                    ));
                }
                Sense::Word(Yes) | Sense::Letter('O' | 'o' | 'T') => {
                    Some(verdict::stated(heading_fate.filter(|_| !heading.has(&[Over]))?))
                }
                Sense::Word(No | Times) | Sense::Letter('X' | 'x' | 'F') => {
                    Some(verdict::stated(heading_fate.filter(|_| !heading.has(&[Over]))?).denied())
                }
                _ => None,
            },
            _ => None,
        };
        if sign.is_none() && !content.iter().all(|item| item.is_fate() || item.player().is_some()) || content.len() > 2
        {
            return None;
        }
        let is_sure = |who: &Who| !matches!(who, Who::Me | Who::Opponent);
        match (player, sign.or(fate.map(verdict::stated)), heading_player) {
            (Some(who), Some(fate), _) => Some((seen_by(fate, who)?, is_sure(who))),
            // A column of players may only say whose turn it is.
            (Some(_), None, _)
                if heading_fate.is_none()
                    && (heading.has(&[Turn, Person, Mover]) || heading.words.iter().any(Item::is_unknown)) =>
            {
                None
            }
            (Some(who), None, _) => {
                Some((seen_by(heading_fate.map_or(Fate::WINS, verdict::stated), who)?, is_sure(who)))
            }
            (None, Some(own), Some(who)) => Some((seen_by(own, who)?, is_sure(who))),
            (None, Some(own), None) => Some((own, fate.or(heading_fate).is_some_and(|fate| fate.has(KIND)))),
            _ => None,
        }
    }

    /// N is "no" under a heading that asks.
    fn is_among_answers(&self, heading: &Self) -> bool {
        heading.words.iter().any(|word| word.has(ASK))
    }
}
