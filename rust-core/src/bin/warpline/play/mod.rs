//! `warpline play`: one more shell of the whole game, in a terminal. It holds no rule.

mod board_view;
mod characters;
mod controls;
mod events;
mod layout;
mod menu;
mod panel;
mod raster;
mod screen;
mod session;
mod shapes;
mod system;
mod terminal;
mod theme;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use warpline::app::{Arcade, Request, Screen};
use warpline::game::{Level, Pack};

use crate::demo;
use crate::failure::{Failure, JobResult};
use crate::input::{WrapOption, is_standard};
use crate::levels::LevelFile;
use events::{EventQueue, ShellEvent};
use screen::TerminalScreen;
use session::{Ending, PlaySession};
use system::{Clock, SaveFolder};
use terminal::TerminalGuard;
use theme::TerminalTheme;

#[derive(clap::Args)]
pub struct PlayOptions {
    /// A board of either puzzle, a file of many boards, or a pack file [default: where you left off]
    #[arg(conflicts_with = "pack")]
    file: Option<PathBuf>,
    /// A built-in pack, such as torus or guardians
    #[arg(long, value_name = "ID")]
    pack: Option<String>,
    /// A level of the file or the pack
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    #[command(flatten)]
    border: WrapOption,
}

pub fn run(options: &PlayOptions, out: &mut impl Write) -> JobResult {
    let read = |path: &PathBuf| LevelFile::read(path, options.border.wrap)?.into_pack(None, true);
    let own = options.file.as_ref().map(read).transpose()?;
    let opening = options.opening(own.as_ref())?;
    if !options.has_terminal() {
        demo::run(out)?;
        out.flush()?;
        // The demo has been printed, so a closed standard error is no failure.
        let _ = writeln!(io::stderr(), "note: playing needs a terminal, so this was the demo");
        return Ok(());
    }
    let (folder, clock) = (SaveFolder::take()?, Clock::start());
    let arcade = Arcade::open_with(&folder.path, clock.now(), Vec::from_iter(own));
    let mut arcade = arcade.map_err(|error| Failure::Refused(error.to_string()))?;
    arcade.set_locale(&system::languages());
    if let Some(request) = opening.or(folder.is_new.then_some(Request::Continue)) {
        arcade.send(Request::Show { screen: Screen::Home }, clock.now());
        arcade.send(request, clock.now());
    }
    if let Ending::Share(text) = play(arcade, clock)? {
        writeln!(out, "{text}")?;
    }
    Ok(())
}

impl PlayOptions {
    /// What the options ask to be shown first, if anything.
    fn opening(&self, own: Option<&Pack>) -> JobResult<Option<Request>> {
        let number = self.level.unwrap_or(1);
        let (pack, level) = match (own, &self.pack, self.level) {
            (None, None, None) => return Ok(None),
            (Some(own), _, None) if own.levels.len() > 1 => {
                return Ok(Some(Request::Show { screen: Screen::Levels { pack: own.id.clone() } }));
            }
            (Some(own), ..) => (own.id.as_str(), own.level(number).cloned()),
            (None, pack, _) => {
                let pack = pack.as_deref().unwrap_or("tutorial");
                (pack, Level::built_in(pack, number))
            }
        };
        level.map_err(|error| Failure::Refused(error.to_string()))?;
        Ok(Some(Request::Open { pack: pack.into(), number }))
    }

    /// When the board comes from standard input, keys are read from the terminal itself.
    fn has_terminal(&self) -> bool {
        let has_keys = io::stdin().is_terminal() || self.file.as_deref().is_some_and(is_standard);
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        has_keys && io::stdout().is_terminal() && !is_dumb
    }
}

fn play(arcade: Arcade, clock: Clock) -> JobResult<Ending> {
    // Signals are caught first, so that none can find the terminal changed and unguarded.
    let events = EventQueue::catching_signals()?;
    let guard = TerminalGuard::enter()?;
    events.read_terminal();
    let mut session =
        PlaySession::new(arcade, clock, TerminalTheme::detect(), crossterm::terminal::size()?);
    let mut screen = TerminalScreen::default();
    loop {
        session.tick();
        session.start_work(&events);
        screen.show(&session.draw())?;
        for event in events.wait(session.next_tick()) {
            match event {
                ShellEvent::Key(key) => session.press(key),
                ShellEvent::Mouse(mouse) => session.point(mouse),
                ShellEvent::Paste(text) => session.paste(text),
                ShellEvent::Resize(size) => {
                    session.resize(size);
                    screen.invalidate();
                }
                ShellEvent::Done(work) => session.deliver(work),
                ShellEvent::Unreadable(error) => {
                    return Err(Failure::Refused(format!("cannot read the terminal: {error}")));
                }
                #[cfg(unix)]
                ShellEvent::Signal(signal) => {
                    session.send(Request::Pause);
                    drop(guard);
                    // This ends the process, with the status that the signal would have given.
                    signal_hook::low_level::emulate_default_handler(signal)?;
                    return Ok(Ending::Quit);
                }
            }
            if let Some(ending) = session.ending.take() {
                session.send(Request::Pause);
                return Ok(ending);
            }
        }
    }
}
