//! Takes over the terminal, and gives it back as it was.

use std::io::{self, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};

/// The status with which Rust programs end after a panic.
const PANICKED: i32 = 101;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped, or when any thread panics.
pub struct TerminalGuard(());

impl TerminalGuard {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            // The lock keeps other threads from drawing until the process has ended.
            let _lock = stdout().lock();
            // The message would vanish with the alternate screen, so it comes second.
            restore();
            report(info);
            process::exit(PANICKED);
        }));
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let guard = Self(());
        execute!(
            stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            Hide,
            EnableMouseCapture,
            EnableBracketedPaste
        )?;
        Ok(guard)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // These fail only when the terminal has gone, and then there is nothing to restore.
        let _ = execute!(
            stdout(),
            DisableBracketedPaste,
            DisableMouseCapture,
            Show,
            EnableLineWrap,
            LeaveAlternateScreen
        );
        let _ = disable_raw_mode();
    }
}
