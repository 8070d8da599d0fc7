//! Counting: call the next 1 to k numbers, not past n.

use super::nim::Bouton;
use super::{Argument, Made};
use crate::engine::presentation::{Idiom, Scene, Telling};
use crate::engine::{
    Action, Analysis, Budget, Error, Flow, Notation, Notes, Outline, Pick, Position, Presentation, Result, Rules,
    Shape, State, Theory, Visit,
};
use crate::words::{Phrase, phrase};
use std::sync::Arc;

pub fn make(arguments: &[Argument]) -> Made {
    let (end, most) = (arguments[0].positive("counting", "n")?, arguments[1].positive("counting", "k")?);
    Ok(Arc::new(Counting { end, most, theories: [false, true].map(|misere| Remainder { end, most, misere }) }))
}

struct Counting {
    end: u64,
    most: u64,
    theories: [Remainder; 2],
}

impl Rules for Counting {
    fn check(&self, State { position, .. }: State, _: &Budget) -> Result<()> {
        match *position {
            [called] if called <= self.end => Ok(()),
            [called] => Err(Error::invalid(phrase!(CountingPastEnd, called, end = self.end))),
            _ => Err(Error::invalid(phrase!(CountingPosition, length = position.len()))),
        }
    }

    fn moves(&self, State { position, .. }: State, _: &Budget, visit: Visit) -> Flow {
        (position[0] + 1..=self.end.min(position[0] + self.most)).rev().try_for_each(|called| visit(&[called]))
    }
}

impl Analysis for Counting {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let left = self.end - position[0];
        left.saturating_mul(self.most.min(left))
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        Some(&self.theories[usize::from(misere)])
    }

    fn outline(&self, _: usize, misere: bool) -> Option<Outline> {
        let Self { end, most, .. } = *self;
        Some(Outline {
            valid: format!("len(p) == 1 and p[0] <= {end}"),
            moves: format!("[0 < q[0] - p[0] <= {most} and q[0] <= {end}]"),
            losing: Some(match most < end {
                true => format!("({end} - p[0]) % {} == {}", most + 1, u8::from(misere)),
                false => format!("{end} - p[0] == {}", u8::from(misere)),
            }),
        })
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        Some(from[0] < to[0] && to[0] - from[0] <= self.most)
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        Some(self.end - position[0])
    }
}

impl Presentation for Counting {
    fn title(&self) -> Phrase {
        phrase!(CountingTitle)
    }

    fn rule(&self) -> Phrase {
        match self.most {
            1 => phrase!(CountingRuleOne, end = self.end),
            most => phrase!(CountingRule, end = self.end, most),
        }
    }

    fn ending(&self, misere: bool) -> Phrase {
        if misere { phrase!(CountingLoses, end = self.end) } else { phrase!(CountingWins, end = self.end) }
    }

    fn telling(&self) -> Telling {
        Telling::Called { end: self.end, most: self.most }
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(vec![self.end.saturating_sub(40)])])
    }

    fn idiom(&self, _: &[u64]) -> Idiom {
        Idiom::Called
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Line { end: self.end, most: self.most }.scene(state.position, false))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        let (first, last) = (from[0] + 1, to[0]);
        let words = if first == last { phrase!(MoveCall, last) } else { phrase!(MoveCallSeveral, first, last) };
        Ok(vec![Action::new(vec![Pick { slot: 0, start: last - 1, count: 1 }], words)])
    }
}

/// The numbers left to call play as a Nim heap of their remainder by k + 1.
struct Remainder {
    end: u64,
    most: u64,
    misere: bool,
}

impl Theory for Remainder {
    fn grundy(&self, position: &[u64], _: &mut Notes) -> Result<Option<u64>> {
        Ok(Some(Bouton { misere: self.misere }.value(&[(self.end - position[0]) % (self.most + 1)])))
    }

    fn moves_worth(&self, position: &[u64], wanted: u64, _: &mut Notes) -> Result<Option<Vec<Position>>> {
        let (left, period) = (self.end - position[0], self.most + 1);
        let called = (wanted < period).then(|| (left % period + period - wanted) % period);
        Ok(Some(
            called
                .filter(|called| (1..=left).contains(called))
                .map(|called| vec![position[0] + called])
                .into_iter()
                .collect(),
        ))
    }

    fn winning_moves(&self, position: &[u64], _: &mut Notes) -> Result<Option<Vec<Position>>> {
        let spare = (self.end - position[0]).saturating_sub(self.misere.into()) % (self.most + 1);
        Ok(Some(if spare == 0 { Vec::new() } else { vec![vec![position[0] + spare]] }))
    }
}
