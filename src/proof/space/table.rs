//! A hash table from three numbers to one, in which a proof spends most of its time.
//!
//! It keeps to bare slices and loops, which are quick even in an unoptimised build.

pub type Key = [u32; 3];

/// A key, its value, and the next entry of its bucket.
type Entry = [u32; 5];

/// The bits of a bucket that give its last entry. Above them each of its keys sets one bit, so that most keys that
/// are missing are turned away before any entry is read.
const INDEX_BITS: u32 = 23;
const INDEX: u32 = (1 << INDEX_BITS) - 1;

pub const MOST_ENTRIES: u64 = INDEX as u64;

/// Entries are counted from 1, so that 0 can end a bucket.
#[derive(Default)]
pub struct Table {
    /// One for each entry that there may be, and no more, so that a small table stays in the cache.
    buckets: Box<[u32]>,
    entries: Box<[Entry]>,
    len: usize,
}

impl Table {
    /// Empties it, and keeps the room for its entries.
    pub fn restart(&mut self, expected: usize) {
        self.len = 0;
        self.spread_over((expected + 1).next_power_of_two());
    }

    /// A key's bucket, and its bit there.
    #[inline(always)]
    fn place(&self, [a, b, c]: Key) -> (usize, u32) {
        let mixed = (a as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ (b as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
            ^ (c as u64).wrapping_mul(0x1656_67b1_9e37_79f9);
        ((mixed >> 36) as usize & (self.buckets.len() - 1), 1 << (INDEX_BITS + (mixed >> 61) as u32))
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<u32> {
        let (bucket, bit) = self.place(key);
        if self.buckets[bucket] & bit == 0 {
            return None;
        }
        let mut at = self.buckets[bucket] & INDEX;
        while at != 0 {
            let [a, b, c, value, next] = self.entries[at as usize];
            if a == key[0] && b == key[1] && c == key[2] {
                return Some(value);
            }
            at = next;
        }
        None
    }

    /// The key must be new.
    #[inline(always)]
    pub fn add(&mut self, key: Key, value: u32) {
        if self.len + 1 == self.buckets.len() {
            self.spread_over(2 * self.buckets.len());
        }
        self.len += 1;
        self.entries[self.len] = [key[0], key[1], key[2], value, self.file(key, self.len)];
    }

    /// Makes an entry the last of its bucket, and returns the one that was.
    #[inline(always)]
    fn file(&mut self, key: Key, entry: usize) -> u32 {
        let (bucket, bit) = self.place(key);
        let before = self.buckets[bucket];
        self.buckets[bucket] = before & !INDEX | bit | entry as u32;
        before & INDEX
    }

    /// In the order in which they were added, from 0.
    #[inline(always)]
    pub fn key(&self, index: usize) -> Key {
        let [a, b, c, ..] = self.entries[index + 1];
        [a, b, c]
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[cold]
    fn spread_over(&mut self, buckets: usize) {
        self.buckets = vec![0; buckets].into();
        if buckets > self.entries.len() {
            let old = std::mem::replace(&mut self.entries, vec![[0; 5]; buckets].into());
            self.entries[..old.len()].copy_from_slice(&old);
        }
        let mut entry = 0;
        while entry < self.len {
            entry += 1;
            self.entries[entry][4] = self.file(self.key(entry - 1), entry);
        }
    }
}
