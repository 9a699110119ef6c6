//! Keys and screen-reader actions on a board of dots, with the cursor that they move.

use super::spoken;
use crate::board::{Direction, Spot};
use crate::game::aim::Aim;
use crate::game::changes::Changes;
use crate::game::frame::{Command, GameEvent};
use crate::play::{Happening, Play, PlayableBoard};
use crate::scene::Style;
use crate::text::message;

/// It is shown from the first command until the next touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cursor {
    pub spot: Option<Spot>,
    aim: Aim,
}

impl Cursor {
    /// Carries out a command, and says whether it was taken.
    pub fn command(
        &mut self,
        command: Command,
        playable: &mut PlayableBoard,
        style: &Style,
        changes: &mut Changes,
    ) -> bool {
        let (holding, before) = (playable.play.stroke_spot().is_some(), self.spot);
        let (aim, was_by_finger) = (std::mem::take(&mut self.aim), playable.finger().is_some());
        let handled = match (command, before) {
            (Command::Grab { spot }, _) => playable.grab(spot),
            (Command::Step { direction }, _) => {
                refuse_unless(playable.step(direction), playable, changes)
            }
            (Command::StepTo { spot }, _) => {
                refuse_unless(playable.step_to(spot), playable, changes)
            }
            // A blocked arrow is still the game's, or focus would leave the board mid-stroke.
            (Command::Arrow { direction }, _) if holding => {
                self.draw(direction, aim, playable, changes);
                true
            }
            (Command::Arrow { direction }, _) => self.shift(playable, Some(direction)),
            (Command::Lift | Command::Select, _) if holding => playable.lift(),
            (Command::Select, Some(spot)) => playable.grab(spot),
            (Command::Select, None) => self.shift(playable, None),
            (Command::Undo, _) => playable.undo(),
            (Command::Redo, _) => playable.redo(),
            (Command::Restart, _) => {
                playable.restart();
                true
            }
            (Command::Cancel, _) => {
                playable.cancel();
                holding
            }
            _ => false,
        };
        // A stroke that changes nothing has no count to announce, but the actions on offer change.
        let has_ended = holding && !was_by_finger && playable.play.stroke_spot().is_none();
        let is_told = playable.play.happenings.contains(&Happening::Lifted)
            || matches!(command, Command::Undo | Command::Redo | Command::Restart) && handled;
        if has_ended && !is_told {
            changes.say(message!(put_down));
        }
        if let Some(head) = playable.play.stroke_spot().filter(|_| playable.finger().is_none()) {
            self.spot = Some(head);
        }
        if let Some(spot) = self.spot.filter(|_| self.spot != before) {
            changes.say(message!(
                cursor_at,
                description = spoken::describe(&playable.play, spot, style)
            ));
        }
        handled
    }

    /// The spots to which up or down would now take the head.
    pub fn aimed_at(self, play: &Play) -> impl Iterator<Item = Spot> {
        let slants = self.aim.slants();
        slants
            .filter_map(|way| Some(play.stroke_spot()?.beside(way)))
            .filter(|&to| play.may_step(to))
    }

    /// An arrow key while a line is held.
    fn draw(
        &mut self,
        arrow: Direction,
        aim: Aim,
        playable: &mut PlayableBoard,
        changes: &mut Changes,
    ) {
        let is_among_hexes =
            playable.board().grid().shape().is_staggered() && playable.finger().is_none();
        self.aim = aim;
        if let Some(way) = self.aim.steer(arrow, is_among_hexes, changes) {
            let to = playable.play.stroke_spot().map(|head| head.beside(way));
            refuse_unless(to.is_some_and(|to| playable.step_to(to)), playable, changes);
        }
    }

    /// The first key only shows the cursor.
    fn shift(&mut self, playable: &PlayableBoard, way: Option<Direction>) -> bool {
        let next = match (self.spot, way) {
            (Some(at), Some(way)) => at.towards(way),
            _ => playable.board().pairs()[0].dots[0].spot(),
        };
        let shown = playable.board().grid().shows(next);
        if shown {
            self.spot = Some(next);
        }
        shown
    }
}

fn refuse_unless(stepped: bool, playable: &PlayableBoard, changes: &mut Changes) -> bool {
    if !stepped && playable.play.stroke_spot().is_some() {
        changes.report(GameEvent::Refused);
        changes.say(message!(blocked));
    }
    stepped
}
