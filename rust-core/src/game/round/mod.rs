//! A round: one go at a level, from its first opening to a win. It knows nothing of a view.

mod attempts;
mod clock;
mod ledger;
mod par;
mod result;
mod scorecard;
mod transcripts;

pub use result::{LineResult, RoundResult};
pub(crate) use scorecard::Slip;
pub(super) use scorecard::{CostlyLine, Scorecard};
pub use transcripts::{Verified, transcripts_in, verify};

use super::changes::Changes;
use super::error::WarplineError;
use super::frame::{Command, GameEvent, Standing};
use super::level::Level;
use super::puzzles::{Attempt, Effect, Tally};
use super::saving::{self, SavedGame};
use crate::board::Spot;
use crate::play::Move;
use crate::scene::Style;
use crate::sound::Cue;
use crate::text::message;
use crate::{Cancel, plan};
use attempts::Attempts;
use clock::Clock;
use ledger::Ledger;

#[derive(Debug)]
pub(crate) struct Round {
    level: Level,
    attempts: Attempts,
    clock: Clock,
    /// That of the present win, if it is over par.
    scorecard: Option<Scorecard>,
    /// How many of its lines the keyboard has asked to see.
    lines_shown: usize,
    new_win: Option<RoundResult>,
    is_unsaved: bool,
    /// Whether a win would end a course or a pack, and so earn the fanfare.
    pub is_finale: bool,
    /// Whether the player has yet to be taught par, so that nothing may speak of it.
    pub hides_par: bool,
}

/// Making and keeping rounds.
impl Round {
    pub fn new(level: Level) -> Self {
        Self::with_attempts(Attempts::new(level.solved().start(), Ledger::NEW), level)
    }

    fn with_attempts(attempts: Attempts, level: Level) -> Self {
        let mut round = Self {
            level,
            attempts,
            clock: Clock::NEW,
            scorecard: None,
            lines_shown: 0,
            new_win: None,
            is_unsaved: false,
            is_finale: false,
            hides_par: false,
        };
        round.update_scorecard(&mut Changes::default());
        round
    }

    pub fn restore(state: &[u8]) -> Result<Self, WarplineError> {
        Self::from_saved(saving::read(state)?).ok_or_else(|| {
            saving::refusal("its moves, their count or its solution are not possible on its board")
        })
    }

    pub fn from_saved(saved: SavedGame) -> Option<Self> {
        let level = Level::restore(saved.level.clone())?;
        Some(Self::with_attempts(Attempts::restore(&level, saved)?, level))
    }

    /// A round as it stood after a win of which only the result was kept. It may search.
    pub fn won_with(level: Level, result: &RoundResult, cancel: &Cancel) -> Option<Self> {
        let won = level.solved().won_with(result, cancel)?;
        Some(Self::with_attempts(Attempts::new(won, Ledger::that_gave(result)), level))
    }

    /// The round that follows this won one, over its tracing.
    pub fn going_for_par(mut self) -> Self {
        self.command(Command::GoForPar, &Style::default(), &mut Changes::default());
        Self::with_attempts(self.attempts, self.level)
    }

    /// The same round with an empty board, and nothing to undo.
    pub fn cleared(&self) -> Self {
        let mut attempts = Attempts::new(self.level.solved().start(), self.attempts.ledger.clone());
        attempts.ledger.record(Move::Clear, &self.level);
        Self::with_attempts(attempts, self.level.clone())
    }

    pub fn save(&self) -> SavedGame {
        self.attempts.save(&self.level)
    }

    /// Whether it has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }
}

/// How it stands.
impl Round {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn attempt(&self) -> &dyn Attempt {
        &*self.attempts.current
    }

    pub fn is_won(&self) -> bool {
        self.attempt().is_won()
    }

    pub fn is_hinted(&self) -> bool {
        self.attempts.ledger.hinted
    }

    pub fn tally(&self) -> Tally {
        let tally = self.attempts.tally();
        let is_at_par = self.meets_par(&tally) && !self.level.is_par_pending();
        Tally { standing: if is_at_par { Standing::AtPar } else { tally.standing }, ..tally }
    }

    /// Whether a restart would clear anything.
    pub fn can_restart(&self) -> bool {
        self.attempts.holds_anything()
    }

    pub fn scorecard(&self) -> Option<&Scorecard> {
        self.scorecard.as_ref().filter(|_| !self.hides_par)
    }

    pub fn par_on_show(&self) -> Option<u32> {
        (!self.hides_par).then(|| self.level.par())
    }

    /// The time on its clock, unless it began in a release that kept none.
    pub fn ms(&self) -> Option<u64> {
        self.attempts.ledger.ms
    }

    pub fn costly_line_at(&self, spot: Spot) -> Option<&CostlyLine> {
        let grid = self.level.grid();
        let cell = grid.shows(spot).then(|| grid.cell_at(spot))?;
        self.scorecard()?.lines.iter().find(|line| line.cells.contains(&cell))
    }

    /// Why the present win's line in this colour is made of more strokes than it needs, if it is.
    /// Those that were drawn over or erased are no part of it.
    pub fn slip_in(&self, colour: usize) -> Option<Slip> {
        let line = self.scorecard.as_ref()?.lines.iter().find(|line| line.colour == colour)?;
        (self.attempt().pieces(colour) > line.best.len()).then_some(())?;
        let grid = self.level.grid();
        let is_on_its_dot = |spot: &Spot| line.board.dot_at(grid.cell_at(*spot)) == Some(colour);
        let strokes = self.attempts.ledger.log.standing_strokes();
        let start = strokes.iter().map(|trail| trail.spots[0]).rfind(is_on_its_dot)?;
        Some(if plan::is_best_start(grid, &line.cells, start) { Slip::Lift } else { Slip::Start })
    }

    pub fn result(&self) -> Option<RoundResult> {
        let Ledger { hinted, hints, ms, .. } = self.attempts.ledger;
        let Tally { strokes, standing, .. } = self.tally();
        standing.is_won().then(|| RoundResult {
            strokes,
            par: self.level.par(),
            star: standing == Standing::AtPar,
            hinted,
            hints,
            ms,
            lines: self.attempt().line_results(),
        })
    }

    /// The result of a win, once, unless it is the same as the round's last.
    pub fn take_win(&mut self) -> Option<RoundResult> {
        self.new_win.take()
    }
}

/// Playing it.
impl Round {
    /// Follow a stroke that is made through this with [`settle`](Self::settle).
    pub fn attempt_mut(&mut self) -> &mut dyn Attempt {
        &mut *self.attempts.current
    }

    /// Follow it with [`settle`](Self::settle).
    pub fn command(&mut self, command: Command, style: &Style, changes: &mut Changes) -> Effect {
        let was_won = self.is_won();
        let effect = self.attempts.command(command, self.level.solved(), style, changes);
        if effect == Effect::HistoryStep {
            let (puzzle, strokes) = (self.level.puzzle(), self.tally().strokes);
            let count = message!(stroke_count, puzzle, strokes);
            let (made, event, said) = match command {
                Command::Undo => (Move::Undo, GameEvent::Undo, vec![message!(undone), count]),
                Command::Redo => (Move::Redo, GameEvent::Redo, vec![message!(redone), count]),
                _ => (Move::Restart, GameEvent::Restart, vec![message!(restarted)]),
            };
            // The restart that follows a win is no part of the round that it begins.
            if !(was_won && made == Move::Restart) {
                self.attempts.ledger.record(made, &self.level);
            }
            changes.report(event);
            said.into_iter().for_each(|sentence| changes.say(sentence));
        }
        effect
    }

    /// Scores and reports a stroke or a step through the history.
    pub fn settle(&mut self, effect: Effect, changes: &mut Changes) {
        self.is_unsaved = true;
        if effect == Effect::Stroke
            && let Some(trail) = self.attempt_mut().take_trail()
        {
            self.attempts.ledger.record(Move::Stroke(trail), &self.level);
        }
        if self.is_won() {
            self.lower_par();
        }
        self.update_scorecard(changes);
        let (puzzle, Tally { strokes, standing, .. }) = (self.level.puzzle(), self.tally());
        if effect == Effect::Stroke {
            self.attempts.forget_later();
            changes.report(GameEvent::Stroke { strokes });
        }
        match standing {
            Standing::AtPar if !self.hides_par => {
                changes.say(message!(solved_at_par, puzzle, strokes))
            }
            Standing::Solved | Standing::AtPar => changes.say(message!(solved_in, puzzle, strokes)),
            Standing::Caught => changes.report(GameEvent::Caught),
            Standing::Playing if effect == Effect::Stroke => {
                changes.say(message!(stroke_count, puzzle, strokes))
            }
            Standing::Playing | Standing::Unfilled => {}
        }
        if let Some(result) = self.result() {
            self.report_win(result, changes);
        }
    }

    pub fn count_hint(&mut self, changes: &mut Changes) {
        changes.report(GameEvent::Hint);
        self.attempts.ledger.record(Move::Hint, &self.level);
        self.attempts.ledger.count_hint();
        self.attempts.forget_later();
        self.is_unsaved = true;
    }

    /// For a keyboard, which cannot point: each call gives the scorecard's next line.
    pub fn next_costly_line(&mut self) -> Option<CostlyLine> {
        let line = self.scorecard()?.lines.iter().cycle().nth(self.lines_shown)?.clone();
        self.lines_shown += 1;
        Some(line)
    }

    pub fn set_in_view(&mut self, is_in_view: bool) {
        self.clock.is_in_view = is_in_view;
    }

    /// Says whether the round's whole seconds have changed.
    pub fn read_clock(&mut self, ms: i64, may_run: bool) -> bool {
        let passed = self.clock.read(ms, may_run && !self.is_won());
        let ledger = &mut self.attempts.ledger;
        let before = ledger.ms;
        ledger.add_time(passed);
        ledger.ms.map(|ms| ms / 1_000) != before.map(|ms| ms / 1_000)
    }

    /// A win that repeats the round's last is felt and heard, but is no event.
    fn report_win(&mut self, result: RoundResult, changes: &mut Changes) {
        let win = GameEvent::Win { strokes: result.strokes, par: result.par, at_par: result.star };
        if !self.attempts.ledger.report_win(result.strokes) {
            return changes.mark(win);
        }
        changes.report(win);
        if std::mem::take(&mut self.is_finale) {
            changes.sound(Cue::Finale);
        }
        self.new_win = Some(result);
    }

    fn update_scorecard(&mut self, changes: &mut Changes) {
        let is_over_par = self.is_won() && self.tally().strokes > self.level.par();
        let card = is_over_par.then(|| self.attempt().scorecard()).flatten();
        if card != self.scorecard {
            (self.scorecard, self.lines_shown) = (card, 0);
            changes.repaint_ghost();
        }
    }
}
