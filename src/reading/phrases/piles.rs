//! Numbers with the words that make them a position.

use super::cursor::{Cursor, require};
use super::numerals::is_bare;
use crate::reading::item::{Item, Joint, Numbers, Sense};
use crate::reading::statement::{Condition, Quantity, Test};
use crate::reading::vocabulary::Word::{self, *};
use crate::reading::vocabulary::marks::*;
use crate::words::Told;

pub const NOUNS: &[Word] = &[Thing, Heap, Size, Count, Number, Respectively, Total, Round, Every, Position, Sum];
/// After one of these nothing more belongs to the phrase.
const CLOSED: Marks = IF.or(END).or(NEXT).or(SO).or(ASK).or(ORDER).or(EVEN).or(QUOTE).or(WHETHER);
/// No position is spelt out with more heaps.
const MOST_HEAPS: u64 = 1_000;

/// The words of one size of heap, or of a list of sizes.
#[derive(Default)]
struct Group<'a> {
    sizes: Option<&'a Item>,
    heaps: Option<u64>,
    names_heap: bool,
    names_thing: bool,
    is_position: bool,
    is_each: bool,
    /// Its numbers say how many heaps there are, and not how large.
    counts_heaps: bool,
    is_round: bool,
    is_sum: bool,
    remains: bool,
}

/// 첫째 줄에 1개, 둘째 줄에 3개.
pub fn by_place(cursor: &mut Cursor) -> Option<Sense> {
    let heap = |cursor: &mut Cursor| {
        cursor.skip(&[Comma, And, Thing]);
        cursor.attempt(|cursor| {
            cursor
                .take(Item::is_unknown)
                .filter(|_| cursor.peek().is_some_and(|next| next.is_unknown() && next.has(AT)))
        });
        let is_label = |item: &Item| {
            let is_one = item.condition().is_some_and(|other| other.test == Test::Alike)
                || item.is(&[Remainder, Last, Middle, Differ, Early, Late, Largest, Smallest, Left, Right, Opening]);
            is_one
                || matches!(item.sense, Sense::Ordinal(_) | Sense::Unknown(_) | Sense::Letter(_) | Sense::Determiner(1))
                || (item.number() == Some(1) && item.numbers().is_some_and(|one| one.is_spelt && !one.is_counted()))
        };
        if cursor.word(&[Floor]).is_some() {
            return cursor.skip(&[Thing]).word(&[Empty, Lack]).map(|_| 0).or_else(|| cursor.number());
        }
        if cursor.word(&[OtherHeap, TopRow, BottomRow]).is_some() {
            return cursor.skip(&[Heap, Have, Exist, Is, Thing]).number().inspect(|_| _ = cursor.word(&[Thing]));
        }
        let label = cursor.take(is_label)?;
        cursor.word(&[Heap]).or(Some(label).filter(|label| label.has(AT) || label.is(&[Left, Right])))?;
        cursor.skip(&[Have, Exist, Is]);
        cursor.attempt(|cursor| cursor.take(Item::is_unknown).filter(|thing| thing.has(SUBJECT | OBJECT)));
        let size = cursor.skip(&[Thing, Size, Count]).number()?;
        require(!cursor.last().has(EACH | INTO))?;
        cursor.attempt(|cursor| {
            require(cursor.last().has(OF) || is_bare(cursor.last())).and_then(|()| cursor.word(&[Thing]))
        });
        cursor.word(&[Exist, Remain]);
        Some(size)
    };
    let (start, has_floor) = (cursor.peek()?.span.start, cursor.sees(&[Floor]));
    let heaps: Vec<_> = std::iter::from_fn(|| cursor.attempt(heap)).collect();
    require(heaps.len() > 1 && !cursor.peek().is_some_and(|verb| verb.is_move() && !verb.is(&[Leave, Pass])))?;
    let numbers = Numbers::of(
        if has_floor { Told::Written(heaps) } else { Told::Heaps(heaps) },
        &(start..cursor.last().span.end),
    );
    close(cursor, &mut Group::default());
    Some(Sense::Numbers(Numbers { is_position: true, ..numbers }))
}

pub fn pile(cursor: &mut Cursor) -> Option<Sense> {
    // In 갈 수 있는 곳은 7, 5이다 the noun belongs to the verb before it.
    require(
        !(cursor.follows(|verb| verb.has(WHO) && (verb.is_move() || verb.is(&[Face])))
            && cursor.sees(NOUNS)
            && cursor.peek()?.has(TOPIC)),
    )?;
    // In 수가 2개를 가져가는 것 the noun is the move.
    require(
        !(cursor.sees(&[Number])
            && cursor.peek()?.has(TOPIC | SUBJECT)
            && cursor.rest().get(1).is_some_and(|amount| amount.has(OBJECT))),
    )?;
    // 컵에서 4개를 뽑는다.
    require(
        !(cursor.peek()?.is(&[Heap])
            && cursor.peek()?.has(FROM)
            && cursor.rest().get(1).is_some_and(|amount| amount.has(OBJECT | ONLY))),
    )?;
    let start = cursor.peek()?.span.start;
    let mut groups = vec![group(cursor)?];
    let another = |cursor: &mut Cursor<'_>| {
        let is_joined = cursor.last().has(AND | NEXT) | cursor.word(&[Comma, And, Plus]).is_some();
        is_joined.then_some(())
    };
    while groups.last().is_some_and(|last| last.is_one_size() && !last.counts_heaps)
        && !cursor.last().has(IF | END | SO)
    {
        let Some(next) =
            cursor.attempt(|cursor| another(cursor).and_then(|()| group(cursor)).filter(Group::is_one_size))
        else {
            break;
        };
        groups.push(next);
    }
    let span = start..cursor.last().span.end;
    let last = groups.last()?;
    let Some(sizes) = last.sizes.and_then(Item::numbers) else {
        return Some(Sense::Condition(Condition::new(Quantity::Heaps, Test::Among(vec![last.heaps?]))));
    };
    // 더미가 둘, 더미의 수는 3, 6.
    if last.counts_heaps {
        return Some(Sense::Condition(Condition::new(Quantity::Heaps, Test::Among(sizes.values()?))));
    }
    cursor.added = last.sizes?.marks.among(ONLY | UNTIL);
    let values = sizes.values().filter(|_| matches!(sizes.joint, Joint::Comma | Joint::And) && !sizes.is_open);
    let heaps = match (&groups[..], values, last.heaps) {
        // 7개와 7개를 두 더미로.
        ([before @ .., _], _, Some(count))
            if count > 1
                && count == groups.len() as u64
                && before.iter().all(|group| group.heaps.is_none())
                && !last.is_each
                && !last.sizes?.has(SIZED | WHO) =>
        {
            groups.iter().map(|group| group.sizes?.number()).collect()
        }
        ([_, _, ..], ..) => {
            let heaps =
                |group: &Group| Some(vec![group.sizes?.number()?; group.heaps.unwrap_or(1).min(MOST_HEAPS) as usize]);
            Some(groups.iter().map(heaps).collect::<Option<Vec<_>>>()?.concat())
        }
        (_, Some(values), None)
            if values.len() == 1
                && last.is_each
                && last.names_heap
                && last.heaps.is_none()
                && !cursor.peek().is_some_and(Item::is_move) =>
        {
            return Some(Sense::Condition(Condition::new(Quantity::EachHeap, Test::Among(values))));
        }
        (_, Some(values), Some(count @ 2..=MOST_HEAPS)) if values.len() == 1 => {
            // 돌 10개가 두 더미에 does not say how they are shared.
            if !last.is_each && !last.sizes?.has(SIZED | WHO) && last.sizes?.marks != NONE {
                return Some(Sense::Unknown(String::new()));
            }
            Some(vec![values[0]; count as usize])
        }
        (_, Some(values), Some(count @ 2..)) if values.len() as u64 == count => Some(values),
        (_, Some(_), Some(2..)) => return Some(Sense::Unknown(String::new())),
        _ => None,
    };
    let mut numbers = heaps.map_or_else(|| sizes.clone(), |heaps| Numbers::of(Told::Heaps(heaps), &span));
    if last.names_thing || last.names_heap {
        numbers
            .entries
            .iter_mut()
            .for_each(|entry| entry.told = entry.told.number().map_or(entry.told.clone(), Told::Stones));
    }
    // 돌이 하나도 없으면.
    if numbers.single() == Some(1) && last.names_thing && cursor.word(&[Lack]).is_some() {
        numbers.entries[0].told = Told::Stones(0);
        cursor.marked(&[Position], TOPIC | OF | FROM);
    }
    if last.heaps == Some(1) && numbers.joint != Joint::Arrow && !cursor.sees(&[Split]) {
        numbers.joint = Joint::Or;
    }
    numbers.speaks_of_heaps = last.names_heap;
    numbers.are_cells &=
        !last.names_thing && !last.names_heap && !last.remains && !cursor.last().has(IF | INTO | TOPIC);
    cursor.added |=
        last.sizes?.marks.among(if numbers.entries.len() == 1 && numbers.single().is_some() { EACH } else { NONE });
    numbers.is_position |= last.names_heap || last.names_thing || last.is_position;
    (numbers.remains, numbers.is_round, numbers.is_sum) = (last.remains, last.is_round, last.is_sum);
    Some(Sense::Numbers(numbers))
}

impl Group<'_> {
    fn is_one_size(&self) -> bool {
        (self.names_heap || self.names_thing) && self.sizes.is_some_and(|sizes| sizes.number().is_some())
    }

    fn note(&mut self, noun: &Item) {
        self.names_heap |= noun.is(&[Heap]);
        self.names_thing |= noun.is(&[Thing]);
        self.is_position |= noun.is(&[Position, Exist, Remain, Start]);
        self.is_each |= noun.is(&[Respectively, Every, All])
            || (noun.is(&[Heap])
                && noun.has(ONLY)
                && self.sizes.is_some_and(|sizes| sizes.has(SIZED) && sizes.number() == Some(1)));
        self.is_sum |= noun.is(&[Sum]);
        self.is_round |= noun.is(&[Round]);
        self.remains |= noun.is(&[Remain]);
    }
}

/// 세 더미, "two heaps".
fn heap_count(cursor: &mut Cursor) -> Option<u64> {
    let count = cursor.take_as(|item| match &item.sense {
        Sense::Determiner(count) => Some(*count),
        Sense::Numbers(numbers) if !numbers.is_counted() && !numbers.are_cells && is_bare(item) => numbers.single(),
        _ => None,
    })?;
    cursor.word(&[Heap]).map(|_| count)
}

/// The 두 개에 of 접시 두 개에 6개씩, and the 세 개의 of 세 개의 더미에 3, 4, 5개: a count, since sizes follow.
fn leading_count(cursor: &mut Cursor, after_heap: bool) -> Option<u64> {
    let count = cursor.take(|item| item.number().is_some() && !item.has(SIZED | IF | END | FROM))?;
    require(after_heap || (count.has(OF) && cursor.word(&[Heap]).is_some()))?;
    cursor.marked(&[Exist], NEXT);
    cursor.word(&[Comma]);
    let mut ahead = cursor.clone();
    ahead.skip(NOUNS).take(Item::is_unknown);
    let sizes = ahead.skip(NOUNS).take(|item| item.numbers().is_some())?;
    let fits = sizes.has(EACH) || sizes.numbers()?.entries.len() as u64 == count.number()?;
    count.number().filter(|_| fits && !ahead.peek().is_some_and(Item::is_move))
}

fn group<'a>(cursor: &mut Cursor<'a>) -> Option<Group<'a>> {
    let (mut group, mut after_heap, mut is_within, mut names_count) = (Group::default(), false, false, false);
    for _ in 0..10 {
        if let Some(count) =
            cursor.attempt(heap_count).or_else(|| cursor.attempt(|cursor| leading_count(cursor, after_heap)))
        {
            (group.heaps, group.names_heap, after_heap) = (Some(count), true, false);
            let is_source =
                cursor.last().has(FROM) && cursor.rest().iter().take(4).any(|item| item.is(&[Take, Subtract]));
            if is_source
                || (cursor.last().is(&[Heap]) && cursor.last().has(CLOSED))
                || cursor
                    .clone()
                    .skip(NOUNS)
                    .skip(&[All])
                    .peek()
                    .is_none_or(|next| next.numbers().is_none() && !next.is_unknown() && !next.is(&[Preposition]))
            {
                return Some(group);
            }
        } else if let Some(noun) = lead(cursor, &group) {
            // 남겨야 하는 돌의 수를 적어 보면 5, 9이다.
            require(
                !(noun.has(OBJECT)
                    && cursor.follows(|verb| verb.is_move() && verb.has(WHO))
                    && noun.is(&[Number, Count])),
            )?;
            group.note(noun);
            names_count = after_heap && noun.is(&[Count, Number]);
            after_heap = (noun.is(&[Heap]) && !noun.has(LEADS)) || names_count;
            is_within |= noun.is(&[Heap]) && noun.has(AT | FROM);
        } else {
            break;
        }
    }
    let sizes = cursor.take(|item| item.numbers().is_some_and(|numbers| !numbers.are_ways))?;
    let is_counting = sizes.numbers().is_some_and(|numbers| numbers.is_spelt && numbers.single().is_some())
        && !sizes.has(SIZED | EACH);
    group.counts_heaps = after_heap && group.heaps.is_none() && !is_within && (names_count || is_counting);
    group.sizes = Some(sizes);
    group.is_each |= sizes.has(EACH);
    trail(cursor, &mut group);
    close(cursor, &mut group);
    Some(group)
}

/// A word before the sizes. One that is not known can only be what is counted, or where it lies.
fn lead<'a>(cursor: &mut Cursor<'a>, group: &Group) -> Option<&'a Item> {
    let next = cursor.rest().iter().skip(1).take(4).find(|item| !item.is(NOUNS));
    let is_counted = next.and_then(Item::numbers).is_some_and(Numbers::is_counted);
    let is_before_thing = cursor.rest().get(1).is_some_and(|noun| noun.is(&[Thing]) && noun.marks == NONE);
    let is_inner = group.names_heap || group.names_thing || group.is_position;
    let noun = cursor.take(|item| match &item.sense {
        // 붉은 돌: its ending is taken for a particle.
        Sense::Unknown(stem) if item.marks == TOPIC && is_before_thing => is_counted && stem.chars().count() <= 2,
        Sense::Unknown(stem) => {
            is_counted && !stem.is_empty() && item.marks.without(LINE | SUBJECT | OBJECT | AT | OF) == NONE
        }
        Sense::Letter('n' | 'N' | 'x' | 'i') => {
            item.has(SUBJECT | TOPIC) || next.is_some_and(|next| next.is(&[Equal, Is]))
        }
        Sense::Word(Equal | Is | Have | All) => (is_inner || group.is_sum) && !item.has(CLOSED),
        Sense::Word(Preposition) => is_inner && item.has(FROM),
        Sense::Word(Exist | Remain) => item.has(WHO) || is_bare(item),
        _ => item.is(NOUNS) && !item.has(CLOSED) && !(item.has(FROM) && item.is(&[Position])),
    })?;
    if matches!(noun.sense, Sense::Letter(_)) {
        const POSITION: &Item = &Item { sense: Sense::Word(Position), marks: NONE, span: 0..0 };
        return Some(POSITION);
    }
    Some(noun)
}

/// The nouns after the sizes, with how many such heaps there are: 1개씩 놓인 더미가 셋.
fn trail(cursor: &mut Cursor, group: &mut Group) {
    for _ in 0..8 {
        let last = cursor.last();
        // "two pins of a row of 8".
        if last.is(&[Thing]) && cursor.peek().is_some_and(|next| next.is(&[Heap]) && next.has(LEADS)) {
            return;
        }
        if last.has(CLOSED | FROM | AND | TO | THAN | UNTIL | FOR) {
            return;
        }
        let is_open = !last.has(SUBJECT | TOPIC | OBJECT | INTO);
        let counted = |cursor: &mut Cursor| {
            heap_count(cursor).filter(|_| !cursor.sees(&[Split]) && !cursor.last().has(FROM) || is_open)
        };
        let may_count = last.is(&[Heap]) && group.heaps.is_none() && !last.has(INTO | OBJECT | TOPIC);
        if let Some(count) = cursor.attempt(counted) {
            (group.heaps, group.names_heap) = (Some(count), true);
        } else if let Some(count) = cursor.attempt(|cursor| {
            cursor.skip(&[All]).number().filter(|_| {
                may_count
                    && !cursor.sees(&[Heap])
                    && !cursor.last().has(SIZED)
                    && (!cursor.last().has(INTO) || !last.has(SUBJECT))
            })
        }) {
            group.heaps = Some(count);
        } else if cursor
            .attempt(|cursor| {
                cursor
                    .word(&[Exist])
                    .filter(|verb| verb.has(WHO))
                    .and_then(|_| cursor.take(|noun| noun.is_unknown() && noun.has(INTO | FROM | TOPIC)))
            })
            .is_some()
        {
            // 13장 달린 꽃으로.
            group.is_position = true;
        } else if let Some(noun) = cursor.take(|item| {
            let is_noun = (item.is(&[Thing, Heap, Position, Game])
                || (item.is(&[Unit, Cell]) && last.number().is_none())
                || (item.is(&[Person]) && item.has(FROM | OBJECT)))
                && is_open;
            is_noun
                || item.is(&[Round])
                || (item.is(&[Every]) && is_open)
                || (item.is(&[Exist, Remain, Start]) && item.has(WHO))
        }) {
            group.note(noun);
        } else {
            return;
        }
    }
}

/// 놓여 있으면, 로 시작하면, 남았을 때.
fn close(cursor: &mut Cursor, group: &mut Group) {
    for _ in 0..3 {
        let last = cursor.last();
        let goes_on = !last.has(CLOSED) || (last.has(NEXT) && last.is(&[Exist]) && cursor.sees(&[Start]));
        // 2개, 9개, 11개로 나눠 놓는다: set out so, if nothing was there to be split.
        let is_set_out = last.has(INTO)
            && (group.names_thing || group.names_heap)
            && cursor.before.iter().all(|item| item.numbers().is_none() && item.player().is_none())
            && group.sizes.is_none_or(|sizes| sizes.numbers().is_some_and(|sizes| sizes.flat().len() > 2));
        let verb = cursor.attempt(|cursor| {
            cursor
                .take(|verb| verb.is(&[Split]) && is_set_out)
                .or_else(|| cursor.skip(&[Game]).word(&[Exist, Remain, Start]))
                .filter(|_| goes_on)
        });
        let Some(verb) = verb else { return };
        group.note(verb);
        if verb.has(WHO) {
            cursor.word(&[Position, Game, Heap, Thing]);
        }
    }
}

/// 바닥은 비어 있고 1, 2, 3번 계단에 각각 4개, 7개, 4개.
pub fn stairs(cursor: &mut Cursor) -> Option<Sense> {
    let floor = cursor.word(&[Floor])?;
    cursor.skip(&[Thing]).word(&[Empty, Lack])?;
    let is_sizes = |item: &Item| item.numbers().is_some_and(|sizes| sizes.is_counted() && sizes.entries.len() > 1);
    let is_label = |item: &Item| {
        !is_sizes(item)
            && !item.ends_clause()
            && !item.is_fate()
            && !item.is_move()
            && item.numbers().is_none_or(|labels| !labels.is_counted())
    };
    (0..12).try_for_each(|_| cursor.take(is_label).map(drop));
    let heaps = [vec![0], cursor.take(is_sizes)?.numbers()?.values()?].concat();
    let numbers = Numbers::of(Told::Written(heaps), &(floor.span.start..cursor.last().span.end));
    close(cursor, &mut Group::default());
    Some(Sense::Numbers(Numbers { is_position: true, ..numbers }))
}
