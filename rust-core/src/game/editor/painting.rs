//! The editor's layers.

use super::state::{Editor, Gesture};
use crate::author::Appraisal;
use crate::scene::{Canvas, drafts, lines, marks};

const FLOOR: usize = 0;
pub(super) const LINES: usize = 1;
pub(super) const MARKS: usize = 2;
pub(super) const LAYERS: usize = 3;

impl Editor {
    pub(in crate::game) fn paint(&self, layer: usize, canvas: &mut Canvas) {
        let (board, drawn) = (self.shown().board(), self.shown().lines());
        match layer {
            FLOOR => {
                canvas.background();
                drafts::holes(canvas, board);
                lines::floor(canvas, board);
            }
            LINES => {
                drawn
                    .iter()
                    .enumerate()
                    .for_each(|(colour, cells)| lines::line(canvas, board, colour, cells));
                lines::top(canvas, board);
            }
            _ => self.paint_marks(canvas),
        }
    }

    fn paint_marks(&self, canvas: &mut Canvas) {
        match self.appraisal() {
            Some(Appraisal::OtherWay(other)) => drafts::other_way(canvas, self.shown(), other),
            Some(Appraisal::Unfilled) => {
                let (draft, topology) = (self.shown(), self.shown().board().topology());
                let passes =
                    |cell| draft.lines().iter().flatten().filter(|&&it| it == cell).count();
                let empty = draft
                    .board()
                    .cells()
                    .filter(|&cell| passes(cell) < topology.nodes_in(cell).count());
                empty.for_each(|cell| marks::unfilled(canvas, cell));
            }
            _ => {}
        }
        self.offer
            .iter()
            .flat_map(|offer| &offer.remedies)
            .for_each(|&remedy| drafts::remedy(canvas, remedy));
        if let Some(spot) = self.cursor {
            marks::cursor(canvas, spot);
            match (&self.gesture, self.aim.slants().next()) {
                (Some(Gesture::ChoosingSide), None) => marks::aim(canvas, spot),
                _ => self.aim.slants().for_each(|way| marks::aim(canvas, spot.beside(way))),
            }
        }
    }
}
