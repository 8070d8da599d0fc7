//! The numbers of a lesson's equations, and the labels by which they are referred to.

use std::collections::HashMap;

/// Characters of a tag that a reference repeats.
const LONGEST: usize = 40;

#[derive(Default)]
pub struct Numbering {
    last: usize,
    by_label: HashMap<String, String>,
    /// The labels that were asked for before they were given.
    missed: Vec<String>,
}

impl Numbering {
    pub(super) fn next(&mut self) -> String {
        self.last += 1;
        self.last.to_string()
    }

    pub(super) fn name(&mut self, labels: impl Iterator<Item = String>, number: &str) {
        let number: String = number.chars().filter(|letter| !"#$&^_".contains(*letter)).take(LONGEST).collect();
        self.by_label.extend(labels.map(|label| (label, number.clone())));
    }

    pub(super) fn number_of(&mut self, label: &str) -> Option<String> {
        let number = self.by_label.get(label).cloned();
        self.missed.extend(number.is_none().then(|| label.to_owned()));
        number
    }

    /// A fresh count that knows every label, if a reference came before its equation.
    pub fn with_hindsight(self) -> Option<Self> {
        let looks_ahead = self.missed.iter().any(|label| self.by_label.contains_key(label));
        looks_ahead.then(|| Self { by_label: self.by_label, ..Self::default() })
    }
}
