//! Hints, checks, lessons, replays and celebrations: asking for them, and showing them.

mod hint;
mod par_replay;
mod search;

pub(crate) use par_replay::ReplayPlace;
pub(super) use search::{Found, Task};
pub use search::{Search, SearchResult};

use super::error::LevelError;
use super::hint_text::HintText;
use super::packs::PackPlace;
use super::puzzles::Reason;
use super::round::{CostlyLine, Round};
use super::view::View;
use crate::board::Cell;
use crate::budget::Errand;
use crate::game::puzzles::Plan;
use crate::plan::Stroke;
use crate::scene::celebration::{self, Moment};
use crate::scene::{Canvas, Style, Tween, reasons};
use crate::text::{Message, message};
use hint::Hint;
use par_replay::ParReplay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Reason,
    Stroke,
    Check,
    Par,
}

/// What lies over the board, or is about to.
#[derive(Debug)]
enum Guidance {
    Idle,
    Asked(Goal, Errand),
    Hinting(Hint),
    Reasoning {
        reason: Box<Reason>,
        /// Whether its step has been pencilled in.
        is_drawn: bool,
    },
    Replaying(ParReplay),
    Celebrating(Moment, Tween),
}

#[derive(Debug)]
pub(crate) struct Help {
    guidance: Guidance,
    /// The colour whose line a lesson's ghost finger shows.
    taught_line: Option<usize>,
}

impl Help {
    pub const NONE: Self = Self { guidance: Guidance::Idle, taught_line: None };

    pub fn ask(&mut self, goal: Goal, round: &mut Round, view: &mut View) -> bool {
        view.drop_stroke(round.attempt_mut());
        self.change_to(Guidance::Asked(goal, Errand::default()), view);
        true
    }

    /// True once for each search that is asked for.
    pub fn announce_work(&mut self) -> bool {
        match &mut self.guidance {
            Guidance::Asked(_, errand) => errand.announce(),
            _ => false,
        }
    }

    pub fn take_work(&mut self, round: &Round) -> Option<Search> {
        let Guidance::Asked(goal, errand) = &mut self.guidance else { return None };
        let cancel = errand.take()?;
        let planner = match goal {
            Goal::Reason => round.attempt().reasoning_planner(),
            Goal::Stroke | Goal::Check => round.attempt().planner(),
            Goal::Par => round.level().solved().planner(),
        };
        Some(Search { task: Task::Plan(planner), cancel })
    }

    pub fn deliver(&mut self, plan: Result<Plan, LevelError>, round: &mut Round, view: &mut View) {
        let goal = match &self.guidance {
            Guidance::Asked(goal, errand) if errand.is_taken() => *goal,
            _ => return,
        };
        let in_words = |note| (HintText::saying(note), Vec::new(), Vec::new());
        let (text, wrong, strokes) = match (goal, plan) {
            (Goal::Par, Ok(plan)) => return self.replay(plan.strokes, round, view),
            (Goal::Reason | Goal::Stroke, Ok(plan)) if !plan.strokes.is_empty() => {
                round.count_hint(&mut view.changes);
                let text = round.attempt_mut().take_hint(&plan, &plan.strokes[0], &view.style);
                if let Some(reason) = plan.reason {
                    view.fit_board(round.attempt_mut());
                    view.changes.say(text.spoken);
                    return self.change_to(Guidance::Reasoning { reason, is_drawn: false }, view);
                }
                (text, plan.wrong_turns, plan.strokes[..1].to_vec())
            }
            (Goal::Check, Ok(plan)) => {
                let text = round.attempt().check(&plan, round.par_on_show(), &view.style);
                (text, [plan.wrong_turns, plan.early_joins].concat(), Vec::new())
            }
            // Check would say the same for nothing, so it is no hint.
            (_, Err(LevelError::Unsolvable)) => in_words(message!(hint_lost)),
            _ => in_words(message!(hint_gave_up)),
        };
        if !wrong.is_empty() || !strokes.is_empty() {
            view.fit_board(round.attempt_mut());
        }
        view.changes.say(text.spoken);
        self.point_out(Some(text.note), &wrong, &strokes, view);
    }

    /// Pencils in the step of the reason that is on show. False if there is none to draw.
    pub fn draw_step(&mut self, round: &mut Round, view: &mut View) -> bool {
        let Guidance::Reasoning { reason, is_drawn: is_drawn @ false } = &mut self.guidance else {
            return false;
        };
        *is_drawn = true;
        view.drop_stroke(round.attempt_mut());
        round.count_hint(&mut view.changes);
        round.attempt_mut().pencil_in(&reason.deduction.step, &mut view.changes);
        view.changes.say(reason.conclusion());
        view.changes.repaint_ghost();
        true
    }

    /// Whether a reason is on show, and if so, whether its step has been drawn.
    pub fn is_step_drawn(&self) -> Option<bool> {
        let Guidance::Reasoning { is_drawn, .. } = self.guidance else { return None };
        Some(is_drawn)
    }

    /// Starts or ends a lesson's ghost finger, as the view's options say.
    pub fn follow_options(&mut self, round: &Round, view: &mut View) {
        let place = view.settings.options.teaching.then(|| PackPlace::of(round.level().code_ref()));
        let lesson = place.flatten().filter(|place| place.pack.opens_with_lessons());
        let line = lesson.and_then(PackPlace::lesson).map(|lesson| lesson.line);
        if std::mem::replace(&mut self.taught_line, line) != line {
            self.end(round, view);
        }
    }

    /// Ends any help, but for a lesson's.
    pub fn end(&mut self, round: &Round, view: &mut View) {
        let line = self.taught_line.filter(|_| !round.is_won());
        let strokes = line.map(|line| round.attempt().lesson_strokes(line));
        match strokes.filter(|strokes| !strokes.is_empty()) {
            Some(strokes) => self.point_out(None, &[], &strokes, view),
            None => self.change_to(Guidance::Idle, view),
        }
    }

    /// Marks the win that has just been made. The next touch or command ends it.
    pub fn celebrate(&mut self, moment: Moment, view: &mut View) {
        self.change_to(Guidance::Celebrating(moment, Tween::default()), view);
    }

    /// Replays the best strokes of a line that the scorecard marks. False if there is none.
    pub fn show_line(
        &mut self,
        line: Option<CostlyLine>,
        round: &mut Round,
        view: &mut View,
    ) -> bool {
        let Some(line) = line else { return false };
        let (colour, strokes) = (line.name(&view.style), line.best.len());
        view.changes.say(message!(card_best, colour, strokes));
        for stroke in &line.best {
            view.changes.say(round.attempt().stroke_in_words(stroke));
        }
        self.replay(line.best, round, view);
        true
    }

    pub fn step_replay(&mut self, by: isize, round: &Round, view: &mut View) -> bool {
        let Guidance::Replaying(replay) = &mut self.guidance else { return false };
        let Some(stroke) = replay.step(by, &view.style) else { return false };
        let words = round.attempt().stroke_in_words(stroke);
        self.note(round, &view.style)
            .into_iter()
            .chain([words])
            .for_each(|it| view.changes.say(it));
        view.changes.repaint_layers();
        true
    }

    pub fn stop_replay(&mut self, round: &Round, view: &mut View) -> bool {
        self.replay_place().map(|_| self.end(round, view)).is_some()
    }

    /// Which stroke a replay has got to.
    pub fn replay_place(&self) -> Option<ReplayPlace> {
        match &self.guidance {
            Guidance::Replaying(replay) => Some(replay.place()),
            _ => None,
        }
    }

    /// What a hint, a check or a replay has to say.
    pub fn note(&self, round: &Round, style: &Style) -> Option<Message> {
        match &self.guidance {
            Guidance::Hinting(hint) => return hint.note.clone(),
            Guidance::Reasoning { reason, is_drawn } => return Some(reason.note(*is_drawn, style)),
            _ => {}
        }
        let ReplayPlace { number, of } = self.replay_place()?;
        Some(message!(replay_place, puzzle = round.level().puzzle(), number, of))
    }

    /// Moves the ghost finger on, and says whether it needs another frame.
    pub fn advance(&mut self, ms: i64, view: &mut View) -> bool {
        let View { style, changes, .. } = view;
        let (is_moving, is_over) = match &mut self.guidance {
            Guidance::Hinting(hint) => {
                changes.stale.extend(hint.advance(ms, style).then_some(changes.ghost_layer));
                (hint.is_moving(), false)
            }
            Guidance::Replaying(replay) => (replay.advance(ms, style, changes), replay.is_over()),
            Guidance::Celebrating(moment, tween) => {
                tween.advance(ms);
                changes.stale.extend((!style.reduced_motion).then_some(changes.ghost_layer));
                (true, tween.elapsed >= moment.duration_ms())
            }
            _ => (false, false),
        };
        if is_over {
            self.change_to(Guidance::Idle, view);
        }
        is_moving && !is_over
    }

    /// Paints one of the puzzle's layers, which during a replay is the replay's.
    pub fn paint_board(&self, layer: usize, round: &Round, canvas: &mut Canvas) {
        match &self.guidance {
            Guidance::Replaying(replay) => replay.attempt.paint(layer, canvas),
            _ => round.attempt().paint(layer, canvas),
        }
    }

    pub fn paint_ghost_layer(&self, round: &Round, canvas: &mut Canvas) {
        match &self.guidance {
            Guidance::Replaying(replay) => replay.paint(canvas),
            Guidance::Hinting(hint) => hint.paint(canvas),
            Guidance::Reasoning { reason, is_drawn } => {
                reasons::marks(canvas, &reason.deduction, *is_drawn)
            }
            _ => round.scorecard().into_iter().for_each(|card| card.paint(canvas)),
        }
        if let Guidance::Celebrating(moment, tween) = self.guidance {
            let progress = tween.progress(0, moment.duration_ms());
            celebration::paint(canvas, moment, progress, canvas.style.reduced_motion);
        }
    }

    fn replay(&mut self, strokes: Vec<Stroke>, round: &mut Round, view: &mut View) {
        view.fit_board(round.attempt_mut());
        self.change_to(Guidance::Replaying(ParReplay::new(round.level().solved(), strokes)), view);
    }

    fn point_out(
        &mut self,
        note: Option<Message>,
        wrong: &[(usize, Cell)],
        strokes: &[Stroke],
        view: &mut View,
    ) {
        let hint = Hint::new(view.layout().grid.surface(), note, wrong, strokes);
        self.change_to(Guidance::Hinting(hint), view);
    }

    /// Marks the layers that either the old guidance or the new paints.
    fn change_to(&mut self, next: Guidance, view: &mut View) {
        for guidance in [&self.guidance, &next] {
            match guidance {
                Guidance::Replaying(_) => view.changes.repaint_layers(),
                Guidance::Idle | Guidance::Asked(..) => {}
                _ => view.changes.repaint_ghost(),
            }
        }
        self.guidance = next;
    }
}
