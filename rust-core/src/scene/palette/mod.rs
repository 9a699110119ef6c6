//! Colours: the two built-in themes, an app's own, and what a style makes of them.

mod colours;
pub(super) mod measure;
mod names;
mod own;
mod style;
#[cfg(test)]
mod tests;
mod theme;

pub use colours::ThemeColours;
pub(crate) use colours::{BoardColours, MedalColours, faded, ink_on, mixed};
#[cfg(test)]
pub(crate) use own::LINE_COLOURS;
pub use style::Style;
pub use theme::{Palette, Theme};
