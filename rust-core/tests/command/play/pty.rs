//! A program in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::tcgetattr;
use vt100::{Cell, MouseProtocolMode, Parser, Screen};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The usual columns and rows.
pub const WINDOW: (u16, u16) = (80, 24);
pub const TRUE_COLOUR: (&str, &str) = ("COLORTERM", "truecolor");
pub const NO_COLOUR: (&str, &str) = ("NO_COLOR", "1");

pub struct PseudoTerminal {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    emulator: Parser,
    modes_at_start: String,
    _home: tempfile::TempDir,
}

/// `program`, in the environment of a terminal with 256 colours.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let command = Command::new(program).env("TERM", "xterm-256color");
    let settings = [
        "NO_COLOR",
        "CLICOLOR",
        "CLICOLOR_FORCE",
        "COLORTERM",
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
        "LANG",
        "XDG_DATA_HOME",
    ];
    let command = settings.into_iter().fold(command, Command::env_remove);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"))
}

pub fn play_command(words: &[&str]) -> Command {
    command(env!("CARGO_BIN_EXE_warpline")).arg("play").args(words)
}

/// The tutorial, started by a shell that runs `setup` first.
pub fn play_after(setup: &str) -> Command {
    let script = format!("{setup}; exec \"$0\" play");
    command("sh").args(["-ec", &script, env!("CARGO_BIN_EXE_warpline")])
}

impl PseudoTerminal {
    pub fn run(command: Command) -> Self {
        Self::run_in(WINDOW, command, &[])
    }

    /// With a new home folder, unless the `settings` name one.
    fn run_in((columns, rows): (u16, u16), command: Command, settings: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let command = command.env("HOME", home.path()).envs(settings.iter().copied());
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        let modes_at_start = modes(&pty);
        let (pty, child) = (Arc::new(pty), command.spawn(pts).unwrap());
        let ((sender, output), reader) = (mpsc::channel(), Arc::clone(&pty));
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let emulator = Parser::new(side(rows), side(columns), 0);
        Self { pty, child, output, emulator, modes_at_start, _home: home }
    }

    pub fn play(words: &[&str], settings: &[(&str, &str)]) -> Self {
        Self::play_in(WINDOW, words, settings)
    }

    /// Starts a game, and waits until all of it is drawn.
    pub fn play_in(window: (u16, u16), words: &[&str], settings: &[(&str, &str)]) -> Self {
        let mut terminal = Self::run_in(window, play_command(words), settings);
        terminal.expect_last_corner();
        terminal
    }

    /// Waits for the end of a whole screen, which is drawn from the top left to the bottom right.
    #[track_caller]
    pub fn expect_last_corner(&mut self) {
        let (rows, columns) = self.screen().size();
        self.wait_until("a whole screen", |screen| {
            screen.cell(rows.get() - 1, columns.get() - 1).is_some_and(Cell::has_contents)
        });
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&self, input: &str) {
        (&*self.pty).write_all(input.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.set_size(side(rows), side(columns));
        self.pty.resize(Size::new(rows, columns)).unwrap();
    }

    /// Takes in the next output, and says whether any came within `limit`.
    pub fn read(&mut self, limit: Duration) -> bool {
        self.output.recv_timeout(limit).map(|bytes| self.emulator.process(&bytes)).is_ok()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) {
        let began = Instant::now();
        while !holds(self.screen()) {
            let has_more = began.elapsed() < PATIENCE && self.read(PATIENCE);
            assert!(has_more, "expected {what}, and saw:\n{}", self.screen().contents());
        }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    /// Waits for the program to end, and checks that the terminal is as it was at the start.
    #[track_caller]
    pub fn expect_clean_exit(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("the program did not end"),
            }
        }
        assert_eq!(self.changes(), [false; 4], "raw mode, alternate screen, hidden cursor, mouse");
        self.child.wait().unwrap()
    }

    /// Whether the modes are changed, the alternate screen is on, the cursor is hidden, and the
    /// mouse is reported.
    pub fn changes(&self) -> [bool; 4] {
        let screen = self.screen();
        [
            modes(&self.pty) != self.modes_at_start,
            screen.alternate_screen(),
            screen.hide_cursor(),
            screen.mouse_protocol_mode() != MouseProtocolMode::None,
        ]
    }
}

impl Drop for PseudoTerminal {
    fn drop(&mut self) {
        // These fail if the program has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn modes(pty: &Pty) -> String {
    let modes = tcgetattr(pty).unwrap();
    format!("{:?}", (modes.input_modes, modes.output_modes, modes.local_modes))
}

fn side(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}
