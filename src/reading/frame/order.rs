//! Puts a clause's phrases in the order of a plain sentence, and fills in the conditions that they imply.

use super::Frame;
use crate::reading::clause::{Clause, is_idle};
use crate::reading::item::{Item, Joint, Numbers, Sense};
use crate::reading::memory::Memory;
use crate::reading::statement::{Condition, Quantity, Test};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

impl Frame {
    /// 불러야 하는 수는 2, 6이다 is put as 2, 6을 불러야 한다, and an arrow as the move that it stands for.
    pub(super) fn in_order(&mut self, clause: &Clause, memory: &Memory) -> Vec<Item> {
        let last_test = memory.last_rule.as_ref().and_then(|(conditions, _)| conditions.last());
        let mut items: Vec<Item> = Vec::new();
        for item in &clause.items {
            let has_noun = items.iter().any(|item| item.is(&[Thing, Count, Size, Number]));
            match (&item.sense, items.iter_mut().rfind(|last| !last.is(&[Value, Is, Equal]))) {
                (Sense::Numbers(arrow), _) if arrow.joint == Joint::Arrow && arrow.entries.len() == 2 => {
                    let end = |at: usize| {
                        Sense::Numbers(Numbers {
                            entries: vec![arrow.entries[at].clone()],
                            is_position: true,
                            ..Numbers::default()
                        })
                    };
                    items.extend([
                        item.with(end(0), FROM),
                        item.with(end(1), INTO),
                        item.with(Sense::Word(Reach), item.marks),
                    ]);
                }
                (Sense::Numbers(value), Some(measure)) if measure.is(&[NimSum, Grundy]) && value.single().is_some() => {
                    let of = if measure.is(&[NimSum]) { Quantity::NimSum } else { Quantity::Grundy };
                    let condition = Condition { of, test: Test::Among(value.flat()), is_denied: item.has(NOT) };
                    *measure = item.with(Sense::Condition(condition), item.marks.without(NOT));
                }
                (Sense::Numbers(_), Some(measure)) if measure.is(&[NimSum, Grundy]) => {
                    *measure = item.with(Sense::Unknown(String::new()), item.marks)
                }
                // 4로 나누어 보자. 나누어떨어지면.
                (Sense::Word(Divisible | Multiple), _)
                    if let Some(modulus) = memory.divisor.filter(|_| item.has(IF)) =>
                {
                    let condition = Condition {
                        of: Quantity::Count,
                        test: Test::Residue { modulus, remainders: vec![0] },
                        is_denied: item.has(NOT),
                    };
                    items.push(item.with(Sense::Condition(condition), item.marks.without(NOT)));
                }
                // 4로 나누어 보자. 나머지가 1이면.
                (Sense::Numbers(value), Some(noun))
                    if noun.is(&[Remainder])
                        && let (Some(modulus), Some(remainders)) = (memory.divisor, value.values())
                        && remainders.iter().all(|remainder| *remainder < modulus) =>
                {
                    let condition = Condition {
                        of: Quantity::Count,
                        test: Test::Residue { modulus, remainders },
                        is_denied: item.has(NOT),
                    };
                    *noun = item.with(Sense::Condition(condition), item.marks.without(NOT));
                }
                // 님 합이 0이면 지고, 0이 아니면 이긴다.
                (Sense::Numbers(value), _)
                    if let Some(last) = last_test.filter(|last| {
                        item.has(IF) && !value.is_position && !value.is_counted() && matches!(last.test, Test::Among(_))
                    }) =>
                {
                    let condition =
                        Condition { of: last.of, test: Test::Among(value.flat()), is_denied: item.has(NOT) };
                    items.push(item.with(Sense::Condition(condition), item.marks.without(NOT)));
                }
                (Sense::Numbers(value), _)
                    if let Some(Condition { of, test: Test::Residue { modulus, .. }, .. }) = last_test
                        && let Some(remainders) = value.values().filter(|values| {
                            item.has(IF)
                                && !value.is_position
                                && !value.is_counted()
                                && values.iter().all(|value| value < modulus)
                        }) =>
                {
                    let condition = Condition {
                        of: *of,
                        test: Test::Residue { modulus: *modulus, remainders },
                        is_denied: item.has(NOT),
                    };
                    items.push(item.with(Sense::Condition(condition), item.marks.without(NOT)));
                }
                (Sense::Condition(own), _)
                    if let Some(last) = last_test
                        .filter(|last| own.of == Quantity::Count && !has_noun && last.of != Quantity::EachHeap) =>
                {
                    items.push(item.with(Sense::Condition(Condition { of: last.of, ..own.clone() }), item.marks));
                }
                _ => items.push(item.clone()),
            }
        }
        let is_operand =
            |item: &Item| item.numbers().is_some_and(|numbers| !numbers.are_ways) || item.condition().is_some();
        let last = items.iter().rposition(|item| !is_idle(item)).filter(|&last| is_operand(&items[last]));
        let verb = last.and_then(|last| {
            items[..last]
                .iter()
                .rposition(|item| (item.is_move() || item.is(&[Face])) && !(item.is(&[Take]) && item.has(DONE)))
        });
        if let (Some(last), Some(verb)) = (last, verb)
            && items[verb..last].iter().any(|item| {
                item.has(TOPIC | SUBJECT | OBJECT) && !is_operand(item) && item.player().is_none()
                    || item.is(&[Colon, Arrow])
            })
            && items[..verb]
                .iter()
                .rfind(|item| !is_idle(item))
                .is_none_or(|before| !is_operand(before) || before.has(FROM | IF | TOPIC))
        {
            let mut answer = items.remove(last);
            answer.marks = answer.marks.among(ONLY) | OBJECT | INTO;
            self.answer = Some(answer.clone());
            items.insert(verb, answer);
            self.is_fronted = true;
        }
        items
    }
}
