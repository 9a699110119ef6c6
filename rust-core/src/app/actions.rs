//! What each request does, and what a level that has been made does.

use super::date::Day;
use super::dealing::WantedLevel;
use super::origin::{Daily, Origin, Slot};
use super::progress::read_progress_code;
use super::request::{Request, Screen};
use super::series::BoardKind;
use super::state::{Ahead, AppState, Unsaved};
use super::tour::{BuiltIn, TourCourse};
use super::trial::{TRIAL_MINUTES, TRIAL_SIZES, Trial};
use super::work::{Dealt, PendingLevel};
use crate::Cancel;
use crate::board::CodeError;
use crate::game::{Command, Game, PackPlace, Puzzle, WarplineError};
use crate::text::{Language, Message, message, sentences};

/// Far more than the largest board that a phone opens, or than decades of progress.
const MAX_IMPORT_KIB: usize = 64;

pub(super) fn act(app: &mut AppState, request: Request) {
    let only_the_game_can_change = matches!(
        request,
        Request::Refresh
            | Request::Pause
            | Request::Resume
            | Request::System { .. }
            | Request::Play { .. }
    );
    if !only_the_game_can_change {
        app.changed(Unsaved::Everything);
    }
    if let Err(error) = try_to_act(app, request) {
        app.notice = Some(Message::untranslated(error));
    }
}

/// Only a request that no control makes can fail.
fn try_to_act(app: &mut AppState, request: Request) -> Result<(), WarplineError> {
    match request {
        Request::Refresh => {}
        Request::Pause => app.system.in_background = true,
        Request::Resume => app.system.in_background = false,
        Request::System { dark, reduced_motion } => {
            (app.system.dark, app.system.reduced_motion) = (dark, reduced_motion);
        }
        Request::Play { command } => drop(app.play(|game| game.command(command))),
        Request::Back => {
            app.pending = None;
            app.navigation.back();
        }
        Request::Show { screen: Screen::Play } | Request::Continue => carry_on(app),
        Request::Show { screen: Screen::Discard } | Request::Another => ask_for_another(app),
        Request::Show { screen } => {
            app.navigation.try_show(screen)?;
            app.pending = None;
        }
        Request::Import { text } => import(app, text),
        Request::Open { pack, number } => {
            open_level(app, BuiltIn::InPack(PackPlace::numbered(&pack, number)?))
        }
        Request::OpenHole { course, hole } => {
            open_level(app, BuiltIn::InTour(TourCourse::numbered(course)?.hole(hole)?))
        }
        Request::Daily { puzzle } => open_daily(app, puzzle, app.now.day()),
        Request::PastDaily { day, .. } if day > app.now.day().number() => {
            app.notice = Some(message!(daily_to_come));
        }
        Request::PastDaily { puzzle, day } => open_daily(app, puzzle, Day::new(day)),
        Request::Endless { puzzle, size } => {
            let size = offered(size, &app.settings.endless_sizes(puzzle))?;
            let (series, seed) = (app.settings.endless_series(puzzle, size), fresh_seed(app));
            resume_or_deal(
                app,
                &Slot::endless(series),
                Origin::Endless { series, seed, best: None },
            );
        }
        Request::Trial { puzzle, minutes } => {
            let (series, seed) = (app.settings.trial_series(puzzle), fresh_seed(app));
            let trial = Trial::new(series, offered(minutes, &TRIAL_MINUTES)?, seed);
            resume_or_deal(app, &Slot::trial(series, minutes), Origin::Trial(trial));
        }
        Request::Reopen { slot } => {
            if !resume(app, &Slot(slot)) {
                app.notice = Some(message!(game_is_gone));
            }
        }
        Request::Again if app.games.trial().is_some() => ask_for_another(app),
        Request::Again => drop(app.play(|game| game.command(Command::Restart))),
        Request::Next => next(app),
        Request::Discard if app.navigation.current() == &Screen::Discard => deal_another(app),
        Request::Discard => ask_for_another(app),
        Request::Prefer { preferences } => app.settings.preferences = preferences,
        Request::SetSound { on } => app.settings.is_muted = !on,
        Request::ChooseLanguage { tag } => {
            app.settings.language = tag.as_deref().map(language_tagged).transpose()?;
        }
        Request::ChooseEndless { kind } => {
            app.settings.endless_kind = kind_called(&kind)?;
            app.navigation.remove(&Screen::EndlessBoards);
        }
        Request::ChooseTrial { kind, size } => {
            let size = size.map(|size| offered(size, &TRIAL_SIZES)).transpose()?;
            (app.settings.trial_kind, app.settings.trial_size) = (kind_called(&kind)?, size);
        }
        Request::Dismiss if app.damage.is_some() => app.damage = None,
        Request::Dismiss => app.notice = None,
        Request::Stop => give_up_waiting(app),
    }
    Ok(())
}

/// Opens the level that was made, unless the player has moved on.
pub(super) fn deliver(app: &mut AppState, dealt: Dealt) {
    let Some(pending) = app.pending.as_ref().filter(|_| !dealt.cancel.is_cancelled()) else {
        return;
    };
    let origin = pending.wanted.origin();
    match dealt.game.map(|game| Game::from_saved(game).expect("a new game can be restored")) {
        Ok(game) if origin.is_replaceable() => take_up(app, origin, game),
        Ok(game) => resume_or_take_up(app, origin, game),
        Err(error) => {
            app.notice = error.message();
            give_up_waiting(app);
        }
    }
    app.changed(Unsaved::Everything);
}

fn give_up_waiting(app: &mut AppState) {
    // A trial that stayed in view between two levels would only ask for the next again.
    let is_between_levels = app.games.trial().is_some_and(|trial| trial.counted);
    if app.pending.take().is_some() && is_between_levels {
        app.navigation.remove(&Screen::Discard);
        app.navigation.remove(&Screen::Play);
    }
}

fn carry_on(app: &mut AppState) {
    match app.ahead() {
        Ahead::Level(level) => open_level(app, level),
        Ahead::Game(_) if app.games.in_hand().is_some_and(|game| game.is_open()) => show_game(app),
        Ahead::Game(game) => match game.built_in() {
            Some(level) => open_level(app, level),
            None if resume(app, &game.slot()) => {}
            None => carry_on(app),
        },
    }
}

fn next(app: &mut AppState) {
    match (app.games.origin, app.games.built_in()) {
        (Some(Origin::Endless { .. }), _) => ask_for_another(app),
        (_, Some(level)) => {
            // After the last level of all, the player is led as by Continue.
            match level.following().first() {
                Some(&following) => open_level(app, following),
                None => carry_on(app),
            }
        }
        _ => carry_on(app),
    }
}

fn open_level(app: &mut AppState, level: BuiltIn) {
    let (origin, list) = match level {
        BuiltIn::InPack(place) => {
            (Origin::Pack, Screen::Levels { pack: place.pack.entry.id.into() })
        }
        BuiltIn::InTour(hole) => (Origin::Tour, Screen::Course { number: hole.course.number() }),
    };
    let (place, slot) = (level.place(), origin.slot(level.place().code()));
    // A level that was solved without its star opens as Go for par would leave it.
    let solved = app.wins.all().level(place).filter(|record| !record.star).and_then(|record| {
        app.games.won_game(&slot).or_else(|| record.as_game(place.level(), &Cancel::default()))
    });
    let fresh = solved.map_or_else(|| Game::new(place.level().clone()), Game::going_for_par);
    resume_or_take_up(app, origin, fresh);
    app.games.origin = Some(origin);
    // Back leads to the pack or course that is being played, also after the last level of another.
    app.navigation.redirect(list);
}

fn open_daily(app: &mut AppState, puzzle: Puzzle, day: Day) {
    let (slot, on_time) = (Slot::daily(puzzle, day), day == app.now.day());
    match app.games.in_hand() {
        Some(game) if game.slot() == slot => show_game(app),
        _ => resume_or_deal(app, &slot, Origin::Daily(Daily { puzzle, day, on_time })),
    }
    // A game that was begun under another date is on time once it is opened on its own.
    if let (Some(Origin::Daily(daily)), None) = (&mut app.games.origin, &app.pending) {
        daily.on_time |= on_time;
    }
}

/// A new endless board or a new trial takes the place of the game in hand.
fn ask_for_another(app: &mut AppState) {
    match app.games.in_hand().filter(|game| game.origin.is_replaceable()) {
        Some(game) if game.holds_work() => {
            show_game(app);
            app.navigation.show(Screen::Discard);
        }
        _ => deal_another(app),
    }
}

fn deal_another(app: &mut AppState) {
    let origin = match app.games.origin {
        Some(Origin::Endless { series, seed, .. }) => {
            Origin::Endless { series, seed: seed.wrapping_add(1), best: None }
        }
        Some(Origin::Trial(Trial { series, minutes, .. })) => {
            Origin::Trial(Trial::new(series, minutes, fresh_seed(app)))
        }
        _ => return,
    };
    wait_for(app, WantedLevel::Dealt(origin));
}

fn import(app: &mut AppState, text: String) {
    if text.len() > MAX_IMPORT_KIB << 10 {
        app.notice = Some(message!(too_long, kib = MAX_IMPORT_KIB));
        return;
    }
    let expects_progress = app.navigation.current() == &Screen::Transfer;
    app.notice = Some(match read_progress_code(&text) {
        None if expects_progress => message!(progress_missing),
        None => return wait_for(app, WantedLevel::Pasted(text)),
        Some(Err(CodeError::Newer)) => message!(progress_newer),
        Some(Err(_)) => message!(progress_damaged),
        Some(Ok(received)) => {
            app.pending = None;
            app.navigation.remove(&Screen::Import);
            app.navigation.show(Screen::Statistics);
            let merged = match app.wins.add(&received.progress) {
                0 => message!(progress_known),
                records => message!(progress_merged, records),
            };
            let partial = received.is_partial.then(|| message!(progress_partial));
            sentences([merged].into_iter().chain(partial))
        }
    });
}

fn resume_or_deal(app: &mut AppState, slot: &Slot, origin: Origin) {
    if !resume(app, slot) {
        wait_for(app, WantedLevel::Dealt(origin));
    }
}

fn resume_or_take_up(app: &mut AppState, origin: Origin, fresh: Game) {
    if !resume(app, &origin.slot(fresh.level().code_ref())) {
        take_up(app, origin, fresh);
    }
}

fn resume(app: &mut AppState, slot: &Slot) -> bool {
    app.games.resume(slot).then(|| show_game(app)).is_some()
}

fn take_up(app: &mut AppState, origin: Origin, game: Game) {
    app.games.take_up(origin, game);
    show_game(app);
}

fn show_game(app: &mut AppState) {
    app.pending = None;
    app.navigation.remove(&Screen::Import);
    app.navigation.show(Screen::Play);
}

fn wait_for(app: &mut AppState, wanted: WantedLevel) {
    app.pending = Some(PendingLevel::new(wanted));
}

/// The core has no entropy, so the time stands in, with the last seed in case it has not moved.
fn fresh_seed(app: &AppState) -> u64 {
    let last = app.games.origin.and_then(|origin| origin.seed()).unwrap_or(0);
    (app.now.unix_ms as u64).wrapping_add(last.wrapping_add(1).wrapping_mul(1_000_003))
}

fn offered(value: u32, choices: &[u32]) -> Result<u32, WarplineError> {
    let refusal = || format!("{value} is not on offer: choose from {choices:?}");
    choices.contains(&value).then_some(value).ok_or_else(|| WarplineError::invalid(refusal()))
}

fn kind_called(id: &str) -> Result<BoardKind, WarplineError> {
    BoardKind::with_id(id).ok_or_else(|| {
        let ids = BoardKind::ALL.map(BoardKind::id).join(", ");
        WarplineError::invalid(format!("no kind of board is called {id:?}: choose from {ids}"))
    })
}

fn language_tagged(tag: &str) -> Result<Language, WarplineError> {
    Language::with_tag(tag).ok_or_else(|| {
        let tags = Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
        WarplineError::invalid(format!("no language has the tag {tag:?}: choose from {tags}"))
    })
}
