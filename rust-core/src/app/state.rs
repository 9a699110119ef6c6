//! All that the app holds, and how time and play change it.

use std::ops::Range;

use super::date::Now;
use super::drafts::{Drafts, KeptDraft};
use super::games::{GameSummary, Games};
use super::links::Links;
use super::milestone::Milestone;
use super::navigation::Navigation;
use super::origin::Origin;
use super::packs::Packs;
use super::preferences::Preferences;
use super::progress::{ReceivedProgress, Streaks, Wins};
use super::request::Screen;
use super::system::System;
use super::tour::PackLevel;
use super::trial::Trial;
use super::wanted::WantedLevel;
use super::work::PendingLevel;
use crate::game::{Access, Command, Editor, Game, GameOptions, RoundResult, Standing};
use crate::scene::celebration::Moment;
use crate::scene::{Style, Theme};
use crate::text::{Language, Message};

#[derive(Debug)]
pub(super) struct AppState {
    pub navigation: Navigation,
    pub packs: Packs,
    /// The host app's colours.
    pub theme: Option<Theme>,
    pub games: Games,
    pub wins: Wins,
    pub preferences: Preferences,
    pub pending: Option<PendingLevel>,
    pub offered: Option<Offer>,
    pub drafts: Drafts,
    pub links: Links,
    /// Saved until the player has dismissed it.
    pub damage: Option<Damage>,
    pub notice: Option<Message>,
    pub system: System,
    pub now: Now,
    /// Whether the trial's clock has been running since `now`.
    pub clock_running: bool,
    /// The times at which a touch of the board is the second half of a double tap that brought it.
    pub too_soon: Range<i64>,
    pub unsaved: Unsaved,
}

/// What has come from outside, until the player agrees to take it.
#[derive(Debug)]
pub(super) enum Offer {
    Progress(Box<ReceivedProgress>),
    /// The text of a transcript.
    Round(String),
}

/// What became of a damaged save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Damage {
    Rescued,
    Lost,
}

/// How much has changed since the last save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unsaved {
    Nothing,
    /// The game or the draft in hand, and any wins.
    Game,
    Everything,
}

/// Where Continue leads.
pub(super) enum Ahead<'a> {
    Game(GameSummary),
    Level(PackLevel<'a>),
}

impl AppState {
    pub fn new(now: Now, packs: Packs) -> Self {
        Self {
            navigation: Navigation::default(),
            packs,
            theme: None,
            games: Games::new(),
            wins: Wins::new(),
            preferences: Preferences::default(),
            pending: None,
            offered: None,
            drafts: Drafts::default(),
            links: Links::default(),
            damage: None,
            notice: None,
            system: System::default(),
            now,
            clock_running: false,
            too_soon: 0..0,
            unsaved: Unsaved::Nothing,
        }
    }

    pub fn style(&self) -> Style {
        Style { theme: self.theme.clone(), ..self.preferences.style(&self.system) }
    }

    /// Where the game in hand stands in the packs or the Tour.
    pub fn pack_level(&self) -> Option<PackLevel<'_>> {
        self.games.origin?.pack_level(self.games.game.level().code_ref(), &self.packs)
    }

    pub fn language(&self) -> Language {
        self.preferences
            .language
            .as_deref()
            .and_then(Language::with_tag)
            .unwrap_or(self.system.language)
    }

    pub fn streaks(&self) -> Streaks<'_> {
        Streaks::of(self.wins.all(), self.now)
    }

    /// The game that was last played, if it is unfinished. Otherwise the one that was last opened,
    /// or what follows the last win in the packs.
    pub fn ahead(&self) -> Ahead<'_> {
        let latest = |matters: fn(&GameSummary) -> bool| {
            Some(self.games.all().find(|game| matters(game))?.into_owned())
        };
        let played = latest(|game| game.is_unfinished() || game.is_passed());
        let open = played.into_iter().chain(self.games.in_hand()).find(GameSummary::is_open);
        match open.or_else(|| latest(|game| game.holds_work() || game.origin.is_in_pack())) {
            Some(game) if game.is_open() => Ahead::Game(game),
            won => Ahead::Level(self.suggestion(won.and_then(|game| game.pack_level(&self.packs)))),
        }
    }

    /// The next unsolved level, or when there is none the next without a star, or simply the next.
    fn suggestion<'a>(&'a self, after: Option<PackLevel<'a>>) -> PackLevel<'a> {
        let star = |level: &PackLevel| Some(self.wins.all().level(level.place())?.star);
        let levels =
            after.into_iter().flat_map(PackLevel::following).chain(PackLevel::all(&self.packs));
        levels.min_by_key(star).expect("the packs have levels")
    }

    pub fn changed(&mut self, part: Unsaved) {
        self.unsaved = self.unsaved.max(part);
    }

    /// Lends out the game in hand, and then enters its win if it has just been won.
    pub fn play<T>(&mut self, action: impl FnOnce(&mut Game) -> T) -> T {
        let was_pending = self.games.game.level().is_par_pending();
        let result = action(&mut self.games.game);
        if let Some(win) = self.games.game.round.take_win() {
            self.enter_win(win);
        }
        if was_pending && !self.games.game.level().is_par_pending() {
            self.wins.settle_par(self.games.game.level());
        }
        if self.games.game.round.take_unsaved() {
            self.changed(Unsaved::Game);
        }
        self.keep_draft();
        result
    }

    fn keep_draft(&mut self) {
        if let Some((number, editor)) = self.drafts.in_hand.zip(self.games.game.editor.as_mut())
            && editor.take_unsaved()
        {
            let (history, is_tight) = (editor.history.clone(), editor.is_tight());
            self.drafts.keep(KeptDraft { number, history, is_tight });
            self.changed(Unsaved::Game);
        }
    }

    /// Gives the view to the draft whose screen is on show, or back to the game.
    fn settle_editor(&mut self) {
        self.keep_draft();
        let drafts = &self.drafts;
        self.navigation.retain(|screen| match *screen {
            Screen::Editor { number } | Screen::RemoveDraft { number } => {
                drafts.numbered(number).is_some()
            }
            _ => true,
        });
        let wanted = match *self.navigation.current() {
            Screen::Editor { number } => drafts.numbered(number),
            _ => None,
        };
        let (game, number) = (&mut self.games.game, wanted.map(|draft| draft.number));
        if number != drafts.in_hand || wanted.is_some() != game.editor.is_some() {
            game.set_editor(wanted.map(|draft| Editor::new(draft.history.clone())));
            self.drafts.in_hand = number;
            self.drafts.drop_untouched();
        }
    }

    /// What a win of the game in hand would complete.
    fn milestone_ahead(&self) -> Option<Milestone> {
        Milestone::completed_by(self.pack_level()?, self.wins.all())
    }

    fn enter_win(&mut self, win: RoundResult) {
        let milestone = self.milestone_ahead();
        let Games { origin: Some(origin), game, completed, .. } = &mut self.games else { return };
        let plain = if win.star && !game.round.hides_par { Moment::Par } else { Moment::Win };
        self.wins.enter(origin, game.level().code_ref(), win, self.now);
        *completed = milestone;
        // A trial goes straight on.
        if !matches!(origin, Origin::Trial(_)) {
            game.help.celebrate(milestone.map_or(plain, Milestone::moment), &mut game.view);
        }
    }

    pub fn move_on_to(&mut self, now: Now) {
        let passed = now.uptime_ms.saturating_sub(std::mem::replace(&mut self.now, now).uptime_ms);
        if self.clock_running && passed > 0 {
            self.charge_trial(passed);
        }
        if self.games.game.read_clock(now.uptime_ms) {
            self.changed(Unsaved::Game);
        }
    }

    pub fn charge_trial(&mut self, ms: i64) {
        let Some(Origin::Trial(trial)) = &mut self.games.origin else { return };
        let shown = trial.seconds_left();
        trial.charge(ms);
        if trial.seconds_left() != shown {
            trial.is_best = trial.is_over() && self.wins.enter_trial(trial);
            self.changed(Unsaved::Game);
        }
    }

    /// A frame does not carry the clock, so a win is counted only once the clock has been read after it.
    pub fn count_trial_win(&mut self) {
        let Games { origin: Some(Origin::Trial(trial)), game, .. } = &mut self.games else {
            return;
        };
        if game.round.is_won() && !trial.counted && !trial.is_over() {
            trial.count_win(game.round.tally().standing == Standing::AtPar);
            self.changed(Unsaved::Game);
        }
    }

    /// Brings the game in hand and the clock into line with the screen and the settings.
    pub fn settle(&mut self) {
        self.settle_editor();
        let is_playing = self.navigation.current() == &Screen::Play;
        let trial = self.games.trial().copied();
        let running = trial.filter(|trial| !trial.is_over());
        if let Some(trial) = running.filter(|trial| trial.counted && is_playing) {
            let next = WantedLevel::Seeded(Origin::Trial(Trial { counted: false, ..trial }));
            self.pending.get_or_insert_with(|| PendingLevel::new(next));
        }
        let is_away = self.system.in_background;
        let is_stopped = trial.is_some_and(|trial| trial.is_over() || trial.is_paused || is_away);
        let input = is_playing && !is_stopped && self.pending.is_none();
        // A stopped clock must not give time to think.
        let view = input || running.is_none_or(|trial| trial.counted);
        let access = match self.drafts.in_hand {
            Some(_) => {
                Access { input: self.pending.is_none(), hints: false, view: true, clock: false }
            }
            None => Access { input, hints: trial.is_none(), view, clock: input && !is_away },
        };
        let options = GameOptions {
            sound: self.preferences.sound,
            zoom: Some(true),
            locale: Some(self.language().tag().into()),
            teaching: input,
        };
        let (style, is_finale) = (self.style(), self.milestone_ahead().is_some());
        let hides_par = self.first_step().is_some();
        let game = &mut self.games.game;
        game.round.is_finale = is_finale;
        game.view.changes.is_status_stale |= game.round.hides_par != hides_par;
        game.round.hides_par = hides_par;
        let (view, shown) = game.on_show();
        view.set_access(access, shown);
        game.view.ignored_times = self.too_soon.clone();
        if is_away {
            game.command(Command::Cancel);
        }
        game.set_style(style);
        game.set_options(options);
    }

    /// Starts or stops the round's clock and the trial's, as a page goes out.
    pub fn set_clocks(&mut self) {
        self.games.game.read_clock(self.now.uptime_ms);
        let running = self.games.game.view.access().clock && self.games.trial().is_some();
        if std::mem::replace(&mut self.clock_running, running) != running {
            self.changed(Unsaved::Game);
        }
    }
}
