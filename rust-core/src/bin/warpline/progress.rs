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
    /// The oldest is first, and is the one that is reported.
    tasks: Vec<Arc<TimedTask>>,
    spinner: Option<ProgressBar>,
    next_line: Duration,
    is_out_of_sight: bool,
    is_stopped: bool,
}

struct TimedTask {
    title: String,
    deadline: Option<Instant>,
    cancel: Cancel,
}

impl ProgressClock {
    pub fn start() -> Self {
        let state = Arc::new(Mutex::new(ClockState {
            began: Instant::now(),
            tasks: Vec::new(),
            spinner: None,
            next_line: FIRST_LINE_AFTER,
            is_out_of_sight: false,
            is_stopped: false,
        }));
        let watched = Arc::downgrade(&state);
        thread::spawn(move || {
            while let Some(state) = watched.upgrade() {
                lock(&state).tick();
                thread::sleep(TICK);
            }
        });
        Self(state)
    }

    /// Does some work, whose budget ends after `limit`. The spinner goes with the last work.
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
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        let task = Arc::new(TimedTask { title, deadline, cancel: Cancel::default() });
        lock(&self.0).tasks.push(task.clone());
        let result = work(&task.cancel);
        let mut state = lock(&self.0);
        state.tasks.retain(|other| !Arc::ptr_eq(other, &task));
        if state.tasks.is_empty() {
            state.clear_spinner();
        }
        result
    }

    /// Keeps the spinner out of the way of something that prints.
    pub fn out_of_sight<T>(&self, print: impl FnOnce() -> T) -> T {
        lock(&self.0).is_out_of_sight = true;
        lock(&self.0).clear_spinner();
        let result = print();
        lock(&self.0).is_out_of_sight = false;
        result
    }

    /// Ends the work that is running, and any that starts later.
    pub fn stop_all(&self) {
        lock(&self.0).is_stopped = true;
    }
}

impl ClockState {
    fn clear_spinner(&mut self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }

    fn tick(&mut self) {
        for task in &self.tasks {
            if self.is_stopped || task.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                task.cancel.cancel();
            }
        }
        let (Some(task), elapsed) = (self.tasks.first(), self.began.elapsed()) else { return };
        if elapsed < SPINNER_AFTER || self.is_out_of_sight || self.is_stopped {
            return;
        }
        let spinner = self.spinner.get_or_insert_with(|| {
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
