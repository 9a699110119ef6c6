//! How to play, with a picture for each lesson that solves no level, and the lessons' other places.

use super::context::{Body, PageContext, Tint};
use crate::app::glyph::Glyph;
use crate::app::page::{Content, Lesson, MenuItem};
use crate::app::request::Request;
use crate::game::packs::LevelLesson;
use crate::game::{Pack, PackPlace};
use crate::plan;
use crate::scene::{Picture, picture};
use crate::text::{Message, message, sentences};

pub(super) fn how_to_play(cx: &PageContext) -> Body {
    let lesson =
        |title, text, picture| Lesson { title: cx.text(title), text: cx.text(text), picture };
    let places = PackPlace::all()
        .filter(|place| place.pack.opens_with_lessons() && place.lesson().is_some());
    let taught = places.enumerate().filter_map(|(index, place)| {
        // The first lesson is about a full board, and comes before warps.
        let picture =
            if index == 0 { cx.sample(Pack::built_in("classic").ok()?) } else { idea(cx, place) };
        Some(lesson(place.lesson()?.title.clone()?, place.lesson()?.text.clone(), picture))
    });
    let rule = |(pack, title, text): (&str, Message, Message)| {
        Some(lesson(title, text, cx.sample(Pack::built_in(pack).ok()?)))
    };
    let rules = [
        ("golf", message!(scoring), message!(scoring_text)),
        ("torus", message!(helping), message!(helping_text)),
        ("championship", message!(zooming), message!(zooming_text)),
        ("hexes", message!(hex_keys), message!(hex_keys_text)),
    ];
    let content =
        Content::Lessons { lessons: taught.chain(rules.into_iter().filter_map(rule)).collect() };
    Body::new(message!(how_to_play), None, content)
}

/// A lesson's board with only the line that its ghost finger shows, or else just its board.
fn idea(cx: &PageContext, place: PackPlace) -> Picture {
    let Some((level, lesson)) = place.level().rated().zip(place.lesson()) else {
        return place.level().thumbnail(&cx.style);
    };
    let mut drawn = vec![Vec::new(); level.solution.len()];
    drawn[lesson.line].clone_from(&level.solution[lesson.line]);
    let strokes = plan::strokes(level.board.grid(), &level.solution, &[]).nth(lesson.line);
    picture::of_board(&level.board, &drawn, &strokes.unwrap_or_default(), &cx.style)
}

/// The lesson that opens a pack, until the player has solved it or another level there.
fn unlearned(cx: &PageContext, pack: &'static Pack) -> Option<&'static LevelLesson> {
    let is_new = || pack.places().all(|place| cx.progress.level(place).is_none());
    pack.lessons.first().filter(|_| is_new())
}

/// The way to the lesson of a shape that is new to the player.
pub(super) fn lesson_link(cx: &PageContext, pack: &'static Pack) -> Option<MenuItem> {
    let label = message!(lesson_link, lesson = unlearned(cx, pack)?.title.clone()?);
    let request = Request::Open { pack: pack.id.clone(), number: 1 };
    let link = cx.item(label, message!(lesson_link_about), (Glyph::Help, Tint::Accent), request);
    Some(MenuItem { prominent: true, ..link })
}

/// The words of the lesson in hand, or else the rules of its board that are new to the player,
/// however they came to it.
pub(super) fn lesson_in_hand(cx: &PageContext) -> Option<Message> {
    let own = cx.app.pack_level().and_then(|level| Some(level.place().lesson()?.text.clone()));
    own.or_else(|| {
        let rules = Vec::from_iter(cx.app.new_rules());
        (!rules.is_empty()).then(|| sentences(rules))
    })
}
