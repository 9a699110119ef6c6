//! The games that are under way.

use super::context::{Body, PageContext, Tint};
use super::names::game_name;
use crate::app::games::GameSummary;
use crate::app::glyph::Glyph;
use crate::app::origin::Origin;
use crate::app::page::{MenuItem, MenuLayout, Share};
use crate::app::request::Request;
use crate::text::{Message, message};

pub(super) fn unfinished(cx: &PageContext) -> Body {
    let item = |game: &GameSummary| {
        let badge = match game.origin {
            Origin::Pack | Origin::Tour => (Glyph::Levels, Tint::Accent),
            Origin::Shared => (Glyph::Paste, Tint::SHARED),
            Origin::Daily(_) => (Glyph::Daily, Tint::DAILY),
            Origin::Endless { .. } => (Glyph::Endless, Tint::ENDLESS),
            Origin::Trial(_) => (Glyph::Timer, Tint::TRIAL),
        };
        let detail = match game.origin {
            Origin::Trial(trial) => message!(trial_waits, time = trial.clock()),
            _ => message!(count_so_far, count = game.strokes),
        };
        let (name, slot) = (game_name(cx, game), game.slot().0);
        let label = message!(remove_named, game = name.clone());
        MenuItem {
            secondary: Some(cx.control(
                label,
                Glyph::Remove,
                Request::Remove { slot: slot.clone() },
            )),
            ..cx.item(name, detail, badge, Request::Reopen { slot })
        }
    };
    let games = cx.app.games.all().filter(|game| game.is_unfinished());
    let group = cx.group(None, games.map(|game| item(&game)));
    let count = message!(unfinished_count, games = group.items.len());
    let (share, about) = sending(cx).unzip();
    let subtitle = about.unwrap_or(count);
    Body {
        share,
        ..Body::menu(message!(unfinished), Some(subtitle), MenuLayout::Cards, vec![group])
    }
}

/// The latest game as a transcript, and the words that say so. A trial's clock cannot be sent.
fn sending(cx: &PageContext) -> Option<(Share, Message)> {
    let games = &cx.app.games;
    let game = games
        .all()
        .find(|game| game.is_unfinished() && !matches!(game.origin, Origin::Trial(_)))?;
    let code = games.round_in(&game.slot(), GameSummary::is_open)?.transcript()?;
    let about = message!(round_send_about, game = game_name(cx, &game));
    Some((
        cx.share(message!(round_send), message!(round_text, code = cx.app.links.to(&code))),
        about,
    ))
}
