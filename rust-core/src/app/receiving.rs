//! A round that has come from another phone, as a transcript.

use super::games::{Extent, GameSummary};
use super::origin::{Daily, Origin};
use super::state::AppState;
use crate::game::Round;
use crate::text::message;

/// Puts the round in hand, as that of its pack's level or of the `daily` that it is, unless that would
/// lose the player's own work on the level. Then their own game is put in hand.
pub(super) fn receive(app: &mut AppState, mut round: Round, daily: Option<Daily>) {
    let level = round.level();
    let is_in_pack =
        app.packs.place_of(level.code_ref()).is_some_and(|it| it.level().is_same_as(level));
    let origin = match daily {
        // It may be a friend's, so it is only shown.
        _ if round.is_won() => Origin::Shared,
        _ if is_in_pack => Origin::Pack,
        daily => daily.map_or(Origin::Shared, Origin::Daily),
    };
    if let Some(own) = app.games.round_in(&origin.slot(level.code_ref()), GameSummary::is_open) {
        if GameSummary::of(origin, &own).extent == Extent::Marked && !own.leads_to(&round) {
            app.notice = Some(message!(round_kept));
            round = own;
        } else if !round.is_won() {
            round.keep_hints_of(&own);
        }
    }
    if let Origin::Daily(Daily { puzzle, day }) = origin
        && day == app.now.day()
    {
        app.wins.open_on_its_day(puzzle, day);
    }
    app.games.take_up(origin, round);
}
