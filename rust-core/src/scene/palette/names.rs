//! What the lines' colours are called. An app's own take the names of the built-in ones that they resemble.

use std::sync::LazyLock;

use super::measure::{Lab, NORMAL};
use super::own::{DARK_LINES, LIGHT_LINES, LINE_COLOURS};
use super::style::Style;
use crate::board::Pair;

/// Black, white and navy, which the message `colour_name` has after the built-in lines' names.
const OTHER_NAMES: [u32; 3] = [0x161616, 0xf8f8f8, 0x1b2a5c];
/// A name for a colour that is farther than this from what it stands for would mislead.
const NEAR: f64 = 36.0;

const TOLD_AT_A_GLANCE: usize = 10;

static NAMED: LazyLock<Vec<(usize, Lab)>> = LazyLock::new(|| {
    let light = LIGHT_LINES.into_iter().enumerate();
    let colours = DARK_LINES.into_iter().chain(OTHER_NAMES).enumerate().chain(light);
    colours.map(|(name, colour)| (name, Lab::of(colour, NORMAL))).collect()
});

impl Style {
    /// For each pair, the number of its colour's name, unless it has none that is right and its own.
    pub(crate) fn colour_names(&self, pairs: &[Pair]) -> Vec<Option<usize>> {
        let own = self.own_names();
        let name = |(colour, pair): (usize, &Pair)| match colour < self.own_lines().len() {
            true => *own.get(colour)?,
            false if pairs.len() > LINE_COLOURS && !own.is_empty() => None,
            false => {
                Some(self.spare_hue(colour, pair.hue.into())).filter(|&hue| hue < LINE_COLOURS)
            }
        };
        pairs.iter().enumerate().map(name).collect()
    }

    /// The built-in colour of a line that comes after the app's own. Those that could be taken for
    /// one of the app's come last.
    pub(super) fn spare_hue(&self, colour: usize, hue: usize) -> usize {
        let own = self.own_lines();
        if own.is_empty() {
            return hue;
        }
        let (names, own_labs) = (self.own_names(), self.own_labs());
        let mut hues = Vec::from_iter(0..LINE_COLOURS);
        hues.sort_by_cached_key(|&hue| {
            let built_in = Lab::of(self.built_in_lines()[hue], NORMAL);
            (names.contains(&Some(hue)), own_labs.iter().any(|own| own.distance(built_in) < NEAR))
        });
        hues[(colour - own.len()) % LINE_COLOURS]
    }

    /// The nearest matches are made first, and no name is given twice.
    fn own_names(&self) -> Vec<Option<usize>> {
        let (labs, mut near) = (self.own_labs(), Vec::new());
        for (colour, own) in labs.iter().enumerate() {
            near.extend(NAMED.iter().map(|&(name, named)| (own.distance(named), colour, name)));
        }
        near.retain(|&(distance, ..)| distance <= NEAR);
        near.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut names = vec![None; labs.len()];
        for (_, colour, name) in near {
            if names[colour].is_none() && !names.contains(&Some(name)) {
                names[colour] = Some(name);
            }
        }
        names
    }

    fn own_labs(&self) -> Vec<Lab> {
        self.own_lines().iter().take(LINE_COLOURS).map(|&own| Lab::of(own, NORMAL)).collect()
    }

    /// Whether dots show their labels. They must where words can only call a line by its label,
    /// and where there are more colours than are told apart at a glance.
    pub(crate) fn is_lettered(&self, pairs: &[Pair]) -> bool {
        self.letters || pairs.len() > TOLD_AT_A_GLANCE || self.colour_names(pairs).contains(&None)
    }
}
