//! What the game needs of the machine: a folder, the time and the user's languages.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::Instant;

use time::OffsetDateTime;
use warpline::app::Now;

use crate::failure::{Failure, JobResult};
use crate::input::printable;

pub struct SaveFolder {
    pub path: PathBuf,
    pub is_new: bool,
    /// Two games in one folder would write over each other's saves.
    _lock: Option<File>,
}

impl SaveFolder {
    /// A folder that cannot be written is no reason not to play, and the game says that it cannot save.
    pub fn take() -> JobResult<Self> {
        let no_home = || Failure::Refused("there is no home folder to keep progress in".into());
        let path = dirs::data_dir().ok_or_else(no_home)?.join("warpline");
        let is_new = !path.exists();
        let lock = fs::create_dir_all(&path).and_then(|()| File::create(path.join("lock"))).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Err(Failure::Refused(format!(
                "another `warpline play` is using {}: quit that first",
                printable(&path)
            )));
        }
        Ok(Self { path, is_new, _lock: lock })
    }
}

#[derive(Clone, Copy)]
pub struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn uptime_ms(self) -> i64 {
        self.0.elapsed().as_millis() as i64
    }

    pub fn now(self) -> Now {
        let time = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
        Now {
            uptime_ms: self.uptime_ms(),
            unix_ms: (time.unix_timestamp_nanos() / 1_000_000) as i64,
            utc_offset_minutes: time.offset().whole_minutes().into(),
        }
    }
}

/// Tags with commas between, the favourite first.
pub fn languages() -> String {
    Vec::from_iter(sys_locale::get_locales()).join(",")
}
