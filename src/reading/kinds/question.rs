//! The position that a puzzle's question gives, which must be the puzzle's own.

use crate::diagnostic::Span;
use crate::reading::clause::Clause;
use crate::reading::memory::Memory;
use crate::reading::statement::{Claim, Doubt, Readings, Subject};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;
use crate::words::Told;

#[derive(Default)]
pub struct Question {
    subjects: Vec<Subject>,
    /// Those of other lessons and puzzles.
    recalled: Vec<Subject>,
    /// The passage that gives the first of them, its clause, and its numbers.
    pub place: Option<(usize, Span, Span)>,
    /// Whether it may tell of an earlier position, an example or a disguise.
    is_roundabout: bool,
}

impl Question {
    /// `memory` has taken the clause in.
    pub fn note(&mut self, clause: &Clause, passage: usize, is_claim: bool, memory: &Memory) {
        let words = || clause.items.iter().chain(&clause.lead);
        let numbers: Vec<_> = clause.items.iter().filter(|item| item.may_be_position()).collect();
        let is_call = words().any(|item| item.is(&[Call]) && item.has(PAST));
        let situation = memory.situation.as_ref().filter(|situation| situation.age == 0 && !is_claim);
        let subject = match (&numbers[..], situation) {
            ([], _) => return self.is_roundabout |= words().any(|item| item.is_move() && item.has(PAST)),
            ([call], _) if is_call && call.has(UNTIL | FROM) => call.number().map(|last| Subject::of(Told::Called(last))),
            ([only], Some(situation)) if situation.moves.is_empty() => {
                let is_handed = situation.holder.as_ref().is_some_and(|holder| !holder.moves);
                only.numbers().filter(|numbers| is_handed || numbers.is_position || numbers.is_counted()).map(|_| situation.subject.clone())
            }
            _ => None,
        };
        let is_recalled = words().any(|item| item.is(&[Report]) || item.has(PAST) && (item.is(&[Play, Work]) || item.has(IS) && clause.items.len() < 4 && !item.has(IF))) || clause.doubt().is_some();
        match subject {
            Some(subject) if is_recalled => self.recalled.push(subject),
            Some(subject) => {
                self.is_roundabout |= situation.is_some_and(|situation| !situation.is_sure) || words().any(|item| item.has(PAST) && item.is(&[Start, Take]) || item.condition().is_some());
                self.subjects.push(subject);
                self.place.get_or_insert((passage, clause.span(), numbers[0].span.clone()));
            }
            None => self.is_roundabout |= !is_recalled,
        }
    }

    pub fn mention_example(&mut self) {
        self.is_roundabout = true;
    }

    pub fn readings(self) -> Readings {
        let doubt = (self.is_roundabout || self.subjects.len() > 1).then_some(Doubt::Context);
        Readings { doubt, is_tentative: true, ..Readings::of(vec![Claim::Posed { subjects: [self.subjects, self.recalled].concat() }]) }
    }
}
