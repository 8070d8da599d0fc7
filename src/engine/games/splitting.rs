//! The games that take from a heap and may split it: the octal games and Grundy's game.

use super::{bounds, stones};
use crate::engine::presentation::difference::{actions_by_difference, exchanged};
use crate::engine::presentation::{Scene, Telling};
use crate::engine::sequence::{self, Period, Rule, Table};
use crate::engine::{
    Action, Analysis, Budget, Flow, Notation, Notes, Pick, Position, Presentation, Result, Rules, Shape, State, Stop,
    Theory, Visit, heaps,
};
use crate::words::Phrase;

/// The bits of an octal digit: how many heaps the move may leave.
pub const NO_HEAP: u8 = 1;
pub const ONE_HEAP: u8 = 2;
pub const TWO_HEAPS: u8 = 4;

pub struct Splitting {
    title: Phrase,
    words: Phrase,
    example: Position,
    rule: Rule,
    /// Each amount that may be taken, ascending, with its digit.
    takes: Vec<(u64, u8)>,
}

impl Splitting {
    /// `rule` is an octal code or Grundy's.
    pub fn new(title: Phrase, words: Phrase, example: Position, rule: Rule) -> Self {
        let takes = match &rule {
            Rule::Octal(digits) => (0..).zip(digits.iter().copied()).filter(|&(_, digit)| digit != 0).collect(),
            _ => vec![(0, TWO_HEAPS)],
        };
        Self { title, words, example, rule, takes }
    }

    fn is_unequal(&self) -> bool {
        matches!(self.rule, Rule::UnequalSplit)
    }

    fn takes(&self, heap: u64) -> &[(u64, u8)] {
        &self.takes[..self.takes.partition_point(|&(taken, _)| taken <= heap)]
    }

    /// Whether a move may leave this much in one piece, or as nothing.
    fn stays_whole(digit: u8, left: u64) -> bool {
        digit & if left == 0 { NO_HEAP } else { ONE_HEAP } != 0
    }

    /// The largest that the smaller part of a split may be; 0 if there is no split.
    fn half(&self, digit: u8, left: u64) -> u64 {
        if digit & TWO_HEAPS == 0 { 0 } else { left.saturating_sub(self.is_unequal().into()) / 2 }
    }
}

impl Rules for Splitting {
    fn normalize(&self, position: &mut Position) {
        heaps::normalize(position);
    }

    fn moves(&self, State { position, .. }: State, budget: &Budget, visit: Visit) -> Flow {
        heaps::sum_moves(position, visit, &mut |heap, visit| {
            let takes = self.takes(heap);
            budget.charge(takes.len() as u64 / 16)?;
            for &(taken, digit) in takes {
                let left = heap - taken;
                if Self::stays_whole(digit, left) {
                    visit(&[left])?;
                }
                (1..=self.half(digit, left)).rev().try_for_each(|part| visit(&[part, left - part]))?;
            }
            Ok(())
        })
    }
}

impl Analysis for Splitting {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let takes = self.takes(position.last().copied().unwrap_or(0));
        if takes.iter().all(|&(_, digit)| digit & TWO_HEAPS == 0) {
            return bounds::product([bounds::below(position), position.len() as u64, takes.len() as u64]);
        }
        let (stones, exactly) = (bounds::total(position), self.is_unequal());
        let apart = bounds::product(position.iter().map(|&heap| bounds::partitions(heap, exactly)));
        let moves = if exactly { stones / 2 } else { stones.saturating_mul(takes.len() as u64) };
        apart.min(bounds::partitions(stones, exactly)).saturating_mul(moves)
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        (!misere).then_some(self)
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        let (gone, parts) = exchanged(from, to);
        let (&[heap], Some(left)) = (gone.as_slice(), stones::stones(&parts)) else { return Some(false) };
        let take = heap.checked_sub(left).and_then(|amount| self.takes(amount).last().filter(|take| take.0 == amount));
        Some(take.is_some_and(|&(_, digit)| match parts[..] {
            [] | [_] => Self::stays_whole(digit, left),
            [part, _] => part <= self.half(digit, left),
            _ => false,
        }))
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        match self.takes.first() {
            // Splitting off one stone at a time stops at a heap of 2, and no play avoids one.
            _ if self.is_unequal() => {
                position.iter().try_fold(0u64, |sum, heap| sum.checked_add(heap.saturating_sub(2)))
            }
            Some((1, 3 | 7)) => stones::stones(position),
            _ => None,
        }
    }

    fn is_sum_of_heaps(&self) -> bool {
        true
    }

    fn sequence_rule(&self) -> Option<Rule> {
        Some(self.rule.clone())
    }
}

impl Presentation for Splitting {
    fn title(&self) -> Phrase {
        self.title.clone()
    }

    fn rule(&self) -> Phrase {
        self.words.clone()
    }

    fn telling(&self) -> Telling {
        Telling::Heap
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(self.example.clone())])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Heaps.scene(state.position, true))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        let mut actions = actions_by_difference(Shape::Heaps, true, from, to);
        // A heap is a row, so what is taken from one end may be taken from the other.
        if from.len() == to.len() {
            let mirror =
                |action: &Action| Action { picks: vec![Pick { start: 0, ..action.picks[0] }], ..action.clone() };
            actions.extend(actions.iter().map(mirror).collect::<Vec<_>>());
        }
        Ok(actions)
    }
}

impl Splitting {
    fn value(&self, heap: u64, notes: &mut Notes) -> Result<u64> {
        let budget = notes.budget;
        budget.charge(1)?;
        notes.table::<Table>().value(&self.rule, heap, budget)
    }

    /// The smaller parts of the splits of `left` that have the wanted value, up to `half`.
    fn splits_worth(&self, wanted: u64, left: u64, half: u64, notes: &mut Notes) -> Result<Vec<u64>> {
        let mut parts = Vec::new();
        // In a heap past the longest table, the larger part always lies where the period holds.
        let period = notes.table::<Table>().period().filter(|_| half > sequence::LONGEST / 2);
        for part in 1..=half {
            // Once a whole period has passed without one, there are no more.
            if period.is_some_and(|Period { start, length }| {
                part > length + parts.last().map_or(start, |&last| start.max(last))
            }) {
                break;
            }
            if self.value(part, notes)? ^ self.value(left - part, notes)? == wanted {
                notes.budget.hold(16)?;
                parts.push(part);
            }
        }
        Ok(parts)
    }
}

/// The Sprague-Grundy theorem.
impl Theory for Splitting {
    fn grundy(&self, position: &[u64], notes: &mut Notes) -> Result<Option<u64>> {
        position.iter().try_fold(0, |sum, &heap| Ok(sum ^ self.value(heap, notes)?)).map(Some)
    }

    fn moves_worth(&self, position: &[u64], wanted: u64, notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        let mut targets = Vec::new();
        let Some(change @ 1..) = self.grundy(position, notes)?.map(|value| value ^ wanted) else {
            return Ok(Some(targets));
        };
        let budget = notes.budget;
        let mut keep = |target: &[u64]| {
            targets.push(budget.keep(target.to_vec())?);
            Ok(())
        };
        Stop::settle(heaps::sum_moves(position, &mut keep, &mut |heap, visit| {
            let wanted = change ^ self.value(heap, notes)?;
            for &(taken, digit) in self.takes(heap) {
                let left = heap - taken;
                if self.value(left, notes)? == wanted && Self::stays_whole(digit, left) {
                    visit(&[left])?;
                }
                for part in self.splits_worth(wanted, left, self.half(digit, left), notes)? {
                    visit(&[part, left - part])?;
                }
            }
            Ok(())
        }))?;
        Ok(Some(targets))
    }
}
