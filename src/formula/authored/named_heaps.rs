//! Heaps of stones of which some have names of their own, or are hidden.

use super::Inquiry;
use crate::engine::presentation::difference::{actions_by_difference, changed, top};
use crate::engine::presentation::plane::Label;
use crate::engine::presentation::{Content, Layout, Panel, Place};
use crate::engine::{Action, Result, Shape};
use crate::formula::Role;
use crate::words::{Phrase, phrase};

pub struct NamedHeaps {
    /// Those that are shown.
    sizes: Vec<u64>,
    names: Vec<Label>,
}

impl NamedHeaps {
    pub(super) fn of(inquiry: Inquiry) -> Result<Self> {
        let sizes = inquiry.shown()?;
        super::stage::within_limit(sizes.len())?;
        let names = inquiry.labels(Role::Names, sizes.len())?;
        Ok(Self { names: names.unwrap_or_else(|| (1..=sizes.len() as i64).map(Label::Number).collect()), sizes })
    }

    fn name(&self, slot: usize) -> Phrase {
        self.names[slot].clone().said(|number| phrase!(PlaceHeap, number))
    }

    pub fn panel(&self) -> Panel {
        let heap = |(slot, &size): (usize, &u64)| Place {
            label: Some(self.names[slot].clone().said(|number| phrase!(FigureHeap, number))),
            content: Content::Stones(size),
            ..Place::new(slot, self.name(slot))
        };
        Panel::new(Layout::Heaps, self.sizes.iter().enumerate().map(heap).collect())
    }

    /// None if nothing that is shown changes.
    pub fn actions(&self, to: &[u64]) -> Vec<Action> {
        let from = &self.sizes;
        if from.len() != to.len() {
            return actions_by_difference(Shape::Heaps, false, from, to);
        }
        let (shrunk, grown): (Vec<usize>, Vec<usize>) = changed(from, to).partition(|&slot| to[slot] < from[slot]);
        let (count, slots) = (|slot: usize| from[slot].abs_diff(to[slot]), shrunk.iter().chain(&grown).copied());
        let words = match (shrunk.as_slice(), grown.as_slice()) {
            ([], []) => return Vec::new(),
            ([], &[slot]) => phrase!(MoveAddTo, name = self.name(slot), count = count(slot)),
            (&[source], &[sink]) if count(source) == count(sink) => {
                phrase!(MoveShiftBetween, source = self.name(source), sink = self.name(sink), count = count(sink))
            }
            (_, []) => {
                let part = |slot| phrase!(PartTakeFrom, name = self.name(slot), count = count(slot));
                phrase!(MoveTakeSeveral, parts = slots.clone().map(part).collect::<Vec<_>>())
            }
            _ => {
                let part = |slot| phrase!(PartResizeNamed, name = self.name(slot), count = to[slot]);
                phrase!(MoveResizeSeveral, parts = slots.clone().map(part).collect::<Vec<_>>())
            }
        };
        vec![Action::new(slots.map(|slot| top(slot, from[slot], to[slot])).collect(), words)]
    }
}
