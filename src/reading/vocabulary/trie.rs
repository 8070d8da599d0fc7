//! Finds every entry that a run of letters begins with.

use foldhash::HashMap;

pub type Node = u32;

pub const ROOT: Node = 0;

pub struct Trie<T> {
    edges: HashMap<(Node, char), Node>,
    /// For each node.
    entries: Vec<Vec<T>>,
}

impl<T> Default for Trie<T> {
    fn default() -> Self {
        Self { edges: HashMap::default(), entries: vec![Vec::new()] }
    }
}

impl<T: Clone> Trie<T> {
    /// Korean is spaced in many ways, so a space beside Hangul may be left out.
    pub fn insert(&mut self, letters: &[char], entry: T) {
        self.insert_at(ROOT, letters, &entry, !letters.iter().all(char::is_ascii));
    }

    fn insert_at(&mut self, mut node: Node, letters: &[char], entry: &T, may_join: bool) {
        for (at, &letter) in letters.iter().enumerate() {
            if letter == ' ' && may_join {
                self.insert_at(node, &letters[at + 1..], entry, may_join);
            }
            let fresh = self.entries.len() as Node;
            node = *self.edges.entry((node, letter)).or_insert(fresh);
            if node == fresh {
                self.entries.push(Vec::new());
            }
        }
        self.entries[node as usize].push(entry.clone());
    }

    pub fn node_after(&self, letters: &[char]) -> Option<Node> {
        letters.iter().try_fold(ROOT, |node, &letter| self.edges.get(&(node, letter)).copied())
    }

    /// Each entry that goes on from `node` with the first letters, and how many those are. The shortest come first.
    pub fn matches<'t>(&'t self, node: Node, letters: &'t [char]) -> impl Iterator<Item = (usize, &'t T)> {
        let mut letters = letters.iter();
        let path = std::iter::successors(Some(node), move |&node| self.edges.get(&(node, *letters.next()?)).copied());
        path.enumerate().flat_map(|(length, node)| self.entries[node as usize].iter().map(move |entry| (length, entry)))
    }
}
