//! The recognizer joined to the rules.

use std::sync::Arc;

use super::geometry::{Geometry, GeometryError, ShownSpot};
use super::moves::{Move, MoveLog};
use super::rules::Play;
use super::transcript::Transcript;
use crate::board::{Board, Direction, Line, Spot};
use crate::guardians::Rules;
use crate::point::Point;
use crate::touch::{Drag, Phase, Sample};

/// A board being played. Unless it is given a [`Geometry`], touches are in cell units:
/// spot `[r, c]` covers `c <= x < c + 1`, `r <= y < r + 1`.
///
/// Among hexes, the centre of `[r, c]` is at `x = c + 0.5`, and `y = r + 0.5` or, if `c` is even, `y = r`.
///
/// This is the rules alone. [`Game`](crate::game::Game) adds a view, par, hints and saving.
#[derive(Clone, Debug)]
pub struct PlayableBoard {
    pub(crate) play: Play,
    /// The pointer that owns the stroke, or may yet be found to. A stroke made by commands has none.
    owner: Option<(i32, Drag)>,
    geometry: Geometry,
    /// A game keeps a log of its own.
    is_logged: bool,
    log: MoveLog,
    /// The times of the round's first sample and its latest.
    times: Option<(i64, i64)>,
}

/// It keeps no transcript, because its past is not known.
impl From<Play> for PlayableBoard {
    fn from(play: Play) -> Self {
        Self {
            play,
            owner: None,
            geometry: Geometry::CELL_UNITS,
            is_logged: false,
            log: MoveLog::UNKNOWN,
            times: None,
        }
    }
}

impl PlayableBoard {
    /// An empty board.
    pub fn new(board: impl Into<Arc<Board>>) -> Self {
        Self { is_logged: true, log: MoveLog::EMPTY, ..Play::new(board.into()).into() }
    }

    /// Takes later samples in the caller's own units. A change takes back the stroke in progress.
    pub fn set_geometry(&mut self, geometry: Geometry) -> Result<(), GeometryError> {
        if std::mem::replace(&mut self.geometry, geometry.checked()?) != geometry {
            self.cancel();
        }
        Ok(())
    }

    /// Every spot that has a cell, with the ring, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = ShownSpot> {
        let grid = self.board().grid();
        let shown = grid.spots().map(move |spot| self.geometry.show(grid, spot));
        shown.filter(|shown| !self.board().is_hole(shown.cell))
    }

    /// The round as one word, for [`verify`](crate::game::verify), with the samples' times. `None` past its limit of length.
    pub fn transcript(&self) -> Option<String> {
        Transcript::write(&self.board().code(), Rules::default(), &self.log, self.ms())
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.play.board()
    }

    /// Each colour's line from its first dot to its head, with the stroke in progress. One with no segment is empty.
    pub fn lines(&self) -> Vec<Line> {
        let line = |colour| Some(self.play.line(colour)).filter(|line| line.len() > 1);
        (0..self.board().pairs().len()).map(|colour| line(colour).unwrap_or_default()).collect()
    }

    /// The strokes counted so far.
    pub fn strokes(&self) -> u32 {
        self.play.strokes()
    }

    /// Whether the board was solved at the last lift.
    pub fn is_solved(&self) -> bool {
        self.play.is_solved()
    }

    /// Takes one sample.
    pub fn feed(&mut self, sample: Sample) {
        let surface = self.board().grid().surface();
        if !self.is_solved() && sample.point().is_some() {
            let (first, latest) = self.times.unwrap_or((sample.ms, sample.ms));
            self.times = Some((first, latest.max(sample.ms)));
        }
        let geometry = self.geometry;
        self.feed_on_surface(
            sample.moved(|point| surface.point_of_trace(geometry.to_cells(point))),
            geometry.cell_dp(surface),
        );
        self.log_any_stroke();
    }

    /// Takes a sample in the units of the board's surface, which squeeze no hex. A cell is `cell_dp` high.
    pub(crate) fn feed_on_surface(&mut self, sample: Sample, cell_dp: f64) {
        self.play.happenings.clear();
        let Some(point) = sample.point() else { return };
        let owns = self.owner.as_ref().map(|(pointer, _)| *pointer == sample.pointer);
        match (sample.phase, owns) {
            (Phase::Down, _) if owns == Some(true) || self.is_free() => {
                self.touch_down(sample.pointer, point, cell_dp);
            }
            (Phase::Move, Some(true)) => self.drag_to(point),
            (Phase::Up, Some(true)) => {
                self.drag_to(point);
                self.end_stroke();
            }
            (Phase::Cancel, Some(true)) => self.cancel(),
            _ => {}
        }
    }

    /// Begins a stroke as a down on `spot` would. False if there is nothing to grab, or a finger is drawing.
    pub fn grab(&mut self, spot: Spot) -> bool {
        self.by_command(|play| {
            play.lift();
            play.grab(spot)
        })
    }

    /// Moves the head of a line that was [grabbed](Self::grab). False if it is blocked.
    ///
    /// Among hexes, east and west keep to the row.
    pub fn step(&mut self, way: Direction) -> bool {
        self.by_command(|play| play.stroke_spot().is_some_and(|from| play.step(from.towards(way))))
    }

    /// [`step`](Self::step), to any of the spots beside the head.
    pub fn step_to(&mut self, spot: Spot) -> bool {
        self.by_command(|play| play.step(spot))
    }

    /// Ends a stroke that began with a [grab](Self::grab). False if there is none.
    pub fn lift(&mut self) -> bool {
        self.by_command(|play| play.stroke_spot().inspect(|_| play.lift()).is_some())
    }

    /// Takes back the stroke in progress.
    pub fn cancel(&mut self) {
        self.release_finger().cancel();
    }

    /// Cancels the stroke in progress, and takes back the one before it, if there is one.
    pub fn undo(&mut self) -> bool {
        self.release_finger().undo().then(|| self.record(Move::Undo)).is_some()
    }

    /// Cancels the stroke in progress, and makes the last undone one again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.release_finger().redo().then(|| self.record(Move::Redo)).is_some()
    }

    /// Clears the board, the count and the history. After a win, that begins a new round.
    pub fn restart(&mut self) {
        match self.is_solved() && self.is_logged {
            true => (self.log, self.times) = (MoveLog::EMPTY, None),
            false => self.record(Move::Clear),
        }
        self.release_finger().restart();
    }

    /// The pointer that owns the stroke.
    pub(crate) fn pointer(&self) -> Option<i32> {
        self.holder().map(|&(pointer, _)| pointer)
    }

    /// Where the finger that owns the stroke is.
    pub(crate) fn finger(&self) -> Option<Point> {
        self.holder().map(|(_, drag)| drag.point())
    }

    fn holder(&self) -> Option<&(i32, Drag)> {
        self.owner.as_ref().filter(|_| self.play.stroke_spot().is_some())
    }

    /// A finger that holds nothing gives way to another. So does one that only rests near a dot.
    fn is_free(&self) -> bool {
        self.holder().is_none_or(|(_, drag)| drag.is_guess())
    }

    /// Runs a keyboard or screen reader command, unless a finger is drawing.
    fn by_command(&mut self, command: impl FnOnce(&mut Play) -> bool) -> bool {
        self.play.happenings.clear();
        if self.holder().is_none() {
            self.owner = None;
        }
        let is_taken = self.owner.is_none() && command(&mut self.play);
        self.log_any_stroke();
        is_taken
    }

    fn log_any_stroke(&mut self) {
        if let Some(trail) = self.play.last_trail.take_if(|_| self.is_logged) {
            self.record(Move::Stroke(trail));
        }
    }

    fn record(&mut self, made: Move) {
        self.log.push(self.ms(), made, self.board().grid());
    }

    fn ms(&self) -> u64 {
        self.times.map_or(0, |(first, latest)| latest.abs_diff(first))
    }

    fn release_finger(&mut self) -> &mut Play {
        self.owner = None;
        self.play.happenings.clear();
        &mut self.play
    }

    fn touch_down(&mut self, pointer: i32, point: Point, cell_dp: f64) {
        let surface = self.board().grid().surface();
        let is_on_display = surface.grid.shows(surface.spot_at(point));
        match self.owner.as_ref().map(|(owner, _)| *owner == pointer) {
            Some(false) | None if !is_on_display => return,
            Some(false) => self.cancel(),
            Some(true) | None => self.end_stroke(),
        }
        self.owner = Drag::new(surface, cell_dp, point, &mut self.play).map(|drag| (pointer, drag));
    }

    fn drag_to(&mut self, point: Point) {
        if let Some((_, drag)) = &mut self.owner {
            drag.move_to(point, &mut self.play);
        }
    }

    fn end_stroke(&mut self) {
        if let Some((_, drag)) = self.owner.take() {
            drag.lift(&mut self.play);
        }
        self.play.lift();
    }
}
