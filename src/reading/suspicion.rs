//! Notices a clause that no kind of statement took, though it seems to say something of concrete numbers.

use super::clause::{Clause, is_verdict};
use super::item::{Item, Sense, Who, Worked};
use super::statement::{Quantity, Test};
use super::vocabulary::Word::*;
use super::vocabulary::marks::*;

fn is_position(item: &Item) -> bool {
    let is_shown =
        |numbers: &super::item::Numbers| numbers.is_position || numbers.is_counted() || numbers.entries.len() > 1;
    item.may_be_position() && (item.numbers().is_some_and(is_shown) || item.has(TOPIC | IF | FROM | UNTIL))
}

/// Whether it gives a position of which more may be said, and not the amounts of a rule of play.
pub fn awaits_a_claim(clause: &Clause) -> bool {
    let is_rule = |item: &Item| {
        item.is_variable() || item.is(&[PerMove]) || (item.is(&[Take]) && item.has(END | NEXT) && !item.has(PAST))
    };
    clause.items.iter().any(is_position) && !clause.items.iter().any(is_rule)
}

/// `is_awaited` if such a position came just before, and `is_certain` if the sentence says that something is bound to be.
pub fn sounds_like_a_claim(clause: &Clause, is_awaited: bool, is_certain: bool) -> bool {
    let is_stated = !clause.ending().has(PAST | ASK | ORDER | QUOTE | WHETHER | GUESS | CITED | IF | FOR | EVEN | WHO);
    let is_unsettled = |item: &Item| {
        let is_supposed = item.condition().is_some_and(|condition| item.has(IF) && !condition.is_bound());
        is_supposed
            || item.is_variable()
            || item.has(WHETHER | VARIABLE | QUOTE)
            || item.is(&[Wh, Suppose, Report, Otherwise])
    };
    let is_personal = clause
        .items
        .iter()
        .any(|item| item.player().is_some() && !item.has(AND) || item.has(KIND) || item.is(&[This, Then, BestPlay]));
    let has_position = (is_awaited && is_personal && !clause.has_word(&[Last])) || clause.items.iter().any(is_position);
    let is_permitted = clause
        .items
        .iter()
        .any(|item| item.is(&[Split, Reach]) && item.marks.has_all(CAN | END) || item.is(&[Only]) && item.has(END))
        && clause.items.iter().filter(|item| is_position(item)).count() > 1;
    let is_compared = clause.has_word(&[Grundy, NimSum])
        && clause.significant().next_back().is_some_and(|last| last.is(&[Same, Differ]) && last.has(END))
        && clause.numbers().any(|item| item.numbers().is_some_and(|numbers| numbers.flat().len() > 1));
    let is_of_player = clause.items.iter().any(|item| item.player().is_some() || item.is(&[Person]));
    let is_fated = is_certain
        && is_of_player
        && !clause.has_word(&[Last])
        && !clause.ending().has(SO | NEXT | MUST)
        && !clause.items.iter().any(|item| item.is(&[Leave, Call, Means]) && item.has(END));
    // Whether that wins depends on the rules.
    let takes_the_last = clause.items.iter().any(|item| item.is_by_order() && item.has(SUBJECT))
        && clause
            .items
            .iter()
            .any(|item| item.has(END) && (item.is(&[Means]) || item.is(&[Take]) && clause.has_word(&[Last])))
        && clause.items.iter().any(|item| is_position(item) && item.has(IF | FROM));
    is_stated
        && (states_a_rule(clause)
            || takes_the_last
            || (!clause.items.iter().any(is_unsettled)
                && ((has_position && (is_fated || is_permitted || is_compared || judges(clause))) || reckons(clause))))
}

/// It gives a winner by the multiples or remainders of a concrete number.
pub fn states_a_rule(clause: &Clause) -> bool {
    let is_test = |item: &Item| {
        item.condition().is_some_and(|condition| matches!(condition.test, Test::Residue { modulus: 3.., .. }))
            && !item.has(SO | NEXT)
    };
    let is_final = |item: &Item| {
        item.is_fate()
            && !item.has(TOPIC | SUBJECT)
            && (item.has(END | IS | KIND) || item.marks.without(LINE | CAN | KIND | NOT) == NONE)
            && !item.has(IF | QUOTE | GUESS | PAST)
    };
    let is_by_order = |item: &Item| {
        matches!(item.player(), Some(Who::First | Who::Second | Who::Mover))
            || item.has(KIND)
            || item.is(&[Person, EndTurn, Pass])
    };
    let is_value = clause.has_word(&[Grundy])
        && clause.significant().next_back().is_some_and(|value| value.number().is_some() && value.has(END));
    clause.items.iter().any(is_test)
        && (is_value || clause.items.iter().any(is_final) && clause.items.iter().any(is_by_order))
        && !clause
            .items
            .iter()
            .chain(&clause.lead)
            .any(|item| item.is(&[Wh, Report, Suppose]) || item.sense == Sense::Letter('k'))
}

/// It has a word of winning, or says something else of the first or the second player.
fn judges(clause: &Clause) -> bool {
    let is_final = !clause.ending().has(SO | NEXT | MUST);
    let is_said = |item: &Item| {
        // 이기는 흐름을 탄다.
        if item.is_fate() && item.has(WHO) && is_final && clause.items.iter().any(|verb| verb.is_move() && verb.has(IF))
        {
            return true;
        }
        let is_followed = || {
            clause.items.iter().any(|later| {
                later.span.start > item.span.start && (later.numbers().is_some() || later.player().is_some())
            })
        };
        let is_noun = item.has(KIND | PERSON | CASE) || !item.is_fate();
        !item.has(IF | PAST | CITED | GUESS | ASK | INTO | OF | WHO)
            && (item.has(IS) || (is_final && (!is_noun || is_followed())))
    };
    let is_by_order = |item: &Item| item.is_by_order() && !item.has(SINCE | AND | OBJECT);
    let ends_unknown = clause.significant().next_back().is_some_and(|last| last.is_unknown() && last.has(END))
        || clause
            .items
            .iter()
            .rfind(|last| !last.is(&[Stop]))
            .is_some_and(|last| last.is(&[Position, Game, Person]) && last.has(IS));
    // 18개이면 먼저 해야 한다 may be advice, or else a rule of play.
    let must_sit = clause
        .significant()
        .next_back()
        .is_some_and(|last| matches!(last.sense, Sense::Seat(..)) && last.has(MUST) && !last.has(NEXT | SO | WHO));
    let is_of_reader =
        clause.items.iter().all(|item| !item.is_unknown() && item.player().is_none_or(|who| *who == Who::Me));
    clause.items.iter().any(|item| is_verdict(item) && is_said(item))
        || (must_sit && is_of_reader)
        || (is_final && ends_unknown && clause.items.iter().any(is_by_order) && !clause.items.iter().any(Item::is_move))
}

/// It has figures and a word of calculation, and ends on a result.
fn reckons(clause: &Clause) -> bool {
    let is_residue = |item: &Item| {
        item.condition().is_some_and(|condition| matches!(condition.test, Test::Residue { modulus: 3.., .. }))
    };
    let is_figure = |item: &Item| {
        item.numbers().is_some_and(|numbers| !numbers.is_spelt || clause.has_word(&[Grundy, NimSum]))
            || is_residue(item)
            || matches!(item.sense, Sense::Worked(_))
    };
    let is_valued = clause.has_word(&[NimSum, Grundy, Remainder, Function]);
    let is_result = |item: &Item| {
        (is_figure(item) && !item.has(OBJECT | NOT | AT | INTO | ONLY))
            || item.is(&[Divisible, Congruent, Remainder])
            || (is_valued && item.numbers().is_some())
    };
    let calculates = |item: &Item| {
        item.is(&[
            NimSum, Grundy, Function, Mex, Binary, Remainder, Quotient, Divisible, Congruent, Fold, Add, Multiply, Sum,
        ]) || matches!(item.sense, Sense::Worked(Worked { is_equated: false, .. })) && item.has(TOPIC | OBJECT)
            || is_residue(item)
    };
    let is_in_signs = |item: &Item| {
        item.is(&[Equal, Every])
            || (item.is(&[Digit]) && item.has(AT | FROM | OF))
            || matches!(item.sense, Sense::Worked(Worked { is_equated: true, .. }) | Sense::Rules(_))
    };
    let (items, ending) = (&clause.items, clause.ending());
    let is_subtraction = (clause.has_word(&[Subtract]) || items.iter().any(|item| item.has(EACH)))
        && items
            .iter()
            .all(|item| item.player().is_none() && item.numbers().is_none_or(|numbers| !numbers.is_counted()));
    let figures = items.iter().filter(|item| is_figure(item)).count();
    !ending.has(SO | NEXT | MUST | SUFFICES | NOT)
        && !items
            .iter()
            .any(|item| item.sense == Sense::AnyMove || item.condition().is_some_and(|condition| condition.is_denied))
        && !items
            .iter()
            .any(|item| item.has(OF) && item.number().is_some_and(u64::is_power_of_two) && clause.has_word(&[Digit]))
        && !items.windows(2).any(|pair| {
            matches!(pair[0].sense, Sense::Worked(_))
                && pair[0].has(TOPIC)
                && pair[1].number().is_some()
                && (!pair[1].has(AND) || clause.has_word(&[Same]))
        })
        && !items.iter().rfind(|last| !last.is(&[Stop])).is_some_and(|last| last.is(&[Work]) && !last.has(CAN))
        && !items.iter().any(is_in_signs)
        && items.iter().filter(|item| is_figure(item) && !item.has(EACH | IF)).count()
            + usize::from(items.iter().any(|item| item.has(IF) && is_position(item)))
            > 1
        && (items.iter().any(calculates) || (is_subtraction && figures > 2))
        && clause
            .significant()
            .rfind(|item| !item.is_unknown() && !item.is(&[More, Less, Same]))
            .is_some_and(|last| is_result(last) || last.is(&[Add, Multiply]) && last.has(WHO))
}

/// Whether it ends by saying that a player, named by order or by name, wins or loses.
pub fn names_a_winner(clause: &Clause) -> bool {
    let is_named = |item: &Item| {
        matches!(item.player(), Some(Who::First | Who::Second | Who::Mover | Who::Waiter | Who::Named(_)))
            || matches!(item.sense, Sense::Seat(..))
    };
    let is_said = |item: &Item| {
        item.is_fate()
            && !item.has(IF | FOR | QUOTE | PAST | CITED | WHETHER | OF)
            && (item.has(END | IS | PERSON | TOPIC)
                || clause.ending().has(IS)
                || item.span.end + 1 >= clause.span().end)
    };
    let is_stated = !clause.ending().has(PAST | ASK | ORDER | QUOTE | WHETHER | GUESS | CITED | IF | FOR | EVEN | WHO);
    is_stated
        && clause.items.iter().any(is_named)
        && clause.items.iter().any(is_said)
        && !clause.has_word(&[Last, Hedge, Mention])
}

/// Whether it speaks of positions in general.
pub fn is_general(clause: &Clause) -> bool {
    clause.items.iter().chain(&clause.lead).any(|item| {
        item.is_variable()
            || item.has(VARIABLE)
            || item.is(&[Every, Otherwise, Suppose, Means])
            || item.condition().is_some_and(|condition| condition.of != Quantity::Heaps)
    })
}

/// 필승 위치, 님 합과 필승 전략: as a heading or a link, it only names something.
pub fn is_a_term(clause: &Clause, is_title: bool) -> bool {
    let is_name = |item: &Item| match item.sense {
        Sense::Player(_) | Sense::Seat(..) | Sense::Condition(_) => false,
        Sense::Rules(_) => !item.has(TOPIC | SUBJECT),
        _ => !item.may_be_position() && !item.has(IF) && (is_title || !item.is_fate() || item.has(KIND | WHO)),
    };
    !clause.ending().has(END | NEXT | SO | IS) && clause.items.iter().chain(&clause.lead).all(is_name)
}

/// The player of whom it says that they lose, or do not win.
pub fn loser(clause: &Clause) -> Option<&Item> {
    let at = clause
        .items
        .iter()
        .rposition(|item| (item.player().is_some() || item.is(&[Across, Down])) && item.has(SUBJECT | TOPIC))?;
    let said = &clause.items[at + 1..];
    let fate = said.iter().find(|item| item.is_fate())?;
    let loses = !fate.has(KIND) && fate.is(&[Win]) == fate.has(NOT);
    (loses && clause.asserts(fate) && !said.iter().any(|item| item.has(IF))).then_some(&clause.items[at])
}
