//! What a number or a position may be said to be: a multiple, of some remainder, even, at least so large, all alike.

use super::cursor::{Cursor, require};
use super::numerals::is_bare;
use crate::reading::item::{Item, Sense};
use crate::reading::statement::{Condition, Quantity, Test};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

/// With a larger modulus, a range of remainders is not spelt out.
const MOST_REMAINDERS: u64 = 1_000;

pub fn condition(cursor: &mut Cursor) -> Option<Sense> {
    if let Some(measured) = cursor.attempt(measured) {
        return Some(Sense::Condition(measured));
    }
    let test = cursor.attempt(residues).or_else(|| cursor.attempt(bound)).or_else(|| cursor.attempt(likeness))?;
    let of = if test == Test::Alike { Quantity::EachHeap } else { Quantity::Count };
    // 4의 배수인 수, 짝수 개.
    let is_of_heaps = cursor.follows(|last| last.is(&[Heap]) && last.has(SUBJECT)) && cursor.sees(&[Counter]);
    if !cursor.last().has(END | NEXT | SO | IF | TOPIC | SUBJECT | OBJECT) {
        cursor.word(&[Counter, Number, Size, Count]);
    }
    Some(Sense::Condition(Condition::new(if is_of_heaps { Quantity::Heaps } else { of }, test)))
}

/// 님 합이 0이면, 님 합을 0으로 만들면.
fn measured(cursor: &mut Cursor) -> Option<Condition> {
    let opens = |item: &Item| {
        item.is(&[Iff]) || (item.is(&[Preposition]) && item.has(IF | FROM)) || item.is(&[Leave, Position])
    };
    let is_english = cursor.before.iter().rev().take(2).any(opens);
    let of = if cursor.word(&[NimSum, Grundy])?.is(&[NimSum]) { Quantity::NimSum } else { Quantity::Grundy };
    require(!cursor.last().has(IF))?;
    let sign = cursor.skip(&[Value, Work, Is]).word(&[Equal, Unequal, Same]);
    let value = cursor.take(|item| item.number().is_some())?;
    let is_made = value.has(FOR) || (value.has(OBJECT | INTO) && cursor.sees(&[Leave, Pass, Face]));
    let is_supposed = is_english && is_bare(value) && !cursor.sees(&[Is, Thing, Equal]);
    require(!value.numbers()?.is_counted() && (value.has(IF | WHO | MUST) || is_made || is_supposed))?;
    require(!cursor.sees(&[Heap]))?;
    let is_denied = sign.is_some_and(|sign| sign.is(&[Unequal]));
    Some(Condition { of, test: Test::Among(vec![value.number()?]), is_denied })
}

/// One or more, of one modulus.
fn residues(cursor: &mut Cursor) -> Option<Test> {
    let (modulus, mut remainders) = residue(cursor)?;
    let another = |cursor: &mut Cursor| {
        let is_joined = cursor.last().has(OR | AND) | cursor.word(&[Or, Comma]).is_some();
        cursor.letter();
        residue(cursor).filter(|(other, _)| *other == modulus && is_joined)
    };
    while let Some((_, more)) = cursor.attempt(another) {
        remainders.extend(more);
    }
    (modulus > 0).then_some(Test::Residue { modulus, remainders })
}

fn residue(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    let forms =
        [multiple, divides, divided, divided_in_english, linear, in_signs, congruence, congruence_in_words, last_digit];
    forms
        .into_iter()
        .find_map(|form| cursor.attempt(form))
        .or_else(|| Some((2, vec![cursor.word(&[Odd, Even])?.is(&[Odd]).into()])))
}

fn shifted(modulus: u64, offset: u64, is_more: bool) -> Option<(u64, Vec<u64>)> {
    let offset = offset.checked_rem(modulus)?;
    Some((modulus, vec![if is_more { offset } else { (modulus - offset) % modulus }]))
}

/// 4의 배수보다 1 큰, 4로 나누어떨어지는, "one more than a multiple of 4".
fn multiple(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    let offset = |cursor: &mut Cursor| {
        Some((
            cursor.number()?,
            cursor.word(&[More, Less, Largest, Smallest, Add, Subtract])?.is(&[More, Largest, Add]),
        ))
    };
    let before = cursor.attempt(|cursor| {
        offset(cursor).filter(|_| cursor.marked(&[Preposition], THAN).is_some() || cursor.sees(&[Multiple]))
    });
    let modulus = match cursor.word(&[Multiple, Divisible]) {
        Some(_) => cursor.skip(&[Preposition]).number()?,
        None => cursor.number().filter(|_| cursor.word(&[Multiple, Divisible]).is_some())?,
    };
    let after = cursor.attempt(|cursor| match cursor.word(&[Plus, Minus]) {
        Some(sign) => Some((cursor.number()?, sign.is(&[Plus]))),
        None => require(cursor.last().has(THAN | AT | FROM)).and_then(|()| offset(cursor)),
    });
    let (offset, is_more) = before.or(after).unwrap_or((0, true));
    shifted(modulus, offset, is_more)
}

/// 일의 자리가 0이나 5이면.
fn last_digit(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    cursor.take(|digit| digit.marks.has_all(UNITS | SUBJECT))?;
    let digits = cursor.numbers()?.values().filter(|digits| digits.iter().all(|&digit| digit < 10))?;
    // 0, 2, 5 중 하나이면.
    cursor.attempt(|cursor| cursor.take(|one| one.number() == Some(1) && one.has(IF)));
    cursor.last().has(IF | WHO).then_some((10, digits))
}

/// `3 ∣ n`.
fn divides(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    let modulus = cursor.number()?;
    cursor.word(&[Divides]).and_then(|_| cursor.letter()).map(|_| (modulus, vec![0]))
}

/// The remainders that words allow: 1 또는 3, 3 이하.
fn remainders(cursor: &mut Cursor, modulus: u64) -> Option<Vec<u64>> {
    match cursor.attempt(bound) {
        Some(Test::AtLeast(least)) if modulus <= MOST_REMAINDERS => Some((least..modulus).collect()),
        Some(Test::AtMost(most)) if modulus <= MOST_REMAINDERS => {
            Some((0..modulus.min(most.saturating_add(1))).collect())
        }
        Some(_) => None,
        None => cursor.numbers()?.values(),
    }
}

/// 4로 나눈 나머지가 1, 4로 나누어 1이 남는.
fn divided(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    let modulus = cursor.number_marked(INTO | EACH)?;
    cursor.word(&[Split])?;
    if cursor.attempt(|cursor| cursor.skip(&[Remain, Remainder, Thing, Lack]).word(&[Divisible])).is_some() {
        return Some((modulus, vec![0]));
    }
    let names_remainder = cursor.word(&[Remainder]).is_some();
    // 나머지가 생기면.
    if names_remainder && (cursor.last().has(BECOMES) || cursor.word(&[Exist, Remain]).is_some()) {
        cursor.added = NOT;
        return Some((modulus, vec![0]));
    }
    if names_remainder && cursor.word(&[Lack]).is_some() {
        return Some((modulus, vec![0]));
    }
    // 둘이 is also two people.
    let remainders =
        cursor.word(&[Both]).map(|_| vec![2]).or_else(|| remainders(cursor.skip(&[Colon, Thing]), modulus))?;
    require((cursor.word(&[Remain]).is_some() || names_remainder) && !cursor.sees(&[Quotient]))?;
    Some((modulus, remainders))
}

/// "a remainder of 1 when divided by 4".
fn divided_in_english(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    cursor.word(&[Leave, Have, Become]);
    cursor.word(&[Remainder])?;
    let remainders = cursor.numbers()?.values()?;
    cursor.skip(&[Preposition]).word(&[Split, Mod])?;
    Some((cursor.skip(&[Preposition]).number()?, remainders))
}

/// 4k + 3.
fn linear(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    let factor = cursor.take(|item| item.number().is_some() && is_bare(item))?;
    cursor.take(|item| {
        matches!(item.sense, Sense::Letter('k' | 'm' | 'n' | 'q' | 't')) && item.span.start == factor.span.end
    })?;
    let offset = cursor.attempt(|cursor| Some((cursor.word(&[Plus, Minus])?.is(&[Plus]), cursor.number()?)));
    let (is_more, offset) = offset.unwrap_or((true, 0));
    cursor.added |= VARIABLE;
    shifted(factor.number()?, offset, is_more)
}

/// The `% 3 == 0` of `N % 3 == 0`, and "1 mod 4".
fn in_signs(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    if let Some(remainders) =
        cursor.attempt(|cursor| cursor.numbers()?.values().filter(|_| cursor.follows(|last| last.is(&[Is]))))
    {
        cursor.word(&[Mod])?;
        return Some((cursor.number()?, remainders));
    }
    cursor.word(&[Mod])?;
    let modulus = cursor.number()?;
    if !cursor.last().has(SUBJECT | TOPIC) && cursor.skip(&[Value]).word(&[Equal, Unequal, Is, Member])?.is(&[Unequal])
    {
        cursor.added = NOT;
    }
    Some((modulus, remainders(cursor, modulus)?))
}

/// The `≡ 0 또는 n ≡ 2 (mod 7)` of a congruence.
fn congruence(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    let side = |cursor: &mut Cursor| {
        cursor.word(&[Congruent])?;
        cursor.skip(&[Preposition]).numbers()?.values()
    };
    let mut remainders = side(cursor)?;
    while let Some(more) = cursor.attempt(|cursor| cursor.skip(&[Or, Comma]).letter().and_then(|_| side(cursor))) {
        remainders.extend(more);
    }
    cursor.skip(&[Comma]).word(&[Mod])?;
    let modulus = cursor.number().filter(|modulus| *modulus > 0)?;
    cursor.take(|item| item.is(&[Comma]) && item.marks != NONE);
    Some((modulus, remainders.into_iter().map(|remainder| remainder % modulus).collect()))
}

/// 법 5에 대하여 3과 합동.
fn congruence_in_words(cursor: &mut Cursor) -> Option<(u64, Vec<u64>)> {
    let leading = cursor.number_marked(AND);
    cursor.word(&[Mod])?;
    let modulus = cursor.number()?;
    let remainder = leading.or_else(|| cursor.number_marked(AND))?.checked_rem(modulus)?;
    cursor.word(&[Congruent, Same]).map(|_| (modulus, vec![remainder]))
}

/// 3개 이상, 20보다 작은, n ≥ 3, "at least 3".
fn bound(cursor: &mut Cursor) -> Option<Test> {
    let (value, word) = match cursor.word(&[NotBelow, NotAbove, Above, Below]) {
        Some(sign) if sign.has(IS) => return None,
        Some(sign) => (cursor.number()?, sign.word()?),
        None => {
            let value = cursor.number()?;
            let is_compared = cursor.last().has(THAN);
            let word = cursor.word(&[AtLeast, AtMost, More, Less, Largest, Smallest, NotAbove, Below])?;
            require(is_compared || (!word.is(&[Largest, Smallest]) && (word.has(IS) || !word.has(WHO))))?;
            match word.word()? {
                NotAbove | Below if cursor.peek().is_none_or(|next| !matches!(next.sense, Sense::Letter(_))) => {
                    return None;
                }
                NotAbove => (value, NotBelow),
                Below => (value, Above),
                word => (value, word),
            }
        }
    };
    Some(match word {
        NotBelow | AtLeast => Test::AtLeast(value),
        NotAbove | AtMost => Test::AtMost(value),
        Above | More | Largest => Test::AtLeast(value.checked_add(1)?),
        _ => Test::AtMost(value.checked_sub(1)?),
    })
}

fn likeness(cursor: &mut Cursor) -> Option<Test> {
    let word = cursor.word(&[Fibonacci, AnySize, Same, Differ])?;
    if word.is(&[Same, Differ]) {
        // Not 4와 같다, nor 같은 개수를 가져가다.
        let is_of_others = |last: &Item| last.has(AND | THAN) || last.is(&[Following, This]);
        let is_amount = cursor.rest().iter().skip(1).take(2).any(|item| item.is(&[Take])) && word.has(WHO);
        let is_of_heaps =
            cursor.before.iter().rev().take(4).any(|noun| noun.is(&[Heap, Both, Size, Count, Number, Thing]))
                && !(word.has(WHO) && cursor.sees(&[Number, Move, Method]))
                || cursor.sees(&[Size, Count])
                || cursor.rest().iter().take(2).any(|noun| noun.is(&[Heap]));
        let is_of_values = cursor.before.iter().rev().take(2).any(Item::is_measure);
        let is_second = word.has(IF)
            && cursor
                .before
                .iter()
                .any(|earlier| earlier.condition().is_some_and(|earlier| earlier.test == Test::Alike));
        require(
            ((is_of_heaps && !is_of_values) || is_second)
                && !cursor.follows(is_of_others)
                && !is_amount
                && cursor.peek().is_none_or(|next| !next.is(&[Preposition]) || !next.has(INTO)),
        )?;
        cursor.added = if word.is(&[Differ]) { NOT } else { NONE };
    }
    Some(match word.word()? {
        Fibonacci => Test::Fibonacci,
        AnySize => Test::AtLeast(1),
        _ => Test::Alike,
    })
}

/// `(n, n)`, `(1, 2k, 2k + 1)`.
pub fn pattern(cursor: &mut Cursor) -> Option<Sense> {
    cursor.word(&[Open])?;
    let (mut heaps, mut variable) = (Vec::new(), None);
    while heaps.is_empty() || cursor.word(&[Comma]).is_some() {
        let factor = cursor.number();
        heaps.push(match cursor.letter() {
            Some(letter) => {
                require(*variable.get_or_insert(letter) == letter)?;
                [
                    factor.unwrap_or(1),
                    cursor.attempt(|cursor| cursor.word(&[Plus]).and_then(|_| cursor.number())).unwrap_or(0),
                ]
            }
            None => [0, factor?],
        });
    }
    cursor.word(&[Close])?;
    require(heaps.len() > 1 && variable.is_some())?;
    Some(Sense::Condition(Condition::new(Quantity::EachHeap, Test::Pattern(heaps))))
}

/// Says what each condition is of, from the nouns before it, and gives it its word's denial.
pub fn with_quantities(mut items: Vec<Item>) -> Vec<Item> {
    for at in 0..items.len() {
        if items[at].condition().is_none() {
            continue;
        }
        let is_noun = |item: &&Item| item.is(&[Heap, Thing, Size, Count, Number, Every, All, Total, Sum, Is, Both]);
        let nouns: Vec<_> = items[..at].iter().rev().take(6).take_while(is_noun).filter_map(Item::word).collect();
        let has = |word| nouns.contains(&word);
        // "any pile that is odd" is one pile.
        let is_any = items[..at].iter().rev().take(3).any(|noun| noun.is(&[Heap]) && noun.has(LEADS)) && !has(All);
        let is_alike = |item: &Item| item.condition().is_some_and(|other| other.test == Test::Alike);
        let is_of_each = items[at].has(EACH) || items[at.saturating_sub(1)..].iter().take(3).any(is_alike);
        let item = &mut items[at];
        let Sense::Condition(condition) = &mut item.sense else { continue };
        condition.is_denied ^= item.marks.has(NOT);
        item.marks = item.marks.without(NOT);
        if condition.of == Quantity::Count {
            condition.of = match () {
                _ if has(Total) || has(Sum) => Quantity::Total,
                _ if has(Both)
                    || (is_of_each && condition.is_bound())
                    || (has(Heap) && (has(Every) || has(All)) && !is_any) =>
                {
                    Quantity::EachHeap
                }
                _ if has(Heap) && (has(Number) || has(Count)) && !has(Thing) => Quantity::Heaps,
                _ => Quantity::Count,
            };
        }
    }
    items
}
