//! Builds a diagram straight from a machine that reads bits, level by level.

use super::diagram::{Diagram, ENDS, Link};
use super::{LARGEST_OPERATION, Set, Space, Track, WIDTH};
use crate::engine::{Error, Result};
use crate::words::phrase;

impl Space<'_> {
    /// The set that a machine accepts which reads the bits of these ascending tracks, highest first.
    /// `read` gives its state after a 1, from the index of the track and the bit's place; a 0 changes nothing.
    /// `verdict` is given how many bits have been read, and must answer when that is all of them.
    pub fn accepted(
        &self,
        tracks: &[Track],
        start: i128,
        read: impl Fn(i128, usize, usize) -> i128,
        verdict: impl Fn(i128, usize) -> Option<bool>,
    ) -> Result<Set> {
        if let Some(truth) = verdict(start, 0) {
            return Ok(self.constant(truth));
        }
        let place = |done: usize| (done % tracks.len(), WIDTH - 1 - done / tracks.len());
        let after = |state, done| [state, read(state, place(done).0, place(done).1)];
        let (mut layers, mut states, mut size) = (Vec::new(), vec![start], 0);
        while !states.is_empty() {
            let done = layers.len();
            size += states.len() as u64;
            self.budget.charge(2 * states.len() as u64)?;
            if size > LARGEST_OPERATION {
                return Err(Error::limit(phrase!(LimitMemory)));
            }
            let mut next: Vec<_> = states.iter().flat_map(|&state| after(state, done)).collect();
            next.retain(|&state| verdict(state, done + 1).is_none());
            next.sort_unstable();
            next.dedup();
            layers.push(std::mem::replace(&mut states, next));
        }
        let (mut nodes, mut below) = (ENDS.to_vec(), Vec::new());
        for (done, layer) in layers.iter().enumerate().rev() {
            let variable = self.variable(tracks[place(done).0], place(done).1);
            let mut made = foldhash::HashMap::default();
            let link = |state| match verdict(state, done + 1) {
                Some(truth) => Link::from(truth),
                None => below[layers[done + 1].partition_point(|&other| other < state)],
            };
            let node = |&state: &i128| match after(state, done).map(link) {
                [low, high] if low == high => low,
                [low, high] => *made.entry((low, high)).or_insert_with(|| {
                    nodes.push([variable, low, high]);
                    nodes.len() as Link - 1
                }),
            };
            below = layer.iter().map(node).collect();
        }
        Ok(Diagram(nodes[..=below[0] as usize].into()))
    }
}
