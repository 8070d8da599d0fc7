//! The kinds of statement, a file each. Beside each file are its examples: true, false, and those that claim nothing.

mod arithmetic;
mod line;
mod list;
mod moves;
mod play;
pub mod question;
mod rule;
pub mod table;
mod value;
mod verdict;

use super::clause::{Clause, is_verdict};
use super::frame::Frame;
use super::item::{Item, Sense};
use super::memory::Memory;
use super::statement::Readings;
use super::vocabulary::Word;
use super::vocabulary::marks::*;
use crate::diagnostic::Span;

/// What comes of one clause.
pub enum Said {
    /// With the word that a page marks.
    Claim(Readings, Span),
    /// It asserts something that was not read, perhaps because of this phrase.
    Unread(Option<Item>),
    Nothing,
}

/// Reads a clause, and notes what it sets up for later ones. One that is only supposed or asked still does that.
pub fn read(clause: &Clause, memory: &mut Memory, is_asserted: bool) -> Said {
    let calculations = [line::read, value::read, arithmetic::read];
    if is_asserted && let Some(said) = calculations.into_iter().find_map(|read| read(clause, memory)) {
        return said;
    }
    let frame = Frame::of(clause, memory);
    let verdict = clause.items.iter().find(|item| is_verdict(item) && clause.asserts(item));
    let is_advice = frame.real_steps().last().is_some_and(|step| step.marks.has(SUFFICES | CAN | MUST) || step.has_result);
    let is_claim = verdict.is_some() || (frame.fate.is_none() && (is_advice || frame.way.is_some())) || frame.fate.as_ref().is_some_and(|fate| frame.has_seat && clause.asserts(fate));
    if !is_asserted || !is_claim {
        play::set_up(&frame, clause, memory);
        return Said::Nothing;
    }
    let said = match frame.stray {
        None => rule::read(&frame, clause, memory).or_else(|| moves::read(&frame, clause, memory)).or_else(|| verdict::read(&frame, clause, memory)),
        Some(_) => None,
    };
    said.unwrap_or_else(|| {
        let is_advised = frame.steps.last().is_some_and(|step| step.marks.has_all(SUFFICES | END)) && frame.origin.is_some();
        play::set_up(&frame, clause, memory);
        if verdict.is_some() || is_advised { Said::Unread(frame.stray.clone()) } else { Said::Nothing }
    })
}

/// Whether a clause is about play, and not just about numbers.
fn is_about_play(clause: &Clause) -> bool {
    clause.items.iter().any(|item| is_verdict(item) || item.is(&[Word::Take, Word::Leave, Word::Pass, Word::Call]) && item.has(IF | BY | MUST | CAN | LEADS | NOUN) && !clause.has_word(&[Word::Mex]) || item.has(SUFFICES))
}

/// Whether a clause that no kind took still says something of concrete numbers: it ends as a statement does, and has
/// a word of winning or of a value.
pub fn sounds_like_a_claim(clause: &Clause, follows_numbers: bool) -> bool {
    let ending = clause.ending();
    let is_stated = !ending.has(PAST | ASK | ORDER | QUOTE | WHETHER | GUESS | CITED | IF | SO | NEXT | FOR | EVEN | WHO | MUST);
    let is_general = |item: &Item| item.is_variable() || item.has(WHETHER | THAN) || item.is(&[Word::Every, Word::Wh, Word::Suppose, Word::Report]) || matches!(item.sense, Sense::Worked(_) | Sense::Rules(_));
    let is_position = |item: &&Item| item.may_be_position() && item.numbers().is_some_and(|numbers| numbers.is_position || numbers.is_counted() || numbers.entries.len() > 1 || item.has(TOPIC | IF));
    let (positions, numbers) = (clause.items.iter().filter(is_position).count(), clause.numbers().count());
    let judges = |item: &Item| is_verdict(item) && !item.has(PERSON | IF | FOR | QUOTE | PAST | WHO | OF | CITED | GUESS) || item.has(CASE | KIND) && is_verdict(item) && !item.has(OF);
    let measures = |item: &Item| item.is(&[Word::NimSum, Word::Grundy, Word::Mex, Word::Binary, Word::Remainder, Word::Divisible, Word::Congruent]);
    let has_verdict = clause.items.iter().any(judges) && (positions > 0 || (follows_numbers && clause.items.iter().any(|item| item.player().is_some())));
    let has_value = clause.items.iter().any(measures) && numbers + usize::from(follows_numbers) > 1 && !clause.has_word(&[Word::Equal, Word::Digit])
        && clause.significant().rfind(|item| !item.is_unknown()).is_some_and(|last| last.numbers().is_some() && !last.has(OBJECT | NOT | QUOTE) || last.is(&[Word::Divisible, Word::Congruent]));
    is_stated && (has_verdict || has_value) && !clause.items.iter().any(is_general)
}
