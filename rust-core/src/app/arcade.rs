//! The app as a shell sees it: requests in, pages out, and a save after each change.

use std::path::PathBuf;

use super::date::Now;
use super::links::Links;
use super::origin::Origin;
use super::packs::Packs;
use super::page::Page;
use super::request::{Request, Screen};
use super::save::Saver;
use super::state::AppState;
use super::taps::{TapGuard, settling_from};
use super::work::{LevelToMake, MadeLevel};
use super::{actions, pages};
use crate::game::{Game, Pack, WarplineError};
use crate::scene::Theme;
use crate::text::{Language, Region};

/// The app. It saves by itself, after every stroke and every request that changes something.
#[derive(Debug)]
pub struct Arcade {
    state: AppState,
    saver: Saver,
    taps: TapGuard,
}

impl Arcade {
    /// Goes on from the save in `folder`, which no other `Arcade` may be using.
    /// Trouble with it becomes a notice on the first page.
    pub fn open(folder: impl Into<PathBuf>, now: Now) -> Self {
        Self::starting(folder.into(), AppState::new(now, Packs::default()))
    }

    /// [`open`](Self::open), with packs of your own before the built-in ones. No two may have one title.
    /// Records go by each level's code, so a later release of your app may change its packs freely.
    pub fn open_with(
        folder: impl Into<PathBuf>,
        now: Now,
        packs: Vec<Pack>,
    ) -> Result<Self, WarplineError> {
        Ok(Self::starting(folder.into(), AppState::new(now, Packs::new(packs)?)))
    }

    fn starting(folder: PathBuf, fresh: AppState) -> Self {
        let (mut saver, mut state) = Saver::open(folder, fresh);
        state.settle();
        saver.save(&mut state);
        if state.damage.is_some() {
            saver.flush(&mut state);
        }
        Self { state, saver, taps: TapGuard::default() }
    }

    /// Acts on a request, and gives the page to show. The game in hand may then need a frame.
    pub fn send(&mut self, request: Request, now: Now) -> Page {
        let state = &mut self.state;
        state.move_on_to(now);
        state.count_trial_win();
        state.settle();
        let is_leaving = request == Request::Pause;
        actions::act(state, request);
        state.count_trial_win();
        state.settle();
        state.set_clocks();
        self.saver.save(state);
        if is_leaving {
            self.saver.flush(state);
        }
        let has_work = state.pending.as_mut().is_some_and(|it| it.errand.announce());
        let page = pages::page(state, has_work);
        self.taps.follow(&page, now.uptime_ms);
        page
    }

    /// [`send`](Self::send) for the request of a control that the player has tapped. It does nothing if
    /// that control has gone, or has only just replaced another, as under the second half of a double tap.
    pub fn tap(&mut self, request: Request, now: Now) -> Page {
        let before = self.send(Request::Refresh, now);
        if !self.taps.allows(&before, &request, now.uptime_ms) {
            return before;
        }
        if before.screen != Screen::Play {
            self.state.too_soon = settling_from(now.uptime_ms);
        }
        let page = self.send(request, now);
        Page { has_work: page.has_work || before.has_work, ..page }
    }

    /// Whether a tap is meant for the last page. Ask before acting on a button that sends no request, such as Share.
    pub fn takes_taps(&self, now: Now) -> bool {
        self.taps.is_settled(now.uptime_ms)
    }

    /// Lends out the game in hand, and then records and saves what happened in it.
    pub fn play<T>(&mut self, action: impl FnOnce(&mut Game) -> T) -> T {
        let result = self.state.play(action);
        self.saver.save(&mut self.state);
        result
    }

    /// The work that the player is waiting for, unless it has been taken. Run it, and [`deliver`](Self::deliver) the result.
    pub fn take_work(&mut self) -> Option<LevelToMake> {
        let pending = self.state.pending.as_mut()?;
        let result = match pending.wanted.origin() {
            Origin::Daily(daily) => self.state.wins.all().daily(daily.puzzle, daily.day).cloned(),
            _ => None,
        };
        pending.take_work(result, self.state.now.day())
    }

    /// Opens the level that was made, unless the player has moved on. The next page shows it.
    pub fn deliver(&mut self, made: MadeLevel) {
        actions::deliver(&mut self.state, made);
        self.state.settle();
        self.saver.save(&mut self.state);
    }

    /// Gives the screens and the board colours of your own, from the next page on.
    pub fn set_theme(&mut self, theme: Option<Theme>) {
        self.state.theme = theme;
        self.state.settle();
    }

    /// Makes shared links begin with a web address of your own, in place of `warpline:`. Links of
    /// both kinds then open. It must start with `https://`.
    pub fn set_link_address(&mut self, address: Option<&str>) -> Result<(), WarplineError> {
        self.state.links = Links::new(address)?;
        Ok(())
    }

    pub(super) fn language(&self) -> Language {
        self.state.language()
    }

    /// Tells the app the system's language tags, such as `fr-CA,pt-BR`. The next page follows them,
    /// unless the player has chosen a language. Weeks and dates follow the region of the first.
    pub fn set_locale(&mut self, locale: &str) {
        self.state.system.language = Language::for_locale(locale);
        self.state.system.region = Region::for_locale(locale);
        self.state.settle();
    }
}
