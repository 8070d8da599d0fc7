//! Notices wordings in which a verdict is as likely about the other player, or about the position after a move.

use crate::reading::clause::Clause;
use crate::reading::item::{Item, Sense, Who};
use crate::reading::statement::{Claim, Reading};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

pub fn may_be_inverted(clause: &Clause, reading: &Reading) -> bool {
    let is_played = match reading.first() {
        Some(Claim::Verdict { moves, .. }) => !moves.is_empty(),
        Some(Claim::Rule { .. }) => false,
        _ => return false,
    };
    let Some(at) = clause.items.iter().rposition(Item::is_fate) else { return false };
    let (before, fate, after) = (&clause.items[..at], &clause.items[at], &clause.items[at + 1..]);
    is_dealt_to_another(before, fate, after)
        || names_a_rival(before, fate)
        || gives_up_the_turn(before)
        || lets_the_other_move(before)
        || if is_played { names_the_next_mover(before) } else { is_of_a_successor(before, fate, after) }
}

/// Whether it tells of a move by 선공 or 후공 that has left a position, in which it is no longer plain who is first.
pub fn tells_of_a_turn(words: &[Item]) -> bool {
    let is_mover = |word: &Item| word.is(&[First, Second]) && word.has(SUBJECT | OF);
    let Some(at) = words.iter().position(is_mover) else { return false };
    let is_left = |word: &Item| word.is(&[Become, Remain]) && word.has(PAST) && word.has(END);
    // 후공이 둘 차례이다.
    let is_seconds_turn =
        words[at].is(&[Second]) && words[at..].iter().take(3).any(|word| word.is(&[Turn, Mover]) && word.has(END));
    is_seconds_turn
        || words[at..].iter().any(|word| word.numbers().is_some())
            && words[at..].iter().any(is_left)
            && !words[at..]
                .iter()
                .any(|word| word.numbers().is_some() && word.has(OBJECT) || word.is(&[Counter]) && word.has(OBJECT))
}

/// 상대가 어떻게 두든 이길 수 있다 is said as well of a position that one has handed over.
pub fn leaves_the_turn_open(clause: &Clause) -> bool {
    let is_open = |row: &[Item]| {
        row[0].player() == Some(&Who::Opponent)
            && row[1].sense == Sense::AnyMove
            && row[2].is(&[Win])
            && !row[2].has(NOT)
    };
    clause.items.windows(3).any(is_open)
        && clause.items.iter().filter(|item| item.player().is_some()).count() == 1
        && !clause
            .items
            .iter()
            .any(|item| item.is_move() || item.is(&[Face, EndTurn, Turn]) || matches!(item.sense, Sense::Seat(..)))
}

/// 후공에게 패배를 안긴다, 상대를 이기게 해 준다, "makes your opponent lose".
fn is_dealt_to_another(before: &[Item], fate: &Item, after: &[Item]) -> bool {
    let is_handed = fate.has(OBJECT) && !fate.has(KIND) && after.first().is_some_and(|verb| verb.is(&[Pass]));
    let is_made = matches!(before, [.., whom, verb] if whom.player().is_some() && whom.has(TO) && verb.is(&[Leave]) && verb.has(LEADS));
    is_handed && before.iter().any(|whom| whom.player().is_some() && whom.has(TO))
        || is_made
        || fate.is(&[Win]) && fate.has(CAUSED) && before.iter().all(|item| item.player().is_none())
}

/// 27을 부른 사람을 이길 수 없다, 선공을 당할 수 없다, "leave your opponent 8 and he loses".
fn names_a_rival(before: &[Item], fate: &Item) -> bool {
    let Some(last) = before.last() else { return false };
    let is_pronoun = matches!(before, [.., and, _] if and.is(&[And])) && last.is(&[Person]) && last.marks == NONE;
    last.is(&[Person]) && last.has(OBJECT) && !fate.has(KIND | IS) && fate.has(CAN)
        || last.player().is_some() && last.has(OBJECT) && fate.is(&[Lose]) && fate.has(CAN) && !fate.has(INTO | CAUSED)
        || is_pronoun && before.iter().any(|item| item.player() == Some(&Who::Opponent))
}

/// 선공을 내주면, 선공 대신 후공을 택하면.
fn gives_up_the_turn(before: &[Item]) -> bool {
    before.iter().enumerate().any(|(at, seat)| {
        let next = before[at + 1..].iter().find(|next| next.player().is_none());
        seat.is_by_order()
            && next.is_some_and(|next| match seat.has(OBJECT) {
                true => next.is(&[Pass, Take]) && next.has(IF),
                false => seat.marks == NONE && matches!(next.sense, Sense::Seat(..)),
            })
    })
}

/// 상대가 8개를 남기게 놔두면, 상대에게 만들게 하면.
fn lets_the_other_move(before: &[Item]) -> bool {
    let is_let = |pair: &[Item]| pair[0].is_move() && pair[0].has(FOR) && pair[1].is(&[Play, Exist]) && pair[1].has(IF);
    let is_bidden = |verb: &Item| {
        (verb.is_move() || verb.is(&[Play])) && verb.marks.has_all(CAUSED | IF) && !verb.has(BECOMES | IS)
    };
    let has_other = |marks| before.iter().any(|item| item.player() == Some(&Who::Opponent) && item.has(marks));
    has_other(SUBJECT) && before.windows(2).any(is_let)
        || before.iter().any(|verb| is_bidden(verb) && (verb.is(&[Play]) || has_other(TO) && verb.is(&[Leave])))
}

/// 1개를 가져가면 차례인 사람이 진다.
fn names_the_next_mover(before: &[Item]) -> bool {
    let last_move = before.iter().rposition(|verb| verb.is_move() && verb.has(IF | LEADS));
    last_move.is_some_and(|at| before[at..].iter().any(|item| item.player() == Some(&Who::Mover)))
}

/// 한 수 두면 필승 위치가 된다, 다음 위치는 필승 위치이다, "every move leads to a winning position".
fn is_of_a_successor(before: &[Item], fate: &Item, after: &[Item]) -> bool {
    let is_deed = |item: &Item| {
        item.is(&[Move, WinningMove]) && !item.has(AT | OF)
            || item.is(&[Play]) && item.has(IF)
            || item.sense == Sense::AnyMove && !fate.has(BECOMES)
    };
    let is_reached = fate.has(BECOMES)
        || before.last().is_some_and(|verb| verb.is(&[Become, Move]))
        || fate.has(OBJECT | INTO) && after.first().is_some_and(|verb| verb.is(&[Pass, Reach]));
    let is_next = before.windows(3).any(|row| row[0].has(OF) && row[1].is(&[Following]) && row[2].is(&[Position]));
    let is_way =
        matches!(after, [verb, way, ..] if verb.is(&[Reach]) && verb.has(WHO) && way.is(&[Number, Move, Method]));
    fate.has(KIND)
        && (is_reached && (is_way || before.iter().any(is_deed)) && before.iter().all(|verb| !verb.is_move())
            || is_next)
}
