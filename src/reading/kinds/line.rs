//! A line of play, in arrows.

use super::Said;
use crate::reading::clause::{Clause, is_verdict};
use crate::reading::item::Joint;
use crate::reading::memory::Memory;
use crate::reading::statement::{Claim, Doubt, Readings};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

pub fn read(clause: &Clause, memory: &mut Memory) -> Option<Said> {
    let item = clause.items.iter().find(|item| item.numbers().is_some_and(|numbers| numbers.joint == Joint::Arrow))?;
    let numbers = item.numbers()?;
    let is_listed =
        clause.items.iter().any(|other| (is_verdict(other) || other.has(MUST)) && other.span.start < item.span.start);
    let is_judged = clause.items.iter().any(|other| is_verdict(other) || other.is(&[Legal]) || other.is_move());
    // Then it is a list of positions, or one move of which more is said.
    if (is_listed && numbers.entries.len() > 2 && numbers.values().is_some())
        || (is_judged && numbers.entries.len() == 2)
    {
        return None;
    }
    if clause.items.iter().any(|other| {
        other.has(NOT | WHETHER | CITED)
            || other.has(ASK) && !other.has(END) && !other.is(&[Stop])
            || other.is_measure()
            || other.is(&[Blunder])
    }) {
        return Some(Said::Nothing);
    }
    let mut steps: Vec<_> = numbers.entries.iter().map(|entry| Some(entry.told.clone())).collect();
    numbers.gaps.iter().rev().for_each(|&gap| steps.insert(gap, None));
    let is_play = !numbers.are_cells
        && (numbers.is_position
            || numbers.is_counted()
            || clause.has_word(&[Sequence, PerMove, Take, Call, Split, Game, Turn, Move, Legal, Thing])
            || memory.speaks_of_play
            || numbers.entries.len() > 4);
    let doubt = (!is_play || numbers.entries.len() == 2).then_some(Doubt::Context);
    (memory.situation, memory.has_moved) = (None, true);
    let key = numbers.entries.last()?.span.clone();
    Some(Said::Claim(Readings { doubt, is_tentative: !is_play, ..Readings::of(vec![Claim::Line { steps }]) }, key))
}
