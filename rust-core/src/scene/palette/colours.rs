//! The colours that a style comes to, and mixing them.

pub(super) const BLACK: u32 = 0xff00_0000;
pub(super) const WHITE: u32 = u32::MAX;

/// A theme's colours, as ARGB, for the screens round the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ThemeColours {
    /// Behind everything.
    pub background: u32,
    /// Cards.
    pub surface: u32,
    /// Text.
    pub ink: u32,
    /// Lesser text.
    pub muted: u32,
    /// The main action.
    pub accent: u32,
    /// Text on the accent.
    pub on_accent: u32,
    /// The par star.
    pub star: u32,
}

/// What a board is painted in, but for its lines. The marks suit the cells, whatever lies round them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardColours {
    pub background: u32,
    /// What the ring fades towards.
    pub distance: u32,
    pub cell: u32,
    /// The cells of the ring.
    pub ring: u32,
    pub grid: u32,
    pub wall: u32,
    pub ink: u32,
    pub muted: u32,
    pub accent: u32,
    pub on_accent: u32,
    pub star: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MedalColours {
    pub face: u32,
    pub gold: u32,
    pub deep_gold: u32,
    pub bright: u32,
    pub silver: u32,
    pub green: u32,
    pub flag: u32,
}

pub(super) fn opaque(colour: u32) -> u32 {
    BLACK | colour
}

/// `colour`, with an opacity from 0 to 1.
pub(crate) fn faded(colour: u32, opacity: f64) -> u32 {
    u32::from((opacity * 255.0).round() as u8) << 24 | colour & !BLACK
}

/// The colour that is `share` of the way from `from` to `to`.
pub(crate) fn mixed(from: u32, to: u32, share: f64) -> u32 {
    let [from, to] = [from, to].map(|colour| colour.to_be_bytes().map(f64::from));
    let channel = |at: usize| (from[at] + (to[at] - from[at]) * share).round() as u8;
    u32::from_be_bytes(std::array::from_fn(channel))
}

/// Whether white reads better on `colour` than black.
pub(super) fn is_dark(colour: u32) -> bool {
    let [_, red, green, blue] = colour.to_be_bytes().map(|channel| u32::from(channel).pow(2));
    2 * red + 7 * green + blue <= 140_000
}

/// Black or white, whichever reads better on `colour`.
pub(crate) fn ink_on(colour: u32) -> u32 {
    if is_dark(colour) { WHITE } else { BLACK }
}
