//! The kinds of statement, a file each. Beside each file are its examples: true, false, and those that claim nothing.

mod arithmetic;
mod line;
mod list;
mod moves;
mod play;
pub mod question;
mod rule;
mod setting;
pub mod table;
mod value;
mod verdict;

use super::clause::{Clause, is_verdict};
use super::frame::Frame;
use super::item::Item;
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
    let before = memory.situation.as_ref().map(|last| last.subject.clone());
    if is_asserted && let Some(said) = calculations.into_iter().find_map(|read| read(clause, memory)) {
        if before != memory.situation.as_ref().map(|last| last.subject.clone()) {
            memory.mention();
        }
        return said;
    }
    let frame = Frame::of(clause, memory);
    let party = frame.party.clone().filter(|_| clause.ending().has(NEXT | SO));
    let said = of_play(&frame, clause, memory, is_asserted);
    memory.party = party;
    let is_choice =
        frame.origin.is_none() && frame.stray.is_none() && frame.real_steps().iter().all(|step| !step.hands_over());
    if !is_choice && clause.items.iter().any(Item::may_be_position) {
        memory.mention();
    }
    said
}

fn of_play(frame: &Frame, clause: &Clause, memory: &mut Memory, is_asserted: bool) -> Said {
    let verdict = clause.items.iter().find(|item| is_verdict(item) && clause.asserts(item));
    let is_advice =
        frame.real_steps().last().is_some_and(|step| step.marks.has(SUFFICES | CAN | MUST) || step.has_result);
    let is_claim = verdict.is_some()
        || (frame.fate.is_none() && (is_advice || frame.way.is_some()))
        || frame.fate.as_ref().is_some_and(|fate| frame.has_seat && clause.asserts(fate));
    if !is_asserted || !is_claim {
        setting::set_up(frame, clause, memory);
        return Said::Nothing;
    }
    let said = match frame.stray {
        None if is_about_winning(frame) => None,
        None => rule::read(frame, clause, memory)
            .or_else(|| moves::read(frame, clause, memory))
            .or_else(|| verdict::read(frame, clause, memory)),
        Some(_) => None,
    };
    said.unwrap_or_else(|| {
        let is_advised =
            frame.steps.last().is_some_and(|step| step.marks.has_all(SUFFICES | END)) && frame.origin.is_some();
        setting::set_up(frame, clause, memory);
        let is_allowed = frame.origin.is_some()
            && frame
                .way
                .as_ref()
                .is_some_and(|way| way.is(&[Word::Legal]) && clause.ending().has(END) && clause.asserts(way));
        if verdict.is_some() || is_advised || is_allowed { Said::Unread(frame.stray.clone()) } else { Said::Nothing }
    })
}

/// 승리는 계산에서 나온다, 실수는 곧 패배다: with no player, position or move, it may be a maxim and no verdict.
fn is_about_winning(frame: &Frame) -> bool {
    let is_operand = |fate: &Item| {
        (fate.has(TOPIC | FROM | SINCE | EACH) && !fate.has(NOT | CAN | FACT))
            || (fate.has(TOPIC | SUBJECT | OBJECT | AT | INTO) && !fate.has(END | IS | NEXT | SO))
    };
    let is_of_blunders = frame.way.as_ref().is_some_and(|way| way.is(&[Word::Blunder]) && way.has(TOPIC | SUBJECT));
    frame.fate.as_ref().is_some_and(|fate| !fate.has(KIND | PERSON) && (is_operand(fate) || is_of_blunders))
        && frame.origin.is_none()
        && frame.answer.is_none()
        && frame.conditions.is_empty()
        && frame.steps.is_empty()
        && frame.party.is_none()
        && !frame.has_seat
}

/// Whether a clause is about play, and not just about numbers.
fn is_about_play(clause: &Clause) -> bool {
    let is_played = |(at, item): (usize, &Item)| {
        let has_operand =
            clause.items[..at].iter().any(|item| item.numbers().is_some() || item.is_measure()) || item.has(LEADS);
        has_operand
            && item.is(&[Word::Take, Word::Leave, Word::Pass, Word::Call])
            && item.has(IF | BY | MUST | CAN | LEADS | NOUN)
    };
    clause.items.iter().any(|item| is_verdict(item) || item.has(SUFFICES))
        || (clause.items.iter().enumerate().any(is_played) && !clause.has_word(&[Word::Mex]))
}
