//! The position that a puzzle's question gives, which must be the puzzle's own.

use crate::diagnostic::Span;
use crate::reading::clause::Clause;
use crate::reading::item::{Item, Sense};
use crate::reading::memory::Memory;
use crate::reading::statement::{Claim, Doubt, Readings, Subject};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

#[derive(Default)]
pub struct Question {
    subjects: Vec<Subject>,
    /// The passage that gives the first of them, its clause, and its numbers.
    pub place: Option<(usize, Span, Span)>,
    /// Whether it may tell of an earlier position, an example or a disguise.
    is_roundabout: bool,
}

impl Question {
    /// `memory` has taken the clause in.
    pub fn note(&mut self, clause: &Clause, passage: usize, is_claim: bool, memory: &Memory) {
        let situation = memory.situation.as_ref().filter(|situation| situation.age == 0);
        let Some(numbers) = clause.numbers().find(|item| item.numbers().is_some_and(|numbers| !numbers.are_ways)) else {
            self.is_roundabout |= clause.items.iter().any(|item| item.is_move() && item.has(PAST));
            return;
        };
        let is_handed = situation.is_some_and(|situation| situation.holder.as_ref().is_some_and(|holder| !holder.moves));
        let is_position = is_handed || numbers.numbers().is_some_and(|numbers| numbers.is_position || numbers.is_counted());
        match situation.filter(|situation| is_position && !is_claim && situation.moves.is_empty() && clause.numbers().count() == 1) {
            Some(situation) => {
                let is_earlier = |item: &Item| item.has(PAST) && item.is(&[Start, Take, Split]) || item.is(&[Report]) || matches!(item.sense, Sense::Condition(_));
                self.is_roundabout |= !situation.is_sure || clause.doubt().is_some() || clause.items.iter().any(is_earlier);
                self.subjects.push(situation.subject.clone());
                self.place.get_or_insert((passage, clause.span(), numbers.span.clone()));
            }
            None => self.is_roundabout = true,
        }
    }

    pub fn mention_example(&mut self) {
        self.is_roundabout = true;
    }

    pub fn readings(self) -> Readings {
        let doubt = (self.is_roundabout || self.subjects.len() > 1).then_some(Doubt::Context);
        Readings { doubt, is_tentative: true, ..Readings::of(vec![Claim::Posed { subjects: self.subjects }]) }
    }
}
