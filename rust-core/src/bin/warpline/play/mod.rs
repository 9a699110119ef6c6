//! `warpline play`: a shell over `Game` in a terminal. It holds no rule.

mod characters;
mod controls;
mod events;
mod layout;
mod panel;
mod raster;
mod screen;
mod session;
mod shapes;
mod terminal;
mod theme;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use warpline::board::Wrap;
use warpline::formats::AnyBoard;
use warpline::game::{Level, built_in_packs};

use crate::demo;
use crate::failure::{Failure, JobResult};
use crate::input::{InputFile, is_standard};
use crate::progress::ProgressClock;
use events::{EventQueue, ShellEvent};
use screen::TerminalScreen;
use session::PlaySession;
use terminal::TerminalGuard;
use theme::TerminalTheme;

/// The time between the frames of an animation.
const FRAME_TIME: Duration = Duration::from_millis(30);

#[derive(clap::Args)]
pub struct PlayOptions {
    /// A file with one board, of either puzzle, or a level code [default: the tutorial]
    #[arg(conflicts_with_all = ["pack", "level"])]
    file: Option<PathBuf>,
    /// A built-in pack, such as torus or guardians
    #[arg(long, value_name = "ID", default_value = "tutorial")]
    pack: String,
    /// A level of the pack
    #[arg(long, value_name = "N", default_value_t = 1)]
    level: u32,
}

pub fn run(options: &PlayOptions, out: &mut impl Write) -> JobResult {
    let level = options.load()?;
    if !options.has_terminal() {
        demo::run(out)?;
        out.flush()?;
        // The demo has been printed, so a closed standard error is no failure.
        let _ = writeln!(io::stderr(), "note: playing needs a terminal, so this was the demo");
        return Ok(());
    }
    let last_level = play(level)?;
    if let Some((pack, number)) = place_in_packs(&last_level) {
        writeln!(out, "To come back to this level: warpline play --pack {pack} --level {number}")?;
    }
    Ok(())
}

impl PlayOptions {
    fn load(&self) -> JobResult<Level> {
        let Some(path) = &self.file else {
            let level = Level::built_in(&self.pack, self.level);
            return level.map_err(|error| Failure::Refused(error.to_string()));
        };
        let InputFile { name, text } = InputFile::read(path)?;
        let board = AnyBoard::parse(&text, &name, Wrap::Neither)?;
        let solve = |cancel: &_| Level::of_board(board, cancel);
        let level = ProgressClock::start().run_until(format!("Solving {name}"), None, solve);
        level.map_err(|error| Failure::Refused(format!("{name}: {error}")))
    }

    /// When the board comes from standard input, keys are read from the terminal itself.
    fn has_terminal(&self) -> bool {
        let has_keys = io::stdin().is_terminal() || self.file.as_deref().is_some_and(is_standard);
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        has_keys && io::stdout().is_terminal() && !is_dumb
    }
}

/// Plays until the player quits, and gives the level that was open then.
fn play(level: Level) -> JobResult<Level> {
    // Signals are caught first, so that none can find the terminal changed and unguarded.
    let events = EventQueue::catching_signals()?;
    let guard = TerminalGuard::enter()?;
    events.read_terminal();
    let mut session =
        PlaySession::new(level, TerminalTheme::detect(), crossterm::terminal::size()?);
    let mut screen = TerminalScreen::default();
    loop {
        session.advance(&[]);
        if let Some(search) = session.take_work() {
            events.run_search(search);
        }
        screen.show(&session.draw())?;
        for event in events.wait(session.is_animating().then_some(FRAME_TIME)) {
            match event {
                ShellEvent::Key(key) => session.press(key),
                ShellEvent::Mouse(mouse) => session.point(mouse),
                ShellEvent::Resize(size) => {
                    session.resize(size);
                    screen.invalidate();
                }
                ShellEvent::SearchResult(found) => session.deliver(found),
                ShellEvent::Unreadable(error) => {
                    return Err(Failure::Refused(format!("cannot read the terminal: {error}")));
                }
                #[cfg(unix)]
                ShellEvent::Signal(signal) => {
                    drop(guard);
                    // This ends the process, with the status that the signal would have given.
                    signal_hook::low_level::emulate_default_handler(signal)?;
                    return Ok(session.level().clone());
                }
            }
            if session.has_quit() {
                drop(guard);
                return Ok(session.level().clone());
            }
        }
    }
}

/// The pack and the number of a built-in level.
fn place_in_packs(level: &Level) -> Option<(String, u32)> {
    built_in_packs().iter().find_map(|pack| {
        let index = pack.levels.iter().position(|own| own == level)?;
        Some((pack.id.clone(), index as u32 + 1))
    })
}
