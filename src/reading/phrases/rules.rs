//! Words that name a game or spell out its rules.

use super::cursor::{Cursor, require};
use crate::reading::item::{Item, Joint, Sense};
use crate::reading::statement::{Rules, Test};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

/// No game is made of a longer range of amounts.
const MOST_AMOUNTS: u64 = 1_000;

/// The 사람이 이기는 규칙 after what one does: whether one wins by it.
fn wins_by_it(cursor: &mut Cursor) -> Option<bool> {
    cursor.skip(&[Person, Is, Comma]);
    let fate = cursor.word(&[Win, Lose, Winner, Loser])?;
    Some(fate.is(&[Win, Winner]))
}

/// Takes the noun that a rule describes, so that its particles close the phrase.
fn closed(cursor: &mut Cursor, rules: Rules) -> Option<Sense> {
    if cursor.last().has(WHO) {
        cursor.attempt(|cursor| cursor.skip(&[This, Me]).word(&[Game, Change]));
    }
    Some(Sense::Rules(rules))
}

/// 마지막 돌을 가져가는 사람이 진다, 둘 수 없으면 진다.
pub fn ending(cursor: &mut Cursor) -> Option<Sense> {
    let is_stuck = |item: &Item| {
        item.is(&[Stuck])
            || ((item.is_move() || item.is(&[Play]) || item.is_unknown())
                && item.marks.has_all(CAN | NOT)
                && item.has(IF | WHO))
    };
    let has_operand = cursor.follows(|last| last.numbers().is_some() && !last.has(IF | END | BY));
    // 쓰러뜨릴 핀이 없는.
    let has_none = |cursor: &mut Cursor| {
        cursor.take(|verb| verb.has(WHO) && (verb.is_move() || verb.is(&[Play, Exist])))?;
        cursor
            .word(&[Thing, Heap, Number, Position, Cell])
            .and_then(|_| cursor.take(|lack| lack.is(&[Lack]) && lack.has(IF | WHO)))
            .map(drop)
    };
    let is_stuck = !has_operand && (cursor.take(is_stuck).is_some() || cursor.attempt(has_none).is_some());
    if is_stuck {
        cursor.skip(&[Comma, Then, Mover, Turn]);
        cursor.attempt(|cursor| cursor.word(&[Thing]).and_then(|_| cursor.word(&[Remain])));
    } else {
        let is_english = cursor.word(&[Take]).is_some();
        let last = cursor.word(&[Last])?;
        require(!last.has(AT | INTO) || !cursor.sees(&[Call]))?;
        cursor.skip(&[Remain, Thing, Number, Move]).take(|item| item.number() == Some(1) || item.is_unknown());
        cursor.skip(&[Thing]);
        if !is_english
            && !cursor
                .take(|verb| {
                    verb.is(&[Take, Play, Have, Choose, Subtract, Call]) || (verb.is_unknown() && verb.has(IF | WHO))
                })?
                .has(IF | WHO)
        {
            // 마지막 돌을 가져가 이긴다 only says how.
            return Some(Sense::Word(Means));
        }
    }
    let is_misere = wins_by_it(cursor)? == is_stuck;
    closed(cursor, Rules { is_misere: Some(is_misere), ..Rules::default() })
}

/// 31을 부르면 이기는 놀이.
pub fn goal(cursor: &mut Cursor) -> Option<Sense> {
    let is_changed = cursor.before.iter().take(12).any(|item| item.is(&[Change, Henceforth]))
        && !cursor.before.iter().take(12).any(|item| matches!(item.sense, Sense::Rules(_)));
    let goal = cursor.number()?;
    cursor.skip(&[Early, Last]).marked(&[Call], IF | WHO)?;
    let is_misere = !wins_by_it(cursor)?;
    let fate = cursor.last();
    require(
        is_changed
            || fate.marks.has_all(NOUN | INTO)
            || fate.has(QUOTE)
            || (fate.has(WHO) && cursor.clone().skip(&[This, Me]).sees(&[Game, Change])),
    )?;
    closed(cursor, Rules { goal: Some(goal), is_misere: Some(is_misere), ..Rules::default() })
}

/// 20 말하기 놀이, 21 게임, 20을 차지하려면: a counting game by its goal.
pub fn race(cursor: &mut Cursor) -> Option<Sense> {
    let goal = cursor.take(|item| {
        item.numbers().is_some_and(|numbers| !numbers.is_counted() && !numbers.is_spelt && !numbers.is_position)
    })?;
    let is_aim = goal.has(OBJECT | UNTIL) && cursor.skip(&[Early]).marked(&[Call], FOR).is_some();
    require(
        is_aim
            || ((cursor.marked(&[Call, Leave], NOUN).is_some() || goal.marks.without(LINE) == NONE)
                && cursor.word(&[Game]).is_some()
                && goal.number()? > 9),
    )?;
    Some(Sense::Rules(Rules { goal: Some(goal.number()?), is_offhand: true, ..Rules::default() }))
}

/// 한 번에 1개부터 4개까지 가져갈 수 있다.
pub fn amounts(cursor: &mut Cursor) -> Option<Sense> {
    let is_each_move = cursor.before.iter().rev().take(6).any(|item| item.is(&[PerMove]));
    let leading = cursor.word(&[Take, Call, Add]);
    let first = cursor.peek()?;
    let (amounts, is_choice) = match cursor.numbers() {
        Some(numbers) if first.has(UNTIL) && numbers.is_counted() && numbers.single().is_some() => {
            (range(1, numbers.single()?), true)
        }
        Some(numbers) => {
            (numbers.values(), numbers.joint == Joint::Range || (first.has(EACH | FROM) && numbers.entries.len() > 1))
        }
        None => (bounded(cursor)?, true),
    };
    if first.has(FROM) {
        cursor.take(|item| item.number() == Some(1));
    }
    cursor.skip(&[Thing, Number, Choose, PerMove]);
    let verb = leading.or_else(|| cursor.word(&[Take, Subtract, Call, Add]))?;
    let is_each_move = is_each_move || cursor.last().is(&[PerMove]);
    let describes = verb.has(WHO)
        && !verb.has(DONE)
        && cursor.peek().is_some_and(|next| next.is(&[Game]) || matches!(next.sense, Sense::Rules(_)));
    let is_stated =
        !verb.has(NOT | EVEN) && (verb.has(CAN) || !verb.has(IF | MUST | SUFFICES | BY | SO | PAST | ORDER));
    let is_counted = !verb.is(&[Call]) || is_each_move || first.numbers().is_none_or(|numbers| numbers.is_counted());
    let is_listed = amounts.as_ref().is_some_and(|amounts| amounts.len() > 1);
    let has_origin = cursor
        .before
        .iter()
        .rev()
        .take(3)
        .any(|last| last.has(FROM | IF) && (last.numbers().is_some() || last.is(&[Remain, Exist])));
    require(is_listed || is_choice || first.has(ONLY | EACH))?;
    require(
        is_counted
            && is_stated
            && (describes || is_each_move || (!has_origin && (is_choice || (is_listed && verb.has(CAN))))),
    )?;
    closed(cursor, Rules { amounts: amounts.filter(|amounts| !amounts.contains(&0)), ..Rules::default() })
}

fn range(least: u64, most: u64) -> Option<Vec<u64>> {
    (least <= most && most <= MOST_AMOUNTS).then(|| (least..=most).collect())
}

/// 1개 이상 3개 이하. With no upper bound, any amount may be taken.
fn bounded(cursor: &mut Cursor) -> Option<Option<Vec<u64>>> {
    let least =
        cursor.take_as(|item| if let Test::AtLeast(least) = item.condition()?.test { Some(least) } else { None });
    let most = cursor.attempt(|cursor| {
        cursor
            .skip(&[Comma, And])
            .take_as(|item| if let Test::AtMost(most) = item.condition()?.test { Some(most) } else { None })
    });
    require(least.is_some() || most.is_some())?;
    Some(most.and_then(|most| range(least.unwrap_or(1), most)))
}

/// 미제르 님, 보통 규칙, 31 게임. After 와 달리 a name is not the game that is meant.
pub fn named(cursor: &mut Cursor) -> Option<Sense> {
    let convention = cursor.word(&[Normal, Misere]);
    let name = cursor.take_as(|item| if let Sense::Rules(rules) = &item.sense { Some(rules.clone()) } else { None });
    let has_noun = cursor.word(&[Game]).is_some();
    // 보통 alone is "usually".
    if convention.is_some_and(|word| word.is(&[Normal]) && !word.has(FROM | IF)) && name.is_none() && !has_noun {
        return Some(Sense::Word(Then));
    }
    require(convention.is_some() || name.is_some())?;
    let rules = name.unwrap_or_default();
    let rules = Rules { is_misere: convention.map(|word| word.is(&[Misere])).or(rules.is_misere), ..rules };
    if cursor.word(&[Unlike, Likewise, Same, Differ]).is_some()
        || cursor.last().has(THAN | AND | LIKE)
        || cursor.follows(|last| last.is(&[Unlike]))
    {
        cursor.added = NOT;
    }
    Some(Sense::Rules(rules))
}
