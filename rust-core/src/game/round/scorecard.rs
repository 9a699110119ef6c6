//! Where the strokes of a win over par went.

use std::sync::Arc;

use crate::board::{Board, Line};
use crate::game::spoken::line_name;
use crate::plan::Stroke;
use crate::scene::{Canvas, Style, badges};
use crate::text::{Message, message};

/// Any more lines are only counted, so that the words stay short. The board marks them all.
const LINES_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scorecard {
    /// The lines that took more than their par, the worst first.
    pub lines: Vec<CostlyLine>,
    /// The moves that only led back to an earlier position. In a puzzle of lines, some line pays for each stroke.
    pub exploring: u32,
    /// The fewest strokes that draw the player's solution. It is over par if another solution is better.
    pub least: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CostlyLine {
    pub colour: usize,
    pub board: Arc<Board>,
    pub cells: Line,
    pub took: u32,
    pub best: Vec<Stroke>,
}

/// Why a line took more strokes than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// No best plan starts where it did.
    Start,
    /// It started well, and was lifted early.
    Lift,
}

impl CostlyLine {
    pub fn extra(&self) -> u32 {
        self.took - self.best.len() as u32
    }

    pub fn name(&self, style: &Style) -> Message {
        line_name(&self.board, self.colour, style)
    }
}

impl Scorecard {
    fn has_costly_line(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn by_line(&self, style: &Style) -> Option<Message> {
        let named = self.lines.iter().take(LINES_NAMED).map(|line| {
            message!(card_line, colour = line.name(style), took = line.took, par = line.best.len())
        });
        let unnamed = self.lines.len().saturating_sub(LINES_NAMED);
        let lines = named.chain((unnamed > 0).then(|| message!(card_more, lines = unnamed)));
        self.has_costly_line()
            .then(|| message!(card_lines, lines = message!(card_separator).between(lines)))
    }

    pub fn remarks(&self, par: u32) -> impl Iterator<Item = Message> {
        let parts = [
            (self.exploring > 0).then(|| message!(card_exploring, strokes = self.exploring)),
            (self.least > par).then(|| message!(card_other_solution, least = self.least, par)),
            self.has_costly_line().then(|| message!(card_tap)),
        ];
        parts.into_iter().flatten()
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        for line in &self.lines {
            badges::extra_strokes(
                canvas,
                &line.cells,
                canvas.paint_of(&line.board, line.colour),
                line.extra(),
            );
        }
    }
}
