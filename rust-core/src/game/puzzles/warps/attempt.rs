//! An attempt at a board of dots. It passes input to the rules, and reports what they did.

use std::sync::Arc;

use super::controls::Cursor;
use super::layers::{FLOOR, Layers};
use super::planner::LinePlanner;
use super::saving::save_play;
use super::scoring::{line_results, pieces, scorecard};
use super::solution::SolvedWarps;
use super::spoken;
use crate::board::{Line, Spot};
use crate::game::changes::Changes;
use crate::game::frame::{Command, GameEvent, Haptic, LabelledLine, Standing};
use crate::game::hint_text::HintText;
use crate::game::puzzles::{
    Attempt, Effect, HistoryLimit, Interactive, Plan, Planner, SolvedBoard, Tally,
};
use crate::game::round::{LineResult, Scorecard};
use crate::game::saving::{SavedAttempt, SavedLines};
use crate::game::spoken::{line_name, shape};
use crate::plan::{self, Stroke};
use crate::play::{Happening, Play, PlayableBoard, Trail};
use crate::reason::Pencil;
use crate::scene::{Canvas, Style, lines, reasons};
use crate::sound::Cue;
use crate::text::{Message, message, sentences};
use crate::touch::Sample;

#[derive(Debug)]
pub(super) struct WarpsAttempt {
    known: SolvedWarps,
    /// On a board with several solutions, the one that this attempt's first hint chose.
    hint_solution: Option<Arc<Vec<Line>>>,
    /// The steps that hints have drawn.
    pencil: Pencil,
    /// The player's earlier solution, which lies faintly under the lines.
    tracing: Option<SolvedWarps>,
    playable: PlayableBoard,
    cursor: Cursor,
    layers: Layers,
}

impl WarpsAttempt {
    pub fn new(known: SolvedWarps, play: Play) -> Self {
        let (playable, layers) = (play.into(), Layers::new(known.lines.len()));
        Self {
            known,
            hint_solution: None,
            pencil: Pencil::default(),
            tracing: None,
            playable,
            cursor: Cursor::default(),
            layers,
        }
    }

    pub fn with_aids(
        self,
        hint_solution: Option<Arc<Vec<Line>>>,
        pencil: Pencil,
        tracing: Option<Arc<Vec<Line>>>,
    ) -> Self {
        let tracing = tracing.map(|lines| self.solution_with(lines));
        Self { hint_solution, pencil, tracing, ..self }
    }

    fn solution_with(&self, lines: Arc<Vec<Line>>) -> SolvedWarps {
        SolvedWarps::new(self.known.board.clone(), lines, false, false)
    }

    /// A tracing outlasts a restart, until it has been won over.
    fn begin_again(&mut self, is_traced: bool, changes: &mut Changes) {
        if self.is_won() {
            let lines = self.playable.play.standing().to_vec();
            self.tracing = is_traced.then(|| self.solution_with(lines.into()));
        }
        (self.hint_solution, self.pencil) = (None, Pencil::default());
        changes.stale.insert(FLOOR);
    }

    fn line_planner(&self, reasoning_from: Option<Pencil>) -> Box<dyn Planner> {
        Box::new(LinePlanner {
            known: self.known.clone(),
            solution: self.hint_solution.as_ref().unwrap_or(&self.known.lines).clone(),
            drawn: self.playable.play.standing().to_vec(),
            may_switch: !self.known.unique && self.hint_solution.is_none(),
            reasoning_from,
        })
    }

    fn is_unfilled(&self) -> bool {
        let play = &self.playable.play;
        play.all_joined() && !play.is_solved() && play.held().is_none()
    }

    /// Passes on what the last input did, and says whether it ended a stroke.
    fn report(&mut self, style: &Style, changes: &mut Changes) -> bool {
        let mut lifted = false;
        for &happening in &self.playable.play.happenings {
            let name = |colour| line_name(&self.known.board, colour, style);
            match happening {
                Happening::Changed(colour) => {
                    changes.stale.extend([self.layers.line(colour), self.layers.finger()]);
                }
                Happening::Lifted => lifted = true,
                Happening::Grabbed(colour) => {
                    changes.report(GameEvent::Grab);
                    changes.say(message!(grabbed, colour = name(colour)));
                }
                Happening::AtCrossing => {
                    changes.stale.insert(self.layers.finger());
                    changes.feel(Haptic::Light);
                    changes.say(message!(at_crossing));
                }
                Happening::LeftCrossing => changes.stale.extend([self.layers.finger()]),
                Happening::Cut(colour) => {
                    changes.report(GameEvent::Cut);
                    changes.say(message!(cut, colour = name(colour)));
                }
                Happening::Joined(colour) => {
                    self.layers.ripple_for_join(colour);
                    changes.report(GameEvent::Join);
                    let cells = self.known.board.topology().nodes().count();
                    let filled = cells - self.playable.play.cells_left();
                    changes.sound(Cue::join(filled as u32, cells as u32));
                    changes.say(message!(joined, colour = name(colour)));
                }
            }
        }
        self.playable.play.happenings.clear();
        if lifted && self.is_won() {
            // The down that ended the winning stroke must not begin another.
            self.playable.cancel();
            self.layers.ripple_for_win();
        }
        lifted
    }
}

impl Interactive for WarpsAttempt {
    fn feed(
        &mut self,
        sample: Sample,
        cell_dp: f64,
        style: &Style,
        changes: &mut Changes,
    ) -> Effect {
        self.playable.feed_on_surface(sample, cell_dp);
        if self.playable.finger().is_some() {
            self.cursor = Cursor::default();
            changes.stale.insert(self.layers.finger());
        }
        if self.report(style, changes) { Effect::Stroke } else { Effect::Nothing }
    }

    fn command(&mut self, command: Command, style: &Style, changes: &mut Changes) -> Effect {
        let is_traced = command == Command::GoForPar;
        let command = if is_traced { Command::Restart } else { command };
        if command == Command::Restart {
            self.begin_again(is_traced, changes);
        }
        let before = self.cursor;
        let handled = self.cursor.command(command, &mut self.playable, style, changes);
        if self.cursor != before {
            changes.stale.insert(self.layers.finger());
        }
        match (self.report(style, changes), handled, command) {
            (true, ..) => Effect::Stroke,
            (_, false, _) => Effect::Nothing,
            (.., Command::Undo | Command::Redo | Command::Restart) => Effect::HistoryStep,
            _ => Effect::Handled,
        }
    }

    fn pointer(&self) -> Option<i32> {
        self.playable.pointer()
    }

    fn holding(&self) -> Option<i32> {
        self.playable.pointer()
    }

    fn focus(&self) -> Option<Spot> {
        // A joined line goes no further, so the board need not slide for it.
        let growing =
            self.playable.play.held().filter(|&(colour, _)| !self.playable.play.is_joined(colour));
        self.cursor.spot.or(growing.map(|(_, head)| head))
    }

    fn layer_count(&self) -> usize {
        self.layers.finger() + 1
    }

    fn describe(&self, spot: Spot, style: &Style) -> Option<Message> {
        let board = self.playable.board();
        (!board.is_hole(board.grid().cell_at(spot)))
            .then(|| spoken::describe(&self.playable.play, spot, style))
    }

    fn actions(&self, spot: Spot, style: &Style) -> Vec<(Message, Command)> {
        spoken::actions(&self.playable.play, spot, style)
    }
}

impl Attempt for WarpsAttempt {
    fn repeat(&mut self, trail: &Trail) -> bool {
        self.playable.play.repeat(trail)
    }

    fn take_trail(&mut self) -> Option<Trail> {
        self.playable.play.last_trail.take()
    }

    fn is_won(&self) -> bool {
        self.playable.is_solved()
    }

    fn tally(&self) -> Tally {
        let (play, colours) = (&self.playable.play, self.known.lines.len());
        let last = play.history().undo.back();
        Tally {
            strokes: play.strokes(),
            pairs_joined: play.pairs_joined() as u32,
            pairs: colours as u32,
            cells_left: if play.board().must_fill() { play.cells_left() as u32 } else { 0 },
            standing: match (play.is_solved(), self.is_unfilled()) {
                (true, _) => Standing::Solved,
                (_, true) => Standing::Unfilled,
                _ => Standing::Playing,
            },
            can_undo: play.can_undo(),
            can_redo: play.can_redo(),
            has_marks: play.has_lines(),
            has_reworked: last.is_some_and(|it| it.edits.iter().any(|edit| !edit.tail.is_empty())),
        }
    }

    fn lines(&self) -> Vec<LabelledLine> {
        LabelledLine::all(self.playable.board(), self.playable.lines())
    }

    fn save(&self, history: HistoryLimit) -> SavedAttempt {
        let hint_solution = self.hint_solution.clone();
        let tracing = self.tracing.as_ref().map(|tracing| tracing.lines.clone());
        SavedAttempt::Warps(SavedLines {
            hint_solution,
            pencilled: self.pencil.drawn.clone(),
            ruled_out: self.pencil.ruled_out.clone(),
            tracing,
            ..save_play(&self.playable.play, history)
        })
    }

    fn learn(&mut self, board: &dyn SolvedBoard) {
        if let Some(known) = board.warps() {
            self.known = known.clone();
        }
    }

    fn planner(&self) -> Box<dyn Planner> {
        self.line_planner(None)
    }

    /// A player with a tracing has solved the level, and needs help only with the strokes.
    fn reasoning_planner(&self) -> Box<dyn Planner> {
        self.line_planner(self.tracing.is_none().then(|| self.pencil.clone()))
    }

    fn pencil_in(&mut self, step: &Pencil, changes: &mut Changes) {
        self.pencil.add(step);
        changes.stale.insert(FLOOR);
    }

    fn take_hint(&mut self, plan: &Plan, first: &Stroke, style: &Style) -> HintText {
        self.hint_solution = plan.solution.clone().filter(|_| !self.known.unique);
        match &plan.reason {
            Some(reason) => reason.text(style),
            None => spoken::hint(&self.known.board, plan, first, style),
        }
    }

    fn check(&self, plan: &Plan, par: Option<u32>, style: &Style) -> HintText {
        let least = self.playable.play.strokes() + plan.strokes.len() as u32;
        let reach = par.map(|par| match (least <= par, self.known.unique) {
            (true, _) => message!(check_on_course),
            (false, true) => message!(check_off_course),
            (false, false) => message!(check_no_course),
        });
        spoken::check(&self.known.board, plan, self.known.unique, reach, style)
    }

    fn lesson_strokes(&self, line: usize) -> Vec<Stroke> {
        let drawn = self.playable.play.standing();
        plan::strokes(self.known.board.grid(), &self.known.lines, drawn)
            .nth(line)
            .unwrap_or_default()
    }

    fn stroke_in_words(&self, stroke: &Stroke) -> Message {
        spoken::stroke(&self.known.board, stroke)
    }

    fn scorecard(&self) -> Option<Scorecard> {
        Some(scorecard(&self.playable.play))
    }

    fn line_results(&self) -> Vec<LineResult> {
        line_results(&self.playable.play)
    }

    fn pieces(&self, colour: usize) -> usize {
        pieces(&self.playable.play, colour)
    }

    fn note(&self, par: u32) -> Option<Message> {
        let least = self.tracing.as_ref().filter(|_| !self.is_won())?.par;
        (least > par).then(|| message!(card_other_solution, least, par))
    }

    fn advance(&mut self, now: i64, style: &Style, changes: &mut Changes) -> bool {
        self.layers.advance(now, self.is_unfilled(), style, &mut changes.stale)
    }

    fn paint(&self, layer: usize, canvas: &mut Canvas) {
        self.layers.paint(layer, &self.playable, self.cursor, canvas);
        if let Some(tracing) = self.tracing.as_ref().filter(|_| layer == FLOOR) {
            for (colour, cells) in tracing.lines.iter().enumerate() {
                lines::tracing(canvas, canvas.paint_of(&self.known.board, colour), cells);
            }
        }
        if layer == FLOOR {
            reasons::pencil(canvas, &self.pencil);
        }
    }

    fn summary(&self, tally: &Tally) -> Vec<Message> {
        let Tally { pairs_joined, pairs, cells_left, .. } = *tally;
        let lines = match self.known.board.must_fill() {
            true => message!(summary_lines, joined = pairs_joined, pairs, cells = cells_left),
            false => sentences([
                message!(summary_pairs, joined = pairs_joined, pairs),
                message!(rule_no_fill),
            ]),
        };
        [lines].into_iter().chain(shape(&self.known.board)).collect()
    }
}
