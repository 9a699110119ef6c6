//! Which files to load and to write, and what to tell the player when that goes wrong.

use std::io;
use std::path::PathBuf;

use super::folder::{Folder, SaveKind};
use super::loading::LoadedSave;
use super::restoring::restore;
use super::v3;
use super::writing::{small_save, whole_save};
use crate::app::progress::Progress;
use crate::app::state::{AppState, Damage, Unsaved};
use crate::text::message;

#[derive(Debug)]
pub(in crate::app) struct Saver {
    folder: Folder,
    /// That of the last file written, or 0 if there is none that has one.
    serial: u64,
    /// False while a write could destroy a save that this version cannot read.
    may_write: bool,
    /// After a failure, only a whole save is known to leave nothing out.
    is_failing: bool,
}

impl Saver {
    pub fn open(path: PathBuf, mut app: AppState) -> (Self, AppState) {
        let folder = Folder::new(path);
        let mut saver = Self { folder, serial: 0, may_write: true, is_failing: false };
        let (mut files, mut is_damaged, mut is_rescued) = (Vec::new(), false, false);
        for kind in [SaveKind::Whole, SaveKind::Small] {
            for name in kind.names() {
                match saver.folder.read(name).map(|bytes| bytes.map(|it| LoadedSave::read(&it))) {
                    Ok(None) => {}
                    Ok(Some(None)) => {
                        app.notice = Some(message!(save_newer));
                        return (Self { may_write: false, ..saver }, app);
                    }
                    Err(error) => {
                        log::warn!("{name} cannot be read: {error}");
                        app.notice = Some(message!(save_unreadable, cause = error.to_string()));
                        saver.may_write = false;
                    }
                    Ok(Some(Some(file))) => {
                        let is_whole = kind == SaveKind::Whole;
                        let holds_anything =
                            !file.is_damaged || file.progress != Progress::default();
                        is_rescued |= is_whole && holds_anything;
                        saver.serial = saver.serial.max(file.serial);
                        if file.is_damaged {
                            log::warn!("{name} is damaged");
                            saver.folder.note_damage(name);
                            is_damaged = true;
                        }
                        // Any earlier file may hold what was lost, and an older version cannot tell what was.
                        let is_enough = !is_damaged && !file.is_older;
                        files.push((file, is_whole));
                        if is_enough {
                            break;
                        }
                    }
                }
            }
        }
        // Files of version 1 have no serial, and the previous one is the earlier.
        files.reverse();
        restore(&mut app, files);
        if is_damaged {
            app.damage = Some(if is_rescued { Damage::Rescued } else { Damage::Lost });
            app.changed(Unsaved::Everything);
        }
        (saver, app)
    }

    /// Writes whatever has changed.
    pub fn save(&mut self, app: &mut AppState) {
        let unsaved = std::mem::replace(&mut app.unsaved, Unsaved::Nothing);
        // An app in the background may be killed, so that is the last chance to catch up.
        let must_retry = self.is_failing && app.system.in_background;
        if unsaved == Unsaved::Nothing && !must_retry || !self.may_write {
            return;
        }
        // A small save must follow a whole one, or an app that knows only version 1 would overlook it.
        if unsaved == Unsaved::Game && !self.is_failing && self.serial > 0 {
            let written = self.write(SaveKind::Small, app);
            return self.report(written, app);
        }
        let written = self.write(SaveKind::Whole, app);
        if written.is_ok() {
            self.is_failing = false;
            app.wins.note_whole_save();
        } else {
            // A disk that has no room for everything may have room for the latest wins.
            let _ = self.write(SaveKind::Small, app);
        }
        self.report(written, app);
    }

    /// Waits until what has been saved is on the disk.
    pub fn flush(&mut self, app: &mut AppState) {
        self.report(self.folder.flush(), app);
    }

    fn write(&mut self, kind: SaveKind, app: &AppState) -> io::Result<()> {
        self.serial = self.serial.saturating_add(1);
        let parts = if kind == SaveKind::Whole { whole_save(app) } else { small_save(app) };
        self.folder.write(kind, &v3::write(self.serial, &parts))
    }

    /// A full disk is said once, not after every stroke.
    fn report(&mut self, outcome: io::Result<()>, app: &mut AppState) {
        if let Some(error) = outcome.err().filter(|_| !self.is_failing) {
            log::error!("saving failed: {error}");
            app.notice = Some(message!(save_failed, cause = error.to_string()));
            self.is_failing = true;
        }
    }
}
