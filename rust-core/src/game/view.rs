//! The view that a game is in: its size, and zooming it.

use super::Game;
use super::error::WarplineError;
use super::frame::{Command, PlaceAction};
use super::spoken::direction_key;
use super::zoom::Zoom;
use crate::board::{Direction, Spot};
use crate::point::Point;
use crate::scene::Layout;
use crate::text::message;

/// The longest side of a view.
const MAX_VIEW: f64 = 1e6;

impl Game {
    /// Fits the board to a view. A new size cancels the stroke in progress; either way, the next
    /// frame is whole, as a new view needs.
    pub fn resize(&mut self, width: f64, height: f64) -> Result<(), WarplineError> {
        if ![width, height].iter().all(|side| (0.0..=MAX_VIEW).contains(side)) {
            let reason =
                format!("a view of {width} by {height} is outside the limit of 0 to {MAX_VIEW}");
            return Err(WarplineError::invalid(reason));
        }
        let fitted = Layout::new(self.level.grid(), width, height);
        if fitted != self.zoom.camera.fitted() {
            self.zoom = Zoom::new(fitted, self.zoom.is_allowed);
            self.drop_stroke();
        }
        self.repaint();
        Ok(())
    }

    /// Whether two fingers, keys and screen readers can zoom and pan. It is off until it is asked for.
    pub fn set_zoom_allowed(&mut self, is_allowed: bool) {
        if std::mem::replace(&mut self.zoom.is_allowed, is_allowed) && !is_allowed {
            self.fit_board();
            self.zoom.cancel();
        }
    }

    /// How a screen reader can move the camera now. Offer these on each place, and never as its default.
    pub fn zoom_actions(&self) -> Vec<PlaceAction> {
        let camera = self.zoom.camera;
        let closer = camera.can_zoom_in().then(|| (message!(action_zoom_in), Command::ZoomIn));
        let pans = Direction::ALL.map(|direction| {
            (message!(action_pan, direction = direction_key(direction)), Command::Pan { direction })
        });
        let others =
            [(message!(action_zoom_out), Command::ZoomOut), (message!(action_fit), Command::Fit)];
        let actions =
            closer.into_iter().chain(others.into_iter().chain(pans).filter(|_| camera.is_zoomed()));
        let action = |(label, command)| PlaceAction { label: self.language.text(&label), command };
        actions.filter(|_| self.zoom.is_allowed && self.access.input).map(action).collect()
    }

    /// Whether the middle of a spot is within the view.
    pub(super) fn is_in_view(&self, spot: Spot) -> bool {
        let (layout, camera) = (self.layout(), self.zoom.camera);
        let Point { x, y } = layout.to_view(layout.grid.surface().centre(spot));
        !camera.is_zoomed()
            || (0.0..=layout.width).contains(&x) && (0.0..=layout.height).contains(&y)
    }

    /// `None` if the command is not the camera's. The board never moves under a finger.
    pub(super) fn move_camera(&mut self, command: Command) -> Option<bool> {
        let attempt = &self.attempts.current;
        let moved = self.zoom.command(command, attempt.focus(), attempt.pointer().is_some())?;
        if moved {
            self.repaint_layers();
            let grid = self.level.grid();
            let shown: Vec<Spot> =
                grid.spots().filter(|&spot| grid.is_main(spot) && self.is_in_view(spot)).collect();
            // Among hexes, the first and the last row may show only every other column.
            let cols = shown.iter().map(|spot| spot.col);
            self.changes.say(
                match (shown.first().zip(shown.last()), self.zoom.camera.is_zoomed()) {
                    (Some((first, last)), true) => message!(
                        zoomed,
                        top = first.row,
                        bottom = last.row,
                        left = cols.clone().fold(first.col, i32::min),
                        right = cols.fold(last.col, i32::max)
                    ),
                    _ => message!(fitted),
                },
            );
        }
        Some(moved)
    }

    /// Shows the whole board. A stroke in progress is taken back, as the board moves under it.
    pub(super) fn fit_board(&mut self) {
        if self.zoom.camera.is_zoomed() {
            self.drop_stroke();
            self.zoom.fit();
            self.repaint_layers();
        }
    }
}
