//! Makes a step of a verb and the phrases that wait for it.

use super::Frame;
use super::step::Step;
use crate::reading::item::{Item, Numbers, Sense, Who};
use crate::reading::statement::{Condition, Quantity, Source, Test};
use crate::reading::vocabulary::Word::{self, *};
use crate::reading::vocabulary::marks::*;

impl Frame {
    pub(super) fn step(&mut self, verb: &Item) {
        // 도달하다 is to call a number, or to reach a position.
        let is_reached = verb.is(&[Call])
            && verb.has(CAN)
            && self.operands.iter().filter(|operand| operand.numbers().is_some()).count() > 1;
        let kind = if is_reached { Reach } else { verb.word().unwrap_or(Take) };
        let agent = self.players.pop().or_else(|| self.receiver.take()?.other());
        let mut step = Step {
            agent,
            is_called: kind == Call,
            passes: matches!(kind, Leave | Pass),
            marks: verb.marks,
            key: verb.span.clone(),
            ..Step::default()
        };
        let operands = std::mem::take(&mut self.operands);
        let object = operands.iter().rposition(|operand| is_object(operand, kind));
        for (at, operand) in operands.iter().enumerate() {
            match &operand.sense {
                Sense::Numbers(numbers) if Some(at) == object => {
                    // 하나만 집는 것이 says how many, and not that nothing else wins.
                    step.marks |= operand.marks.among(if kind == Call || kind == Leave {
                        NONE
                    } else if verb.has(NOUN | MUST) {
                        EACH
                    } else {
                        ONLY | EACH
                    });
                    self.object(&mut step, kind, numbers, operand);
                }
                Sense::Numbers(numbers) => match numbers.single() {
                    Some(size) if self.is_source(size, operand) => step.deed.source = Some(Source::Size(size)),
                    _ if at > 0 && matches!(operands[at - 1].sense, Sense::Source(_)) && operand.marks == NONE => {
                        self.refuse(operand)
                    }
                    _ => self.place(operand),
                },
                Sense::Source(part @ (Source::Middle | Source::Edge | Source::Along(_)))
                    if step.deed.source.is_some() =>
                {
                    step.deed.part = Some(*part)
                }
                Sense::Source(_)
                    if operands.iter().filter(|other| matches!(other.sense, Sense::Source(Source::Nth(_)))).count()
                        > 1 =>
                {
                    self.refuse(operand)
                }
                Sense::Source(_)
                    if matches!(
                        step.deed.source,
                        Some(Source::Nth(_) | Source::Last | Source::Largest | Source::Smallest)
                    ) =>
                {
                    self.refuse(operand)
                }
                Sense::Source(source) => step.deed.source = Some(*source),
                Sense::Condition(Condition { of: Quantity::Heaps, test: Test::Among(count), .. })
                    if !operand.has(IF) =>
                {
                    let is_both = count[..] == [2] && matches!(kind, Take | Subtract);
                    step.deed.source = step.deed.source.or(is_both.then_some(Source::Both));
                    if matches!(kind, Leave | Pass)
                        && !verb.has(BECOMES)
                        && object.is_none_or(|object| operands[object].condition().is_some())
                    {
                        step.deed.conditions.extend(operand.condition().cloned());
                    }
                }
                // 한 개짜리 더미를 홀수 개 남긴다: it counts those heaps.
                Sense::Condition(_)
                    if at > 0
                        && operands[at - 1].has(OBJECT)
                        && operands[at - 1].numbers().is_some_and(|heaps| heaps.speaks_of_heaps) =>
                {
                    self.refuse(operand)
                }
                Sense::Condition(condition) if Some(at) == object && matches!(kind, Leave | Pass | Call | Reach) => {
                    step.deed.conditions.push(condition.clone())
                }
                Sense::Condition(_) if operand.has(ONLY) && matches!(kind, Take | Subtract) => self.refuse(operand),
                Sense::Condition(_) if Some(at) != object => self.place(operand),
                Sense::Word(All) => step.deed.empties = matches!(kind, Take | Subtract) && object.is_none(),
                _ => self.refuse(operand),
            }
        }
        // 셋째 핀을 친다.
        if matches!(step.deed.source, Some(Source::Along(_))) && step.amounts.is_empty() {
            step.amounts = vec![1];
        }
        // 5개짜리 더미를 다 가져간다.
        if let ([size], true) = (
            &step.amounts[..],
            object.is_some_and(|at| operands[at].numbers().is_some_and(|numbers| numbers.speaks_of_heaps)),
        ) {
            step.deed.source = Some(Source::Size(*size));
        }
        self.add(step, verb);
    }

    fn is_source(&self, size: u64, operand: &Item) -> bool {
        match &self.origin {
            Some(_) => operand.has(FROM | OBJECT | TOPIC | OF) && (self.steps.is_empty() || operand.has(FROM | OBJECT)),
            None => self.carried.len() > 1 && self.carried.contains(&size) && !operand.has(IF),
        }
    }

    fn has_heap(&self, size: u64) -> bool {
        let own = self.origin.as_ref().and_then(Item::numbers).map(Numbers::flat);
        self.carried.contains(&size) || own.is_some_and(|heaps| heaps.len() > 1 && heaps.contains(&size))
    }

    fn object(&mut self, step: &mut Step, kind: Word, numbers: &Numbers, operand: &Item) {
        match (kind, numbers.values()) {
            // 7개로 깎는다.
            (Take | Subtract, Some(_)) if operand.has(INTO) && !operand.has(OBJECT) => step.leave(numbers),
            (Take | Subtract, Some(amounts)) => step.amounts = amounts,
            (Call, Some(amounts)) if numbers.is_counted() => step.amounts = amounts,
            (Add, Some(amounts)) => (step.amounts, step.deed.adds) = (amounts, true),
            (Split, _) if numbers.flat().len() > 1 => step.deed.parts = Some(numbers.flat()),
            // 양쪽을 3만큼 줄인다.
            (Leave, Some(amounts))
                if (operand.has(EACH) || !operand.has(INTO | UNTIL))
                    && step.marks.has(BECOMES)
                    && (amounts.len() != 1
                        || numbers.is_counted()
                        || !self.has_heap(amounts[0])
                        || operand.has(EACH)) =>
            {
                step.amounts = amounts
            }
            (Leave, _) if step.marks.has(BECOMES) && !operand.has(INTO | UNTIL) => self.refuse(operand),
            // 3칸을 간다.
            (Reach, Some(amounts)) if operand.has(OBJECT) && !operand.has(INTO) && !step.marks.has(LEADS) => {
                step.amounts = amounts
            }
            (Leave | Pass | Reach | Call, _) if !operand.has(NOT | EACH) => step.leave(numbers),
            _ => self.refuse(operand),
        }
    }

    pub(super) fn add(&mut self, mut step: Step, verb: &Item) {
        if step.agent.is_some() && !(step.deed.is_any && step.agent == Some(Who::Opponent)) {
            self.actor = step.agent.clone();
        }
        let Some(last) = self.steps.last_mut() else { return self.steps.push(step) };
        let is_reply = step.agent.is_none()
            && last.agent == Some(Who::Opponent)
            && last.marks.has(IF)
            && !step.is_blank()
            && !last.is_blank()
            && step.marks.has(MUST | SUFFICES);
        step.agent = step.agent.or(is_reply.then_some(Who::Me));
        self.actor = self.actor.take().filter(|_| !is_reply).or(is_reply.then_some(Who::Me));
        let is_same = step.agent.is_none() || step.agent == last.agent.clone().or(Some(Who::Me));
        if is_same && (last.absorb(&step) || (step.is_blank() && !step.marks.has(NOT))) {
            return;
        }
        if is_same
            && step.agent.is_none()
            && last.agent.is_some()
            && (last.deed.is_any || last.agent == Some(Who::Opponent))
        {
            step.agent = last.agent.as_ref().and_then(Who::other);
            self.actor = step.agent.clone();
        } else if is_same {
            self.refuse(verb);
        }
        self.steps.push(step);
    }
}

fn is_object(operand: &Item, verb: Word) -> bool {
    let is_operand = operand.numbers().is_some_and(|numbers| !numbers.are_ways && !numbers.remains)
        || operand.condition().is_some_and(|condition| condition.of != Quantity::Heaps);
    is_operand
        && match verb {
            Split => operand.has(INTO) && operand.numbers().is_some(),
            Call if operand.has(FROM | AT) && !operand.has(TOPIC) => true,
            _ if operand.has(INTO | OBJECT | UNTIL | FOR) => true,
            _ => !operand.has(FROM | IF | TOPIC | SUBJECT | SO | NEXT | IS | OF),
        }
}
