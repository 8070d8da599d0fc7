//! Notes the position, the moves or the conditions of a clause that claims nothing.

use super::play::Plays;
use crate::reading::clause::Clause;
use crate::reading::frame::Frame;
use crate::reading::item::{Item, Sense};
use crate::reading::memory::{Memory, Situation};
use crate::reading::statement::{Quantity, Source, Subject};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;
use crate::words::Told;

pub fn set_up(frame: &Frame, clause: &Clause, memory: &mut Memory) {
    let is_aside =
        clause.ending().has(SO | ASK | WHETHER) || clause.items.iter().chain(&clause.lead).any(|item| item.is(&[Wh]));
    let is_closed = frame.origin.as_ref().is_some_and(|origin| {
        origin.has(IF | FROM | TOPIC) || frame.stray.as_ref().is_some_and(|stray| stray.is(&[Wh]))
    });
    // Words that are not known do no harm to a position, unless they may be a move or another rule.
    if frame.has_seat && frame.stray.as_ref().is_some_and(|stray| !stray.is(&[Wh])) {
        memory.cast.forget_reader();
        memory.situation.iter_mut().for_each(|situation| situation.is_sure = false);
    }
    let has_object = clause
        .items
        .iter()
        .chain(&clause.lead)
        .any(|item| item.has(OBJECT | ONLY | EACH | UNTIL) && item.player().is_none());
    let has_amount = clause
        .items
        .iter()
        .any(|item| item.numbers().is_some() || item.is(&[All, Thing, Heap]) || item.is_unknown() && item.has(OBJECT));
    let may_change = |item: &Item| {
        item.is_move() && has_amount && !item.has(WHO)
            || item.is(&[Game]) && item.has(SUBJECT)
            || has_object && (item.player().is_some() && item.has(SUBJECT) || item.is_unknown() && item.has(IF))
    };
    let is_plain = clause.numbers().filter(|item| item.may_be_position() || item.has(OBJECT | EACH | ONLY)).count()
        <= usize::from(frame.origin.is_some())
        && frame.conditions.is_empty()
        && !clause.items.iter().chain(&clause.lead).any(may_change);
    // 왼쪽에 3개, … 오른쪽에 6개 may be one position in two clauses.
    let is_part = clause.items.iter().chain(&clause.lead).any(|item| {
        (matches!(item.sense, Sense::Source(_)) && item.has(AT) && item.sense != Sense::Source(Source::Middle))
            || item.is(&[OtherHeap])
    }) && frame
        .origin
        .as_ref()
        .is_some_and(|origin| origin.number().is_some() && !origin.numbers().is_some_and(|heap| heap.is_round));
    let is_rest = frame.origin.is_some()
        && frame.real_steps().is_empty()
        && memory.situation.as_ref().is_some_and(|last| last.age == 0 && !last.is_judged && last.moves.is_empty());
    let is_sure = !is_part
        && !is_rest
        && !frame.stray.as_ref().is_some_and(|stray| stray.is(&[Yield]))
        && clause.doubt().is_none()
        && (frame.stray.is_none() || is_plain || (is_aside && is_closed && frame.real_steps().is_empty()));
    let heaps = memory.carried().map(|last| last.subject.numbers()).filter(|heaps| heaps.len() > 1).unwrap_or_default();
    let is_position = |origin: &Item| {
        let is_one_heap = origin.number().is_some_and(|size| heaps.contains(&size));
        !is_one_heap
            && origin.numbers().is_some_and(|numbers| {
                numbers.is_position
                    || numbers.entries.len() > 1
                    || (numbers.is_counted() && (frame.stray.is_none() || is_plain))
                    || is_closed
                    || frame.holder.is_some()
            })
    };
    let xored = clause
        .items
        .iter()
        .find_map(|item| if let Sense::Worked(worked) = &item.sense { worked.heaps() } else { None });
    let is_supposed =
        clause.items.iter().chain(&clause.lead).any(|item| item.has(IF | QUOTE | ORDER) || item.is(&[Suppose]));
    let speaks_of_heaps = clause.items.iter().any(|item| {
        item.is(&[Heap]) || item.condition().is_some() || item.numbers().is_some_and(|numbers| numbers.speaks_of_heaps)
    });
    memory.has_scope |= is_supposed
        && speaks_of_heaps
        && (frame.stray.is_some() || !frame.conditions.is_empty())
        && !clause.ending().has(ASK);
    if frame.origin.as_ref().is_some_and(is_position) || (frame.origin.is_none() && !frame.real_steps().is_empty()) {
        let plays = Plays::of(frame, clause, memory)
            .filter(|plays| !plays.is_tentative || plays.doubt.is_none() && clause.has_word(&[Opening]));
        match plays.as_ref().and_then(|plays| plays.likely.first()) {
            Some(play) => memory
                .enter(play.situation(is_sure && plays.as_ref().is_some_and(|plays| plays.doubt.is_none()), false)),
            None => memory.situation = None,
        }
    } else if let Some(heaps) = xored.filter(|_| memory.carried().is_none_or(|last| last.is_judged && last.age > 0)) {
        memory.enter(Situation::at(Subject::of(Told::Written(heaps))));
    } else if !frame.conditions.is_empty() && memory.carried().is_none_or(|last| last.age > 0) {
        let conditions = frame.conditions.iter().filter_map(Item::condition).cloned();
        let is_scope = frame.conditions.iter().all(|condition| condition.has(CASE)) && frame.real_steps().is_empty();
        for condition in conditions.filter(|condition| {
            (is_sure || is_scope || condition.of == Quantity::Heaps && frame.conditions.len() == 1)
                && clause.lead.is_empty()
                && (!is_aside || clause.ending().has(END))
        }) {
            memory.given.retain(|given| {
                given.of != condition.of
                    || std::mem::discriminant(&given.test) != std::mem::discriminant(&condition.test)
            });
            memory.given.push(condition);
        }
        memory.situation.iter_mut().chain(&mut memory.topic).for_each(|situation| {
            situation.is_sure &=
                is_aside || !frame.conditions.iter().any(|condition| condition.has(IF | ORDER | QUOTE | WHO))
        });
    } else if let Some(situation) =
        memory.situation.as_mut().or(memory.topic.as_mut().filter(|_| frame.holder.is_some()))
    {
        let is_harmless =
            is_aside || (frame.origin.is_none() && (is_plain || clause.is_understood() && frame.stray.is_none()));
        situation.is_sure &= is_harmless;
        situation.holder = frame.holder.clone().or(situation.holder.take());
    }
}
