//! Touches, keys and screen readers' actions in the editor.

use super::painting::{LAYERS, LINES, MARKS};
use super::sketch::Sketch;
use super::state::{Editor, Gesture};
use super::tool::EditorTool;
use crate::board::{Cell, Direction, Grid, Heading, Spot};
use crate::game::changes::Changes;
use crate::game::frame::{Command, GameEvent};
use crate::game::puzzles::{Effect, Interactive};
use crate::point::Point;
use crate::scene::Style;
use crate::text::{Message, message};
use crate::touch::{Drag, Phase, Sample, StrokeTarget};

/// A finger that goes further than this, in cells, has not tapped.
const TAP_SLOP: f64 = 0.5;
/// A tap this far from the middle of a cell may still mean its side of the border.
const BORDER_REACH: f64 = 1.2;

impl Editor {
    fn grid(&self) -> Grid {
        self.history.now.board().grid()
    }

    fn owner(&self) -> Option<i32> {
        match self.gesture {
            Some(Gesture::Stroke(_, Some((pointer, _))) | Gesture::Tap(pointer, _)) => {
                Some(pointer)
            }
            _ => None,
        }
    }

    fn touch_down(&mut self, pointer: i32, at: Point, cell_dp: f64, changes: &mut Changes) {
        let mut sketch = Sketch::new(self.history.now.clone());
        let Some(drag) = Drag::new(self.grid().surface(), cell_dp, at, &mut sketch) else { return };
        // A change that is on offer is not there to be drawn on, so a touch only declines it.
        let is_declining = self.has_offer();
        self.let_go(changes);
        self.cursor = None;
        changes.stale.insert(MARKS);
        self.gesture = (!is_declining).then(|| match self.tool {
            EditorTool::Pairs => Gesture::Stroke(sketch, Some((pointer, drag.into()))),
            _ => Gesture::Tap(pointer, at),
        });
    }

    fn move_to(&mut self, to: Point, changes: &mut Changes) {
        match &mut self.gesture {
            Some(Gesture::Stroke(sketch, Some((_, drag)))) => {
                drag.move_to(to, sketch);
                self.show_stroke(changes);
            }
            Some(Gesture::Tap(_, from)) if from.distance_to(to) > TAP_SLOP => self.gesture = None,
            _ => {}
        }
    }

    fn show_stroke(&mut self, changes: &mut Changes) {
        let Some(Gesture::Stroke(sketch, _)) = &self.gesture else { return };
        let preview = sketch.draft().ok().filter(|draft| *draft != *self.history.now);
        if preview != self.preview {
            changes.is_status_stale |= preview.is_some() != self.preview.is_some();
            changes.stale.extend([LINES, MARKS]);
            self.preview = preview;
        }
    }

    /// False if there was nothing to end.
    fn lift(&mut self, changes: &mut Changes) -> bool {
        let grid = self.grid();
        match self.gesture.take() {
            Some(Gesture::Stroke(mut sketch, finger)) => {
                finger.into_iter().for_each(|(_, drag)| drag.lift(&mut sketch));
                match sketch.tap() {
                    Some(spot) => self.tap(grid.cell_at(spot), None, changes),
                    None => self.change_to(sketch.draft(), changes),
                }
            }
            Some(Gesture::Tap(_, at)) if self.tool == EditorTool::Walls => {
                let offset = |cell: Cell| at.offset_from(grid.surface().centre(cell.spot()));
                let distance = |cell: &Cell| offset(*cell).dot(offset(*cell)).sqrt();
                let nearest =
                    grid.cells().min_by(|one, other| distance(one).total_cmp(&distance(other)));
                if let Some(cell) = nearest.filter(|cell| distance(cell) < BORDER_REACH) {
                    self.tap(cell, Some(grid.surface().heading_of(offset(cell))), changes);
                }
            }
            Some(Gesture::Tap(_, at)) => {
                self.tap(grid.cell_at(grid.surface().spot_at(at)), None, changes)
            }
            Some(Gesture::ChoosingSide) => {}
            None => return false,
        }
        self.preview = None;
        changes.repaint();
        true
    }

    fn tap(&mut self, cell: Cell, side: Option<Heading>, changes: &mut Changes) {
        if let Some(draft) = self.tool.tap(&self.history.now, cell, side) {
            self.change_to(draft, changes);
        }
    }

    fn tap_spot(&mut self, spot: Spot, side: Option<Heading>, changes: &mut Changes) -> bool {
        let grid = self.grid();
        if grid.shows(spot) {
            self.tap(grid.cell_at(spot), side.map(|way| grid.mirrored_at(spot, way)), changes);
        }
        grid.shows(spot)
    }

    fn grab(&mut self, spot: Spot, changes: &mut Changes) -> bool {
        let mut sketch = Sketch::new(self.history.now.clone());
        let is_taken =
            self.tool == EditorTool::Pairs && sketch.can_begin(spot) && self.owner().is_none();
        if is_taken {
            self.let_go(changes);
            sketch.begin(spot);
            (self.gesture, self.cursor) = (Some(Gesture::Stroke(sketch, None)), Some(spot));
            changes.report(GameEvent::Grab);
            changes.say(message!(edit_drawing));
            changes.repaint();
        }
        is_taken
    }

    fn step_to(&mut self, to: Spot, changes: &mut Changes) -> bool {
        let Some(Gesture::Stroke(sketch, None)) = &mut self.gesture else { return false };
        if !sketch.may_step(to) {
            changes.report(GameEvent::Refused);
            changes.say(message!(blocked));
            return false;
        }
        sketch.enter(to);
        self.cursor = Some(to);
        self.show_stroke(changes);
        changes.repaint();
        true
    }

    fn arrow(&mut self, arrow: Direction, changes: &mut Changes) -> bool {
        let grid = self.grid();
        let Some(at) = self.cursor else { return self.cursor.replace(Spot::new(1, 1)).is_none() };
        if self.gesture.is_none() {
            return grid.shows(at.towards(arrow))
                && self.cursor.replace(at.towards(arrow)).is_some();
        }
        // A blocked arrow is still the editor's, or focus would leave the board mid-stroke.
        match (self.aim.steer(arrow, grid.shape().is_staggered(), changes), &self.gesture) {
            (Some(way), Some(Gesture::ChoosingSide)) => self.tap_spot(at, Some(way), changes),
            (Some(way), _) => self.step_to(at.beside(way), changes),
            (None, _) => true,
        };
        true
    }

    fn select(&mut self, changes: &mut Changes) -> bool {
        match (self.cursor, self.tool) {
            _ if self.gesture.is_some() => self.lift(changes),
            (None, _) => self.arrow(Direction::North, changes),
            (Some(spot), EditorTool::Pairs) => self.grab(spot, changes),
            (Some(_), EditorTool::Walls) => {
                self.let_go(changes);
                self.gesture = Some(Gesture::ChoosingSide);
                changes.say(message!(edit_choose_side));
                changes.repaint();
                true
            }
            (Some(spot), _) => self.tap_spot(spot, None, changes),
        }
    }
}

impl Interactive for Editor {
    fn feed(&mut self, sample: Sample, cell_dp: f64, _: &Style, changes: &mut Changes) -> Effect {
        let Some(at) = sample.point() else { return Effect::Nothing };
        let is_owner = self.owner() == Some(sample.pointer);
        match sample.phase {
            // A finger that has drawn nothing may be a resting palm.
            Phase::Down if is_owner || self.preview.is_none() || self.owner().is_none() => {
                self.touch_down(sample.pointer, at, cell_dp, changes);
            }
            Phase::Move if is_owner => self.move_to(at, changes),
            Phase::Up if is_owner => {
                self.move_to(at, changes);
                self.lift(changes);
            }
            Phase::Cancel if is_owner => drop(self.let_go(changes)),
            _ => {}
        }
        Effect::Nothing
    }

    fn command(&mut self, command: Command, style: &Style, changes: &mut Changes) -> Effect {
        let (before, draft) = (self.cursor, self.history.now.clone());
        if !matches!(command, Command::Arrow { .. }) {
            self.aim = Default::default();
        }
        let is_taken = match command {
            Command::Grab { spot } => self.grab(spot, changes),
            Command::Step { direction } => {
                before.is_some_and(|at| self.step_to(at.towards(direction), changes))
            }
            Command::StepTo { spot } => self.step_to(spot, changes),
            Command::Lift => self.lift(changes),
            Command::Arrow { direction } => self.arrow(direction, changes),
            Command::Select => self.select(changes),
            Command::Tap { spot, beyond } => {
                let shown = beyond.filter(|_| self.grid().shows(spot));
                let side =
                    shown.and_then(|beyond| self.grid().shape().heading_between(spot, beyond));
                self.cursor = Some(spot).filter(|&spot| self.grid().shows(spot));
                self.tap_spot(spot, side, changes)
            }
            // The camera and the system cancel too, and leave an offer as it is.
            Command::Cancel => self.gesture.is_some() && self.let_go(changes),
            Command::Undo if self.has_offer() => self.let_go(changes),
            Command::Undo | Command::Redo => self
                .history
                .step(command == Command::Undo)
                .then(|| self.follow_change(changes))
                .is_some(),
            _ => false,
        };
        if self.cursor != before || draft != self.history.now {
            let description = self.cursor.and_then(|spot| self.describe(spot, style));
            description
                .into_iter()
                .for_each(|description| changes.say(message!(cursor_at, description)));
        }
        if is_taken {
            changes.stale.insert(MARKS);
        }
        if is_taken { Effect::Handled } else { Effect::Nothing }
    }

    fn pointer(&self) -> Option<i32> {
        self.owner().filter(|_| self.tool == EditorTool::Pairs)
    }

    fn holding(&self) -> Option<i32> {
        self.pointer()
    }

    fn focus(&self) -> Option<Spot> {
        match &self.gesture {
            Some(Gesture::Stroke(sketch, _)) => sketch.finger(),
            _ => self.cursor,
        }
    }

    fn layer_count(&self) -> usize {
        LAYERS
    }

    fn describe(&self, spot: Spot, style: &Style) -> Option<Message> {
        Some(self.description(spot, style))
    }

    fn actions(&self, spot: Spot, style: &Style) -> Vec<(Message, Command)> {
        self.offered_actions(spot, style)
    }
}
