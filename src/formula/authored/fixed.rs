//! Works out just once in a claim what is the same at every position of a game.

use super::Inquiry;
use crate::engine::Result;
use crate::formula::Role;

/// With more than this, a claim forgets them all.
const MOST_KEPT: usize = 64;

/// By game and by size. `None` for what depends on the position.
struct Kept<T>(foldhash::HashMap<(u128, [usize; 2]), Option<T>>);

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl Inquiry<'_> {
    /// `work` must depend on nothing but the game, `size` and the formulas for `roles`. It is known by its type.
    pub(super) fn unless_kept<T: Clone + Send + 'static>(
        self,
        roles: &[Role],
        size: [usize; 2],
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let key = (self.game.fingerprint, size);
        let known = self.budget.scratch::<Kept<T>>().0.get(&key).cloned();
        if let Some(known) = known {
            return known.map_or_else(work, Ok);
        }
        let (made, is_fixed) = (work()?, !roles.iter().any(|&role| self.reads_state(role)));
        let Kept(kept) = &mut *self.budget.scratch::<Kept<T>>();
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(key, is_fixed.then(|| made.clone()));
        Ok(made)
    }

    fn reads_state(self, role: Role) -> bool {
        let mut state = self.game.arguments.len()..self.variables(role).count();
        self.game.formula(role).is_some_and(|formula| state.any(|slot| formula.reads(slot)))
    }
}
