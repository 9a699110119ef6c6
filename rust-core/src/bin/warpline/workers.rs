//! Does many tasks at once, and takes their results in order.

use std::ops::ControlFlow;
use std::sync::{Barrier, Mutex, mpsc};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};
use warpline::Cancel;

use crate::failure::{Failure, JobResult};
use crate::progress::ProgressClock;

/// The most results that wait behind a slow task, which bounds the memory.
const MOST_AHEAD: usize = 256;

#[derive(clap::Args)]
pub struct JobsOption {
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

/// The threads of one job. Those that have run out of tasks help with the searches of the rest.
pub struct Workers(ThreadPool);

impl Workers {
    pub fn start(option: &JobsOption) -> JobResult<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(option.jobs.map_or(0, usize::from)).build();
        pool.map(Self).map_err(|error| Failure::Refused(format!("cannot start threads: {error}")))
    }

    /// Does one piece of work under this title.
    pub fn run<R: Send>(&self, title: &str, work: impl FnOnce(&Cancel) -> R + Send) -> R {
        self.0.install(|| ProgressClock::start().run_until(title.into(), None, work))
    }

    /// Works on each task, which comes with its title, for at most the `limit`. Each result goes to
    /// `take` as soon as all before it have. If that fails or has had enough, the work is stopped.
    pub fn in_order<T, R: Send>(
        &self,
        tasks: impl Iterator<Item = (String, T)> + Send,
        limit: Option<Duration>,
        work: impl Fn(T, &Cancel) -> R + Sync,
        mut take: impl FnMut(R) -> JobResult<ControlFlow<()>>,
    ) -> JobResult {
        let (slots, in_order) = mpsc::sync_channel(MOST_AHEAD);
        let (clock, queue) = (&ProgressClock::start(), Mutex::new((tasks.fuse(), slots)));
        let next = move || {
            let (tasks, slots) = &mut *queue.lock().ok()?;
            let (task, (result, slot)) = (tasks.next()?, mpsc::sync_channel(1));
            slots.send(slot).ok().map(|()| (task, result))
        };
        let (work, ready) = (&work, &Barrier::new(self.0.current_num_threads()));
        self.0.in_place_scope(|scope| {
            scope.spawn_broadcast(move |_, _| {
                // A thread that first helped with a search might start on the tasks in the middle of that.
                ready.wait();
                while let Some(((title, task), result)) = next() {
                    // The result is not wanted if the job has been stopped.
                    let _ = result.send(clock.run_until(title, limit, |cancel| work(task, cancel)));
                }
            });
            let results = in_order.into_iter().map_while(|slot| slot.recv().ok());
            let ending = results
                .map(|result| clock.out_of_sight(|| take(result)))
                .find(|taken| !matches!(taken, Ok(ControlFlow::Continue(()))));
            clock.stop_all();
            ending.transpose().map(drop)
        })
    }
}
