//! Circular Nim: take one or more stones in all from k consecutive stacks of a circle.

use super::moore::Columns;
use super::{Argument, Made, bounds, stones};
use crate::engine::presentation::difference::actions_by_difference;
use crate::engine::presentation::{Scene, Telling};
use crate::engine::{
    Action, Analysis, Budget, Flow, Notation, Notes, Outline, Position, Presentation, Result, Rules, Shape, State,
    Theory, Visit,
};
use crate::words::{Phrase, phrase};
use std::sync::Arc;

pub fn make(arguments: &[Argument]) -> Made {
    let most = arguments[0].count("circular", "k")?;
    Ok(Arc::new(Circular { most, theories: [false, true].map(|misere| Solved(Columns { most, misere })) }))
}

struct Circular {
    most: usize,
    theories: [Solved; 2],
}

impl Circular {
    /// The other stacks of a move whose first stack is `start`.
    fn after(&self, length: usize, start: usize) -> impl Iterator<Item = usize> {
        let wrapped = if self.most < length { start } else { 0 };
        (start + 1..length).chain(0..wrapped).take(self.most - 1)
    }
}

impl Rules for Circular {
    fn moves(&self, State { position, .. }: State, _: &Budget, visit: Visit) -> Flow {
        let mut target = position.to_vec();
        for (start, &stack) in position.iter().enumerate() {
            for left in 0..stack {
                target[start] = left;
                visit(&target)?;
                stones::take_from_some(&mut target, self.after(position.len(), start), self.most, visit)?;
            }
            target[start] = stack;
        }
        Ok(())
    }
}

impl Analysis for Circular {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let positions = bounds::below(position);
        if positions == u64::MAX {
            return positions;
        }
        let moves = (0..position.len()).filter(|&start| position[start] > 0).map(|start| {
            let others = bounds::product(self.after(position.len(), start).map(|slot| position[slot] + 1));
            others.saturating_mul(position[start])
        });
        // On average a stack holds half its stones.
        positions.saturating_mul(bounds::sum(moves).div_ceil(2))
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        Some(&self.theories[usize::from(misere)])
    }

    fn outline(&self, length: usize, _: bool) -> Option<Outline> {
        let group = format!("[(i + j) % len(p) for j in range({})]", self.most.min(length));
        Some(Outline::lowering(&group, "for i in range(len(p))"))
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        Some(stones::lowered(from, to).is_some_and(|slots| {
            let round_the_end = slots[0] + from.len() - slots[slots.len() - 1];
            let widest_step = slots.windows(2).map(|pair| pair[1] - pair[0]).fold(round_the_end, usize::max);
            from.len() - widest_step < self.most
        }))
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        stones::stones(position)
    }
}

impl Presentation for Circular {
    fn title(&self) -> Phrase {
        phrase!(CircularTitle)
    }

    fn rule(&self) -> Phrase {
        if self.most == 1 { phrase!(NimRule) } else { phrase!(CircularRule, most = self.most) }
    }

    fn ending(&self, misere: bool) -> Phrase {
        stones::last_stone(misere)
    }

    fn telling(&self) -> Telling {
        Telling::Row
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(vec![3, 1, 2, 2])])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Stacks.scene(state.position, false))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        Ok(actions_by_difference(Shape::Stacks, false, from, to))
    }
}

/// Moore's Nim wherever any k stacks are consecutive; else the circles that Dufour and Heubach
/// solved under normal play.
struct Solved(Columns);

impl Solved {
    fn as_moore(&self, position: &[u64]) -> Option<&Columns> {
        (self.0.most == 1 || self.0.most >= position.len().saturating_sub(1)).then_some(&self.0)
    }

    /// Whether the stacks, read in this order, have the losing pattern.
    fn is_pattern(&self, stacks: &[u64]) -> Option<bool> {
        Some(match (stacks, self.0.most) {
            (&[a, b, c, d], 2) => a == c && b == d,
            (&[a, b, c, d, e], 2) => b == e && a + b == c + d && a >= b.max(c).max(d),
            (&[a, b, c, d, e], 3) => a == 0 && b == e && b == c + d,
            (&[a, b, c, d, e, f], 3) => a + b == d + e && b + c == e + f,
            (&[a, b, c, d, e, f], 4) => {
                a + b == d + e && b + c == e + f && a ^ c ^ e == 0 && stacks.iter().all(|&stack| a <= stack)
            }
            _ => return None,
        })
    }

    fn loses(&self, position: &[u64]) -> Option<bool> {
        self.is_pattern(position).filter(|_| !self.0.misere)?;
        let mut stacks = position.to_vec();
        Some((0..2 * position.len()).any(|turn| {
            if turn == position.len() {
                stacks.reverse();
            }
            stacks.rotate_left(1);
            self.is_pattern(&stacks) == Some(true)
        }))
    }
}

impl Theory for Solved {
    fn mover_wins(&self, position: &[u64], notes: &mut Notes) -> Result<Option<bool>> {
        match self.as_moore(position) {
            Some(moore) => moore.mover_wins(position, notes),
            None => Ok(self.loses(position).map(|loses| !loses)),
        }
    }

    fn grundy(&self, position: &[u64], notes: &mut Notes) -> Result<Option<u64>> {
        self.as_moore(position).map_or(Ok(None), |moore| moore.grundy(position, notes))
    }

    fn moves_worth(&self, position: &[u64], wanted: u64, notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        self.as_moore(position).map_or(Ok(None), |moore| moore.moves_worth(position, wanted, notes))
    }

    fn winning_moves(&self, position: &[u64], notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        match (self.as_moore(position), position) {
            (Some(moore), _) => moore.winning_moves(position, notes),
            // Two neighbours are one stack of each opposite pair, so each pair falls to its lesser.
            (None, &[a, b, c, d]) if !self.0.misere => {
                let target = [a.min(c), b.min(d)].repeat(2);
                Ok(Some(if target == position { Vec::new() } else { vec![target] }))
            }
            _ => Ok(None),
        }
    }
}
