//! The board of a page, in a window: its display list, and where it lies.

use warpline::app::Page;
use warpline::game::{Command, Frame, Game, Place};
use warpline::scene::Figure;

use super::characters::draw_board;
use super::layout::{BoardExtent, WindowLayout, are_hexes};
use super::theme::TerminalTheme;
use crate::text_grid::TextGrid;

/// With fewer pixels to a cell's side, a dot is no wider than a line, so it needs its letter.
const SMALLEST_UNLETTERED_CELL: usize = 4;
/// The side of the game's view, at which a cell of any built-in level is as large as on a phone.
const VIEW: f64 = 720.0;

pub struct BoardView {
    theme: TerminalTheme,
    places: Vec<Place>,
    /// The display list, of which each frame replaces a part.
    layers: Vec<Vec<Figure>>,
    /// `None` while the window is too small.
    pub layout: Option<WindowLayout>,
    /// Whether dots have letters, once the player has chosen.
    chosen_letters: Option<bool>,
    has_letters: bool,
}

impl BoardView {
    pub fn new(game: &mut Game, theme: TerminalTheme) -> Self {
        game.resize(VIEW, VIEW).expect("the view is within the limit");
        Self {
            theme,
            places: game.places(),
            layers: Vec::new(),
            layout: None,
            chosen_letters: None,
            has_letters: false,
        }
    }

    /// After each page, since the arcade may have changed the board, and has put back its own style.
    pub fn fit(&mut self, game: &mut Game, window: (usize, usize), page: &Page) {
        // A hidden board has no places, and keeps its room.
        let places = game.places();
        if !places.is_empty() {
            self.places = places;
        }
        self.layout = WindowLayout::fit(BoardExtent::of(&self.places), window);
        let is_cramped =
            self.layout.is_some_and(|layout| layout.cell_pixels < SMALLEST_UNLETTERED_CELL);
        let needs_letters =
            is_cramped || page.preferences.letters || !self.theme.tells_apart(game.status().pairs);
        self.has_letters = self.chosen_letters.unwrap_or(needs_letters);
        game.set_style(self.theme.game_style(self.has_letters, page.reduced_motion));
        if self.layout.is_none() {
            game.command(Command::Cancel);
        }
    }

    pub fn toggle_letters(&mut self) {
        self.chosen_letters = Some(!self.has_letters);
    }

    pub fn take_in(&mut self, frame: &mut Frame) {
        self.layers.resize(frame.layer_count as usize, Vec::new());
        for layer in frame.layers.drain(..) {
            self.layers[layer.index as usize] = layer.figures;
        }
    }

    pub fn has_hexes(&self) -> bool {
        are_hexes(&self.places)
    }

    pub fn smallest_window(&self) -> (usize, usize) {
        BoardExtent::of(&self.places).smallest_window()
    }

    pub fn draw(&self, layout: WindowLayout) -> TextGrid {
        draw_board(&self.layers, &self.places, layout, self.theme)
    }
}
