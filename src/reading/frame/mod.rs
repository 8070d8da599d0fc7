//! Gives each phrase of a clause its part: the position, the moves and who makes them, and who is said to win.

mod order;
mod parts;
mod step;
mod verbs;

pub use step::Step;

use super::clause::Clause;
use super::item::{Item, Who};
use super::memory::{Holder, Memory};
use super::vocabulary::Word::*;
use super::vocabulary::marks::*;

#[derive(Default)]
pub struct Frame {
    pub origin: Option<Item>,
    pub conditions: Vec<Item>,
    pub holder: Option<Holder>,
    pub steps: Vec<Step>,
    /// Whom the verdict is about, if the clause says.
    pub party: Option<Who>,
    /// Who last did something, and so is meant if nobody is named.
    pub actor: Option<Who>,
    pub fate: Option<Item>,
    /// What the position is called besides.
    pub kind: Option<Item>,
    /// What a move is called: winning, a blunder, legal.
    pub way: Option<Item>,
    /// The numbers that a way is said to be.
    pub answer: Option<Item>,
    /// The verdict comes first, and the positions are its answer.
    pub is_fronted: bool,
    pub has_seat: bool,
    /// The words leave room for the other player to be meant, unless they name one by order.
    pub is_vague: bool,
    /// The first phrase that has no part.
    pub stray: Option<Item>,
    /// Phrases that wait for their verb.
    operands: Vec<Item>,
    players: Vec<Who>,
    receiver: Option<Who>,
    /// The heaps of the position that the words before gave.
    carried: Vec<u64>,
}

impl Frame {
    pub fn of(clause: &Clause, memory: &mut Memory) -> Self {
        let carried =
            memory.carried().filter(|situation| situation.age < 4).map(|situation| situation.subject.numbers());
        let mut frame = Self { carried: carried.unwrap_or_default(), ..Self::default() };
        frame.is_vague = clause.may_seat();
        let items = frame.in_order(clause, memory);
        for (at, item) in items.iter().enumerate() {
            frame.take(items[..at].last(), item, &items[at + 1..], memory);
        }
        frame.settle();
        // 이기는 수는 5, 10, 15, 20이다: so many are numbers, and not moves.
        if frame.origin.is_none()
            && frame.real_steps().is_empty()
            && frame.way.as_ref().is_some_and(|way| way.has(CASE))
        {
            frame.origin = frame.answer.take_if(|answer| answer.numbers().is_some_and(|list| list.entries.len() > 3));
            frame.is_fronted |= frame.origin.is_some();
        }
        frame.note_handing(clause);
        frame.party = frame.party.take().or(frame.players.pop());
        if frame.party.is_some()
            && !frame.players.is_empty()
            && frame.fate.is_some()
            && frame.players.last() != frame.party.as_ref()
        {
            frame.stray = frame.stray.take().or(frame.fate.clone());
        }
        frame
    }

    /// 이것을 넘기면, 내가 말한 수가 13이면: a verb with no operand of its own hands the position over.
    fn note_handing(&mut self, clause: &Clause) {
        let hands = |step: &&Step| (step.passes || step.is_called) && !step.marks.has(NOT | CAN | FOR | ORDER);
        let Some(step) = self
            .steps
            .iter()
            .rfind(hands)
            .filter(|_| self.holder.is_none() && self.steps.iter().all(|step| step.is_blank() || step.deed.is_any))
        else {
            return;
        };
        if self.conditions.iter().all(|condition| condition.has(WHO))
            && self.origin.as_ref().is_none_or(|origin| !origin.has(FROM))
        {
            self.is_vague |= self.origin.is_none() && self.conditions.is_empty() && !clause.has_word(&[This, Then]);
            self.holder = Some(Holder { who: step.agent.clone().unwrap_or(Who::Me), moves: false });
        }
    }

    fn refuse(&mut self, item: &Item) {
        self.stray.get_or_insert_with(|| item.clone());
    }

    /// The steps that say something, without a last "whatever is played".
    pub fn real_steps(&self) -> &[Step] {
        let end = self.steps.iter().rposition(|step| !step.is_blank() && !step.deed.is_any).map_or(0, |last| last + 1);
        let is_idle = |step: &Step| step.is_blank() || (step.deed.is_any && step.agent == Some(Who::Second));
        &self.steps[self.steps[..end].iter().take_while(|step| is_idle(step)).count()..end]
    }
}
