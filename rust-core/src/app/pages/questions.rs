//! The questions before a step that cannot be taken back.

use super::context::{Body, PageContext, Tint};
use super::names::game_name;
use crate::app::glyph::Glyph;
use crate::app::origin::Slot;
use crate::app::page::{MenuItem, MenuLayout};
use crate::app::request::{Edit, Request};
use crate::app::state::Offer;
use crate::text::{Message, message};

pub(super) fn discard(cx: &PageContext) -> Body {
    let (title, answer, loss) = match cx.app.games.trial() {
        Some(_) => (message!(discard_trial), message!(new_trial), message!(discard_trial_about)),
        None => (message!(discard_board), message!(new_board), message!(discard_board_about)),
    };
    let give_up = cx.item(answer, loss, (Glyph::Next, Tint::TRIAL), Request::Discard);
    question(cx, title, None, (message!(keep_playing), Glyph::Play), give_up)
}

pub(super) fn remove(cx: &PageContext, slot: &str) -> Body {
    let name = cx.app.games.find(&Slot(slot.into())).map(|game| game_name(cx, &game));
    let (badge, request) = ((Glyph::Remove, Tint::TRIAL), Request::Remove { slot: slot.into() });
    let remove = cx.item(message!(remove), message!(discard_board_about), badge, request);
    question(cx, message!(remove_question), name, (message!(keep_game), Glyph::Back), remove)
}

pub(super) fn remove_draft(cx: &PageContext, number: u32) -> Body {
    let request = Request::Edit { edit: Edit::Remove { number } };
    let remove = cx.item(
        message!(remove),
        message!(draft_remove_about),
        (Glyph::Remove, Tint::TRIAL),
        request,
    );
    let name = Some(message!(draft_name, number));
    question(cx, message!(draft_remove_question), name, (message!(draft_keep), Glyph::Back), remove)
}

pub(super) fn merge(cx: &PageContext) -> Body {
    let badge = (Glyph::Paste, Tint::SHARED);
    if let Some(Offer::Round(_)) = cx.app.offered {
        let take = cx.item(message!(open), message!(link_round_about), badge, Request::Merge);
        return question(
            cx,
            message!(link_round_question),
            None,
            (message!(link_refuse), Glyph::Back),
            take,
        );
    }
    let merge = cx.item(message!(merge), message!(merge_about), badge, Request::Merge);
    let (title, about) = (message!(merge_question), message!(merge_question_about));
    question(cx, title, Some(about), (message!(merge_refuse), Glyph::Back), merge)
}

/// The answer that changes nothing comes first.
fn question(
    cx: &PageContext,
    title: Message,
    subtitle: Option<Message>,
    (no, icon): (Message, Glyph),
    yes: MenuItem,
) -> Body {
    let no =
        MenuItem { prominent: true, ..cx.item(no, None, (icon, Tint::Accent), Request::Leave) };
    Body::menu(title, subtitle, MenuLayout::Column, vec![cx.group(None, [no, yes])])
}
