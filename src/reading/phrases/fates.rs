//! The ways to say that a player wins, that a position is won, or that a move is the winning one.

use super::cursor::{Cursor, require};
use crate::reading::item::{Item, Sense, Who};
use crate::reading::statement::Test;
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

/// 어떻게 두어도, 둘 다 최선을 다하면.
pub fn any_play(cursor: &mut Cursor) -> Option<Sense> {
    let is_anyone = |item: &Item| item.is(&[Both]) || (item.player() == Some(&Who::Opponent) && !item.has(TOPIC));
    let best = cursor.attempt(|cursor| {
        cursor.take(|item| item.is(&[Preposition]));
        cursor.take(is_anyone);
        cursor.skip(&[All, Wh, Respectively]);
        if cursor.word(&[BestPlay]).is_some() {
            return Some(());
        }
        let leading = cursor.word(&[Play]);
        cursor.word(&[Best])?;
        cursor.skip(&[Best, Number, Method, Move, Game, Means]);
        // 최선으로 응수하는 한.
        if cursor
            .attempt(|cursor| {
                cursor
                    .take(|verb| verb.has(WHO))
                    .or(Some(cursor.last()).filter(|verb| verb.has(WHO)))
                    .and_then(|_| cursor.take(|bound| bound.is(&[Play]) && bound.marks.has_all(WHO | PAST)))
            })
            .is_some()
        {
            return Some(());
        }
        require(
            leading.is_some()
                || cursor
                    .take(|verb| {
                        verb.has(IF | EVEN | QUOTE | SO)
                            && (verb.is_move() || verb.is(&[Play, Work, Choose, Exist, Suppose, Means]))
                    })
                    .is_some(),
        )?;
        cursor.word(&[Suppose, Play]);
        Some(())
    });
    if best.is_some() {
        cursor.added = cursor.last().marks.among(NOT);
        return Some(Sense::Word(BestPlay));
    }
    cursor.word(&[Wh])?;
    for _ in 0..4 {
        let is_part = |item: &Item| {
            item.numbers().is_none()
                && item.player().is_none()
                && !item.is_fate()
                && (item.has(EVEN) || !item.has(IF | END | NEXT | SO))
        };
        if cursor.last().has(EVEN) {
            break;
        }
        cursor.take(is_part)?;
    }
    require(cursor.last().has(EVEN))?;
    Some(Sense::AnyMove)
}

/// 이 판은 선공이 가져간다.
pub fn taken_game(cursor: &mut Cursor) -> Option<Sense> {
    require(cursor.follows(|last| last.player().is_some() && last.has(SUBJECT)))?;
    let verb = cursor.word(&[Take])?;
    let is_topic = |item: &Item| item.is(&[Position, Game]) && item.has(TOPIC | OBJECT) && !item.has(FROM);
    let is_of_game = cursor.before.iter().rev().skip(1).take(1).any(is_topic) && verb.has(END | NEXT);
    require(is_of_game || (verb.has(WHO) && cursor.marked(&[Game, Position], IS).is_some()))?;
    Some(Sense::Word(Win))
}

/// 둘 수 있는 수.
pub fn option(cursor: &mut Cursor) -> Option<Sense> {
    cursor
        .take(|verb| verb.is(&[Legal]) && verb.has(WHO) || verb.is(&[Play, Choose]) && verb.marks.has_all(CAN | WHO))?;
    cursor.marked(&[Number, Move, Method], TOPIC | SUBJECT).map(|_| Sense::Word(Legal))
}

/// 이기는 위치, 필패 상태, P-위치, 승자, 이기는 수.
pub fn kind(cursor: &mut Cursor) -> Option<Sense> {
    if let Some(winning_move) = cursor.attempt(|cursor| {
        cursor.word(&[Best])?;
        cursor.skip(&[Opening]).word(&[Number, Move, Method])
    }) {
        return Some(Sense::Word(if winning_move.is(&[Method]) { Strategy } else { WinningMove }));
    }
    let is_value = |last: &Item| last.numbers().is_some() || last.is(&[Is, Colon, Arrow, Equal]);
    let may_be_letter = cursor.follows(is_value)
        || (cursor.peek()?.marks.has_all(IS | END)
            && cursor
                .before
                .iter()
                .rev()
                .take(3)
                .any(|last| last.numbers().is_some_and(|numbers| numbers.is_position)));
    let is_of_move = cursor.follows(|last| {
        last.is_move() && last.has(NOUN)
            || last.is(&[This]) && last.has(SUBJECT)
            || last.is(&[Number, Move]) && last.has(TOPIC)
    });
    // 가져가는 것 하나뿐.
    let is_one = |item: &Item| {
        item.number() == Some(1)
            && item.numbers().is_some_and(|one| one.is_spelt)
            && (item.has(ONLY | IS) || item.marks == NONE)
    };
    let is_counted = |last: &Item| {
        (last.is_move() && last.has(NOUN))
            || last.numbers().is_some_and(|numbers| numbers.single().is_none() && last.marks == NONE)
    };
    let is_counted = |last: &Item| {
        is_counted(last)
            || (last.is(&[Strategy, WinningMove]) && cursor.rest().get(1).is_some_and(|next| next.is(&[Comma, Colon])))
    };
    if cursor.follows(is_counted) && cursor.take(is_one).is_some() {
        return Some(Sense::Word(Only));
    }
    let first = cursor.take(|_| true)?;
    let (fate, is_kind) = match (&first.sense, first.word()) {
        (Sense::Letter(letter @ ('P' | 'N')), _)
            if may_be_letter
                && cursor.peek().is_none_or(|next| next.is(&[Comma, Stop, And]) || first.has(IS))
                && !first.has(SUBJECT | TOPIC) =>
        {
            (if *letter == 'N' { Win } else { Lose }, true)
        }
        // 선공의 차지, 후공의 몫.
        (_, Some(Share | Quotient))
            if cursor.follows(|last| last.player().is_some() && !last.has(SUBJECT | TOPIC))
                && first.has(IS)
                && cursor.before.iter().rev().take(3).all(|item| {
                    let is_other_subject = item.is_unknown() && item.has(TOPIC | SUBJECT);
                    !item.is(&[Thing, Means, Last, Remainder]) && !item.is_fate() && !is_other_subject
                }) =>
        {
            return Some(Sense::Word(Win));
        }
        (_, Some(Position | Game))
            if first.has(IS) && !first.has(IF) && cursor.follows(|last| last.is_by_order() && last.has(OF)) =>
        {
            return Some(Sense::Word(Win));
        }
        (_, Some(Quotient))
            if cursor.follows(|last| last.player().is_some()) && cursor.before.iter().any(Item::is_fate) =>
        {
            return Some(Sense::Word(Share));
        }
        // 정답은 2개를 가져가는 것이다.
        (_, Some(Answer))
            if first.has(TOPIC)
                && cursor
                    .rest()
                    .iter()
                    .rfind(|last| !last.is(&[Stop, Number, Method, Person]))
                    .is_some_and(|last| last.is_move() && last.has(END | WHO | NOUN) && !last.has(DONE))
                && !cursor.rest().iter().any(Item::is_fate) =>
        {
            return Some(Sense::Word(WinningMove));
        }
        // 2개를 가져가는 것이 정답이다.
        (_, Some(Answer))
            if cursor.follows(|last| last.is_move() && last.has(NOUN | IF))
                && (first.has(IS) || first.marks == NONE && cursor.sees(&[Stop])) =>
        {
            return Some(Sense::Word(WinningMove));
        }
        (_, Some(word @ (Won | Lost))) => (if word == Won { Win } else { Lose }, true),
        (_, Some(word @ (Winner | Loser))) => (if word == Winner { Win } else { Lose }, false),
        (_, Some(fate @ (Win | Lose | Draw)))
            if first.has(WHO | OF) || first.marks.without(LINE | CITED | NOT | LEADS | PAST | CAN) == NONE =>
        {
            let is_first_move = cursor.skip(&[Only]).word(&[Opening, Early]).is_some();
            // 이기는 ‘마법의 수’.
            cursor.attempt(|cursor| {
                cursor.take(Item::is_unknown).filter(|_| first.has(WHO) && cursor.sees(&[Number, Position]))
            });
            // 선공이 지는 N은.
            if first.has(WHO)
                && !first.has(LEADS)
                && cursor
                    .take(|item| {
                        matches!(item.sense, Sense::Letter('n' | 'N' | 'x')) && item.has(TOPIC | OBJECT | ONLY | OF)
                    })
                    .is_some()
            {
                cursor.word(&[Value]);
                cursor.added = KIND | TOPIC;
                return Some(Sense::Word(fate));
            }
            require(!first.has(PAST) || !cursor.sees(&[Count]))?;
            cursor.attempt(|cursor| {
                cursor.take(|one| one.sense == Sense::Determiner(1)).filter(|_| cursor.sees(&[Heap]))
            });
            cursor.attempt(|cursor| {
                cursor
                    .take(|start| start.is(&[Start]) && start.marks == NONE)
                    .filter(|_| cursor.sees(&[Count, Size, Position, Number]))
            });
            let noun = cursor.word(&[Position, Game, Size, Count, Person, Number, Move, Method, Heap, Thing, Digit])?;
            require((!noun.is(&[Thing]) || first.has(WHO)) && !(noun.is(&[Heap]) && cursor.sees(&[Number, Count])))?;
            if noun.is(&[Thing, Heap]) && !noun.has(TOPIC | SUBJECT | IS) {
                cursor.word(&[Number, Count, Size]);
            }
            match (fate, noun.word()?) {
                (Win, Move) => return Some(Sense::Word(WinningMove)),
                (Win, Number) => {
                    return Some(Sense::Word(WinningMove))
                        .inspect(|_| cursor.added = if is_first_move { NONE } else { CASE });
                }
                (Win, Method) => return Some(Sense::Word(Strategy)),
                (Lose, Number) if is_of_move => return Some(Sense::Word(Blunder)),
                (_, Move | Method) => return Some(Sense::Word(Blunder)),
                (_, noun) => {
                    cursor.added = if noun == Number { CASE } else { NONE };
                    (fate, noun != Person)
                }
            }
        }
        _ => return None,
    };
    // 필패 위치 전체의 집합은.
    cursor.attempt(|cursor| {
        cursor
            .skip(&[Total, All])
            .take(|noun| noun.is(&[Value, Position]) && (noun.has(TOPIC | OBJECT) || noun.marks == NONE))
            .filter(|_| is_kind && !cursor.sees(&[Equal]))
    });
    cursor.added |= if is_kind { KIND } else { PERSON } | first.marks.among(PAST | DONE);
    Some(Sense::Word(fate))
}

/// 필패 위치로 갈 수 있다 is to win. 필승 위치로만 갈 수 있다 and 어떻게 두어도 필승 위치가 된다 are to lose.
pub fn by_successor(cursor: &mut Cursor) -> Option<Sense> {
    let follows_any_move = cursor.follows(|last| last.sense == Sense::AnyMove);
    // (1, 2, 3)이라는 필패 위치.
    let is_named = cursor.follows(|last| {
        (last.numbers().is_some() || last.condition().is_some())
            && (last.has(WHO | QUOTE) || !last.has(IF | FROM | TOPIC))
    });
    let is_driven = cursor.take(|victim| victim.player() == Some(&Who::Opponent) && victim.has(OBJECT)).is_some();
    let kind = cursor.word(&[Win, Lose]).filter(|kind| (kind.has(KIND) || is_driven) && !kind.has(NOT) && !is_named)?;
    if follows_any_move && kind.has(BECOMES) {
        return Some(if kind.is(&[Win]) { Sense::Word(Lose) } else { Sense::Unknown(String::new()) });
    }
    require(kind.has(INTO | OBJECT))?;
    let verb = cursor.word(&[Reach, Leave, Pass]).filter(|verb| verb.has(CAN) && verb.has(END | NEXT | SO))?;
    match (kind.is(&[Lose]), kind.has(ONLY)) {
        (true, false) => Some(Sense::Word(Win)),
        (false, true) if !verb.has(NOT) => Some(Sense::Word(Lose)),
        _ => Some(Sense::Unknown(String::new())),
    }
}

/// 필승 전략이 있다, 이기는 수가 없다, "has a winning strategy": each says who wins.
pub fn strategy(cursor: &mut Cursor) -> Option<Sense> {
    let leading = cursor.word(&[Have, Exist]);
    let way = cursor.word(&[Strategy, WinningMove])?;
    if leading.is_some() && !way.has(SUBJECT | TOPIC | OBJECT) {
        cursor.added = CAN;
        return Some(Sense::Word(Win));
    }
    require(leading.is_none())?;
    // In 필승 전략은 후공에게 있다 the player is left to be read.
    if cursor.rest().get(1).is_some_and(|verb| verb.is(&[Exist, Have, Share, Quotient, Become]))
        && cursor.peek()?.player().is_some()
    {
        cursor.added = cursor.rest()[1].marks.among(NOT);
        return Some(Sense::Word(Win));
    }
    cursor.marked(&[Then], AT);
    cursor.take(|item| item.condition().is_some_and(|some| some.test == Test::AtLeast(1)));
    cursor.take(|item| item.number() == Some(1) && !item.has(ONLY | IS | EACH) && item.marks != NONE);
    let verb = cursor.word(&[Exist, Lack, Have])?;
    cursor.added = CAN | if verb.is(&[Lack]) { NOT } else { NONE };
    if verb.has(WHO) {
        cursor.word(&[Person, Position]);
    }
    Some(Sense::Word(Win))
}
