//! A game's status, and telling when it has changed.

use super::frame::{Standing, Status};
use super::help::Help;
use super::round::Round;
use super::view::View;
use crate::scene::Style;
use crate::text::{Message, Paragraph, message, sentences};

/// What the player should be told now.
pub(super) fn note(round: &Round, help: &Help, view: &View) -> Option<Message> {
    let (tally, par) = (round.tally(), round.level().par());
    help.note(round, &view.style).or_else(|| match tally.standing {
        Standing::Unfilled => Some(message!(unfilled, cells = tally.cells_left)),
        Standing::Caught => Some(message!(caught)),
        Standing::Playing => round.attempt().note(par),
        Standing::Solved | Standing::AtPar => note_of_win(round, Some(&view.style)),
    })
}

/// With a style to name them by, it says what the costly lines took.
pub(super) fn note_of_win(round: &Round, naming: Option<&Style>) -> Option<Message> {
    let par = round.level().par();
    let lowered = round.former_par().map(|former| message!(par_lowered, former, par));
    let waiting = round.is_star_waiting().then(|| message!(star_waiting));
    let lines = round.scorecard().zip(naming).and_then(|(card, style)| card.by_line(style));
    let rest = round.scorecard().into_iter().flat_map(|card| card.remarks(par));
    let parts: Vec<Message> = lowered.into_iter().chain(waiting).chain(lines).chain(rest).collect();
    (!parts.is_empty()).then(|| sentences(parts))
}

/// A status without its summary, which takes most of the time to make.
pub(super) fn brief(round: &Round, help: &Help, view: &View) -> Status {
    let (tally, level) = (round.tally(), round.level());
    Status {
        puzzle: level.puzzle(),
        strokes: tally.strokes,
        par: level.par(),
        par_proven: level.par_proven(),
        pairs_joined: tally.pairs_joined,
        pairs: tally.pairs,
        cells_left: tally.cells_left,
        standing: tally.standing,
        hinted: round.is_hinted(),
        can_undo: tally.can_undo,
        can_redo: tally.can_redo,
        note: note(round, help, view).map(|note| view.language.text(&note)),
        summary: String::new(),
        proving: level.is_par_pending(),
    }
}

pub(super) fn summary(round: &Round) -> impl Iterator<Item = Message> + use<> {
    let (tally, level, grid) = (round.tally(), round.level(), round.level().grid());
    let size = message!(summary_board, rows = grid.rows(), columns = grid.cols());
    let (puzzle, strokes) = (level.puzzle(), tally.strokes);
    let count = match round.par_on_show() {
        Some(par) => message!(summary_strokes, puzzle, strokes, par),
        None => message!(stroke_count, puzzle, strokes),
    };
    let doubt = (!level.par_proven()).then(|| message!(par_unproven));
    [size, count].into_iter().chain(doubt).chain(round.attempt().summary(&tally))
}

#[derive(Debug, Default)]
pub(super) struct StatusReporter {
    /// The last that a frame gave, in brief.
    reported: Option<Status>,
    /// A step of a drag changes only one of its sentences.
    summary: Paragraph,
}

impl StatusReporter {
    pub fn if_changed(&mut self, round: &Round, help: &Help, view: &View) -> Option<Status> {
        let status = brief(round, help, view);
        let is_new = self.reported.replace(status.clone()).as_ref() != Some(&status);
        (is_new || view.changes.is_status_stale)
            .then(|| Status { summary: self.summary.text(view.language, summary(round)), ..status })
    }
}
