//! Limits on a search. The core reads no clock, so work is counted in steps.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that stops a search from another thread. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that holds this flag to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Work for another thread, which is announced once and taken once. It stops when this is dropped,
/// which is when the answer would be out of date.
#[derive(Debug, Default)]
pub(crate) struct Errand {
    is_announced: bool,
    running: Option<Cancel>,
}

impl Errand {
    /// True once, unless the work has been taken already.
    pub fn announce(&mut self) -> bool {
        !std::mem::replace(&mut self.is_announced, true) && !self.is_taken()
    }

    /// The flag for the work to watch, unless it has been taken already.
    pub fn take(&mut self) -> Option<Cancel> {
        (!self.is_taken()).then(|| self.running.insert(Cancel::default()).clone())
    }

    pub fn is_taken(&self) -> bool {
        self.running.is_some()
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.running.iter().for_each(Cancel::cancel);
    }
}

/// How much a search may do before it gives up.
#[derive(Clone, Debug)]
pub struct Budget {
    pub(crate) steps: u64,
    pub(crate) cancel: Cancel,
    /// The steps that each of the solver's methods takes at a stretch. Tests shorten it, so that
    /// small boards are shared out among threads too.
    pub(crate) turn_steps: u64,
}

/// The budget ran out, or was cancelled.
#[derive(Debug)]
pub(crate) struct OutOfBudget;

impl Budget {
    /// No limit.
    pub fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// At most this many steps, on all threads together. A step is a fraction of a microsecond of work.
    pub fn steps(steps: u64) -> Self {
        Self { steps, cancel: Cancel::default(), turn_steps: 1 << 15 }
    }

    /// The same budget, which also ends when `cancel` is raised.
    pub fn or_until(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Takes `steps` from what is left.
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), OutOfBudget> {
        let left = self.steps.checked_sub(steps as u64);
        self.steps = left.filter(|_| !self.cancel.is_cancelled()).ok_or(OutOfBudget)?;
        Ok(())
    }
}
