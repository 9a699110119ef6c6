//! An attempt at Guardians: swipes in, and sliding pieces out.

use super::planner::MovePlanner;
use super::route::without_detours;
use super::spoken;
use crate::Cancel;
use crate::board::{Cell, Direction, Spot};
use crate::game::changes::Changes;
use crate::game::frame::{Command, GameEvent, Haptic, LabelledLine, Standing};
use crate::game::hint_text::HintText;
use crate::game::puzzles::{Attempt, Effect, HistoryLimit, Interactive, Plan, Planner, Tally};
use crate::game::round::Scorecard;
use crate::game::saving::{SavedAttempt, SavedWalk};
use crate::game::spoken::{direction_key, directions};
use crate::guardians::{GuardiansBoard, Position, Rules, Step};
use crate::plan::Stroke;
use crate::play::{Trail, Walk};
use crate::scene::pieces::{self, Pieces};
use crate::scene::{Canvas, Style, Tween, lines, marks};
use crate::sound::Cue;
use crate::text::{Message, message, sentences};
use crate::touch::{Flick, Sample, Swipes};

const SLIDE_MS: i64 = 150;
const RIPPLE_MS: i64 = 600;

/// Cyan, of the lines' palette.
const TRACING_COLOUR: usize = 3;

const FLOOR: usize = 0;
const PIECES: usize = 1;

#[derive(Debug)]
pub(super) struct GuardiansAttempt {
    board: GuardiansBoard,
    rules: Rules,
    walk: Walk,
    /// The tiles of the player's earlier route, which lies faintly under the pieces.
    tracing: Vec<Cell>,
    swipes: Swipes,
    /// Why the last move was refused, until the pieces next move.
    refusal: Option<Message>,
    /// Where the pieces were seen at the last move. The rules never wait for them to arrive.
    slide: Option<(Pieces, Tween)>,
}

impl GuardiansAttempt {
    pub fn new(board: GuardiansBoard, rules: Rules, walk: Walk) -> Self {
        Self {
            board,
            rules,
            walk,
            tracing: Vec::new(),
            swipes: Swipes::default(),
            refusal: None,
            slide: None,
        }
    }

    pub fn with_tracing(self, tracing: Vec<Cell>) -> Self {
        Self { tracing, ..self }
    }

    /// A tracing outlasts a restart, until it has been won over.
    fn begin_again(&mut self, is_traced: bool, changes: &mut Changes) -> Effect {
        if self.is_won() {
            let route = without_detours(&self.walk).filter(|_| is_traced).unwrap_or_default();
            self.tracing = route.into_iter().map(|position| position.player).collect();
            changes.stale.insert(FLOOR);
        }
        self.slide_with(Effect::HistoryStep, changes, |attempt| {
            attempt.walk = Walk::new(&attempt.board);
            true
        })
    }

    fn shown(&self) -> Pieces {
        let to = pieces::standing(self.walk.position());
        let Some((from, tween)) = self.slide else { return to };
        let left = 1.0 - tween.progress(0, SLIDE_MS);
        [0, 1, 2].map(|piece| to[piece].towards(from[piece], left * left))
    }

    /// Slides to wherever `change` leaves the pieces, if it returns true.
    fn slide_with(
        &mut self,
        effect: Effect,
        changes: &mut Changes,
        change: impl FnOnce(&mut Self) -> bool,
    ) -> Effect {
        let from = self.shown();
        if !change(self) {
            return Effect::Nothing;
        }
        (self.slide, self.refusal) = (Some((from, Tween::default())), None);
        changes.say(spoken::pieces(&self.board, self.walk.position()));
        effect
    }

    fn step(&mut self, way: Direction, changes: &mut Changes) -> Effect {
        let effect = self.slide_with(Effect::Stroke, changes, |attempt| {
            attempt.walk.step(&attempt.board, way, attempt.rules)
        });
        if effect == Effect::Nothing {
            changes.report(GameEvent::Refused);
            self.refusal = spoken::refusal(&self.board, self.walk.position(), way);
            changes.say(sentences([message!(blocked)].into_iter().chain(self.refusal.clone())));
        }
        changes.feel(Haptic::Light);
        if effect != Effect::Nothing && !self.walk.is_caught() {
            changes.sound(Cue::Step);
        }
        effect
    }

    fn move_planner(&self) -> MovePlanner {
        MovePlanner { board: self.board.clone(), rules: self.rules, from: self.walk.position() }
    }

    fn way_to(&self, spot: Spot) -> Option<Direction> {
        self.walk
            .position()
            .player
            .spot()
            .direction_to(spot)
            .filter(|_| self.board.has_tile(tile(spot)))
    }
}

fn tile(spot: Spot) -> Cell {
    Cell::new(spot.row, spot.col)
}

impl Interactive for GuardiansAttempt {
    fn feed(&mut self, sample: Sample, cell_dp: f64, _: &Style, changes: &mut Changes) -> Effect {
        let before = self.swipes.way();
        let way = match self.swipes.feed(sample, pieces::grid(&self.board).surface(), cell_dp) {
            Some(Flick::Swipe(way)) => Some(way),
            Some(Flick::Tap(spot)) => self.way_to(spot),
            None => None,
        };
        changes.stale.extend((self.swipes.way() != before).then_some(PIECES));
        way.map_or(Effect::Nothing, |way| self.step(way, changes))
    }

    fn command(&mut self, command: Command, _: &Style, changes: &mut Changes) -> Effect {
        changes.stale.extend(self.swipes.way().map(|_| PIECES));
        self.swipes.cancel();
        match command {
            Command::Step { direction } => self.step(direction, changes),
            // A refused arrow is still the game's, or focus would leave the board.
            Command::Arrow { direction } => match self.step(direction, changes) {
                Effect::Nothing => Effect::Handled,
                effect => effect,
            },
            Command::Undo => {
                self.slide_with(Effect::HistoryStep, changes, |attempt| attempt.walk.undo())
            }
            Command::Redo => {
                self.slide_with(Effect::HistoryStep, changes, |attempt| attempt.walk.redo())
            }
            Command::Restart => self.begin_again(false, changes),
            Command::GoForPar => self.begin_again(true, changes),
            Command::Select => {
                changes.say(spoken::pieces(&self.board, self.walk.position()));
                changes.say(spoken::goals(&self.board));
                Effect::Handled
            }
            _ => Effect::Nothing,
        }
    }

    fn pointer(&self) -> Option<i32> {
        self.swipes.pointer()
    }

    /// The board must stay still during a swipe, which is measured on it.
    fn focus(&self) -> Option<Spot> {
        self.pointer().is_none().then(|| self.walk.position().player.spot())
    }

    fn layer_count(&self) -> usize {
        PIECES + 1
    }

    fn describe(&self, spot: Spot, _: &Style) -> Option<Message> {
        let cell = Some(tile(spot)).filter(|&cell| self.board.has_tile(cell))?;
        Some(spoken::describe(&self.board, self.walk.position(), cell))
    }

    /// The default is harmless, except on a tile beside the player, where it is what a tap does.
    fn actions(&self, spot: Spot, _: &Style) -> Vec<(Message, Command)> {
        let allowed = |&way: &Direction| {
            self.board.step(self.walk.position(), way, self.rules) != Step::Refused
        };
        let step = |label, direction| (label, Command::Step { direction });
        let here =
            self.way_to(spot).filter(allowed).map(|way| step(message!(action_move_here), way));
        let moves = Direction::ALL
            .into_iter()
            .filter(allowed)
            .map(|way| step(message!(action_move, direction = direction_key(way)), way));
        here.into_iter().chain([(message!(action_where), Command::Select)]).chain(moves).collect()
    }
}

impl Attempt for GuardiansAttempt {
    fn repeat(&mut self, trail: &Trail) -> bool {
        let Trail { spots, is_underpass: false } = trail else { return false };
        let &[from, to] = &spots[..] else { return false };
        let way = self.way_to(to).filter(|_| from == self.walk.position().player.spot());
        way.is_some_and(|way| self.walk.step(&self.board, way, self.rules))
    }

    fn take_trail(&mut self) -> Option<Trail> {
        let (positions, at) = self.walk.trail();
        let spots = positions[at.checked_sub(1)?..=at].iter().map(|it| it.player.spot()).collect();
        Some(Trail { spots, is_underpass: false })
    }

    fn is_won(&self) -> bool {
        self.board.is_won(self.walk.position())
    }

    fn tally(&self) -> Tally {
        let Position { copier, mirror, .. } = self.walk.position();
        Tally {
            strokes: self.walk.strokes(),
            pairs_joined: self
                .board
                .goals()
                .iter()
                .filter(|goal| [copier, mirror].contains(goal))
                .count() as u32,
            pairs: 2,
            cells_left: 0,
            standing: match (self.is_won(), self.walk.is_caught()) {
                (true, _) => Standing::Solved,
                (_, true) => Standing::Caught,
                _ => Standing::Playing,
            },
            can_undo: self.walk.can_undo(),
            can_redo: self.walk.can_redo(),
            has_marks: self.walk.strokes() > 0,
            has_reworked: false,
        }
    }

    fn save(&self, history: HistoryLimit) -> SavedAttempt {
        let (trail, at) = self.walk.trail();
        let (undo, redo) = (at.min(history.undo), (trail.len() - 1 - at).min(history.redo));
        SavedAttempt::Guardians(SavedWalk {
            trail: trail[at - undo..=at + redo].iter().map(|&it| it.into()).collect(),
            at: undo,
            tracing: self.tracing.clone(),
            strokes: self.walk.strokes(),
        })
    }

    fn planner(&self) -> Box<dyn Planner> {
        Box::new(self.move_planner())
    }

    fn take_hint(&mut self, _: &Plan, first: &Stroke, _: &Style) -> HintText {
        HintText::saying(self.stroke_in_words(first))
    }

    fn check(&self, plan: &Plan, par: Option<u32>, _: &Style) -> HintText {
        let least = plan.strokes.len() as u32 + self.walk.strokes();
        HintText::saying(match par.is_none_or(|par| least <= par) {
            true => message!(check_on_course),
            false => message!(check_off_course),
        })
    }

    /// A lesson's board is so small that this search takes no time.
    fn lesson_strokes(&self, _: usize) -> Vec<Stroke> {
        let plan = self.move_planner().plan(&Cancel::default()).unwrap_or_default();
        plan.strokes.into_iter().take(1).collect()
    }

    fn stroke_in_words(&self, stroke: &Stroke) -> Message {
        sentences(directions(stroke).map(|way| message!(hint_move, direction = direction_key(way))))
    }

    fn scorecard(&self) -> Option<Scorecard> {
        let least = without_detours(&self.walk)?.len() as u32 - 1;
        Some(Scorecard { lines: Vec::new(), exploring: self.walk.strokes() - least, least })
    }

    fn note(&self, par: u32) -> Option<Message> {
        let least = self.tracing.len().saturating_sub(1) as u32;
        self.refusal.clone().or((least > par).then(|| message!(card_other_solution, least, par)))
    }

    fn lines(&self) -> Vec<LabelledLine> {
        Vec::new()
    }

    fn advance(&mut self, now: i64, style: &Style, changes: &mut Changes) -> bool {
        let duration = SLIDE_MS + if self.is_won() { RIPPLE_MS } else { 0 };
        if let Some((_, tween)) = &mut self.slide {
            tween.advance(now);
            changes.stale.insert(PIECES);
        }
        self.slide.take_if(|(_, tween)| style.reduced_motion || tween.elapsed >= duration);
        self.slide.is_some()
    }

    fn paint(&self, layer: usize, canvas: &mut Canvas) {
        if layer == FLOOR {
            canvas.background();
            pieces::floor(canvas, &self.board);
            return lines::tracing(canvas, canvas.style.line_colour(TRACING_COLOUR), &self.tracing);
        }
        pieces::pieces(canvas, self.shown());
        if let Some(way) = self.swipes.way() {
            let from = self.walk.position();
            pieces::preview(canvas, from, way, self.board.step(from, way, self.rules));
        }
        match self.slide.filter(|(_, tween)| tween.elapsed >= SLIDE_MS) {
            Some((_, tween)) => {
                for goal in self.board.goals() {
                    marks::ripple(
                        canvas,
                        goal,
                        canvas.theme.star,
                        tween.progress(SLIDE_MS, RIPPLE_MS),
                    );
                }
            }
            None if self.walk.is_caught() && self.slide.is_none() => {
                marks::cross(canvas, canvas.surface().centre(self.walk.position().player.spot()));
            }
            None => {}
        }
    }
}
