//! Ends searches at their time limit and reports long work, since the library has no clock.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use warpline::{Budget, Cancel};

const TICK: Duration = Duration::from_millis(10);
/// Quicker work shows no spinner, which would only flicker.
const SPINNER_AFTER: Duration = Duration::from_millis(300);
/// Where standard error is no terminal, it gets a line this soon, and then ever more rarely.
const FIRST_LINE_AFTER: Duration = Duration::from_secs(2);

pub struct ProgressClock(Arc<Mutex<ClockState>>);

struct ClockState {
    began: Instant,
    task: Option<TimedTask>,
    next_line: Duration,
}

struct TimedTask {
    title: String,
    deadline: Option<Instant>,
    cancel: Cancel,
    spinner: Option<ProgressBar>,
}

impl ProgressClock {
    pub fn start() -> Self {
        let state = ClockState { began: Instant::now(), task: None, next_line: FIRST_LINE_AFTER };
        let state = Arc::new(Mutex::new(state));
        let watched = Arc::downgrade(&state);
        thread::spawn(move || {
            while let Some(state) = watched.upgrade() {
                lock(&state).tick();
                thread::sleep(TICK);
            }
        });
        Self(state)
    }

    /// Does some work, whose budget ends after `limit`. Its spinner is gone when this returns.
    pub fn run<T>(
        &self,
        title: String,
        limit: Option<Duration>,
        work: impl FnOnce(&Budget) -> T,
    ) -> T {
        self.run_until(title, limit, |cancel| work(&Budget::unlimited().or_until(cancel)))
    }

    /// [`run`](Self::run), for work that makes its own budgets from the flag that ends it.
    pub fn run_until<T>(
        &self,
        title: String,
        limit: Option<Duration>,
        work: impl FnOnce(&Cancel) -> T,
    ) -> T {
        let cancel = Cancel::default();
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        lock(&self.0).task =
            Some(TimedTask { title, deadline, cancel: cancel.clone(), spinner: None });
        let result = work(&cancel);
        if let Some(spinner) = lock(&self.0).task.take().and_then(|task| task.spinner) {
            spinner.finish_and_clear();
        }
        result
    }
}

impl ClockState {
    fn tick(&mut self) {
        let (Some(task), elapsed) = (&mut self.task, self.began.elapsed()) else { return };
        if task.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            task.cancel.cancel();
        }
        if elapsed < SPINNER_AFTER {
            return;
        }
        let spinner = task.spinner.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            ProgressBar::new_spinner().with_style(style.unwrap_or(ProgressStyle::default_spinner()))
        });
        let report = format!("{} ({} s)", task.title, elapsed.as_secs());
        if !spinner.is_hidden() {
            spinner.set_message(report);
            spinner.set_position(elapsed.as_millis() as u64 / 100);
        } else if elapsed >= self.next_line {
            self.next_line = 2 * elapsed;
            // The work goes on even if standard error is closed.
            let _ = writeln!(io::stderr(), "{report}");
        }
    }
}

fn lock(state: &Mutex<ClockState>) -> MutexGuard<'_, ClockState> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads the value of `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}
