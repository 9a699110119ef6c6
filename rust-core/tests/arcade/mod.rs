//! A player who knows the app only by its pages, and the tests of its parts.

mod cards;
mod dailies;
mod damage;
mod editor;
mod hosting;
mod kept_work;
mod languages;
mod lessons;
mod links;
mod merging;
mod migration;
mod modes;
mod progress;
mod proving;
mod random_taps;
mod results;
mod saves;
mod sending;
mod shapes;
mod streaks;
mod taps;
mod tour;
mod trial;
mod version_2;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;
use warpline::app::{
    Arcade, BoardKind, CalendarDay, Content, Control, LevelTile, MenuItem, Now, Outcome, Page,
    Preferences, Request, Screen, Tile, WinCard,
};
use warpline::board::Spot;
use warpline::game::{Pack, Puzzle};

/// Noon in UTC on Friday 25 December 2026.
pub const START: Now = Now { uptime_ms: 5_000, unix_ms: 1_798_200_000_000, utc_offset_minutes: 0 };
pub const HOUR: i64 = 3_600_000;
pub const DAY: i64 = 24 * HOUR;

/// A save folder's files, by name.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Player {
    pub folder: TempDir,
    pub arcade: Arcade,
    pub now: Now,
    pub page: Page,
    /// Whether the process dies, and starts again from disk, after every step.
    fragile: bool,
    /// The host app's own.
    packs: Vec<Pack>,
    /// Whose dailies are a calendar's tiles.
    calendar: Puzzle,
}

pub fn launch(folder: &Path, now: Now) -> (Arcade, Page) {
    launch_with(folder, now, &[])
}

fn launch_with(folder: &Path, now: Now, packs: &[Pack]) -> (Arcade, Page) {
    let mut arcade = Arcade::open_with(folder, now, packs.into()).unwrap();
    arcade.play(|game| game.resize(360.0, 480.0)).unwrap();
    let page = arcade.send(Request::Refresh, now);
    (arcade, page)
}

impl Player {
    pub fn new() -> Self {
        Self::with_files(&Files::new())
    }

    /// A player whose folder holds only this save.
    pub fn with_save(bytes: &[u8]) -> Self {
        Self::with_files(&[("save.json".into(), bytes.into())].into())
    }

    pub fn with_files(files: &Files) -> Self {
        Self::with_files_at(files, START)
    }

    pub fn with_files_at(files: &Files, now: Now) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let (arcade, page) = launch(folder.path(), now);
        Self {
            folder,
            arcade,
            now,
            page,
            fragile: false,
            packs: Vec::new(),
            calendar: Puzzle::Warps,
        }
    }

    /// Which copies a folder holds depends on the disk's speed, so the one that waits for it is left out.
    pub fn files(&self) -> Files {
        let files = fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap);
        files
            .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
            .filter(|(name, _)| !name.contains("flushed"))
            .collect()
    }

    pub fn fragile() -> Self {
        Self { fragile: true, ..Self::new() }
    }

    pub fn relaunch(&mut self) -> &mut Self {
        (self.arcade, self.page) = launch_with(self.folder.path(), self.now, &self.packs);
        self
    }

    /// Sends a request, and does what a shell does with the page.
    pub fn send(&mut self, request: Request) -> &mut Self {
        self.page = self.arcade.send(request, self.now);
        if self.fragile {
            let before = (self.page.clone(), self.arcade.play(|game| game.state()));
            self.relaunch();
            assert_eq!((self.page.clone(), self.arcade.play(|game| game.state())), before);
        }
        if self.page.has_work {
            let made = self.arcade.take_work().unwrap().run();
            self.arcade.deliver(made);
            self.run_search().send(Request::Refresh);
        }
        self
    }

    /// Does the game's next piece of work, if it has any: a hint, a proof or an answer for the editor.
    pub fn run_search(&mut self) -> &mut Self {
        if let Some(search) = self.arcade.play(|game| game.take_work()) {
            self.arcade.play(|game| game.deliver(search.run()));
        }
        self
    }

    pub fn wait(&mut self, ms: i64) -> &mut Self {
        self.wait_unseen(ms).send(Request::Refresh)
    }

    /// Time passes, and the app is not told.
    pub fn wait_unseen(&mut self, ms: i64) -> &mut Self {
        self.now =
            Now { uptime_ms: self.now.uptime_ms + ms, unix_ms: self.now.unix_ms + ms, ..self.now };
        self
    }

    pub fn in_zone(&mut self, hours: i32) -> &mut Self {
        self.now.utc_offset_minutes = hours * 60;
        self.send(Request::Refresh)
    }

    /// Fetches it from the screen that moves progress, and comes back.
    pub fn progress_text(&mut self) -> String {
        let was_there = self.page.screen == Screen::Transfer;
        let text = self.send(Request::Show { screen: Screen::Transfer }).shared_text();
        if !was_there {
            self.send(Request::Back);
        }
        text
    }

    pub fn choose_endless(&mut self, endless_kind: BoardKind) -> &mut Self {
        let preferences = Preferences { endless_kind, ..self.page.preferences.clone() };
        self.send(Request::Prefer { preferences })
    }

    /// Pastes this into the screen that moves progress, and leaves its answer on show.
    pub fn merge(&mut self, text: &str) -> &mut Self {
        self.send(Request::Show { screen: Screen::Transfer })
            .send(Request::Import { text: text.into() })
    }

    pub fn statistics(&mut self) -> Vec<Option<String>> {
        self.home().tap("Statistics").items().into_iter().map(|item| item.detail).collect()
    }

    /// Wins with each of this many strokes made twice.
    pub fn win_over_par(&mut self, over: usize) -> &mut Self {
        let strokes = self.plan();
        for _ in 0..over {
            // Touching a dot clears its line, which is free, and drawing one cell costs a stroke.
            self.draw(&[strokes[0][..2].to_vec()]).draw(&[strokes[0][..1].to_vec()]);
        }
        self.draw(&strokes)
    }

    /// Solves a daily on each of this many days, and stays on the last.
    pub fn with_streak(days: u32) -> Self {
        let mut player = Self::new();
        player.wait(-i64::from(days) * DAY);
        for _ in 0..days {
            player.wait(DAY).tap("Daily Guardians").win().home();
        }
        player
    }

    pub fn open(&mut self, pack: &str, number: u32) -> &mut Self {
        self.send(Request::Open { pack: pack.into(), number })
    }

    pub fn levels(&self) -> Vec<LevelTile> {
        let Content::Levels { levels, .. } = &self.page.content else { return Vec::new() };
        levels.clone()
    }

    pub fn days(&self) -> Vec<CalendarDay> {
        let Content::Calendar { days, .. } = &self.page.content else { return Vec::new() };
        days.clone()
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let levels = self.levels().into_iter().map(|level| level.tile);
        let daily = |day: CalendarDay| {
            Some(Tile { label: day.label, ..day.dailies.get(self.calendar as usize)?.tile.clone() })
        };
        levels.chain(self.days().into_iter().filter_map(daily)).collect()
    }

    /// Taps a row of the other modes, by way of home.
    pub fn more(&mut self, label: &str) -> &mut Self {
        self.home().tap("More ways to play").tap(label)
    }

    pub fn calendar(&mut self, puzzle: Puzzle) -> &mut Self {
        self.calendar = puzzle;
        self.more("Past dailies")
    }

    /// The detail of a row of the other modes. It ends at home.
    pub fn more_detail(&mut self, label: &str) -> String {
        let detail = self.home().tap("More ways to play").detail(label);
        self.tap("Back");
        detail
    }

    pub fn streak(&mut self) -> String {
        self.more_detail("Past dailies")
    }

    pub fn lesson(&self) -> String {
        let Content::Play { lesson, .. } = &self.page.content else { panic!("not playing") };
        lesson.clone().unwrap_or_default()
    }

    pub fn card(&self) -> WinCard {
        self.outcome().card.expect("a card")
    }

    pub fn shared_text(&self) -> String {
        self.page.share.clone().expect("something to share").text
    }

    /// Makes the first strokes of a best plan.
    pub fn begin(&mut self, strokes: usize) -> &mut Self {
        let plan = self.plan();
        self.draw(&plan[..strokes])
    }

    pub fn strokes(&mut self) -> u32 {
        self.arcade.play(|game| game.status().strokes)
    }

    /// Taps a control whose command may need a search, and runs that.
    pub fn tap_for_help(&mut self, label: &str) -> &mut Self {
        self.arcade.send(self.request(label), self.now);
        self.run_search();
        self.page = self.arcade.send(Request::Refresh, self.now);
        self
    }

    pub fn items(&self) -> Vec<MenuItem> {
        let Content::Menu { groups, .. } = &self.page.content else { return Vec::new() };
        groups.iter().flat_map(|group| group.items.clone()).collect()
    }

    pub fn detail(&self, label: &str) -> String {
        self.items()
            .into_iter()
            .find(|item| item.control.label == label)
            .and_then(|item| item.detail)
            .unwrap_or_default()
    }

    /// The first line of a row of the statistics.
    pub fn totals(&self, label: &str) -> String {
        self.detail(label).lines().next().unwrap_or_default().into()
    }

    pub fn controls(&self) -> Vec<Control> {
        let mut controls: Vec<_> = self.items().into_iter().map(|item| item.control).collect();
        controls.extend(self.items().into_iter().filter_map(|item| item.secondary));
        if let Content::Play { tools, outcome, .. } = self.page.content.clone() {
            controls.extend(outcome.map_or(tools, |outcome| outcome.controls));
        }
        controls.extend(self.page.back.iter().chain(&self.page.tools).cloned());
        controls.extend(
            self.page.notice.iter().chain(&self.page.busy).map(|notice| notice.control.clone()),
        );
        controls
    }

    /// The request of the first control or tile with this label.
    pub fn request(&self, label: &str) -> Request {
        let mut offered: Vec<_> = self
            .controls()
            .into_iter()
            .filter(|control| control.enabled)
            .map(|control| (control.label, control.request))
            .collect();
        offered.extend(self.tiles().into_iter().map(|tile| (tile.label, tile.request)));
        let found = offered.iter().find(|(offer, _)| offer == label);
        found.unwrap_or_else(|| panic!("no {label} among {offered:?}")).1.clone()
    }

    /// Sends that request. It takes no time, so it goes round the guard against double taps.
    pub fn tap(&mut self, label: &str) -> &mut Self {
        self.send(self.request(label))
    }

    pub fn home(&mut self) -> &mut Self {
        while self.page.back.is_some() {
            self.tap("Back");
        }
        self
    }

    pub fn plan(&mut self) -> Vec<Vec<Spot>> {
        self.arcade.play(|game| game.search()).run().strokes().unwrap()
    }

    pub fn draw(&mut self, strokes: &[Vec<Spot>]) -> &mut Self {
        for stroke in strokes.chunks(1) {
            let ms = self.now.uptime_ms;
            self.arcade.play(|game| game.frame(&game.samples_for(stroke, ms), ms)).unwrap();
            if self.fragile {
                self.assert_stroke_is_saved();
            }
            self.send(Request::Refresh);
        }
        self
    }

    /// Straight after the frame, before the shell has had time to ask for a page.
    fn assert_stroke_is_saved(&mut self) {
        let state = self.arcade.play(|game| game.state());
        assert_eq!(
            launch_with(self.folder.path(), self.now, &self.packs).0.play(|game| game.state()),
            state
        );
    }

    pub fn win(&mut self) -> &mut Self {
        let strokes = self.plan();
        self.draw(&strokes)
    }

    pub fn stat(&self, label: &str) -> String {
        let Content::Play { stats, .. } = &self.page.content else { panic!("not playing") };
        stats.iter().find(|stat| stat.label == label).unwrap().value.clone()
    }

    pub fn note(&self) -> String {
        let Content::Play { note, .. } = &self.page.content else { panic!("not playing") };
        note.clone().unwrap_or_default()
    }

    pub fn outcome(&self) -> Outcome {
        let Content::Play { outcome: Some(outcome), .. } = &self.page.content else {
            panic!("no result")
        };
        outcome.clone()
    }

    pub fn notice(&self) -> String {
        self.page.notice.clone().map(|notice| notice.text).unwrap_or_default()
    }

    pub fn heading(&self, group: usize) -> String {
        let Content::Menu { groups, .. } = &self.page.content else { panic!("no menu") };
        groups[group].heading.clone().unwrap_or_default()
    }

    pub fn code(&mut self) -> String {
        self.arcade.play(|game| game.level().code())
    }
}
