//! Everything that can wake the game, in one queue. An idle game uses no processor time.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};
use warpline::app::MadeLevel;
use warpline::game::SearchResult;

pub enum ShellEvent {
    Key(KeyEvent),
    Mouse(MouseEvent),
    /// The window now has these columns and rows.
    Resize((u16, u16)),
    Paste(String),
    Done(Work),
    Unreadable(io::Error),
    /// The process has been told to end.
    #[cfg(unix)]
    Signal(i32),
}

/// What another thread has finished.
pub enum Work {
    Search(SearchResult),
    Level(Box<MadeLevel>),
}

pub struct EventQueue {
    sender: Sender<ShellEvent>,
    receiver: Receiver<ShellEvent>,
}

impl EventQueue {
    /// From now on, the signals that would end the process are queued instead.
    pub fn catching_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let sender = sender.clone();
            thread::spawn(move || {
                signals.forever().try_for_each(|signal| sender.send(ShellEvent::Signal(signal)))
            });
        }
        Ok(Self { sender, receiver })
    }

    /// Queues keys, mouse buttons and resizes from now on.
    pub fn read_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            loop {
                sender.send(match event::read() {
                    // Windows reports the release of a key too.
                    Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                        ShellEvent::Key(key)
                    }
                    Ok(Event::Mouse(mouse)) if mouse.kind != MouseEventKind::Moved => {
                        ShellEvent::Mouse(mouse)
                    }
                    Ok(Event::Resize(columns, rows)) => ShellEvent::Resize((columns, rows)),
                    Ok(Event::Paste(text)) => ShellEvent::Paste(text),
                    Ok(_) => continue,
                    Err(error) => return sender.send(ShellEvent::Unreadable(error)),
                })?;
            }
        });
    }

    /// Runs some work on a thread of its own, and queues the result.
    pub fn run(&self, work: impl FnOnce() -> Work + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(ShellEvent::Done(work())));
    }

    /// Waits for an event, at most for `limit`, and gives all that are queued by then.
    pub fn wait(&self, limit: Option<Duration>) -> Vec<ShellEvent> {
        let first = match limit {
            Some(limit) => self.receiver.recv_timeout(limit).ok(),
            None => self.receiver.recv().ok(),
        };
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }
}
