//! The levels that the player has made, and the choices for a new one.

use super::context::{Body, PageContext, Tint};
use crate::app::drafts::{DRAFT_KINDS, DRAFT_SIDES, KeptDraft, TALL_DRAFTS};
use crate::app::glyph::Glyph;
use crate::app::page::{MenuItem, MenuLayout};
use crate::app::request::{Edit, Request, Screen};
use crate::app::series::BoardKind;
use crate::game::Pack;
use crate::scene::picture;
use crate::text::{headings, message};

const BADGE: (Glyph, Tint) = (Glyph::Levels, Tint::MADE);

pub(super) fn list(cx: &PageContext) -> Body {
    let item = |&KeptDraft { number, ref history, is_tight }: &KeptDraft| {
        let (board, name) = (history.now.board(), message!(draft_name, number));
        let size = message!(size, rows = board.grid().rows(), columns = board.grid().cols());
        let state = if is_tight { message!(draft_is_tight) } else { message!(draft_in_progress) };
        let remove = Request::Edit { edit: Edit::Remove { number } };
        MenuItem {
            picture: Some(picture::of_board(board, &[], &[], &cx.style)),
            secondary: Some(cx.control(
                message!(remove_named, game = name.clone()),
                Glyph::Remove,
                remove,
            )),
            ..cx.link(name, headings([size, state]), BADGE, Screen::Editor { number })
        }
    };
    let new = cx.link(message!(draft_new), None, (Glyph::Add, Tint::Accent), Screen::DraftKinds);
    let items = [MenuItem { prominent: true, ..new }]
        .into_iter()
        .chain(cx.app.drafts.all.iter().rev().map(item));
    Body::menu(
        message!(my_levels),
        Some(message!(my_levels_about)),
        MenuLayout::Cards,
        vec![cx.group(None, items)],
    )
}

pub(super) fn kinds(cx: &PageContext) -> Body {
    let item = |kind: BoardKind| {
        let ((name, about), pack) = (kind.name_and_about(), Pack::built_in(kind.id()).ok());
        MenuItem {
            picture: pack.map(|pack| cx.sample(pack)),
            ..cx.link(name, about, BADGE, Screen::DraftSizes { kind })
        }
    };
    let group = cx.group(None, DRAFT_KINDS.map(item));
    Body::menu(message!(draft_new), Some(message!(board_kind)), MenuLayout::Cards, vec![group])
}

pub(super) fn sizes(cx: &PageContext, kind: BoardKind) -> Body {
    let item = |[rows, columns]: [u32; 2]| {
        let request = Request::Edit { edit: Edit::New { kind, rows, columns } };
        cx.item(message!(size, rows, columns), None, BADGE, request)
    };
    let groups = vec![
        cx.group(message!(board_size), DRAFT_SIDES.map(|side| item([side, side]))),
        cx.group(message!(pack_tall), TALL_DRAFTS.map(item)),
    ];
    Body::menu(message!(draft_new), Some(kind.name_and_about().0), MenuLayout::Tiles, groups)
}
