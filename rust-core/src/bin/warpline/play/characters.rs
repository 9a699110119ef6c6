//! The display list as characters. It knows figures, and nothing of the puzzles or their grids.

use warpline::game::Place;
use warpline::scene::{Figure, Vertex};

use super::layout::WindowLayout;
use super::raster::{Bitmap, brightness};
use super::shapes::PaintedArea;
use super::theme::{TerminalTheme, indexed_shade};
use crate::output::{BOLD, FAINT, PLAIN};
use crate::text_grid::TextGrid;

/// The offsets of a braille character's dots, in the order of their bits.
const BRAILLE_DOTS: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
const EMPTY_BRAILLE: u32 = 0x2800;
/// The least brightness that is drawn without colour: in full, and faintly.
const BRIGHT: u8 = 150;
const DIM: u8 = 75;

pub fn draw_board(
    layers: &[Vec<Figure>],
    places: &[Place],
    layout: WindowLayout,
    theme: TerminalTheme,
) -> TextGrid {
    let figures: Vec<&Figure> = layers.iter().flatten().collect();
    match theme {
        TerminalTheme::Monochrome => in_braille(&figures, places, layout),
        _ => in_half_blocks(&figures, layout, theme),
    }
}

/// Each character shows two pixels: its foreground and its background.
fn in_half_blocks(figures: &[&Figure], layout: WindowLayout, theme: TerminalTheme) -> TextGrid {
    let ((columns, rows), projection) = (layout.board_size, layout.projection(1));
    let mut bitmap = Bitmap::new(columns, 2 * rows);
    let areas = figures.iter().filter_map(|figure| PaintedArea::of(figure, projection));
    areas.for_each(|area| bitmap.paint(&area));
    let pixel = |x, y| match theme {
        TerminalTheme::TrueColour => bitmap.average(x, y),
        // A blend of two colours would be rounded to a third hue, so an edge is a shade of one.
        _ => indexed_shade(bitmap.ranked_sample(x, y, 0.75), brightness(bitmap.average(x, y))),
    };

    let mut grid = TextGrid::new(columns, rows);
    for (column, row) in positions(layout) {
        let (upper, lower) = (pixel(column, 2 * row), pixel(column, 2 * row + 1));
        // A space leaves no gap, as a block does in fonts that are shorter than their lines.
        grid.write(column, row, if upper == lower { " " } else { "▄" }, theme.style(lower, upper));
    }
    for (centre, text) in letters(figures) {
        let (x, y) = pixel_at(projection.to_pixels(centre));
        let behind = pixel(x, y);
        grid.write(x, y / 2, text, theme.style(readable_on(behind), behind).bold());
    }
    grid
}

/// Without colour, shapes must tell things apart, and braille has four times as many pixels.
fn in_braille(figures: &[&Figure], places: &[Place], layout: WindowLayout) -> TextGrid {
    let ((columns, rows), projection) = (layout.board_size, layout.projection(2));
    let mut bitmap = Bitmap::new(2 * columns, 4 * rows);
    let areas = figures.iter().filter_map(|figure| PaintedArea::of(figure, projection));
    // Tints and glows would only blur the shapes.
    areas.filter(|area| area.opacity >= 0.4).for_each(|area| bitmap.paint(&area));

    // That leaves out the grid lines too, so each cell is marked until something covers it.
    let mut grid = TextGrid::new(columns, rows);
    for place in places {
        let (x, y) = pixel_at(projection.to_pixels(middle(place)));
        grid.write(x / 2, y / 4, "·", PLAIN);
    }
    for (column, row) in positions(layout) {
        let levels = BRAILLE_DOTS
            .map(|(x, y)| brightness(bitmap.ranked_sample(2 * column + x, 4 * row + y, 0.5)));
        let (least, style) =
            if levels.iter().any(|&level| level >= BRIGHT) { (BRIGHT, BOLD) } else { (DIM, FAINT) };
        let bits =
            levels.iter().rev().fold(0, |bits, &level| bits << 1 | u32::from(level >= least));
        if let Some(dots) = char::from_u32(EMPTY_BRAILLE + bits).filter(|_| bits != 0) {
            grid.write(column, row, &dots.to_string(), style);
        }
    }
    for (centre, text) in letters(figures) {
        let (x, y) = pixel_at(projection.to_pixels(centre));
        // Text that is not in the middle of a cell is a note, and must not pass for a dot.
        let is_label = places.iter().any(|place| {
            let Vertex { x, y } = middle(place);
            (x - centre.x).hypot(y - centre.y) < place.height / 8.0
        });
        grid.write(x / 2, y / 4, text, if is_label { BOLD.invert() } else { FAINT });
    }
    grid
}

fn middle(place: &Place) -> Vertex {
    Vertex { x: place.x + place.width / 2.0, y: place.y + place.height / 2.0 }
}

fn positions(layout: WindowLayout) -> impl Iterator<Item = (usize, usize)> {
    let (columns, rows) = layout.board_size;
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}

fn letters<'a>(figures: &[&'a Figure]) -> impl Iterator<Item = (Vertex, &'a str)> {
    figures.iter().filter_map(|figure| match figure {
        Figure::Letter { x, y, text, .. } => Some((Vertex { x: *x, y: *y }, text.as_str())),
        _ => None,
    })
}

/// A point between two pixels goes to the first, whatever rounding has done to it.
fn pixel_at(point: Vertex) -> (usize, usize) {
    ((point.x - 0.1) as usize, (point.y - 0.1) as usize)
}

/// Black or white. A letter's own colour may not do, since the pixel under it may be a blend.
fn readable_on(rgb: u32) -> u32 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    if 3 * red + 6 * green + blue > 1200 { 0x00_0000 } else { 0xff_ffff }
}
