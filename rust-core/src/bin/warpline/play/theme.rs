//! The game's colours, as far as this terminal can show them.

use anstream::{AutoStream, ColorChoice};
use anstyle::{Color, RgbColor, Style};
use anstyle_lossy::palette::Palette;
use anstyle_lossy::{rgb_to_xterm, xterm_to_rgb};
use warpline::board::MAX_COLOURS;
use warpline::scene::{self, ThemeColours};

use super::raster::brightness;

const BLACK: u32 = 0x00_0000;
const WHITE: u32 = 0xff_ffff;
/// Few of the 256 colours are dark, so only the first lines keep their hues in a thin rim.
const MOST_INDEXED_PAIRS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TerminalTheme {
    TrueColour,
    /// The 256 colours of xterm.
    Indexed,
    Monochrome,
}

impl TerminalTheme {
    pub fn detect() -> Self {
        match AutoStream::choice(&std::io::stdout()) {
            ColorChoice::Never => Self::Monochrome,
            _ if anstyle_query::truecolor() => Self::TrueColour,
            _ => Self::Indexed,
        }
    }

    /// Whether colour alone tells this many pairs of dots apart.
    pub fn tells_apart(self, pairs: u32) -> bool {
        match self {
            Self::TrueColour => true,
            Self::Indexed => pairs <= MOST_INDEXED_PAIRS,
            Self::Monochrome => false,
        }
    }

    /// Without colours all lines are white, so dots have letters and hints name them by those.
    pub fn game_theme(self) -> scene::Theme {
        let palette = scene::Palette {
            lines: if self == Self::Monochrome { vec![WHITE; MAX_COLOURS] } else { Vec::new() },
            // With so few pixels, cells need more contrast with the background than a phone gives.
            background: Some(BLACK),
            ..scene::Palette::default()
        };
        scene::Theme { dark: Some(palette), ..scene::Theme::default() }
    }

    pub fn game_style(self, letters: bool, reduced_motion: bool) -> scene::Style {
        let (letters, theme) = (letters || self == Self::Monochrome, Some(self.game_theme()));
        scene::Style { letters, reduced_motion, theme, ..scene::Style::default() }
    }

    pub fn colours(self) -> ThemeColours {
        self.game_style(false, false).theme_colours()
    }

    /// One RGB colour on another.
    pub fn style(self, foreground: u32, background: u32) -> Style {
        Style::new().fg_color(self.colour(foreground)).bg_color(self.colour(background))
    }

    /// An RGB colour on the background.
    pub fn text(self, colour: u32) -> Style {
        self.style(colour, BLACK)
    }

    fn colour(self, rgb: u32) -> Option<Color> {
        let colour = channels(rgb);
        match self {
            Self::TrueColour => Some(colour.into()),
            Self::Indexed => Some(rgb_to_xterm(colour).into()),
            Self::Monochrome => None,
        }
    }
}

/// The nearest of the 256 colours to `rgb`, made darker or lighter as `rgb` would be at `level`.
pub fn indexed_shade(rgb: u32, level: u8) -> u32 {
    let RgbColor(red, green, blue) = xterm_to_rgb(rgb_to_xterm(channels(rgb)), Palette::default());
    let share = f32::from(level) / f32::from(brightness(rgb).max(1));
    u32::from_be_bytes([0, red, green, blue].map(|channel| (f32::from(channel) * share) as u8))
}

fn channels(rgb: u32) -> RgbColor {
    let [_, red, green, blue] = rgb.to_be_bytes();
    RgbColor(red, green, blue)
}
