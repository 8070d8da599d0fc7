//! Notices a clause that no kind of statement took, though it seems to say something of concrete numbers.

use super::clause::{Clause, is_verdict};
use super::item::{Item, Sense, Who};
use super::statement::{Quantity, Test};
use super::vocabulary::Word::*;
use super::vocabulary::marks::*;

fn is_position(item: &Item) -> bool {
    let is_shown = |numbers: &super::item::Numbers| numbers.is_position || numbers.is_counted() || numbers.entries.len() > 1;
    item.may_be_position() && (item.numbers().is_some_and(is_shown) || item.has(TOPIC | IF | FROM | UNTIL))
}

/// Whether it gives a position of which more may be said, and not the amounts of a rule of play.
pub fn awaits_a_claim(clause: &Clause) -> bool {
    let is_rule = |item: &Item| item.is(&[PerMove]) || (item.is(&[Take]) && item.has(END | NEXT) && !item.has(PAST));
    clause.items.iter().any(is_position) && !clause.items.iter().any(is_rule)
}

/// `is_awaited` if such a position came just before, and `is_certain` if the sentence says that something is bound to be.
pub fn sounds_like_a_claim(clause: &Clause, is_awaited: bool, is_certain: bool) -> bool {
    let is_stated = !clause.ending().has(PAST | ASK | ORDER | QUOTE | WHETHER | GUESS | CITED | IF | FOR | EVEN | WHO);
    let is_general = |item: &Item| {
        let is_supposed = item.condition().is_some_and(|condition| item.has(IF) && !condition.is_bound());
        is_supposed || item.is_variable() || item.has(WHETHER | VARIABLE | QUOTE) || item.is(&[Wh, Suppose, Report, Otherwise])
    };
    let is_personal = clause.items.iter().any(|item| item.player().is_some() && !item.has(AND) || item.has(KIND) || item.is(&[This, Then, BestPlay]));
    let has_position = (is_awaited && is_personal && !clause.has_word(&[Last])) || clause.items.iter().any(is_position);
    let is_permitted = clause.items.iter().any(|item| item.is(&[Split, Reach]) && item.marks.has_all(CAN | END)) && clause.items.iter().filter(|item| is_position(item)).count() > 1;
    let is_of_player = clause.items.iter().any(|item| item.player().is_some() || item.is(&[Person]));
    let is_fated = is_certain && is_of_player && !clause.ending().has(SO | NEXT | MUST) && !clause.items.iter().any(|item| item.is(&[Leave, Call, Means]) && item.has(END));
    is_stated && (states_a_rule(clause) || (!clause.items.iter().any(is_general) && ((has_position && (is_fated || is_permitted || judges(clause))) || reckons(clause))))
}

/// It gives a winner by multiples, remainders, parity, equal heaps or the nim-sum, as the rules that are read do.
pub fn states_a_rule(clause: &Clause) -> bool {
    let is_test = |item: &Item| item.condition().is_some_and(|condition| condition.of == Quantity::NimSum || matches!(condition.test, Test::Residue { .. } | Test::Alike)) && !item.has(SO | NEXT);
    let is_final = |item: &Item| item.is_fate() && (item.has(END | IS) || item.marks.without(LINE | CAN | KIND | NOT) == NONE) && !item.has(IF | QUOTE | GUESS | PAST);
    let is_by_order = |item: &Item| matches!(item.player(), Some(Who::First | Who::Second | Who::Mover)) || item.has(KIND) || item.is(&[Person]);
    clause.items.iter().any(is_test) && clause.items.iter().any(is_final) && clause.items.iter().any(is_by_order) && !clause.items.iter().any(|item| item.is(&[Wh, Report, Suppose]))
}

/// It has a word of winning, or says something else of the first or the second player.
fn judges(clause: &Clause) -> bool {
    let is_final = !clause.ending().has(SO | NEXT | MUST);
    let is_said = |item: &Item| {
        let is_followed = || clause.items.iter().any(|later| later.span.start > item.span.start && (later.numbers().is_some() || later.player().is_some()));
        let is_noun = item.has(KIND | PERSON | CASE) || !item.is_fate();
        !item.has(IF | PAST | CITED | GUESS | ASK | INTO | OF | WHO) && (item.has(IS) || (is_final && (!is_noun || is_followed())))
    };
    let is_by_order = |item: &Item| matches!(item.player(), Some(Who::First | Who::Second)) && !item.has(SINCE | AND | OBJECT);
    let ends_unknown = clause.significant().next_back().is_some_and(|last| last.is_unknown() && last.has(END)) || clause.items.iter().rfind(|last| !last.is(&[Stop])).is_some_and(|last| last.is(&[Position, Game, Person]) && last.has(IS));
    clause.items.iter().any(|item| is_verdict(item) && is_said(item))
        || (is_final && ends_unknown && clause.items.iter().any(is_by_order) && !clause.items.iter().any(Item::is_move))
}

/// It has figures and a word of calculation, and ends on a result.
fn reckons(clause: &Clause) -> bool {
    let is_residue = |item: &Item| item.condition().is_some_and(|condition| matches!(condition.test, Test::Residue { modulus: 3.., .. }));
    let is_figure = |item: &Item| item.numbers().is_some_and(|numbers| !numbers.is_spelt) || is_residue(item);
    let is_valued = clause.has_word(&[NimSum, Grundy, Remainder]);
    let is_result = |item: &Item| (is_figure(item) && !item.has(OBJECT | NOT | AT | INTO | ONLY)) || item.is(&[Divisible, Congruent, Remainder]) || (is_valued && item.numbers().is_some());
    let calculates = |item: &Item| item.is(&[NimSum, Grundy, Mex, Binary, Remainder, Quotient, Divisible, Congruent, Fold, Add, Multiply, Sum]) || is_residue(item);
    let is_in_signs = |item: &Item| item.is(&[Equal, Every]) || (item.is(&[Digit]) && item.has(AT | FROM | OF)) || matches!(item.sense, Sense::Worked(_) | Sense::Rules(_));
    let (items, ending) = (&clause.items, clause.ending());
    let is_subtraction = clause.has_word(&[Subtract]) && items.iter().all(|item| item.player().is_none() && item.numbers().is_none_or(|numbers| !numbers.is_counted()));
    let figures = items.iter().filter(|item| is_figure(item)).count();
    !ending.has(SO | NEXT | MUST | SUFFICES | NOT)
        && !items.iter().any(|item| item.sense == Sense::AnyMove || item.condition().is_some_and(|condition| condition.is_denied))
        && !items.iter().any(is_in_signs)
        && items.iter().filter(|item| is_figure(item) && !item.has(EACH | IF)).count() + usize::from(items.iter().any(|item| item.has(IF) && is_position(item))) > 1
        && (items.iter().any(calculates) || (is_subtraction && figures > 2))
        && clause.significant().rfind(|item| !item.is_unknown() && !item.is(&[More, Less, Same])).is_some_and(|last| is_result(last) || last.is(&[Add, Multiply]) && last.has(WHO))
}
