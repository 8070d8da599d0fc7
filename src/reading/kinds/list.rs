//! A list of won or lost positions that is given as complete, or in order.

use super::play::Play;
use crate::reading::clause::Clause;
use crate::reading::frame::Frame;
use crate::reading::item::{Item, Joint};
use crate::reading::statement::{Claim, Fate, Test};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;

/// That it skips none. Its members are claimed as any verdict's positions are.
pub fn completeness(play: &Play, fate: &Fate, frame: &Frame, clause: &Clause) -> Option<Claim> {
    let list = frame.origin.as_ref().or(frame.answer.as_ref()).or_else(|| clause.numbers().next())?;
    let numbers = list.numbers().filter(|numbers| numbers.entries.len() > 1 && numbers.gaps.is_empty())?;
    let bounds = frame.conditions.iter().filter_map(Item::condition).fold([None, None], |[least, most], condition| {
        match condition.test {
            Test::AtLeast(bound) => [Some(bound), most],
            Test::AtMost(bound) => [least, Some(bound)],
            _ => [least, most],
        }
    });
    let is_whole = list.has(ONLY)
        || clause.has_word(&[Only])
        || (frame.is_fronted && (bounds[1].is_some() || clause.has_word(&[All])));
    let is_in_order = clause.has_word(&[InOrder, Respectively]) && frame.is_fronted
        || numbers.joint == Joint::Arrow
        || numbers.trails_off;
    let is_unplayed = play.made.is_empty() && play.steps.is_empty();
    ((is_whole || is_in_order) && is_unplayed).then(|| Claim::Complete {
        subject: play.subject.clone(),
        fate: fate.clone(),
        bounds: if is_whole { bounds } else { [None, None] },
    })
}
