//! What every exported call goes through.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

use crate::diagnostics::Census;
use crate::{WarplineError, logging};

/// Turns a panic into an error, and logs each error once.
pub(crate) fn guarded<T>(
    call: impl FnOnce() -> Result<T, WarplineError>,
) -> Result<T, WarplineError> {
    logging::start();
    #[cfg(any(target_os = "android", target_os = "ios"))]
    crate::threads::start();
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(result) => result.inspect_err(|error| log::info!("{error}")),
        Err(panic) => {
            let text = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            Err(WarplineError::Internal {
                reason: text.unwrap_or("a panic with no message").into(),
            })
        }
    }
}

/// Something that can go on after a panic.
pub(crate) trait Recover {
    fn recover(&mut self);
}

/// State that threads share, until it is ended.
pub(crate) struct Shared<T>(Mutex<Option<(T, Census)>>);

impl<T: Recover> Shared<T> {
    pub fn new(state: T) -> Self {
        Self(Mutex::new(Some((state, Census::new()))))
    }

    /// Runs `call` under the lock. Never search in it: a frame may be waiting.
    pub fn with<R>(&self, call: impl FnOnce(&mut T) -> R) -> Result<R, WarplineError> {
        let mut guard = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (state, _) = guard.as_mut().ok_or(WarplineError::Closed)?;
        if self.0.is_poisoned() {
            self.0.clear_poison();
            state.recover();
        }
        Ok(call(state))
    }

    pub fn end(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Recover for u32 {
        fn recover(&mut self) {
            *self += 1;
        }
    }

    #[test]
    fn state_recovers_once_after_a_panic_and_is_closed_by_its_end() {
        let recoveries = Shared::new(0);
        let panicked: Result<(), _> = guarded(|| recoveries.with(|_| panic!("on {}", "purpose")));
        assert_eq!(panicked, Err(WarplineError::Internal { reason: "on purpose".into() }));
        assert_eq!([(); 2].map(|()| recoveries.with(|count| *count)), [Ok(1), Ok(1)]);
        recoveries.end();
        assert_eq!(recoveries.with(|count| *count), Err(WarplineError::Closed));
    }
}
