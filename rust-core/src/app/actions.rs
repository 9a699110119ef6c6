//! What each request does, and what a level that has been made does.

use super::date::Day;
use super::editing;
use super::games::Extent;
use super::importing::{import, open_link, take_offer};
use super::origin::{Daily, Origin, Slot};
use super::preferences::Preferences;
use super::receiving::receive;
use super::request::{Request, Screen};
use super::state::{Ahead, AppState, Unsaved};
use super::tour::PackLevel;
use super::trial::{TRIAL_MINUTES, TRIAL_SIZES, Trial};
use super::wanted::WantedLevel;
use super::work::{MadeLevel, PendingLevel};
use crate::Cancel;
use crate::game::{Command, Level, Puzzle, Round, WarplineError};
use crate::text::{Language, Message, message};
use crate::tour::Course;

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
        Request::Pause => {
            app.system.in_background = true;
            if app.games.game.view.access().clock {
                app.changed(Unsaved::Game);
            }
        }
        Request::Resume => app.system.in_background = false,
        Request::System { dark, reduced_motion } => {
            (app.system.dark, app.system.reduced_motion) = (dark, reduced_motion);
        }
        Request::Play { command } => drop(app.play(|game| game.command(command))),
        Request::Back | Request::Leave => {
            app.pending = None;
            app.navigation.back();
        }
        Request::Show { screen: Screen::Play }
            if app.games.in_hand().is_some_and(|it| it.is_open()) =>
        {
            show_game(app)
        }
        Request::Show { screen: Screen::Play } | Request::Continue => carry_on(app),
        Request::Show { screen: Screen::Merge } if app.offered.is_none() => {
            app.notice = Some(message!(progress_missing));
        }
        Request::Show { screen: Screen::Discard } | Request::Another => ask_for_another(app),
        Request::Show { screen } => {
            app.navigation.try_show(screen, &app.packs)?;
            app.pending = None;
        }
        Request::Import { text } => import(app, text),
        Request::Open { pack, number } => {
            let level = app.packs.with_id(&pack)?.level(number)?.clone();
            app.packs.latest.clone_from(&pack);
            open_level(app, level, Origin::Pack, Screen::Levels { pack })
        }
        Request::OpenInCourse { course, number } => {
            let level = Course::numbered(course)?.level(number)?.place.level().clone();
            open_level(app, level, Origin::Tour, Screen::Course { number: course })
        }
        Request::Daily { puzzle } => open_daily(app, puzzle, app.now.day()),
        Request::PastDaily { day, .. } if day > app.now.day().number() => {
            app.notice = Some(message!(daily_to_come));
        }
        Request::PastDaily { puzzle, day } => open_daily(app, puzzle, Day::new(day)),
        Request::Endless { puzzle, size } => {
            let size = offered(size, &app.preferences.endless_sizes(puzzle))?;
            let (series, seed) = (app.preferences.endless_series(puzzle, size), fresh_seed(app));
            resume_or_deal(
                app,
                &Slot::endless(series),
                Origin::Endless { series, seed, added: None },
            );
        }
        Request::Trial { puzzle, minutes } => {
            let (series, seed) = (app.preferences.trial_series(puzzle), fresh_seed(app));
            let trial = Trial::new(series, offered(minutes, &TRIAL_MINUTES)?, seed);
            resume_or_deal(app, &Slot::trial(series, minutes), Origin::Trial(trial));
        }
        Request::Reopen { slot } => {
            if !resume(app, &Slot(slot)) {
                app.notice.get_or_insert(message!(game_is_gone));
            }
        }
        Request::Remove { slot } => remove(app, slot),
        Request::Merge => take_offer(app),
        Request::Edit { edit } => editing::edit(app, edit)?,
        Request::OpenLink { link } => open_link(app, link),
        Request::PauseTrial { paused } => {
            let is_running = app.games.game.view.access().clock;
            if let Some(Origin::Trial(trial)) = &mut app.games.origin {
                trial.is_paused = paused && (is_running || trial.is_paused);
            }
        }
        Request::Again if app.games.trial().is_some() => ask_for_another(app),
        Request::Again => drop(app.play(|game| game.command(Command::Restart))),
        Request::Next => next(app),
        Request::Discard if app.navigation.current() == &Screen::Discard => deal_another(app),
        Request::Discard => ask_for_another(app),
        Request::Prefer { preferences } => prefer(app, preferences)?,
        Request::Dismiss if app.damage.is_some() => app.damage = None,
        Request::Dismiss => app.notice = None,
        Request::Stop => give_up_waiting(app),
    }
    Ok(())
}

/// Opens the level that was made, unless the player has moved on.
pub(super) fn deliver(app: &mut AppState, made: MadeLevel) {
    let Some(pending) = app.pending.as_ref().filter(|_| !made.cancel.is_cancelled()) else {
        return;
    };
    let origin = pending.wanted.origin();
    match made.game.map(|game| Round::from_saved(game).expect("a new game can be restored")) {
        Ok(game) if made.is_received => {
            receive(app, game, made.daily);
            show_game(app);
        }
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
        Ahead::Level(level) => act(app, level.request()),
        Ahead::Game(game) if app.games.in_hand().is_some_and(|it| it.slot() == game.slot()) => {
            show_game(app)
        }
        Ahead::Game(game) => match game.pack_level(&app.packs).map(PackLevel::request) {
            Some(request) => act(app, request),
            None if resume(app, &game.slot()) => {}
            None => carry_on(app),
        },
    }
}

fn next(app: &mut AppState) {
    match (app.games.origin, app.pack_level()) {
        (Some(Origin::Endless { .. }), _) => ask_for_another(app),
        (_, Some(level)) => {
            // After the last level of all, the player is led as by Continue.
            match level.following().first().map(|following| following.request()) {
                Some(request) => act(app, request),
                None => carry_on(app),
            }
        }
        _ => carry_on(app),
    }
}

/// `list` is the screen of its pack or its course.
fn open_level(app: &mut AppState, level: Level, origin: Origin, list: Screen) {
    let slot = origin.slot(level.code_ref());
    // A level that was solved without its star opens as Go for par would leave it.
    let solved =
        app.wins.all().record_of(&level).filter(|record| !record.star).and_then(|record| {
            let held = app.games.round_in(&slot, |game| game.extent == Extent::Won);
            held.or_else(|| record.as_round(&level, &Cancel::default()))
        });
    let fresh = solved.map_or_else(|| Round::new(level), Round::going_for_par);
    resume_or_take_up(app, origin, fresh);
    app.games.origin = Some(origin);
    // Back leads to the pack or course that is being played, also after the last level of another.
    app.navigation.redirect(list);
}

fn open_daily(app: &mut AppState, puzzle: Puzzle, day: Day) {
    let slot = Slot::daily(puzzle, day);
    if day == app.now.day() {
        app.wins.open_on_its_day(puzzle, day);
    }
    if app.games.in_hand().is_some_and(|game| game.slot() == slot) {
        return show_game(app);
    }
    // A solved daily opens with its result, unless a later round of it has been begun.
    if app.wins.all().daily(puzzle, day).is_some() {
        app.games.forget(|game| game.extent == Extent::Untouched && game.slot() == slot);
    }
    resume_or_deal(app, &slot, Origin::Daily(Daily { puzzle, day }));
}

fn remove(app: &mut AppState, slot: String) {
    let question = Screen::Remove { slot: slot.clone() };
    if app.navigation.current() != &question {
        return app.navigation.show(question);
    }
    app.games.remove(&Slot(slot));
    app.navigation.back();
    if app.games.origin.is_none() {
        app.navigation.remove(&Screen::Discard);
        app.navigation.remove(&Screen::Play);
    }
    if !app.games.all().any(|game| game.is_unfinished()) {
        app.navigation.remove(&Screen::Unfinished);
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
            Origin::Endless { series, seed: seed.wrapping_add(1), added: None }
        }
        Some(Origin::Trial(Trial { series, minutes, .. })) => {
            Origin::Trial(Trial::new(series, minutes, fresh_seed(app)))
        }
        _ => return,
    };
    wait_for(app, WantedLevel::Seeded(origin));
}

fn resume_or_deal(app: &mut AppState, slot: &Slot, origin: Origin) {
    if !resume(app, slot) {
        wait_for(app, WantedLevel::Seeded(origin));
    }
}

fn resume_or_take_up(app: &mut AppState, origin: Origin, fresh: Round) {
    if !resume(app, &origin.slot(fresh.level().code_ref())) {
        take_up(app, origin, fresh);
    }
}

fn resume(app: &mut AppState, slot: &Slot) -> bool {
    let resumed = app.games.resume(slot);
    match resumed {
        Ok(true) => show_game(app),
        Ok(false) => {}
        Err(_) => app.notice = Some(message!(game_damaged)),
    }
    resumed == Ok(true)
}

fn take_up(app: &mut AppState, origin: Origin, round: Round) {
    app.games.take_up(origin, round);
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

fn prefer(app: &mut AppState, preferences: Preferences) -> Result<(), WarplineError> {
    preferences.language.as_deref().map(language_tagged).transpose()?;
    preferences.trial_size.map(|size| offered(size, &TRIAL_SIZES)).transpose()?;
    app.preferences = preferences;
    // These screens have only one thing to choose.
    app.navigation.remove(&Screen::EndlessBoards);
    app.navigation.remove(&Screen::Difficulty);
    Ok(())
}

fn language_tagged(tag: &str) -> Result<Language, WarplineError> {
    Language::with_tag(tag).ok_or_else(|| {
        let tags = Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
        WarplineError::invalid(format!("no language has the tag {tag:?}: choose from {tags}"))
    })
}
