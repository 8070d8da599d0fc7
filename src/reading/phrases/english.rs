//! Gives English phrases the marks and the order that Korean ones have, so that one grammar reads both.

use crate::reading::item::{Item, Sense};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

pub fn in_korean_order(items: Vec<Item>) -> Vec<Item> {
    verbs_last(without_prepositions(items))
}

fn is_operand(item: &Item) -> bool {
    matches!(item.sense, Sense::Numbers(_) | Sense::Condition(_) | Sense::Source(_)) || item.is(&[All])
}

fn without_prepositions(words: Vec<Item>) -> Vec<Item> {
    if !words.iter().any(|word| word.is(&[Preposition]) || word.has(LEADS)) {
        return words;
    }
    let (mut items, mut waiting) = (Vec::with_capacity(words.len()), NONE);
    for mut item in words {
        if item.is(&[Preposition]) {
            waiting |= item.marks.without(UNTIL | LINE);
            continue;
        }
        // "is losing", "sure of winning": with no noun to describe, it is the predicate.
        if item.is_fate() && item.has(LEADS) {
            let is_predicate = items
                .iter()
                .rfind(|last: &&Item| !last.is(&[All, Both]))
                .is_some_and(|last| last.is(&[Is]) && !last.has(PAST));
            item.marks = item.marks.without(LEADS | WHO | if is_predicate { PAST } else { NONE });
        }
        let is_verb = item.is_move() || item.is_fate() || item.is(&[Face]) || matches!(item.sense, Sense::Seat(..));
        let taken = match &mut item.sense {
            Sense::Condition(condition) => {
                condition.is_denied ^= waiting.has(NOT);
                std::mem::take(&mut waiting).without(NOT)
            }
            Sense::Numbers(_) | Sense::Source(_) => std::mem::take(&mut waiting),
            // "by taking", "to take".
            _ if is_verb => std::mem::take(&mut waiting).without(INTO | FROM | TO),
            Sense::Player(_) => {
                let own = waiting.among(INTO | TO);
                waiting = waiting.without(own | FROM);
                if own == NONE { NONE } else { TO }
            }
            // What is not known may be the whole of a condition.
            Sense::Unknown(_) => waiting.among(IF | FROM),
            _ => {
                if item.is(&[Comma, But, Colon]) {
                    waiting = NONE;
                }
                NONE
            }
        };
        item.marks |= taken;
        items.push(item);
    }
    items
}

/// An English verb has no ending, and its operands follow it.
fn verbs_last(mut items: Vec<Item>) -> Vec<Item> {
    let mut at = 0;
    while at < items.len() {
        let is_english = (items[at].is_move() || items[at].is(&[Face, Add, Multiply])) && items[at].has(LEADS);
        let goes_with = |item: &&Item| {
            is_operand(item)
                || item.is(&[Thing, Heap, Number])
                || (item.player().is_some() && items[at].is(&[Leave, Pass]) && !item.has(SUBJECT))
        };
        let mut count = if is_english { items[at + 1..].iter().take(5).take_while(goes_with).count() } else { 0 };
        // In "leave 4 you win" the player is the next verb's.
        count -= usize::from(count > 1 && items[at + count].player().is_some() && !items[at + count].has(TO));
        let mut has_object = false;
        for operand in &mut items[at + 1..=at + count] {
            // "two pins of a row of 8".
            if has_object && operand.numbers().is_some_and(|numbers| numbers.speaks_of_heaps) && !operand.has(INTO) {
                operand.marks |= FROM;
            }
            has_object |= operand.numbers().is_some();
            let is_player = operand.player().is_some();
            if is_player || !operand.has(FROM | INTO | IF) {
                operand.marks |= if is_player { TO } else { OBJECT };
            }
        }
        items[at..=at + count].rotate_left(1);
        at += count + 1;
    }
    items
}
