//! What is seen: layout, colours, and the display list that every painter paints.

pub(crate) mod badges;
mod bridges;
mod camera;
mod canvas;
pub(crate) mod celebration;
mod characters;
mod collage;
pub(crate) mod doors;
pub(crate) mod drafts;
mod hexes;
mod layout;
pub(crate) mod lines;
pub(crate) mod marks;
mod palette;
pub(crate) mod picture;
pub(crate) mod pieces;
pub(crate) mod poster;
pub(crate) mod print;
pub(crate) mod reasons;
mod runs;
mod sizes;
mod squares;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
mod timeline;
mod twist;

pub(crate) use camera::Camera;
pub(crate) use canvas::Canvas;
pub(crate) use layout::{Layout, NATURAL_CELL};
pub use palette::{Palette, Style, Theme, ThemeColours};
pub(crate) use palette::{faded, ink_on};
pub(crate) use timeline::{Timeline, Tween};

/// A corner of a figure, in view units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Vertex {
    /// Distance to the right.
    pub x: f32,
    /// Distance down.
    pub y: f32,
}

/// One thing to paint, in view units. Colours are ARGB, and blend over what is beneath.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its fields.
pub enum Figure {
    /// A filled rectangle with its top left at `x`, `y`, and corners of this `radius`.
    Rect { x: f32, y: f32, width: f32, height: f32, radius: f32, colour: u32 },
    /// A circle: filled if `outline` is 0, or else stroked that wide.
    Disc { x: f32, y: f32, radius: f32, outline: f32, colour: u32 },
    /// One stroked path, with round caps and joins, or `square` caps and mitred joins.
    Polyline { points: Vec<Vertex>, width: f32, square: bool, colour: u32 },
    /// A filled polygon.
    Polygon { points: Vec<Vertex>, colour: u32 },
    /// Bold sans-serif text of this font `size`, centred on `x`, with its baseline at `y + 0.35 * size`.
    Letter { x: f32, y: f32, size: f32, text: String, colour: u32 },
}

/// A still display list, to be scaled to fit.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Picture {
    /// The width that the figures are laid out for.
    pub width: f32,
    /// The height that the figures are laid out for.
    pub height: f32,
    /// In paint order.
    pub figures: Vec<Figure>,
}
