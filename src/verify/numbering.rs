//! Numbers things in the order in which they are first met.

use std::hash::Hash;

pub struct Numbering<T> {
    items: Vec<T>,
    indexes: foldhash::HashMap<T, usize>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { items: Vec::new(), indexes: Default::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub fn index(&mut self, item: T) -> usize {
        *self.indexes.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn into_items(self) -> Vec<T> {
        self.items
    }
}
