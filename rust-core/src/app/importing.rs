//! Text that is pasted, shared or linked to: a level or a round to open, or progress to merge.

use super::progress::{ReceivedProgress, read_progress_code};
use super::request::Screen;
use super::state::{AppState, Offer};
use super::wanted::WantedLevel;
use super::work::PendingLevel;
use crate::board::CodeError;
use crate::board::code::wire::MAX_PROGRESS_BYTES;
use crate::game::transcripts_in;
use crate::text::{message, sentences};

/// Far more than the largest board that a phone opens.
const MAX_LEVEL_BYTES: usize = 1 << 16;

pub(super) fn import(app: &mut AppState, text: String) {
    read(app, text, false);
}

/// Anybody can send a link, and it opens at a tap, whichever screen is on show.
pub(super) fn open_link(app: &mut AppState, link: String) {
    if app.links.is_ours(&link) {
        read(app, link, true);
    }
}

fn read(app: &mut AppState, text: String, is_link: bool) {
    let too_long = |bytes: usize| Some(message!(too_long, kib = bytes >> 10));
    if text.len() > MAX_PROGRESS_BYTES {
        return app.notice = too_long(MAX_PROGRESS_BYTES);
    }
    let expects_progress = app.navigation.current() == &Screen::Transfer && !is_link;
    match read_progress_code(&text, &app.packs) {
        None if expects_progress && transcripts_in(&text).next().is_none() => {
            app.notice = Some(message!(progress_missing))
        }
        None if text.len() > MAX_LEVEL_BYTES => app.notice = too_long(MAX_LEVEL_BYTES),
        // It could bring a hint to the player's own round, or all but the last stroke of a win.
        None if is_link && transcripts_in(&text).next().is_some() => ask(app, Offer::Round(text)),
        None => app.pending = Some(PendingLevel::new(WantedLevel::Pasted(text))),
        Some(Err(CodeError::Newer)) => app.notice = Some(message!(progress_newer)),
        Some(Err(_)) => app.notice = Some(message!(progress_damaged)),
        Some(Ok(received)) if expects_progress => merge(app, received),
        // It may be a friend's, and a merge cannot be taken back.
        Some(Ok(received)) => ask(app, Offer::Progress(received.into())),
    }
}

fn ask(app: &mut AppState, offer: Offer) {
    (app.offered, app.pending) = (Some(offer), None);
    app.navigation.show(Screen::Merge);
}

pub(super) fn take_offer(app: &mut AppState) {
    let is_asked = app.navigation.current() == &Screen::Merge;
    match app.offered.take_if(|_| is_asked) {
        Some(Offer::Progress(received)) => merge(app, *received),
        Some(Offer::Round(text)) => {
            app.navigation.remove(&Screen::Merge);
            app.pending = Some(PendingLevel::new(WantedLevel::Pasted(text)));
        }
        None => {}
    }
}

fn merge(app: &mut AppState, received: ReceivedProgress) {
    app.pending = None;
    app.navigation.remove(&Screen::Import);
    app.navigation.remove(&Screen::Merge);
    app.navigation.show(Screen::Statistics);
    let merged = match app.wins.add(&received.progress) {
        0 => message!(progress_known),
        records => message!(progress_merged, records),
    };
    let partial = received.is_partial.then(|| message!(progress_partial));
    app.notice = Some(sentences([merged].into_iter().chain(partial)));
}
