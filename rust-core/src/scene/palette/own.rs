//! The colours of the two themes that are built in.

use super::colours::{MedalColours, ThemeColours};

/// How many line colours there are. Past them the colours repeat.
pub(crate) const LINE_COLOURS: usize = 16;

// A level takes the first few, so the order keeps each such set far apart, also for colour-blind
// players. The names are in the message `colour_name`.
pub(super) const DARK_LINES: [u32; LINE_COLOURS] = [
    0xff394c, 0x0c69fc, 0xfff849, 0x66f7ff, 0x22b26e, 0xeda0bc, 0xef8900, 0x9e49c3, 0x6c6d6d,
    0xabff7b, 0x93461b, 0xff53c8, 0x128a97, 0xafb5ff, 0x827a01, 0xf2ceb3,
];
pub(super) const LIGHT_LINES: [u32; LINE_COLOURS] = [
    0xc10006, 0x005af4, 0xdec304, 0x36d3ff, 0x078b5a, 0xff93ad, 0xd67100, 0x720096, 0x505571,
    0x91d560, 0x5c2816, 0xef26ae, 0x2a5b51, 0x9b96ff, 0x72722c, 0xc6c08e,
];

pub(super) const DARK: ThemeColours = ThemeColours {
    background: 0xff0d111c,
    surface: 0xff1b2234,
    ink: 0xffeef1f8,
    muted: 0xff9aa4bd,
    accent: 0xff5fdcc8,
    on_accent: 0xff06231f,
    star: 0xffffcb47,
};
pub(super) const LIGHT: ThemeColours = ThemeColours {
    background: 0xffeceff5,
    surface: 0xffffffff,
    ink: 0xff1a2030,
    muted: 0xff586279,
    accent: 0xff00756a,
    on_accent: 0xffffffff,
    star: 0xffa86a00,
};

/// A medal is the same in both themes, because gold shines only against something dark.
pub(super) const MEDAL: MedalColours = MedalColours {
    face: 0xff1c2a52,
    gold: 0xffffcb47,
    deep_gold: 0xffe39b12,
    bright: 0xfff6f8fc,
    silver: 0xffaab6d3,
    green: 0xff2fbf71,
    flag: 0xffff4d5a,
};
