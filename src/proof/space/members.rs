//! Reads a diagram at one position.

use super::diagram::{FALSE, TRUE};
use super::{Set, Space, Unknown, WIDTH};
use crate::engine::{Budget, Result};

impl Space<'_> {
    /// Whether a set of positions has this one.
    pub fn contains(&self, positions: &Set, position: &[u64]) -> bool {
        let mut link = positions.root();
        while link > TRUE {
            let [variable, low, high] = positions.0[link as usize];
            let (Unknown::Before(place), bit) = self.meaning(variable) else { unreachable!("not a set of positions") };
            link = if u128::from(position[place]) >> bit & 1 == 1 { high } else { low };
        }
        link == TRUE
    }

    /// Where a set of moves leads from one position, charged to `budget`.
    pub fn targets(&self, moves: &Set, position: &[u64], budget: &Budget) -> Result<Vec<Vec<u128>>> {
        let (mut found, mut open) = (Vec::new(), vec![(moves.root(), 0, 0, vec![0; self.length])]);
        while let Some((mut link, mut level, mut place, mut target)) = open.pop() {
            budget.charge(1 + ((WIDTH - level) * self.length - place) as u64 / 16)?;
            while link != FALSE && level < WIDTH {
                let (own, bit) = (place, WIDTH - 1 - level);
                let [before, after] = [
                    self.variable(self.track(Unknown::Before(own)), bit),
                    self.variable(self.track(Unknown::After(own)), bit),
                ];
                link = moves.followed(link, before, u128::from(position[own]) >> bit & 1 == 1);
                let [low, high] = [moves.followed(link, after, false), moves.followed(link, after, true)];
                (level, place) = if own + 1 == self.length { (level + 1, 0) } else { (level, own + 1) };
                link = low;
                if high != FALSE {
                    let mut other = target.clone();
                    other[own] |= 1 << bit;
                    if low == FALSE { (link, target) = (high, other) } else { open.push((high, level, place, other)) }
                }
            }
            found.extend((link == TRUE).then_some(target));
        }
        Ok(found)
    }
}
