//! The settings, and the choice of language.

use super::context::{Body, PageContext, Tint};
use crate::app::glyph::Glyph;
use crate::app::page::{Accessory, MenuItem, MenuLayout};
use crate::app::preferences::{Preferences, ThemeChoice};
use crate::app::request::{Request, Screen};
use crate::text::{Language, Message, message};

const LANGUAGE: (Glyph, Tint) = (Glyph::Language, Tint::Accent);

pub(super) fn preferences(cx: &PageContext) -> Body {
    let themes = [
        (message!(theme_system), ThemeChoice::System),
        (message!(theme_dark), ThemeChoice::Dark),
        (message!(theme_light), ThemeChoice::Light),
    ];
    let themes = themes.map(|(label, theme)| {
        cx.choice(label, None, (Glyph::Theme, Tint::Accent), |it| it.theme = theme)
    });
    let toggle = |label, about, icon, setting: fn(&mut Preferences) -> &mut bool| {
        let mut preferences = cx.app.preferences.clone();
        let on = *setting(&mut preferences);
        *setting(&mut preferences) = !on;
        let item =
            cx.item(label, Some(about), (icon, Tint::Accent), Request::Prefer { preferences });
        MenuItem { accessory: Accessory::Toggle { on }, ..item }
    };
    let toggles = [
        toggle(message!(sound), message!(sound_about), Glyph::Sound, |it| &mut it.sound),
        toggle(message!(letters), message!(letters_about), Glyph::Letters, |it| &mut it.letters),
        toggle(message!(clock), message!(clock_about), Glyph::Timer, |it| &mut it.clock),
        toggle(message!(haptics), message!(haptics_about), Glyph::Haptics, |it| &mut it.haptics),
        toggle(message!(reduced_motion), message!(reduced_motion_about), Glyph::Motion, |it| {
            &mut it.reduced_motion
        }),
    ];
    let language =
        cx.link(message!(language), message!(language_name), LANGUAGE, Screen::Languages);
    let groups = vec![
        cx.group(None, [language]),
        cx.group(message!(theme), themes),
        cx.group(message!(comfort), toggles),
        cx.group(
            None,
            [cx.link(message!(about), None, (Glyph::About, Tint::Muted), Screen::About)],
        ),
    ];
    Body::menu(message!(settings), None, MenuLayout::Column, groups)
}

pub(super) fn languages(cx: &PageContext) -> Body {
    let choice = |language: Option<Language>| {
        // Each is named in its own words, for a player who cannot read the present one.
        let own_name =
            |language: Language| Message::untranslated(language.text(&message!(language_name)));
        let (label, tag) =
            (language.map_or(message!(theme_system), own_name), language.map(Language::tag));
        cx.choice(label, None, LANGUAGE, |it| it.language = tag.map(String::from))
    };
    let choices = [None].into_iter().chain(Language::all().map(Some)).map(choice);
    Body::menu(message!(language), None, MenuLayout::Column, vec![cx.group(None, choices)])
}
