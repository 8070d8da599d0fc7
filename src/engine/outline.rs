//! A built-in game's rules once more, as formulas, which the prover can follow at every size.

pub struct Outline {
    /// Of `p`: whether it is a position.
    pub valid: String,
    /// Of `p` and `q`: a list of conditions, one of which holds just when a move leads from one to the other.
    /// A move may at most double the largest number, or else keep it within [`LARGEST`](super::LARGEST).
    pub moves: String,
    /// Of `p`: whether the player to move loses, in a game that makes numbers larger. The prover proves this first,
    /// so that an author's rule need not hold past the bound.
    pub losing: Option<String>,
}

impl Outline {
    pub fn new(valid: &str, moves: impl Into<String>) -> Self {
        Self { valid: valid.to_owned(), moves: moves.into(), losing: None }
    }

    /// A move takes one stone or more in all from the heaps in `group`, a list of indexes for each of the `cases`.
    pub fn lowering(group: &str, cases: &str) -> Self {
        let each = format!("q[at] <= p[at] if at in {group} else q[at] == p[at]");
        Self::new("True", format!("[all({each} for at in range(len(p))) and q != p {cases}]"))
    }
}
