//! Chomp: bite a cell and all beyond it from a bar whose corner cannot be bitten.

use super::nim::Bouton;
use super::{bounds, stones};
use crate::engine::presentation::difference::changed;
use crate::engine::presentation::{Scene, Telling};
use crate::engine::{
    Action, Analysis, Budget, Error, Flow, Notation, Notes, Outline, Pick, Position, Presentation, Result, Rules,
    Shape, State, Theory, Visit,
};
use crate::words::{Phrase, phrase};

pub struct Chomp;

/// The bar after a bite at this cell. An eaten row stays, as 0.
fn bitten(position: &[u64], row: usize, column: u64) -> impl Iterator<Item = u64> {
    position[..row].iter().copied().chain(position[row..].iter().map(move |&length| length.min(column)))
}

impl Rules for Chomp {
    fn check(&self, State { position, .. }: State, _: &Budget) -> Result<()> {
        if let Some(above) = position.windows(2).position(|pair| pair[0] < pair[1]) {
            return Err(Error::invalid(phrase!(ChompOrder, above = above + 1, row = above + 2)));
        }
        if matches!(position, [] | [0, ..]) { Err(Error::invalid(phrase!(ChompCorner))) } else { Ok(()) }
    }

    fn moves(&self, State { position, .. }: State, _: &Budget, visit: Visit) -> Flow {
        let mut target = Position::new();
        for (row, &length) in position.iter().enumerate() {
            for column in u64::from(row == 0)..length {
                target.clear();
                target.extend(bitten(position, row, column));
                visit(&target)?;
            }
        }
        Ok(())
    }
}

impl Analysis for Chomp {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let bars = bounds::below(position).min(bounds::spreads(position[0], rows(position).len() as u64));
        bars.saturating_mul(bounds::total(position))
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        Some(if misere { &SolvedBars(Bouton { misere: true }) } else { &SolvedBars(Bouton { misere: false }) })
    }

    fn outline(&self, _: usize, _: bool) -> Option<Outline> {
        let valid = "len(p) > 0 and p[0] > 0 and all(above >= row for above, row in zip(p, p[1:]))";
        let bitten = "p[:i] + [min(row, q[i]) for row in p[i:]]";
        Some(Outline::new(valid, format!("[q[0] > 0 and q[i] < p[i] and q == {bitten} for i in range(len(p))]")))
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        Some(changed(from, to).next().is_some_and(|row| bitten(from, row, to[row]).eq(to.iter().copied())))
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        Some(stones::stones(position)? - 1)
    }
}

impl Presentation for Chomp {
    fn title(&self) -> Phrase {
        phrase!(ChompTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(ChompRule)
    }

    fn ending(&self, misere: bool) -> Phrase {
        if misere { phrase!(ChompCornerWins) } else { phrase!(ChompCornerLoses) }
    }

    fn telling(&self) -> Telling {
        Telling::Bar
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(vec![4, 4, 4])])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Chocolate.scene(state.position, false))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        let bite = |row: usize| {
            let words = phrase!(MoveBite, row = row + 1, column = to[row] + 1);
            Action::new(vec![Pick { slot: row, start: to[row], count: 1 }], words)
        };
        Ok(changed(from, to).take(1).map(bite).collect())
    }
}

/// The rows that are not yet eaten.
fn rows(position: &[u64]) -> &[u64] {
    &position[..position.partition_point(|&length| length > 0)]
}

/// The two arms of a bar that is only its first row and column: two heaps of Nim.
fn arms(position: &[u64]) -> Option<[u64; 2]> {
    position.get(1).is_none_or(|&second| second <= 1).then(|| [position[0] - 1, rows(position).len() as u64 - 1])
}

/// Two arms under either convention. Under normal play also Gale's results: a rectangle is won,
/// a square by leaving equal arms, and two rows or columns are lost when they differ by one.
struct SolvedBars(Bouton);

impl Theory for SolvedBars {
    fn mover_wins(&self, position: &[u64], _: &mut Notes) -> Result<Option<bool>> {
        Ok(match (arms(position), rows(position)) {
            (Some(arms), _) => Some(self.0.value(&arms) != 0),
            _ if self.0.misere => None,
            (_, &[first, second]) => Some(first != second + 1),
            (_, rows @ [2, ..]) => Some(!rows.ends_with(&[2, 1])),
            (_, [first, .., last]) if first == last => Some(true),
            _ => None,
        })
    }

    fn grundy(&self, position: &[u64], _: &mut Notes) -> Result<Option<u64>> {
        Ok(arms(position).map(|arms| self.0.value(&arms)))
    }

    fn winning_moves(&self, position: &[u64], _: &mut Notes) -> Result<Option<Vec<Position>>> {
        let bites = match (arms(position), rows(position)) {
            (Some(arms), _) => {
                let lengths = self.0.balancing(&arms).map(|arm| arm + 1);
                let bites =
                    lengths.zip([false, true]).map(|(length, down)| if down { (length, 0) } else { (0, length) });
                bites.collect()
            }
            _ if self.0.misere => return Ok(None),
            (_, &[first, second]) => vec![(0, second + 1), (1, first - 1)],
            (_, rows @ &[first, .., last]) if first == last && first == rows.len() as u64 => vec![(1, 1)],
            _ => return Ok(None),
        };
        let cell = |(row, column): (u64, u64)| {
            let row = usize::try_from(row).ok()?;
            (column < *position.get(row)?).then(|| bitten(position, row, column).collect())
        };
        Ok(Some(bites.into_iter().filter_map(cell).collect()))
    }
}
