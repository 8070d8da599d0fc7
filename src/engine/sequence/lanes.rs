//! Guesses the values of a sparse game for many heaps at once, one in each lane of a vector.
//!
//! The heaps that make a rare one up to neighbouring totals are neighbours too, so one load serves every lane.

use super::splitting::Splitting;
use super::values::Value;
use super::vectors::vectorised;

const LANES: usize = 32;
const WORD: usize = u32::BITS as usize;
/// Each word of ranks takes a pass over the rare heaps. With more, marking values one by one is faster.
const MOST_WORDS: usize = 8;
/// In place of a rare value's rank. No nim-sum with it falls within a word.
const NO_RANK: u32 = 1 << 31;

/// A split with a rare part: how much smaller than the whole heap its other part is, and the rare part's rank.
#[derive(Clone, Copy)]
struct Split {
    distance: u32,
    rank: u32,
}

/// The heaps that are in the lanes.
#[derive(Default)]
struct Group {
    start: usize,
    /// The ranks that far splits reach, in so many words: no more than some heap has needed.
    reached: [[u32; LANES]; MOST_WORDS],
    words: usize,
}

pub(super) struct Lanes<'g> {
    game: &'g Splitting,
    /// One for each value so far.
    ranks: Vec<u32>,
    /// Those whose other part may itself be in a lane, and the rest.
    near: Vec<Split>,
    far: Vec<Split>,
    words: usize,
}

impl<'g> Lanes<'g> {
    /// `None` if they would not help. `values` may lack an even number from the front, as for [`Splitting::guess`].
    pub fn after<V: Value>(game: &'g Splitting, values: &[V]) -> Option<Self> {
        let sparse = &game.sparse;
        if !sparse.has_ranks() || values.len() <= game.last_rare()? + game.most_taken() {
            return None;
        }
        let rank = |(heap, value): (usize, &V)| match sparse.is_common(heap, value.index()) {
            true => sparse.rank(value.index()) as u32,
            false => NO_RANK,
        };
        let ranks: Vec<_> = values.iter().enumerate().map(rank).collect();
        let words = *ranks.iter().filter(|&&rank| rank != NO_RANK).max()? as usize / WORD + 1;
        let splits = game.to_two.iter().flat_map(|&taken| {
            let rank = |value: u32| sparse.rank(value as usize) as u32;
            sparse.rare().iter().map(move |rare| Split { distance: taken as u32 + rare.heap, rank: rank(rare.value) })
        });
        let (near, far) = splits.partition(|split| (split.distance as usize) < LANES);
        (words <= MOST_WORDS).then_some(Self { game, ranks, near, far, words })
    }

    /// Adds up to `count` guesses, each what [`Splitting::guess`] would give. It stops before one that is larger than it can hold.
    pub fn guess<V: Value>(&mut self, values: &mut Vec<V>, count: usize) {
        let mut group = Group::default();
        for lane in (0..LANES).cycle().take(count) {
            if lane == 0 {
                (group.start, group.words) = (self.ranks.len(), 0);
            }
            let Some(rank) = self.least_unreached(values, &mut group) else { return };
            let value = self.game.sparse.common_of_rank(values.len(), rank);
            let Some(value) = V::try_from(value).ok().filter(|_| value < self.game.bound) else { return };
            values.push(value);
            self.ranks.push(rank as u32);
        }
    }

    /// For each of the heaps from `start` on, the ranks within one word that its far splits reach, as bits.
    fn reached_from_afar(&self, start: usize, word: usize) -> [u32; LANES] {
        vectorised(
            #[inline(always)]
            || {
                let mut reached = [0; LANES];
                for split in &self.far {
                    let others = &self.ranks[start - split.distance as usize..][..LANES];
                    let own = split.rank ^ (word * WORD) as u32;
                    for lane in 0..LANES {
                        reached[lane] |= 1u32.unbounded_shl(others[lane] ^ own);
                    }
                }
                reached
            },
        )
    }

    fn least_unreached<V: Value>(&self, values: &[V], group: &mut Group) -> Option<usize> {
        let (heap, sparse, mut reached) = (values.len(), &self.game.sparse, [0u32; MOST_WORDS]);
        let near = self.near.iter().map(|split| (self.ranks[heap - split.distance as usize] ^ split.rank) as usize);
        let unsplit = self.game.to_one.iter().map(|taken| values[heap - taken].index());
        for rank in near.chain(unsplit.filter(|&value| sparse.is_common(heap, value)).map(|value| sparse.rank(value))) {
            if let Some(bits) = reached.get_mut(rank / WORD) {
                *bits |= 1 << (rank % WORD);
            }
        }
        (0..self.words).find_map(|word| {
            if word == group.words {
                (group.reached[word], group.words) = (self.reached_from_afar(group.start, word), word + 1);
            }
            let bits = reached[word] | group.reached[word][heap - group.start];
            (bits != u32::MAX).then(|| word * WORD + bits.trailing_ones() as usize)
        })
    }
}
