//! One move, as one verb or several tell it.

use crate::reading::item::{Joint, Numbers, Who};
use crate::reading::statement::{Move, Subject};
use crate::reading::vocabulary::marks::*;
use crate::words::Told;

#[derive(Clone, Default)]
pub struct Step {
    pub agent: Option<Who>,
    pub deed: Move,
    /// Where several amounts are given, the claim is made of each.
    pub amounts: Vec<u64>,
    /// What is left or called, as positions.
    pub target: Option<Subject>,
    pub is_called: bool,
    /// It leaves or hands over something.
    pub passes: bool,
    /// The words say what it leaves as a fact, and not as part of the move.
    pub has_result: bool,
    pub marks: Marks,
    pub key: crate::diagnostic::Span,
}

impl Step {
    /// Whether it only hands a position over, from wherever.
    pub fn hands_over(&self) -> bool {
        let bare =
            Move { leaves: self.deed.leaves.clone(), conditions: self.deed.conditions.clone(), ..Move::default() };
        self.amounts.is_empty() && self.deed == bare && !self.is_blank()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.amounts.is_empty() && self.deed == Move::default()
    }

    /// One for each amount.
    pub fn moves(&self) -> Vec<Move> {
        match &self.amounts[..] {
            [] => vec![self.deed.clone()],
            amounts => amounts.iter().map(|&amount| Move { amount: Some(amount), ..self.deed.clone() }).collect(),
        }
    }

    pub(super) fn leave(&mut self, numbers: &Numbers) {
        let mut target = numbers.subject();
        if self.is_called
            && let Some(values) = numbers.values()
        {
            let is_one_call = values.windows(2).all(|pair| pair[0] + 1 == pair[1]) && numbers.joint != Joint::Or;
            let called = &values[if is_one_call { values.len() - 1 } else { 0 }..];
            target =
                Subject { places: called.iter().copied().map(Told::Called).collect(), ..Subject::of(Told::Opening) };
        }
        self.deed.leaves =
            Some(if let [only] = &target.places[..] { only.clone() } else { Told::Heaps(target.numbers()) });
        self.target = Some(target);
    }

    /// Takes in a later verb of the same move, unless the two disagree.
    pub(super) fn absorb(&mut self, later: &Self) -> bool {
        let (own, new) = (&mut self.deed, &later.deed);
        let is_choice = self.marks.has(EVEN | OR) && !later.amounts.is_empty();
        // 4개짜리를 하나만 남겨 (0, 1, 1)을 만든다.
        let is_restated = self.marks.has(BY | SO)
            && own.source.is_some()
            && new.leaves.as_ref().is_some_and(|whole| {
                whole.number().is_none()
                    && own.leaves.as_ref().and_then(Told::number).is_some_and(|heap| whole.numbers().contains(&heap))
            });
        let clashes = (!self.amounts.is_empty() && !later.amounts.is_empty() && !is_choice)
            || (own.leaves.is_some() && new.leaves.is_some() && !is_restated)
            || (own.parts.is_some() && (new.parts.is_some() || !later.amounts.is_empty()) && !own.is_any)
            || (own.source.is_some() && new.source.is_some())
            || (self.is_called && later.is_called && own.leaves.is_some() && !later.amounts.is_empty());
        if clashes || own.is_any || new.is_any || self.marks.has(NOT) {
            return false;
        }
        // 하나만 남기고 전부 가져간다.
        own.empties |= new.empties && own.leaves.is_none();
        own.adds |= new.adds;
        (own.source, own.part) = (own.source.or(new.source), own.part.or(new.part));
        own.parts = own.parts.take().or(new.parts.clone());
        own.leaves = new.leaves.clone().or(own.leaves.take());
        own.conditions.extend(new.conditions.iter().cloned());
        self.amounts.extend(&later.amounts);
        self.target = later.target.clone().or(self.target.take());
        (self.is_called, self.passes) = (self.is_called || later.is_called, self.passes || later.passes);
        self.has_result |= self.marks.has(IF) && later.target.is_some();
        (self.marks, self.key) = (later.marks | self.marks.among(ONLY | EACH), later.key.clone());
        true
    }
}
