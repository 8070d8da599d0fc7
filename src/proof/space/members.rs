//! Reads a diagram at one position.

use super::{Set, Space, Unknown, WIDTH};
use crate::engine::{Budget, Result};
use biodivine_lib_bdd::{Bdd, BddPointer};

impl Space<'_> {
    /// Whether a set of positions has this one.
    pub fn contains(&self, Set(positions): &Set, position: &[u64]) -> bool {
        let mut node = positions.root_pointer();
        while !node.is_terminal() {
            let (Unknown::Before(place), bit) = self.meaning(positions.var_of(node)) else {
                unreachable!("not a set of positions")
            };
            node = followed(positions, node, u128::from(position[place]) >> bit & 1 == 1);
        }
        node.is_one()
    }

    /// Where a set of moves leads from one position, charged to `budget`.
    pub fn targets(&self, Set(moves): &Set, position: &[u64], budget: &Budget) -> Result<Vec<Vec<u128>>> {
        let (mut found, mut open) = (Vec::new(), vec![(moves.root_pointer(), 0, vec![0; self.length])]);
        while let Some((mut node, mut done, mut target)) = open.pop() {
            budget.charge(1 + (WIDTH * self.length - done) as u64 / 16)?;
            while !node.is_zero() && done < WIDTH * self.length {
                let (place, bit) = (done % self.length, WIDTH - 1 - done / self.length);
                let step = |node, unknown, is_set| match moves.var_of(node) == self.variable(self.track(unknown), bit) {
                    true => followed(moves, node, is_set),
                    false => node,
                };
                node = step(node, Unknown::Before(place), u128::from(position[place]) >> bit & 1 == 1);
                let [low, high] = [false, true].map(|is_set| step(node, Unknown::After(place), is_set));
                (node, done) = (low, done + 1);
                if !high.is_zero() {
                    let mut other = target.clone();
                    other[place] |= 1 << bit;
                    if low.is_zero() { (node, target) = (high, other) } else { open.push((high, done, other)) }
                }
            }
            found.extend(node.is_one().then_some(target));
        }
        Ok(found)
    }
}

fn followed(diagram: &Bdd, node: BddPointer, is_set: bool) -> BddPointer {
    if is_set { diagram.high_link_of(node) } else { diagram.low_link_of(node) }
}
