//! The view that a game is in: its size, look and language, its camera, and where touches go.

mod glide;
mod settings;
mod zoom;

use std::ops::Range;

use super::changes::Changes;
use super::error::WarplineError;
use super::frame::{Command, PlaceAction};
use super::puzzles::{Effect, Interactive};
use super::spoken::direction_key;
use crate::board::{Direction, Grid, Spot};
use crate::scene::{Layout, Style};
use crate::text::{Language, Message, message};
use crate::touch::{Flick, Phase, Sample, Swipes};
use settings::ViewSettings;
use zoom::{Routed, Zoom};

/// The longest side of a view.
const MAX_VIEW: f64 = 1e6;

#[derive(Debug)]
pub(crate) struct View {
    pub changes: Changes,
    /// A touch that begins at one of these times is not meant for the board.
    pub ignored_times: Range<i64>,
    /// Change them through [`change_settings`](Self::change_settings).
    pub(super) settings: ViewSettings,
    // These two follow from the settings.
    pub style: Style,
    pub language: Language,
    access: Access,
    pub(super) zoom: Zoom,
    /// Recognizes taps on a won board.
    taps: Swipes,
}

/// What the player may do with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Access {
    pub input: bool,
    pub hints: bool,
    /// Whether the board is shown at all.
    pub view: bool,
    /// Whether the round's clock may run.
    pub clock: bool,
}

impl View {
    pub fn new(grid: Grid, shown: &dyn Interactive) -> Self {
        Self::with_settings(ViewSettings::default(), Layout::natural(grid), shown)
    }

    fn with_settings(settings: ViewSettings, fitted: Layout, shown: &dyn Interactive) -> Self {
        let mut changes = Changes { ghost_layer: shown.layer_count(), ..Changes::default() };
        changes.repaint();
        Self {
            changes,
            ignored_times: 0..0,
            style: settings.style(),
            language: settings.language(),
            access: Access { input: true, hints: true, view: true, clock: true },
            zoom: Zoom::new(fitted, settings.allows_zoom(fitted)),
            taps: Swipes::default(),
            settings,
        }
    }

    /// Shows another board, at the same size and with the same settings.
    pub fn load(&mut self, grid: Grid, shown: &dyn Interactive) {
        let Layout { width, height, .. } = self.layout();
        let settings = std::mem::take(&mut self.settings);
        *self = Self::with_settings(settings, Layout::new(grid, width, height), shown);
    }

    /// Fits another grid of the same board, which has gained a ring or lost one.
    pub fn follow_grid(&mut self, grid: Grid) {
        let Layout { width, height, .. } = self.layout();
        if grid != self.layout().grid {
            let fitted = Layout::new(grid, width, height);
            self.zoom = Zoom::new(fitted, self.settings.allows_zoom(fitted));
            self.changes.repaint();
        }
    }

    pub fn change_settings(
        &mut self,
        shown: &mut dyn Interactive,
        change: impl FnOnce(&mut ViewSettings),
    ) {
        change(&mut self.settings);
        let (style, language) = (self.settings.style(), self.settings.language());
        if style != self.style || language != self.language {
            (self.style, self.language) = (style, language);
            self.changes.repaint();
        }
        let is_allowed = self.settings.allows_zoom(self.zoom.camera.fitted());
        if std::mem::replace(&mut self.zoom.is_allowed, is_allowed) && !is_allowed {
            self.fit_board(shown);
            self.zoom.cancel();
        }
    }

    pub fn access(&self) -> Access {
        self.access
    }

    pub fn set_access(&mut self, access: Access, shown: &mut dyn Interactive) {
        if std::mem::replace(&mut self.access, access).view != access.view {
            self.changes.repaint();
        }
        if !access.input {
            self.zoom.cancel();
            self.drop_stroke(shown);
        }
    }

    pub fn resize(
        &mut self,
        width: f64,
        height: f64,
        shown: &mut dyn Interactive,
    ) -> Result<(), WarplineError> {
        if ![width, height].iter().all(|side| (0.0..=MAX_VIEW).contains(side)) {
            let reason =
                format!("a view of {width} by {height} is outside the limit of 0 to {MAX_VIEW}");
            return Err(WarplineError::invalid(reason));
        }
        let fitted = Layout::new(self.layout().grid, width, height);
        if fitted != self.zoom.camera.fitted() {
            self.zoom = Zoom::new(fitted, self.settings.allows_zoom(fitted));
            self.drop_stroke(shown);
        }
        self.changes.repaint();
        Ok(())
    }

    pub fn action(&self, (label, command): (Message, Command)) -> PlaceAction {
        PlaceAction { label: self.language.text(&label), command }
    }
}

/// Touches.
impl View {
    /// The sample in cell units, if it is for the board and not for the camera.
    pub fn route(&mut self, sample: Sample, shown: &mut dyn Interactive) -> Option<Sample> {
        let is_stray = sample.phase == Phase::Down && self.ignored_times.contains(&sample.ms);
        if is_stray || !self.access.input {
            return None;
        }
        match self.zoom.route(sample, shown.holding(), shown.pointer().is_some()) {
            Routed::Board(in_cells) => return Some(in_cells),
            Routed::Camera => {
                self.drop_stroke(shown);
                self.changes.repaint_layers();
            }
            Routed::Nobody => {}
        }
        None
    }

    /// Gives what is `shown` a sample that [`route`](Self::route) has made `in_cells`.
    pub fn draw(
        &mut self,
        sample: Sample,
        in_cells: Sample,
        shown: &mut dyn Interactive,
    ) -> Effect {
        let effect = shown.feed(in_cells, self.layout().cell, &self.style, &mut self.changes);
        self.zoom.follow_finger(sample, shown.holding(), shown.pointer().is_some());
        effect
    }

    /// The spot that a sample on a won board ends a tap on.
    pub fn tap(&mut self, sample: Sample, in_cells: Sample) -> Option<Spot> {
        let Layout { grid, cell, .. } = self.layout();
        self.zoom.follow_finger(sample, None, false);
        let Flick::Tap(spot) = self.taps.feed(in_cells, grid.surface(), cell)? else { return None };
        Some(spot)
    }

    pub fn drop_stroke(&mut self, shown: &mut dyn Interactive) {
        self.taps.cancel();
        self.zoom.forget_stroke();
        shown.command(Command::Cancel, &self.style, &mut self.changes);
    }
}

/// The camera.
impl View {
    pub fn layout(&self) -> Layout {
        self.zoom.camera.layout()
    }

    /// Moves a slide on, and says whether it needs another frame.
    pub fn advance(&mut self, ms: i64) -> bool {
        let before = self.zoom.camera;
        let is_sliding = self.zoom.advance(ms, &self.style);
        if self.zoom.camera != before {
            self.changes.repaint_layers();
        }
        is_sliding
    }

    /// Moves the board under a finger that dwells at the edge, and gives the sample that draws for it.
    pub fn glide(&mut self, ms: i64, shown: &dyn Interactive) -> Option<Sample> {
        let before = self.zoom.camera;
        let sample = self.zoom.glide(ms, shown.holding().and(shown.focus())?)?;
        if self.zoom.camera != before {
            self.changes.repaint_layers();
        }
        Some(sample)
    }

    /// Keeps the cursor or the player's piece in sight, unless a finger is on the board.
    pub fn follow_focus(&mut self, shown: &dyn Interactive) {
        if shown.pointer().is_none() {
            self.zoom.forget_stroke();
            shown.focus().into_iter().for_each(|spot| self.zoom.reveal(spot));
        }
    }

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
        actions
            .filter(|_| self.zoom.is_allowed && self.access.input)
            .map(|it| self.action(it))
            .collect()
    }

    /// Whether the middle of a spot is within the view.
    pub fn is_in_view(&self, spot: Spot) -> bool {
        let (layout, camera) = (self.layout(), self.zoom.camera);
        let at = layout.to_view(layout.grid.surface().centre(spot));
        camera.in_sight(at) == at
    }

    /// `None` if the command is not the camera's. The board never moves under a finger.
    pub fn move_camera(&mut self, command: Command, shown: &dyn Interactive) -> Option<bool> {
        let moved = self.zoom.command(command, shown.focus(), shown.pointer().is_some())?;
        if moved {
            self.changes.repaint_layers();
            let grid = self.layout().grid;
            let seen: Vec<Spot> =
                grid.spots().filter(|&spot| grid.is_main(spot) && self.is_in_view(spot)).collect();
            // Among hexes, the first and the last row may show only every other column.
            let cols = seen.iter().map(|spot| spot.col);
            self.changes.say(match (seen.first().zip(seen.last()), self.zoom.camera.is_zoomed()) {
                (Some((first, last)), true) => message!(
                    zoomed,
                    top = first.row,
                    bottom = last.row,
                    left = cols.clone().fold(first.col, i32::min),
                    right = cols.fold(last.col, i32::max)
                ),
                _ => message!(fitted),
            });
        }
        Some(moved)
    }

    /// Shows the whole board. A stroke in progress is taken back, as the board moves under it.
    pub fn fit_board(&mut self, shown: &mut dyn Interactive) {
        if self.zoom.camera.is_zoomed() {
            self.drop_stroke(shown);
            self.zoom.fit();
            self.changes.repaint_layers();
        }
    }
}
