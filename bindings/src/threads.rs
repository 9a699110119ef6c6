//! Keeps the solver's threads from slowing a phone. Elsewhere it has every core.

use std::sync::Once;

const MOST_CORES: usize = 2;

/// Only the first call does anything, so every way into the library can call it.
pub(crate) fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(cores.min(MOST_CORES))
            .thread_name(|number| format!("Warpline {number}"))
            .start_handler(|_| lower_priority());
        if let Err(error) = pool.build_global() {
            log::warn!("the solver's threads did not start: {error}");
        }
    });
}

/// To Android's `THREAD_PRIORITY_BACKGROUND`. On Linux a thread has a priority of its own.
#[cfg(any(target_os = "android", target_os = "linux"))]
fn lower_priority() {
    // SAFETY: it takes no pointer, and changes only this thread.
    unsafe { libc::setpriority(libc::PRIO_PROCESS, 0, 10) };
}

/// To the class for long work whose result is awaited. The lowest may not run at all in Low Power Mode.
#[cfg(target_os = "ios")]
fn lower_priority() {
    // SAFETY: it takes no pointer, and changes only this thread.
    unsafe { libc::pthread_set_qos_class_self_np(libc::qos_class_t::QOS_CLASS_UTILITY, 0) };
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn the_solver_has_at_most_two_threads_and_only_they_run_in_the_background() {
        // SAFETY: it takes no pointer.
        let priority = || unsafe { libc::getpriority(libc::PRIO_PROCESS, 0) };
        let before = priority();
        super::start();
        let priorities = rayon::broadcast(|_| priority());
        assert!([&[10][..], &[10, 10]].contains(&&priorities[..]), "{priorities:?}");
        assert_eq!(priority(), before);
    }
}
