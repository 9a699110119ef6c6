//! Text that is pasted or shared: a level or a round to open, or progress to merge.

use super::progress::{ReceivedProgress, read_progress_code};
use super::request::Screen;
use super::state::AppState;
use super::wanted::WantedLevel;
use super::work::PendingLevel;
use crate::board::CodeError;
use crate::board::code::wire::MAX_PROGRESS_BYTES;
use crate::game::transcripts_in;
use crate::text::{message, sentences};

/// Far more than the largest board that a phone opens.
const MAX_LEVEL_BYTES: usize = 1 << 16;

pub(super) fn import(app: &mut AppState, text: String) {
    let too_long = |bytes: usize| Some(message!(too_long, kib = bytes >> 10));
    if text.len() > MAX_PROGRESS_BYTES {
        return app.notice = too_long(MAX_PROGRESS_BYTES);
    }
    let expects_progress = app.navigation.current() == &Screen::Transfer;
    match read_progress_code(&text, &app.packs) {
        None if expects_progress && transcripts_in(&text).next().is_none() => {
            app.notice = Some(message!(progress_missing))
        }
        None if text.len() > MAX_LEVEL_BYTES => app.notice = too_long(MAX_LEVEL_BYTES),
        None => app.pending = Some(PendingLevel::new(WantedLevel::Pasted(text))),
        Some(Err(CodeError::Newer)) => app.notice = Some(message!(progress_newer)),
        Some(Err(_)) => app.notice = Some(message!(progress_damaged)),
        Some(Ok(received)) if expects_progress => merge(app, received),
        // It may be a friend's, and a merge cannot be taken back.
        Some(Ok(received)) => {
            (app.offered, app.pending) = (Some(received), None);
            app.navigation.show(Screen::Merge);
        }
    }
}

pub(super) fn merge_offered(app: &mut AppState) {
    let is_asked = app.navigation.current() == &Screen::Merge;
    if let Some(received) = app.offered.take_if(|_| is_asked) {
        merge(app, received);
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
