//! Completes a clause that leaves its verb to a question or a clause before it.

use super::clause::{Clause, is_verdict};
use super::item::{Item, Sense, Who};
use super::memory::Memory;
use super::vocabulary::Word::*;
use super::vocabulary::marks::*;

/// `is_reply` if it comes straight after the last question, and `is_listed` if it is an item of a list.
pub fn complete(clause: &mut Clause, memory: &Memory, is_reply: bool, is_listed: bool) {
    if clause.items.iter().any(|item| is_verdict(item) || item.is_measure())
        || clause.ending().has(ASK | ORDER | SO | NEXT | IF)
    {
        return;
    }
    let words: Vec<_> = clause.significant().cloned().collect();
    if clause.has_word(&[Heap]) && words.iter().any(|word| word.player().is_some()) && !clause.lead.is_empty() {
        return;
    }
    let question = memory.question.as_deref().filter(|_| is_reply || clause.has_word(&[Answer]));
    let added = question
        .and_then(|question| answer(&words, question))
        .or_else(|| parallel(&words, clause, &memory.predicate, is_listed));
    if let (Some((kept, more)), Some(last)) = (added, words.last()) {
        clause.items.retain(|item| !words.iter().any(|word| word.span == item.span) && !item.is(&[Is, Stop]));
        clause.items.extend(kept);
        clause.items.extend(more.into_iter().map(|item| Item { span: last.span.clone(), ..item }));
    }
}

/// The clause's own words as they are to stand, and those that follow.
type Completion = (Vec<Item>, Vec<Item>);

fn asserted(verdict: &Item) -> Item {
    let sense = if verdict.is(&[Lose, Draw]) { verdict.sense.clone() } else { Sense::Word(Win) };
    verdict.with(sense, END)
}

/// 누가 이길까요? 후공입니다.
fn answer(words: &[Item], question: &[Item]) -> Option<Completion> {
    let verdict = question
        .iter()
        .rfind(|item| is_verdict(item) || item.is(&[Advisable]))
        .filter(|verdict| !verdict.has(NOT))
        .map(asserted);
    let asks_which = question
        .iter()
        .any(|item| item.is(&[Wh]) || (item.is(&[WinningMove, Strategy]) && item.has(TOPIC)) || item.has(ORDER))
        || matches!(question, [.., last, _] if last.has(TOPIC))
        || question.iter().filter(|item| item.has(ASK) && !item.is(&[Stop])).count() > 1;
    // 12개라면?
    let is_bare = matches!(question, [.., position, _] if position.may_be_position() && position.has(IF | TOPIC))
        && question.iter().all(|item| item.numbers().is_some() || item.is(&[Then, Stop, Comma]));
    let is_side = matches!(words, [who] if who.is_by_order() && who.has(IS));
    let verdict = verdict.filter(|_| asks_which).or((is_bare && is_side).then(|| words[0].with(Sense::Word(Win), END)));
    let plain =
        |item: &Item, marks| item.with(item.sense.clone(), item.marks.among(ONLY | UNTIL | EACH | BECOMES) | marks);
    // 누구에게 질까요? asks for the other player.
    let asks_whom = question.iter().any(|item| item.is(&[Wh]) && item.has(OBJECT | TO))
        && question.iter().any(|item| item.player().is_some() && item.has(SUBJECT | TOPIC))
        && is_side;
    if asks_whom || words.iter().any(|word| word.has(NOT | QUOTE | GUESS | PAST)) {
        return None;
    }
    match words {
        [who] if who.player().is_some() || matches!(who.sense, Sense::Seat(..)) => {
            Some((vec![plain(who, SUBJECT)], vec![verdict?]))
        }
        [order] if order.is(&[Late]) => Some((vec![order.with(Sense::Seat(None, false), IF)], vec![verdict?])),
        [value]
            if let Some(measure) = question
                .iter()
                .rfind(|item| item.is(&[NimSum, Grundy]))
                .filter(|_| value.numbers().is_some() && verdict.is_none()) =>
        {
            Some((
                vec![
                    Item { span: value.span.start.saturating_sub(1)..value.span.start, ..plain(measure, TOPIC) },
                    plain(value, IS | END),
                ],
                Vec::new(),
            ))
        }
        [operand] if operand.numbers().is_some_and(|numbers| !numbers.are_ways) => {
            let asked = question.iter().skip_while(|item| !item.is(&[Wh])).find(|item| item.is_move())?;
            // 몇 개를 가져가야 할까요? With no other aim, it is to win.
            let is_needed = asked.has(MUST)
                && question
                    .iter()
                    .all(|item| !item.has(FOR) && !item.is_unknown() && (!item.is_move() || item.span == asked.span));
            let verdict = verdict.or(is_needed.then(|| asked.with(Sense::Word(Win), END)));
            Some((
                vec![plain(operand, OBJECT | INTO)],
                vec![plain(asked, IF), verdict.filter(|verdict| verdict.is(&[Win]))?],
            ))
        }
        [operands @ .., verb]
            if verb.is_move()
                && !operands.is_empty()
                && !verb.has(CAN | IF)
                && operands.iter().all(|word| word.player().is_none() || word.has(TO)) =>
        {
            Some(([operands, &[plain(verb, IF)]].concat(), vec![verdict.filter(|verdict| verdict.is(&[Win]))?]))
        }
        _ => None,
    }
}

/// (2, 2)도 마찬가지다, "but (8, 12) is not", 돌 4개: 후공.
fn parallel(words: &[Item], clause: &Clause, predicate: &[Item], is_listed: bool) -> Option<Completion> {
    let is_subject = |item: &Item| item.numbers().is_some() || item.condition().is_some() || item.is(&[Otherwise]);
    let verdict = predicate.iter().find(|item| item.is_fate());
    let told = |denial| {
        predicate
            .iter()
            .map(|item| {
                item.with(
                    item.sense.clone(),
                    if item.is_fate() { item.marks.among(NOT | KIND | CASE).then(denial) | END } else { SUBJECT },
                )
            })
            .collect()
    };
    let plain = |subject: &Item| vec![subject.with(subject.sense.clone(), IF)];
    match words {
        [subject, who]
            if is_subject(subject)
                && who.player().is_some()
                && !who.has(NOT | OBJECT | SINCE | TO | OF | QUOTE)
                && who.player() != Some(&Who::Opponent)
                && clause.lead.is_empty()
                && !clause.has_word(&[Exist, Play, Start, Have, Choose, Work])
                && (clause.has_word(&[Answer, Colon, Arrow]) || subject.has(IF | TOPIC)) =>
        {
            let verdict = verdict
                .map(asserted)
                .or_else(|| clause.has_word(&[Answer]).then(|| who.with(Sense::Word(Win), END)))?;
            Some((vec![subject.clone(), who.with(who.sense.clone(), SUBJECT)], vec![verdict]))
        }
        [subject, value]
            if (subject.has(TOPIC) || subject.has(OBJECT) && clause.has_word(&[Work]))
                && value.number().is_some()
                && subject.numbers().is_some() =>
        {
            let measure = predicate.iter().find(|item| item.is(&[NimSum, Grundy, Binary]))?;
            Some((
                vec![
                    subject.with(subject.sense.clone(), OF),
                    Item { span: subject.span.clone(), ..measure.with(measure.sense.clone(), TOPIC) },
                    value.clone(),
                ],
                Vec::new(),
            ))
        }
        _ if verdict.is_none() => None,
        // 넘기면 이기는 모양은 다음과 같다.
        [subject]
            if subject.numbers().is_some()
                && is_listed
                && clause.is_understood()
                && predicate.iter().any(|item| item.is_move() || item.is(&[Face])) =>
        {
            let as_told = |item: &Item| {
                item.with(item.sense.clone(), if item.is_fate() { item.marks.among(NOT) | END } else { item.marks })
            };
            Some((vec![subject.with(subject.sense.clone(), OBJECT)], predicate.iter().map(as_told).collect()))
        }
        _ if predicate.iter().any(|item| item.is_move() || item.is(&[Face])) => None,
        [subject, denial] if is_subject(subject) && denial.is(&[Never]) => Some((plain(subject), told(NOT))),
        [subject]
            if subject.marks == IS | END | NOT
                && subject.numbers().is_some_and(|numbers| numbers.is_position)
                && clause.lead.is_empty()
                && verdict.is_some_and(|verdict| verdict.has(KIND)) =>
        {
            Some((plain(subject), told(NOT)))
        }
        // 13개도요, 13개일 때도 같습니다.
        [subject, rest @ ..]
            if subject.may_be_position()
                && subject.has(TOO)
                && !subject.has(NOT | AT | INTO)
                && clause.lead.is_empty()
                && clause.items.iter().filter(|item| !item.is(&[Stop, Comma])).count() == words.len()
                && rest.iter().all(|same| same.is(&[Same]) && same.marks == END) =>
        {
            Some((plain(subject), told(NONE)))
        }
        [subject]
            if is_subject(subject)
                && clause.has_word(&[Likewise])
                && !clause.ending().has(NOT)
                && clause.lead.is_empty() =>
        {
            Some((plain(subject), told(NONE)))
        }
        [subject]
            if subject.numbers().is_some()
                && is_listed
                && clause.is_understood()
                && verdict.is_some_and(|verdict| verdict.has(TOPIC | SUBJECT | KIND)) =>
        {
            Some((plain(subject), told(NONE)))
        }
        _ => None,
    }
}

/// What a later clause may take over from this one.
pub fn predicate(clause: &Clause) -> Vec<Item> {
    let words: Vec<_> = clause.significant().collect();
    let is_lead_in = clause.numbers().all(|count| count.numbers().is_some_and(|count| count.is_spelt))
        && (clause.has_word(&[Following]) || words.iter().any(|word| word.has(KIND) && !word.has(IS)));
    let is_simple = words.iter().filter(|word| word.player().is_some() && !word.has(TO)).count() <= 1
        && !words.iter().any(|word| {
            (word.is_unknown() && !is_lead_in)
                || word.is_move() && (!word.is(&[Leave, Pass, Call, Reach]) || clause.numbers().next().is_some())
        });
    let words = words.into_iter().filter(|word| !word.has(SUFFICES) && !word.is(&[Reach]));
    words
        .filter(|word| {
            is_simple
                && (word.is_fate()
                    || word.player().is_some()
                    || word.is_measure()
                    || word.is_move()
                    || word.is(&[Face]))
        })
        .cloned()
        .collect()
}
