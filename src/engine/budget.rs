//! Counts the work and memory of one claim, so that a refusal never depends on a clock.

use super::{Error, Position, Result};
use crate::words::phrase;
use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell, RefMut};

const STEPS: u64 = 50_000_000;
/// Leaves room under 1 GB for what is not counted: the program and tables in mid-growth.
const BYTES: u64 = 820_000_000;
/// Bytes of computed values that one page may show. Several copies are alive while it is written.
pub const SHOWN: u64 = 50_000_000;

#[derive(Debug)]
pub struct Budget {
    allowance: u64,
    steps: Cell<u64>,
    bytes: Cell<u64>,
    lent: Cell<u64>,
    showable: Cell<u64>,
    scratch: RefCell<Vec<(TypeId, Box<dyn Any + Send>)>>,
}

/// Memory that goes back to its budget when this is dropped.
pub struct Loan<'b> {
    budget: &'b Budget,
    bytes: u64,
}

impl Loan<'_> {
    /// For memory that stays in use: it becomes part of any wider loan.
    #[inline]
    pub fn pass_on(self) {
        std::mem::forget(self);
    }
}

impl Drop for Loan<'_> {
    #[inline]
    fn drop(&mut self) {
        self.budget.lent.update(|lent| lent - self.bytes);
        self.budget.bytes.update(|left| left + self.bytes);
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(STEPS)
    }
}

impl Budget {
    /// A budget of so many steps, with memory in proportion.
    pub fn of(steps: u64) -> Self {
        let bytes = BYTES.min(steps.saturating_mul(24));
        Self {
            allowance: steps,
            steps: Cell::new(steps),
            bytes: Cell::new(bytes),
            lent: Cell::new(0),
            showable: Cell::new(SHOWN),
            scratch: RefCell::default(),
        }
    }

    #[inline]
    pub fn charge(&self, steps: u64) -> Result<()> {
        if spend(&self.steps, steps) { Ok(()) } else { Err(self.out_of_steps()) }
    }

    /// What games keep for the length of a claim, empty on first use. There is one of each type, which bounds its own size.
    pub fn scratch<T: Default + Send + 'static>(&self) -> RefMut<'_, T> {
        RefMut::map(self.scratch.borrow_mut(), |kept| {
            let at = kept.iter().position(|(kind, _)| *kind == TypeId::of::<T>()).unwrap_or_else(|| {
                kept.push((TypeId::of::<T>(), Box::new(T::default())));
                kept.len() - 1
            });
            kept[at].1.downcast_mut().expect("it is filed under its type")
        })
    }

    /// The steps that may still be charged.
    pub fn left(&self) -> u64 {
        self.steps.get()
    }

    /// One pass over a position: a long one takes longer to copy and compare, and so costs more.
    #[inline]
    pub fn charge_position(&self, position: &[u64]) -> Result<()> {
        self.charge(1 + position.len() as u64 / 24)
    }

    /// Memory that may stay in use until the claim is decided.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<()> {
        if spend(&self.bytes, bytes as u64) { Ok(()) } else { Err(out_of_memory()) }
    }

    /// Text that outlives the claim, to be written on its page.
    pub fn show(&self, bytes: usize) -> Result<()> {
        if spend(&self.showable, bytes as u64) { Ok(()) } else { Err(Error::limit(phrase!(LimitShown, limit = SHOWN))) }
    }

    pub fn show_position(&self, position: &[u64]) -> Result<()> {
        self.show(position.iter().map(|&number| written_length(number)).sum())
    }

    pub fn shown(&self) -> u64 {
        SHOWN - self.showable.get()
    }

    /// Memory for a list that the asker will drop; a [`Loan`] then gives it back.
    #[inline]
    pub fn lend(&self, bytes: usize) -> Result<()> {
        self.hold(bytes)?;
        self.lent.set(self.lent.get() + bytes as u64);
        Ok(())
    }

    /// Does some work, and returns with its result what was lent to it.
    #[inline]
    pub fn lending<T, E>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<(T, Loan<'_>), E> {
        let before = self.lent.get();
        Ok((work()?, Loan { budget: self, bytes: self.lent.get() - before }))
    }

    /// Leaves at most so many steps, for work that is welcome but not needed.
    pub fn trim_to(&self, steps: u64) {
        self.steps.set(self.steps.get().min(steps));
    }

    /// Pays for a position that joins a list of answers.
    pub fn keep(&self, position: Position) -> Result<Position> {
        self.charge_position(&position)?;
        self.hold(56 + size_of_val(position.as_slice()))?;
        Ok(position)
    }

    /// Makes an attempt on a spare budget's steps. Memory is not spare: the attempt has no more than
    /// is left here, and what a successful one fills is no longer left.
    pub(super) fn attempt<T>(&self, spare: &Self, attempt: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let lent = spare.bytes.get().min(self.bytes.get());
        spare.bytes.set(lent);
        let answer = attempt(spare)?;
        self.hold((lent - spare.bytes.get()) as usize)?;
        Ok(answer)
    }

    #[cold]
    fn out_of_steps(&self) -> Error {
        Error::limit(phrase!(LimitWork, limit = self.allowance))
    }
}

/// Of a number in a list, with its comma.
pub fn written_length(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 2
}

#[cold]
fn out_of_memory() -> Error {
    Error::limit(phrase!(LimitMemory))
}

#[inline]
fn spend(left: &Cell<u64>, amount: u64) -> bool {
    let after = left.get().checked_sub(amount);
    left.set(after.unwrap_or(0));
    after.is_some()
}
