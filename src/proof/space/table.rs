//! A hash table from three numbers to one, in which a proof spends most of its time.
//!
//! It keeps to bare slices and loops, which are quick even in an unoptimised build.

pub type Key = [u32; 3];

/// A key, its value, and the next entry of its bucket.
type Entry = [u32; 5];

/// Entries are counted from 1, so that 0 can end a bucket.
pub struct Table {
    buckets: Box<[u32]>,
    entries: Box<[Entry]>,
    len: usize,
}

impl Table {
    pub fn with_room_for(entries: usize) -> Self {
        let room = (entries + 1).next_power_of_two();
        Self { buckets: vec![0; 2 * room].into(), entries: vec![[0; 5]; room].into(), len: 0 }
    }

    #[inline(always)]
    fn bucket(&self, [a, b, c]: Key) -> usize {
        let mixed = a as u64 * 0x9e37_79b1 + b as u64 * 0x5bd1_e995 + c as u64 * 0x27d4_eb2f;
        (mixed ^ mixed >> 24) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<u32> {
        let mut at = self.buckets[self.bucket(key)];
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
        if self.len + 1 == self.entries.len() {
            self.grow();
        }
        let bucket = self.bucket(key);
        self.len += 1;
        self.entries[self.len] = [key[0], key[1], key[2], value, self.buckets[bucket]];
        self.buckets[bucket] = self.len as u32;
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
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_room_for(self.entries.len()));
        while self.len < old.len {
            let [a, b, c, value, _] = old.entries[self.len + 1];
            self.add([a, b, c], value);
        }
    }
}
