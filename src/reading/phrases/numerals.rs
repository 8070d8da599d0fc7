//! One number with its counter, a tuple, and a calculation in signs.

use super::cursor::{Cursor, require};
use crate::reading::item::{Entry, Item, Joint, Numbers, Sense, Worked};
use crate::reading::statement::Calculation;
use crate::reading::vocabulary::Word::{self, *};
use crate::reading::vocabulary::marks::*;
use crate::words::Told;

const OPERATORS: &[Word] = &[Plus, Minus, Times, Over, Xor, Caret, NimSum];

pub fn is_bare(item: &Item) -> bool {
    item.marks.without(LINE | CITED | NOT | LIKE) == NONE
}

/// 예제 2, and the (1) or 1) that numbers a line.
pub fn label(cursor: &mut Cursor) -> Option<Sense> {
    let is_first = cursor.before.is_empty() || cursor.peek()?.has(LINE);
    // 토론 1: ….
    let is_title = matches!(cursor.rest(), [noun, number, colon, ..] if is_first && noun.is_unknown() && number.number().is_some() && is_bare(number) && colon.is(&[Colon]));
    if cursor.take(|item| (item.is(&[Numbered]) || is_title) && is_bare(item)).is_some() {
        let number = |cursor: &mut Cursor| {
            let is_number = |item: &Item| matches!(&item.sense, Sense::Unknown(stem) if stem.starts_with(|first: char| first.is_ascii_digit()));
            // 식 (3), (5).
            let bracketed = |cursor: &mut Cursor| {
                cursor
                    .skip(&[Comma])
                    .word(&[Open])
                    .and_then(|_| cursor.number())
                    .and_then(|_| cursor.word(&[Close]))
                    .map(drop)
            };
            if std::iter::from_fn(|| cursor.attempt(bracketed)).count() > 0 {
                return Some(());
            }
            cursor.take(|item| item.number().is_some() || is_number(item))?;
            let more = |cursor: &mut Cursor| {
                require(cursor.last().has(AND) | cursor.word(&[Comma, And]).is_some())?;
                cursor.number().filter(|_| !cursor.sees(&[Counter, Heap, Thing]))
            };
            while cursor.attempt(more).is_some() {}
            Some(())
        };
        cursor.attempt(number);
        cursor.word(&[Nth]);
    } else {
        require(is_first)?;
        cursor.word(&[Open]);
        cursor.take(|item| item.number().is_some_and(|number| number < 20) && is_bare(item))?;
        cursor.take(|item| item.is(&[Close]) && is_bare(item))?;
        require(!cursor.sees(&[Arrow, Colon]))?;
    }
    Some(Sense::Word(Filler))
}

/// 세 개, 100만 개, 두 가지, 두 번째.
pub fn counted(cursor: &mut Cursor) -> Option<Sense> {
    // The 만 of 100만 개 has been taken for a particle.
    if let Some(large) = cursor.attempt(ten_thousands) {
        return Some(large);
    }
    let first = cursor.take(is_bare)?;
    let mut value = if let Sense::Determiner(value) = first.sense { value } else { first.number()? };
    if cursor.word(&[TenThousand]).is_some() {
        value = value.checked_mul(10_000)?;
    }
    let is_spelt = first.numbers().is_none_or(|numbers| numbers.is_spelt);
    let mut numbers = Numbers { is_spelt, ..Numbers::of(Told::Bare(value), &first.span) };
    match cursor.word(&[Counter, Ways, Nth, Digit, Cell]).and_then(Item::word) {
        Some(Cell) => numbers.are_cells = true,
        Some(Digit) => return Some(Sense::Word(Filler)),
        Some(Counter) => numbers.entries[0].told = Told::Stones(value),
        Some(Ways) => numbers.are_ways = true,
        // 한 번씩 says how often.
        Some(_) if cursor.last().has(EACH | ONLY) => return Some(Sense::Word(PerMove)),
        Some(_) if cursor.word(&[Numbered]).is_some() => return Some(Sense::Word(Filler)),
        Some(_) if is_spelt || cursor.sees(&[Heap, Person]) => return Some(Sense::Ordinal(value)),
        _ => require(cursor.last().is(&[TenThousand]))?,
    }
    Some(Sense::Numbers(numbers))
}

fn ten_thousands(cursor: &mut Cursor) -> Option<Sense> {
    let first = cursor.take(|item| item.has(MYRIAD) && item.numbers().is_some_and(|numbers| !numbers.is_spelt))?;
    let (count, is_counted) = (first.number()?, cursor.word(&[Counter]).is_some());
    require(is_counted || (count.is_multiple_of(10) && count > 0 && first.has(OBJECT | SUBJECT | TOPIC | IS)))?;
    let value = count.checked_mul(10_000)?;
    Some(Sense::Numbers(Numbers::of(if is_counted { Told::Stones(value) } else { Told::Bare(value) }, &first.span)))
}

/// 한, 두, 세 with nothing to count, and a counter with no number.
pub fn stray_determiner(cursor: &mut Cursor) -> Option<Sense> {
    if cursor
        .attempt(|cursor| {
            cursor.take(|item| matches!(item.sense, Sense::Ordinal(_))).and_then(|_| cursor.word(&[Numbered]))
        })
        .is_some()
    {
        return Some(Sense::Word(Filler));
    }
    if cursor.take(|item| item.is(&[Numbered]) || (item.is(&[Ways]) && item.ends_clause())).is_some() {
        return Some(Sense::Word(if cursor.last().is(&[Ways]) { Have } else { Filler }));
    }
    if !cursor.follows(|last| last.numbers().is_some()) && cursor.word(&[Unit]).is_some() {
        return Some(Sense::Unknown(String::new()));
    }
    let value = cursor.take_as(|item| if let Sense::Determiner(value) = item.sense { Some(value) } else { None })?;
    require(!cursor.sees(&[Heap, Fold]))?;
    Some(match cursor.word(&[Unit, Position, Number, Value, Thing]) {
        Some(noun) if noun.is(&[Unit]) => Sense::Unknown(String::new()),
        Some(noun) if noun.is(&[Thing]) => Sense::Numbers(Numbers::of(Told::Stones(value), &noun.span)),
        Some(_) => Sense::Word(Filler),
        None if value == 1 => {
            cursor.added = WHO | PAST;
            Sense::Word(Play)
        }
        None => Sense::Word(Filler),
    })
}

/// 1, 2, 3번 더미 names several heaps, and gives no sizes.
pub fn ordinals(cursor: &mut Cursor) -> Option<Sense> {
    let listed = |cursor: &mut Cursor| {
        let number = cursor
            .take(|item| is_bare(item) && item.numbers().is_some_and(|one| !one.is_counted() && !one.is_spelt))?
            .number()?;
        cursor.word(&[Comma]).map(|_| number)
    };
    let before = std::iter::from_fn(|| cursor.attempt(listed)).last()?;
    cursor.take(|item| matches!(item.sense, Sense::Ordinal(last) if last > before))?;
    Some(Sense::Unknown(String::new()))
}

/// `(3, 4, 5)`, in any brackets.
pub fn tuple(cursor: &mut Cursor) -> Option<Sense> {
    let open = cursor.word(&[Open])?;
    let first = cursor.take(|item| item.number().is_some())?;
    let mut values = vec![first.number()?];
    while let Some(next) = cursor.attempt(|cursor| cursor.skip(&[Comma]).number()) {
        values.push(next);
    }
    // {0, 3, 7, …} is a list.
    if values.len() > 2
        && cursor
            .attempt(|cursor| cursor.skip(&[Comma]).word(&[Ellipsis]).and_then(|_| cursor.word(&[Close])))
            .is_some()
    {
        let entries = values.iter().map(|&value| Entry {
            told: Told::Bare(value),
            bits: None,
            span: open.span.start..cursor.last().span.end,
        });
        return Some(Sense::Numbers(Numbers {
            entries: entries.collect(),
            is_open: true,
            trails_off: true,
            ..Numbers::default()
        }));
    }
    let span = open.span.start..cursor.word(&[Close])?.span.end;
    if cursor.follows(|last| last.is(&[Member]) || (last.is(&[Value]) && last.has(TOPIC) && values.len() > 3)) {
        let entries = values.iter().map(|&value| Entry { told: Told::Bare(value), bits: None, span: span.clone() });
        return Some(Sense::Numbers(Numbers { entries: entries.collect(), joint: Joint::Or, ..Numbers::default() }));
    }
    let is_argument =
        |last: &Item| last.is_measure() || last.is(&[Caret, Mod]) || matches!(last.sense, Sense::Letter(_));
    let told = match values[..] {
        // 열두 개(12개) says one number twice.
        [only] if cursor.follows(|last| last.number() == Some(only)) => return Some(Sense::Word(Filler)),
        [1800..2100] if cursor.follows(Item::is_unknown) => return Some(Sense::Word(Filler)),
        [_] => first.numbers()?.entries[0].told.clone(),
        _ => Told::Written(values),
    };
    let is_position = !cursor.follows(is_argument);
    Some(Sense::Numbers(Numbers { entries: vec![Entry { told, bits: None, span }], is_position, ..Numbers::default() }))
}

/// 빠져 있는 가장 작은 수.
pub fn least_missing(cursor: &mut Cursor) -> Option<Sense> {
    cursor.take(|item| item.is(&[Missing]) || (item.is(&[Lack]) && item.has(WHO)))?;
    cursor.skip(&[Filler, Number, Value]).word(&[Smallest, Less, NotBelow])?;
    cursor.skip(&[Filler]).word(&[Number, Value]);
    Some(Sense::Word(Mex))
}

/// The empty set after mex.
pub fn set(cursor: &mut Cursor) -> Option<Sense> {
    require(cursor.follows(|last| last.is(&[Mex])))?;
    let open = cursor.word(&[Open])?;
    cursor.word(&[Close])?;
    Some(Sense::Numbers(Numbers::of(Told::Written(Vec::new()), &open.span)))
}

/// `a = 14, b = 23`.
pub fn coordinates(cursor: &mut Cursor) -> Option<Sense> {
    let start = cursor.peek()?.span.start;
    let names = ["abcd", "xyz"]
        .into_iter()
        .find(|names| cursor.peek().is_some_and(|first| first.sense == Sense::Letter(names.as_bytes()[0].into())))?;
    let value = |cursor: &mut Cursor, name| {
        cursor.skip(&[Comma, And]).letter().filter(|letter| *letter == name)?;
        cursor.word(&[Equal]).and_then(|_| cursor.number())
    };
    let values: Vec<_> = names.chars().map_while(|name| cursor.attempt(|cursor| value(cursor, name))).collect();
    require(values.len() > 1)?;
    Some(Sense::Numbers(Numbers {
        is_position: true,
        ..Numbers::of(Told::Written(values), &(start..cursor.last().span.end))
    }))
}

/// `(a, b) = (10, 14)`.
pub fn named_tuple(cursor: &mut Cursor) -> Option<Sense> {
    cursor.word(&[Open])?;
    let names = std::iter::from_fn(|| cursor.attempt(|cursor| cursor.skip(&[Comma]).letter())).count();
    cursor.word(&[Close]).and_then(|_| cursor.word(&[Equal]))?;
    cursor.numbers().filter(|tuple| names > 1 && tuple.flat().len() == names).cloned().map(Sense::Numbers)
}

/// `n = 7`, `a = [4, 1, 7]`, `n ∈ {2, 5}`.
pub fn assigned(cursor: &mut Cursor) -> Option<Sense> {
    let letter = cursor.letter()?;
    cursor.word(&[Equal, Member])?;
    let numbers = cursor.numbers().filter(|numbers| "nNxi".contains(letter) || numbers.single().is_none())?;
    let goes_on = is_bare(cursor.last())
        && cursor.peek().is_some_and(|next| {
            next.is(OPERATORS) && !next.is(&[Minus])
                || next.is(&[Mod])
                || next.is_variable() && next.span.start == cursor.last().span.end
        });
    require(!goes_on && !cursor.follows(|last| last.is(OPERATORS) && !last.is(&[Minus]) || last.is(&[Mod])))?;
    Some(Sense::Numbers(Numbers { is_position: true, ..numbers.clone() }))
}

/// 가로 5칸, 세로 3칸.
pub fn bar(cursor: &mut Cursor) -> Option<Sense> {
    let first = cursor.word(&[Across, Down])?;
    let one = cursor.skip(&[Size]).number();
    cursor.skip(&[Heap, Comma, Times]).word(&[Across, Down])?;
    let other = cursor.skip(&[Size, All, Respectively]).number()?;
    cursor.word(&[Heap]);
    let (one, span) = (one.unwrap_or(other), first.span.start..cursor.last().span.end);
    let bar = if first.is(&[Down]) { Told::Bar(one, other) } else { Told::Bar(other, one) };
    Some(Sense::Numbers(Numbers { is_position: true, ..Numbers::of(bar, &span) }))
}

/// A power of ten or two that stands alone.
pub fn power(cursor: &mut Cursor) -> Option<Sense> {
    let base = cursor.take(|item| matches!(item.number(), Some(2 | 10)))?;
    cursor.word(&[Caret])?;
    let value = base.number()?.checked_pow(cursor.number()?.try_into().ok()?)?;
    require(!cursor.sees(OPERATORS) && !cursor.sees(&[Equal]))?;
    let is_counted = cursor.word(&[Counter]).is_some() || cursor.last().numbers().is_some_and(Numbers::is_counted);
    Some(Sense::Numbers(Numbers::of(if is_counted { Told::Stones(value) } else { Told::Bare(value) }, &base.span)))
}

/// Numbers with operators between them, and whatever they are set equal to. `3 × 4` alone is a bar, and `3-4-5` heaps.
pub fn worked(cursor: &mut Cursor) -> Option<Sense> {
    let first = cursor.take(|item| item.numbers().is_some() && is_bare(item))?;
    let (mut operands, mut signs) = (vec![first.number()?], Vec::new());
    let step = |cursor: &mut Cursor| {
        require(is_bare(cursor.last()))?;
        let is_cross = |item: &Item| matches!(item.sense, Sense::Letter('x' | 'X'));
        let sign = cursor
            .take(|item| (item.is(OPERATORS) || item.is(&[Equal, Unequal]) || is_cross(item)) && is_bare(item))?;
        Some((sign.word().unwrap_or(Times), cursor.number()?))
    };
    while let Some((sign, operand)) = cursor.attempt(step) {
        signs.push(sign);
        operands.push(operand);
    }
    let side = signs.iter().take_while(|sign| !matches!(sign, Equal | Unequal)).count();
    require(signs.iter().any(|sign| OPERATORS.contains(sign)))?;
    let told = match signs[..] {
        [Times] => Told::Bar(operands[0], operands[1]),
        [Minus, Minus, ..] if signs.iter().all(|sign| *sign == Minus) => Told::Written(operands),
        [.., Equal] if cursor.last().numbers()?.is_counted() => Told::Stones(operands[signs.len()]),
        _ => {
            let (terms, are_all) = (operands[..=side].to_vec(), |kind: &[Word]| {
                side > 0 && signs[..side].iter().all(|sign| kind.contains(sign))
            });
            let calculation = match terms[..] {
                _ if are_all(&[Xor, Caret, NimSum]) => Some(Calculation::NimSum(terms)),
                _ if are_all(&[Plus]) => Some(Calculation::Sum(terms)),
                [dividend, divisor] if are_all(&[Over]) => Some(Calculation::Quotient(dividend, divisor)),
                [from, taken] if are_all(&[Minus]) => Some(Calculation::Difference(from, taken)),
                _ => None,
            };
            return Some(Sense::Worked(Worked { calculation, is_equated: side < signs.len() }));
        }
    };
    Some(Sense::Numbers(Numbers {
        is_position: true,
        ..Numbers::of(told, &(first.span.start..cursor.last().span.end))
    }))
}
