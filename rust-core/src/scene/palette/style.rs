//! How a game looks, and the colours that follow from that.

use super::colours::{
    BLACK, BoardColours, MedalColours, ThemeColours, WHITE, ink_on, is_dark, mixed, opaque,
};
use super::own::{DARK, DARK_LINES, LIGHT, LIGHT_LINES, LINE_COLOURS, MEDAL};
use super::theme::{Palette, Theme};
use crate::board::Pair;

/// How a game looks and feels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Style {
    /// The dark theme, or the light one. With no choice a game follows the phone, and a picture is dark.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub dark: Option<bool>,
    /// Whether dots show their labels.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub letters: bool,
    /// Whether frames ask for haptics.
    #[cfg_attr(feature = "uniffi", uniffi(default = true))]
    pub haptics: bool,
    /// Whether to leave out the animations that the player did not ask for, even if the phone allows them.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub reduced_motion: bool,
    /// RGB colours for the first lines, in light and dark alike, in place of the theme's.
    #[cfg_attr(feature = "uniffi", uniffi(default = []))]
    pub colours: Vec<u32>,
    /// An RGB background, in light and dark alike, in place of the theme's.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub background: Option<u32>,
    /// Colours of your own.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub theme: Option<Theme>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            dark: None,
            letters: false,
            haptics: true,
            reduced_motion: false,
            colours: Vec::new(),
            background: None,
            theme: None,
        }
    }
}

impl Style {
    /// The ARGB colour with this index.
    pub fn line_colour(&self, colour: usize) -> u32 {
        self.own_or_hue(colour, colour)
    }

    /// The ARGB colour of a board's pair, which has this index there.
    pub fn pair_colour(&self, colour: usize, pair: &Pair) -> u32 {
        self.own_or_hue(colour, pair.hue.into())
    }

    /// The colours of the screens round a board.
    pub fn theme_colours(&self) -> ThemeColours {
        let (cell, background) = (self.chosen(|it| it.cell), self.chosen_background());
        let own = self.marks_on(self.is_dark());
        let behind = |cell| mixed(cell, BLACK, if is_dark(cell) { 0.45 } else { 0.07 });
        let above = |ground| mixed(ground, WHITE, if is_dark(ground) { 0.07 } else { 0.7 });
        // The same text stands on cards and on the background.
        let card = cell.filter(|&cell| is_dark(cell) == self.is_dark());
        ThemeColours {
            background: background.or(cell.map(behind)).unwrap_or(own.background),
            surface: card.or(background.map(above)).unwrap_or(own.surface),
            ..own
        }
    }

    pub(crate) fn board_colours(&self) -> BoardColours {
        let ThemeColours { background, surface, .. } = self.theme_colours();
        let cell = self.chosen(|it| it.cell).unwrap_or(surface);
        let ThemeColours { ink, muted, accent, on_accent, star, .. } = self.marks_on(is_dark(cell));
        let grid = self.chosen(|it| it.grid).unwrap_or(mixed(cell, muted, 0.24));
        let wall = self.chosen(|it| it.wall).unwrap_or(ink);
        // Halfway between dark and light, no mark would show.
        let distance =
            mixed(cell, background, if is_dark(cell) == is_dark(background) { 1.0 } else { 0.25 });
        let ring = mixed(mixed(cell, distance, 0.7), accent, 0.15);
        BoardColours {
            background,
            distance,
            cell,
            ring,
            grid,
            wall,
            ink,
            muted,
            accent,
            on_accent,
            star,
        }
    }

    pub(crate) fn medal_colours(&self) -> MedalColours {
        let BoardColours { cell, ink, muted, accent, star, .. } = self.board_colours();
        self.chosen(|it| it.star).map_or(MEDAL, |_| MedalColours {
            face: cell,
            gold: star,
            deep_gold: mixed(star, BLACK, 0.18),
            bright: ink,
            silver: muted,
            green: accent,
            flag: self.line_colour(0),
        })
    }

    /// Whether the background is dark, whichever theme was asked for.
    pub(crate) fn is_dark(&self) -> bool {
        let ground = self.chosen_background().or(self.chosen(|it| it.cell));
        ground.map_or(self.palette().map_or(self.dark != Some(false), |it| it.1), is_dark)
    }

    pub(crate) fn is_transparent(&self) -> bool {
        self.theme.as_ref().is_some_and(|theme| theme.transparent)
    }

    /// The app's own colours for the first lines.
    pub(super) fn own_lines(&self) -> &[u32] {
        let of_theme = self.palette().filter(|_| self.colours.is_empty());
        of_theme.map_or(&self.colours, |(palette, _)| &palette.lines)
    }

    pub(super) fn built_in_lines(&self) -> &'static [u32; LINE_COLOURS] {
        let is_on_dark = self.chosen(|it| it.cell).map_or_else(|| self.is_dark(), is_dark);
        if is_on_dark { &DARK_LINES } else { &LIGHT_LINES }
    }

    fn own_or_hue(&self, colour: usize, hue: usize) -> u32 {
        let own = self.own_lines().get(colour).copied();
        opaque(
            own.unwrap_or_else(|| {
                self.built_in_lines()[self.spare_hue(colour, hue) % LINE_COLOURS]
            }),
        )
    }

    /// The palette in use, and whether it is the one for the dark theme.
    fn palette(&self) -> Option<(&Palette, bool)> {
        let Theme { light, dark, .. } = self.theme.as_ref()?;
        let (light, dark) = (light.as_ref().zip(Some(false)), dark.as_ref().zip(Some(true)));
        if self.dark == Some(false) { light.or(dark) } else { dark.or(light) }
    }

    fn chosen(&self, colour: fn(&Palette) -> Option<u32>) -> Option<u32> {
        colour(self.palette()?.0).map(opaque)
    }

    fn chosen_background(&self) -> Option<u32> {
        self.background.map(opaque).or(self.chosen(|it| it.background))
    }

    /// The built-in theme for a dark or a light ground, with the app's own text and marks.
    fn marks_on(&self, is_dark: bool) -> ThemeColours {
        let own = if is_dark { DARK } else { LIGHT };
        let accent = self.chosen(|it| it.accent);
        ThemeColours {
            ink: self.chosen(|it| it.ink).unwrap_or(own.ink),
            muted: self.chosen(|it| it.muted).unwrap_or(own.muted),
            accent: accent.unwrap_or(own.accent),
            on_accent: self
                .chosen(|it| it.on_accent)
                .or(accent.map(ink_on))
                .unwrap_or(own.on_accent),
            star: self.chosen(|it| it.star).unwrap_or(own.star),
            ..own
        }
    }
}
