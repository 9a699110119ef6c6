//! The whole app.

use std::sync::Arc;

use warpline::app::{self, Now, Page, Request};
use warpline::scene::Theme;

use crate::boundary::{Recover, Shared, guarded};
use crate::{Game, Pack, WarplineError};

/// Screens, modes, progress and saves. Any thread may call it.
#[derive(uniffi::Object)]
pub struct Arcade(Arc<Shared<app::Arcade>>);

impl Recover for app::Arcade {
    fn recover(&mut self) {
        self.play(Recover::recover);
    }
}

#[uniffi::export]
impl Arcade {
    /// Goes on from the save in `folder`, if there is one. Trouble with it becomes a notice. Your own `packs` come before the built-in ones, and no two may have one title.
    #[uniffi::constructor(default(packs = []))]
    pub fn open(folder: String, now: Now, packs: Vec<Pack>) -> Result<Self, WarplineError> {
        guarded(|| {
            let packs = packs.iter().map(|pack| pack.contents.0.as_ref().clone()).collect();
            Ok(Self(Arc::new(Shared::new(app::Arcade::open_with(folder, now, packs)?))))
        })
    }

    /// Gives the screens and the board colours of your own, from the next page on.
    pub fn set_theme(&self, theme: Option<Theme>) -> Result<(), WarplineError> {
        guarded(|| self.0.with(|arcade| arcade.set_theme(theme)))
    }

    /// Makes shared links begin with a web `address` of your own, in place of `warpline:`. It must start with `https://`.
    pub fn set_link_address(&self, address: Option<String>) -> Result<(), WarplineError> {
        guarded(|| self.0.with(|arcade| arcade.set_link_address(address.as_deref()))?)
    }

    /// A lasting handle to whichever game is in hand.
    pub fn game(&self) -> Result<Game, WarplineError> {
        guarded(|| self.0.with(|_| Game::in_arcade(self.0.clone())))
    }

    /// Acts on a request, and gives the page to show. The game may then need a frame.
    pub fn send(&self, intent: Request, now: Now) -> Result<Page, WarplineError> {
        guarded(|| self.0.with(|arcade| arcade.send(intent, now)))
    }

    /// `send` for the request of a control that the player has tapped. It does nothing if that control has gone, or has only just replaced another.
    pub fn tap(&self, intent: Request, now: Now) -> Result<Page, WarplineError> {
        guarded(|| self.0.with(|arcade| arcade.tap(intent, now)))
    }

    /// Whether a tap is meant for the last page. Ask before acting on a button that sends no request, such as Share.
    pub fn takes_taps(&self, now: Now) -> Result<bool, WarplineError> {
        guarded(|| self.0.with(|arcade| arcade.takes_taps(now)))
    }

    /// Tells the app the system's languages, by tags such as `fr-CA,pt-BR`, the favourite first. The next page follows them.
    pub fn set_locale(&self, locale: String) -> Result<(), WarplineError> {
        guarded(|| self.0.with(|arcade| arcade.set_locale(&locale)))
    }

    /// Runs the work that a page announced. Blocks, but holds up no other call.
    pub fn work(&self) -> Result<(), WarplineError> {
        guarded(|| match self.0.with(app::Arcade::take_work)?.map(app::LevelToMake::run) {
            Some(made) => self.0.with(|arcade| arcade.deliver(made)),
            None => Ok(()),
        })
    }

    /// Stops any work and frees the app; later calls, and its game's, give `Closed`.
    pub fn end(&self) -> Result<(), WarplineError> {
        self.0.end();
        Ok(())
    }
}
