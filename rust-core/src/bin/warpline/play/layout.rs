//! Where the board and the panel lie in the window.
//!
//! A character is one pixel wide and two high. A cell gets a whole number of pixels, and its edges
//! run through the middles of pixels, so that all cells look alike and walls are sharp.

use warpline::game::Place;
use warpline::scene::Vertex;

pub const PANEL_COLUMNS: usize = 28;
/// The fewest that the panel needs, and the most that it has a use for.
const PANEL_ROWS: [usize; 2] = [20, 26];
/// The columns between the board and the panel.
const GAP: usize = 3;
/// With fewer pixels to a cell's side, some cells would lie between two rows of the mouse.
const SMALLEST_CELL: usize = 3;
const LARGEST_CELL: usize = 12;

/// The rectangle round all of a board's places, in the game's view units. Hexes are drawn a little
/// wide, so that their columns too are a whole number of pixels apart.
#[derive(Clone, Copy)]
pub struct BoardExtent {
    corner: Vertex,
    cell_side: f32,
    column_width: f32,
    cells_across: f32,
    cells_down: f32,
}

impl BoardExtent {
    pub fn of(places: &[Place]) -> Self {
        let least =
            |measure: fn(&Place) -> f32| places.iter().map(measure).fold(f32::MAX, f32::min);
        let (cell_side, column_width) = (least(|place| place.height), least(|place| place.width));
        // The side corners of a hex reach beyond its place.
        let overhang = if are_hexes(places) { column_width / 6.0 } else { 0.0 };
        let corner = Vertex { x: least(|place| place.x) - overhang, y: least(|place| place.y) };
        let right = overhang - least(|place| -place.x - place.width);
        let bottom = -least(|place| -place.y - place.height);
        Self {
            corner,
            cell_side,
            column_width,
            cells_across: (right - corner.x) / column_width,
            cells_down: (bottom - corner.y) / cell_side,
        }
    }

    /// The columns and rows of the smallest window that holds the board and the panel.
    pub fn smallest_window(self) -> (usize, usize) {
        self.window_for(SMALLEST_CELL)
    }

    fn window_for(self, cell_pixels: usize) -> (usize, usize) {
        let (columns, rows) = self.characters_for(cell_pixels);
        (columns + GAP + PANEL_COLUMNS, rows.max(PANEL_ROWS[0]))
    }

    fn characters_for(self, cell_pixels: usize) -> (usize, usize) {
        let pixels = |cells: f32| (cells * cell_pixels as f32).round() as usize + 1;
        (pixels(self.cells_across), pixels(self.cells_down).div_ceil(2))
    }
}

/// Columns of hexes interlock, so their places are narrower than they are high.
pub fn are_hexes(places: &[Place]) -> bool {
    places.iter().any(|place| place.width < place.height)
}

/// Positions and sizes are in columns and rows.
#[derive(Clone, Copy)]
pub struct WindowLayout {
    extent: BoardExtent,
    pub cell_pixels: usize,
    pub board_at: (usize, usize),
    pub board_size: (usize, usize),
    pub panel_at: (usize, usize),
    pub panel_rows: usize,
}

impl WindowLayout {
    /// The largest board that fits, or `None` if the window is too small.
    pub fn fit(extent: BoardExtent, (columns, rows): (usize, usize)) -> Option<Self> {
        let cell_pixels = (SMALLEST_CELL..=LARGEST_CELL).rev().find(|&cell_pixels| {
            let needed = extent.window_for(cell_pixels);
            needed.0 <= columns && needed.1 <= rows
        })?;
        let (used, board_size) =
            (extent.window_for(cell_pixels), extent.characters_for(cell_pixels));
        let board_at = ((columns - used.0) / 2, (rows - board_size.1) / 2);
        let panel_rows = rows.min(PANEL_ROWS[1]);
        let panel_at = (board_at.0 + board_size.0 + GAP, (rows - panel_rows) / 2);
        Some(Self { extent, cell_pixels, board_at, board_size, panel_at, panel_rows })
    }

    /// From view units to the board's pixels, or to pixels that are `zoom` times as fine.
    pub fn projection(self, zoom: usize) -> PixelProjection {
        let BoardExtent { corner, cell_side, column_width, .. } = self.extent;
        let pixels = (self.cell_pixels * zoom) as f32;
        PixelProjection {
            corner,
            cell_side,
            scale: pixels / cell_side,
            scale_across: pixels / column_width,
        }
    }

    /// The point of the game's view that lies under the middle of a character.
    pub fn view_point(self, (column, row): (usize, usize)) -> Vertex {
        let x = column as f32 - self.board_at.0 as f32 + 0.5;
        let y = 2.0 * (row as f32 - self.board_at.1 as f32) + 1.0;
        self.projection(1).to_view(Vertex { x, y })
    }
}

#[derive(Clone, Copy)]
pub struct PixelProjection {
    /// The point of the view that lies in the middle of the first pixel.
    corner: Vertex,
    /// In view units.
    pub cell_side: f32,
    /// Pixels to a view unit.
    pub scale: f32,
    /// The same for positions from left to right.
    scale_across: f32,
}

impl PixelProjection {
    pub fn to_pixels(self, Vertex { x, y }: Vertex) -> Vertex {
        let Self { corner, scale, scale_across, .. } = self;
        Vertex { x: (x - corner.x) * scale_across + 0.5, y: (y - corner.y) * scale + 0.5 }
    }

    fn to_view(self, Vertex { x, y }: Vertex) -> Vertex {
        let Self { corner, scale, scale_across, .. } = self;
        Vertex { x: (x - 0.5) / scale_across + corner.x, y: (y - 0.5) / scale + corner.y }
    }
}
