//! Confirms nearly all of a block of guesses at once.
//!
//! A guess is right if some split reaches each rare value below it. To reach one, it pays to split off a small heap whose
//! value needs a frequent one beside it. Where the frequent values stand is kept as bits, so one look serves 64 heaps.

use super::splitting::{Splitting, ones};
use super::values::Value;
use super::vectors::vectorised;
use std::cmp::Reverse;
use std::ops::Range;

pub(super) const LONGEST_BLOCK: usize = 64 * WORDS;
const WORDS: usize = 16;
/// The small heaps that are tried, for each heap of the block.
const SMALL_HEAPS: usize = 16;
const FREQUENT: usize = 64;
/// The small heaps that each frequent value is tried with at a time, and how often.
const BATCH: usize = 4;
const ROUNDS: usize = 16;
/// The last heaps to be reached are the hardest, and so many are sooner scanned one by one.
const FEW: u32 = 24;
const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;

/// A bit for each heap of the block.
type Heaps = [u64; WORDS];

/// Serves one run of neighbouring blocks.
pub(super) struct Witnesses {
    /// For each value, the small heaps that have it.
    small: Vec<Vec<u32>>,
    /// The most frequent first, with a bit for each heap of `noted` that has it; and each value's place among them.
    frequent: Vec<(usize, Vec<u64>)>,
    places: Vec<usize>,
    noted: Range<usize>,
    /// The stones that a split takes.
    taken: usize,
}

fn add(bits: &mut [u64], at: usize) {
    bits[at / 64] |= 1 << (at % 64);
}

fn members(heaps: Heaps) -> impl Iterator<Item = usize> {
    (0..WORDS).flat_map(move |word| ones(heaps[word]).map(move |at| 64 * word + at))
}

#[inline(always)]
fn count(heaps: &Heaps) -> u32 {
    heaps.iter().map(|word| word.count_ones()).sum()
}

impl Witnesses {
    /// For the heaps after `values` and before `end`, in blocks of this length.
    pub fn after<V: Value>(game: &Splitting, values: &[V], end: usize, block: usize) -> Option<Self> {
        let taken = *game.to_two.first()?;
        let first_total = values.len().checked_sub(taken)?;
        // The small part is always the smaller, so the two are never equal.
        let largest_small = (SMALL_HEAPS * block).min(first_total.checked_sub(1)? / 2);
        let mut small = vec![Vec::new(); game.bound];
        (1..=largest_small).for_each(|heap| small[values[heap].index()].push(heap as u32));

        let (first, mut counts) = (first_total - largest_small, vec![0; game.bound]);
        values[first..].iter().for_each(|value| counts[value.index()] += 1);
        let mut by_count: Vec<_> = (0..game.bound).collect();
        by_count.sort_by_key(|&value| Reverse(counts[value]));
        let blank = vec![0; (end - first) / 64 + WORDS + 1];
        let frequent: Vec<_> = by_count.into_iter().take(FREQUENT).map(|value| (value, blank.clone())).collect();
        let mut places = vec![FREQUENT; game.bound];
        frequent.iter().enumerate().for_each(|(place, (value, _))| places[*value] = place);
        Some(Self { small, frequent, places, noted: first..first, taken })
    }

    /// Those of the heaps from `start` on, ascending, whose guesses this could not confirm. Each is taken to be right for
    /// the heaps after it, in later blocks too.
    pub fn doubtful<V: Value>(&mut self, game: &Splitting, values: &[V], start: usize) -> Vec<usize> {
        self.note(values);
        let mut guessed = vec![Heaps::default(); game.bound];
        values[start..].iter().enumerate().for_each(|(at, guess)| add(&mut guessed[guess.index()], at));
        let (mut above, mut doubtful) = (Heaps::default(), Heaps::default());
        for value in (0..game.bound).rev() {
            let where_rare = |at: usize| if game.sparse.is_common(start + at, value) { 0 } else { EVERY_OTHER << at };
            let rare = where_rare(0) | where_rare(1);
            let unreached = self.unreached(start, value, above.map(|word| word & rare));
            let is_reached = |at| game.some_split_has(&values[..start + at], value, 0, &mut 0);
            let are_few = count(&unreached) <= FEW;
            members(unreached).filter(|&at| !(are_few && is_reached(at))).for_each(|at| add(&mut doubtful, at));
            above.iter_mut().zip(guessed[value]).for_each(|(above, guessed)| *above |= guessed);
        }
        members(doubtful).map(|at| start + at).collect()
    }

    fn note<V: Value>(&mut self, values: &[V]) {
        for (at, value) in (self.noted.len()..).zip(&values[self.noted.end..]) {
            if let Some((_, bits)) = self.frequent.get_mut(self.places[value.index()]) {
                add(bits, at);
            }
        }
        self.noted.end = values.len();
    }

    /// Those of `heaps`, which count from `start`, from which no split was found to reach this value.
    fn unreached(&self, start: usize, value: usize, heaps: Heaps) -> Heaps {
        let total = start - self.taken - self.noted.start;
        vectorised(
            #[inline(always)]
            || {
                let mut heaps = heaps;
                // The values take turns, since each may shun some heaps altogether.
                for round in 0..ROUNDS {
                    for (place, (frequent, bits)) in self.frequent.iter().enumerate() {
                        if place % 8 == 0 && count(&heaps) <= FEW {
                            return heaps;
                        }
                        let batch = self.small[value ^ frequent].chunks(BATCH).nth(round).unwrap_or_default();
                        for &small in batch {
                            strike(&mut heaps, bits, total - small as usize);
                        }
                    }
                }
                heaps
            },
        )
    }
}

/// Takes out the heaps whose bits are set, counting those from `first`.
#[inline(always)]
fn strike(heaps: &mut Heaps, bits: &[u64], first: usize) {
    // In one loop the two shifts would become a single instruction, which vectors lack.
    let (bits, shift) = (&bits[first / 64..][..=WORDS], first as u32 % 64);
    for (heaps, bits) in heaps.iter_mut().zip(bits) {
        *heaps &= !(bits >> shift);
    }
    if shift > 0 {
        for (heaps, bits) in heaps.iter_mut().zip(&bits[1..]) {
            *heaps &= !(bits << (64 - shift));
        }
    }
}
