//! Touches, commands and searches going into a game.

use super::Game;
use super::frame::Command;
use super::help::{Found, Goal, Search, SearchResult, Task};
use super::puzzles::{Effect, Interactive};
use crate::board::{Direction, Spot};
use crate::plan::Stroke;
use crate::touch::{self, Phase, Sample};

impl Game {
    pub(super) fn feed(&mut self, sample: Sample) {
        let (view, shown) = self.on_show();
        let Some(in_cells) = view.route(sample, shown) else { return };
        if let Some(editor) = &mut self.editor {
            self.view.draw(sample, in_cells, editor);
            return self.view.follow_grid(editor.shown().board().grid());
        }
        if self.round.is_won() {
            return self.touch_won_board(sample, in_cells);
        }
        let effect = self.view.draw(sample, in_cells, self.round.attempt_mut());
        self.follow_up(effect);
    }

    /// A won board stays as it is, so that a stray touch cannot spoil it.
    fn touch_won_board(&mut self, sample: Sample, in_cells: Sample) {
        let Self { round, help, view, .. } = self;
        if sample.phase == Phase::Down {
            if help.stop_replay(round, view) {
                return;
            }
            help.end(round, view);
        }
        if let Some(spot) = view.tap(sample, in_cells) {
            self.show_line_at(spot);
        }
    }

    /// Does what a button, a key or a screen reader asks. False if that was nothing.
    pub fn command(&mut self, command: Command) -> bool {
        let (view, shown) = self.on_show();
        let access = view.access();
        if !access.input {
            return false;
        }
        if command == Command::Cancel {
            view.zoom.cancel();
        }
        if let Some(moved) = view.move_camera(command, shown) {
            return moved;
        }
        let Self { round, help, view, editor, .. } = self;
        if let Some(editor) = editor {
            let effect = editor.command(command, &view.style, &mut view.changes);
            view.follow_grid(editor.shown().board().grid());
            view.follow_focus(editor);
            return effect != Effect::Nothing;
        }
        match (command, round.is_won()) {
            (Command::Undo | Command::Redo | Command::Restart, _) | (Command::GoForPar, true) => {
                self.pass_on(command)
            }
            (Command::Hint, false) => {
                access.hints && (help.draw_step(round, view) || help.ask(Goal::Reason, round, view))
            }
            (Command::StrokeHint, false) => access.hints && help.ask(Goal::Stroke, round, view),
            (Command::Check, false) => access.hints && help.ask(Goal::Check, round, view),
            (Command::GoForPar, false) => false,
            (_, false) => self.pass_on(command),
            (Command::ShowPar, true) => help.ask(Goal::Par, round, view),
            (Command::ShowLine { spot }, true) => self.show_line_at(spot),
            (Command::Select, true) => help.show_line(round.next_costly_line(), round, view),
            (Command::ShowNext | Command::Arrow { direction: Direction::East }, true) => {
                help.step_replay(1, round, view)
            }
            (Command::ShowPrevious | Command::Arrow { direction: Direction::West }, true) => {
                help.step_replay(-1, round, view)
            }
            (Command::StopShowing | Command::Cancel, true) => help.stop_replay(round, view),
            (_, true) => false,
        }
    }

    /// A search for the fewest strokes from here. Looking at its answer is not counted as a hint.
    pub fn search(&self) -> Search {
        Search::new(self.round.attempt().planner())
    }

    /// The search that a command is waiting for, or else the proof of a level from [`Level::open`](super::Level::open).
    /// Run it on any thread, and [`deliver`](Self::deliver) what it finds. Two may run at once.
    pub fn take_work(&mut self) -> Option<Search> {
        match &mut self.editor {
            Some(editor) => {
                editor.take_work().map(|(it, cancel)| Search { task: Task::Editor(it), cancel })
            }
            None => self.help.take_work(&self.round).or_else(|| {
                let level = self.round.level();
                let cancel = level.is_proof_due().then(|| self.proof.take())??;
                Some(Search { task: Task::Proof(level.clone()), cancel })
            }),
        }
    }

    /// Shows what a search found, unless the board has changed since it was taken.
    pub fn deliver(&mut self, found: SearchResult) {
        match (found.found, &mut self.editor) {
            _ if found.cancel.is_cancelled() => {}
            (Found::Plan(plan), _) => self.help.deliver(plan, &mut self.round, &mut self.view),
            (Found::Editor(finding), Some(editor)) => {
                editor.deliver(finding, &mut self.view.changes)
            }
            (Found::Proof(Ok(level)), _) => self.round.take_proof(level, &mut self.view.changes),
            (Found::Editor(_), None) | (Found::Proof(Err(_)), _) => {}
        }
    }

    /// The touches, in view units and with times from `ms`, of a finger that makes `strokes`.
    pub fn samples_for(&self, strokes: &[Stroke], ms: i64) -> Vec<Sample> {
        let layout = self.view.layout();
        let in_view = |sample: Sample| Sample {
            ms: ms.saturating_add(sample.ms),
            ..sample.moved(|point| layout.to_view(layout.grid.surface().point_of_trace(point)))
        };
        touch::trace(layout.grid, strokes).into_iter().map(in_view).collect()
    }

    fn show_line_at(&mut self, spot: Spot) -> bool {
        let line = self.round.costly_line_at(spot).cloned();
        self.help.show_line(line, &mut self.round, &mut self.view)
    }

    fn pass_on(&mut self, command: Command) -> bool {
        let effect = self.round.command(command, &self.view.style, &mut self.view.changes);
        self.follow_up(effect);
        effect != Effect::Nothing
    }

    /// Brings each part up to date with a change to the attempt.
    fn follow_up(&mut self, effect: Effect) {
        let Self { round, help, view, .. } = self;
        if effect != Effect::Nothing {
            view.follow_focus(round.attempt());
        }
        if matches!(effect, Effect::Nothing | Effect::Handled) {
            return;
        }
        help.end(round, view);
        round.settle(effect, &mut view.changes);
        if round.is_won() {
            view.fit_board(round.attempt_mut());
        }
        if let Some(note) = self.note() {
            self.view.changes.say(note);
        }
    }
}
