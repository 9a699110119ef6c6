//! The packs and their levels, with progress.

use std::collections::BTreeSet;

use super::context::{Body, PageContext, Tint};
use super::names::{mark_of, size_of};
use crate::app::glyph::Glyph;
use crate::app::page::{Content, LevelTile, Mark, MenuItem, MenuLayout, Tile};
use crate::app::progress::{Record, Totals};
use crate::app::request::{Request, Screen};
use crate::app::tour::PackLevel;
use crate::game::packs::TUTORIAL;
use crate::game::{Pack, PackPlace};
use crate::text::{Message, list, message};

/// How much of some levels of the packs has been solved.
pub(super) struct PackProgress {
    pub totals: Totals,
    pub levels: u32,
}

impl PackProgress {
    pub fn message(&self) -> Message {
        let Totals { solved, stars, .. } = self.totals;
        message!(pack_progress, solved, levels = self.levels, stars)
    }
}

pub(super) fn pack_progress<'a>(
    cx: &PageContext,
    places: impl Iterator<Item = PackPlace<'a>> + Clone,
) -> PackProgress {
    let levels = places.clone().count() as u32;
    let totals = places.filter_map(|place| Some(Totals::from(&cx.progress.level(place)?)));
    PackProgress { totals: totals.collect(), levels }
}

pub(super) fn packs(cx: &PageContext) -> Body {
    let item = |(index, pack): (usize, &Pack)| {
        let progress = pack_progress(cx, pack.places());
        let screen = Screen::Levels { pack: pack.id.clone() };
        let link = cx.link(pack.title.clone(), None, (Glyph::Levels, Tint::Line(index)), screen);
        MenuItem {
            detail: Some(cx.lines(pack.about.clone().into_iter().chain([progress.message()]))),
            picture: Some(cx.sample(pack)),
            ..link.with_progress(progress.totals.solved, progress.levels)
        }
    };
    let items = cx.app.packs.all().enumerate().map(item);
    Body::menu(message!(levels), None, MenuLayout::Cards, vec![cx.group(None, items)])
}

pub(super) fn levels(cx: &PageContext, pack: &Pack) -> Body {
    Body::new(
        pack.title.clone(),
        pack_progress(cx, pack.places()).message(),
        tiles(cx, pack.places().map(|place| (place, PackLevel::InPack(place).request()))),
    )
}

/// Numbers the levels from 1.
pub(super) fn tiles<'a>(
    cx: &PageContext,
    levels: impl Iterator<Item = (PackPlace<'a>, Request)>,
) -> Content {
    let in_packs = cx.app.games.all().filter(|game| game.origin.is_in_pack());
    let begun: BTreeSet<String> =
        in_packs.filter(|game| game.is_half_played()).map(|game| game.code.clone()).collect();
    let tile = |(number, (place, request)): (u32, (PackPlace, Request))| {
        let (record, par) = (cx.progress.level(place), place.level().par());
        let (count, spoken) = match &record {
            None => (message!(tile_par, par), message!(tile_unplayed, number, par)),
            Some(record) => (
                message!(tile_best, best = record.best, par),
                match record.star {
                    true => message!(tile_at_par, number, par),
                    false => message!(tile_solved, number, best = record.best, par),
                },
            ),
        };
        let (count, spoken) = match place.pack.id == TUTORIAL && !cx.app.knows_par() {
            true => {
                let state =
                    if record.is_some() { message!(result_solved) } else { message!(day_unplayed) };
                (None, list([message!(level, number), state]))
            }
            false => (Some(count), spoken),
        };
        let half_played = begun.contains(place.code()).then(|| message!(half_played));
        let hinted = record.as_ref().is_some_and(Record::is_hinted);
        let states: Vec<Message> =
            hinted.then(|| message!(with_hint)).into_iter().chain(half_played).collect();
        let size = size_of(place.level());
        let said = [spoken, size.clone()].into_iter().chain(states.clone());
        let (label, mark) = (number.to_string(), mark_of(record.as_ref()));
        LevelTile {
            tile: Tile { label, mark, description: cx.text(list(said)), request },
            size: (states.len() < 2 && count.is_some()).then(|| cx.text(size.clone())),
            count: cx.text(count.unwrap_or(size)),
            states: states.into_iter().map(|state| cx.text(state)).collect(),
        }
    };
    let levels: Vec<LevelTile> = (1..).zip(levels).map(tile).collect();
    let first_unplayed = levels.iter().position(|level| level.tile.mark == Mark::Unplayed);
    Content::Levels { levels, scroll_to: first_unplayed.map(|index| index as u32) }
}
