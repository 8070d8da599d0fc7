//! The words that pick one heap of a position.

use super::cursor::Cursor;
use super::numerals::is_bare;
use super::piles::NOUNS;
use crate::reading::item::{Item, Sense};
use crate::reading::statement::Source;
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

/// 셋째 더미, 큰 쪽, 한가운데, 양쪽.
pub fn source(cursor: &mut Cursor) -> Option<Sense> {
    let first = cursor.take(|_| true)?;
    let source = match (&first.sense, first.word()) {
        (Sense::Ordinal(number), _) if cursor.sees(&[Heap]) => Source::Nth(*number),
        (_, Some(Early)) if cursor.sees(&[Heap]) => Source::Nth(1),
        (_, Some(Late)) if cursor.sees(&[Heap]) => Source::Nth(2),
        (_, Some(Opening)) if cursor.sees(&[Heap]) && !first.has(AT | TOPIC) && !cursor.peek()?.has(SUBJECT | OF) => {
            Source::Nth(1)
        }
        (_, Some(Last)) if cursor.sees(&[Heap]) => Source::Last,
        (_, Some(Every))
            if cursor.peek().is_some_and(|noun| noun.is(&[Heap]) && noun.has(LEADS | FROM))
                && cursor.rest().get(1).is_none_or(|next| !next.is(&[Have, Exist, Is]))
                && (cursor.peek()?.has(FROM) || cursor.follows(|last| last.is(&[Preposition]))) =>
        {
            Source::Both
        }
        (_, Some(Left)) if cursor.sees(&[Heap]) => Source::Nth(1),
        (_, Some(Right)) if cursor.sees(&[Heap]) => Source::Last,
        (Sense::Ordinal(number), _) if cursor.sees(&[Thing]) => Source::Along(*number),
        (_, Some(Left | Right | Edge)) => match cursor
            .skip(&[Edge, Following])
            .take_as(|item| if let Sense::Ordinal(number) = item.sense { Some(number) } else { None })
        {
            Some(number) if cursor.sees(&[Thing]) => Source::Along(number),
            Some(_) => return None,
            None => Source::Edge,
        },
        (_, Some(TopRow)) => Source::Nth(1),
        (_, Some(BottomRow)) => Source::Last,
        (_, Some(Largest | Smallest)) if cursor.sees(&[Position]) => {
            return Some(Sense::Word(Position)).filter(|_| cursor.word(&[Position]).is_some());
        }
        (_, Some(Largest | Smallest)) if cursor.follows(|last| last.has(THAN)) => return None,
        (_, Some(Largest)) => Source::Largest,
        (_, Some(Smallest)) => Source::Smallest,
        // 방법 가운데: among them.
        (_, Some(Middle))
            if cursor.follows(|last| {
                is_bare(last) && (last.is(NOUNS) || last.is(&[Method]) || last.is_fate() || last.numbers().is_some())
            }) && !cursor.sees(&[Heap, Thing])
                && !cursor.rest().iter().take(2).any(Item::is_move) =>
        {
            return Some(Sense::Word(Value));
        }
        (_, Some(Middle)) => Source::Middle,
        (_, Some(Both)) if first.has(FROM | OBJECT) || (cursor.sees(&[Heap]) && !cursor.peek()?.has(OF | SUBJECT)) => {
            Source::Both
        }
        _ => return None,
    };
    cursor.word(&[Heap, Person, Number]);
    Some(Sense::Source(source))
}
