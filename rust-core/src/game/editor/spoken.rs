//! The editor in words: its note and status, and what a screen reader is told and offered.

use super::proving::Question;
use super::state::{Editor, Gesture};
use super::tool::EditorTool;
use crate::author::{Appraisal, Remedy, links_of};
use crate::board::{Cell, Heading, Line, Node, Spot};
use crate::game::frame::{Command, Standing, Status};
use crate::game::puzzles::Puzzle;
use crate::game::spoken::{direction_key, line_name, place, shape, sides, stroke_actions};
use crate::scene::Style;
use crate::text::{Language, Message, list, message, sentences};

impl Editor {
    /// How the draft stands. If it `is_spoken`, it names the places that the board marks.
    pub fn note(&self, is_spoken: bool) -> Message {
        if let Some(refusal) = &self.refusal {
            return refusal.clone();
        }
        if let Some(offer) = &self.offer {
            let each = offer.remedies.iter().map(|&remedy| self.remedy(remedy, is_spoken));
            let each = Vec::from_iter(each);
            let counted = |alike: &[Message]| match alike.len() {
                1 => alike[0].clone(),
                times => message!(remedy_times, change = alike[0].clone(), times),
            };
            let changes = list(each.chunk_by(Message::eq).map(counted));
            return message!(tighten_offer, changes);
        }
        match (self.asking.as_ref().map(|asking| &asking.question), self.appraisal()) {
            _ if self.shown().lines().is_empty() => message!(draft_empty),
            (Some(Question::Tighten(_)), _) => message!(tighten_looking),
            (_, None) => message!(draft_checking),
            (_, Some(&Appraisal::Tight { par, difficulty })) => {
                let figures = [
                    Some(message!(tile_par, par)),
                    difficulty.map(|difficulty| message!(rated, difficulty)),
                ];
                message!(draft_tight, figures = list(figures.into_iter().flatten()))
            }
            (_, Some(Appraisal::Unfilled)) => message!(draft_unfilled),
            (_, Some(Appraisal::TooHard)) => message!(draft_too_hard),
            (_, Some(Appraisal::OtherWay(other))) => {
                let parting = self.first_parting(other).filter(|_| is_spoken);
                let parting = parting.map(|[from, to]| {
                    message!(draft_parting, from = self.place(from), to = self.place(to))
                });
                sentences([message!(draft_other_way)].into_iter().chain(parting))
            }
        }
    }

    fn first_parting(&self, other: &[Line]) -> Option<[Cell; 2]> {
        links_of(other).difference(&links_of(self.shown().lines())).next().copied()
    }

    fn place(&self, cell: Cell) -> Message {
        place(self.shown().board().grid(), cell.spot())
    }

    fn remedy(&self, remedy: Remedy, is_spoken: bool) -> Message {
        let (change, cell) = match remedy {
            Remedy::Split([cell, _]) => (message!(remedy_split), cell),
            Remedy::Wall([cell, _]) => (message!(remedy_wall), cell),
            Remedy::Hole(cell) => (message!(remedy_hole), cell),
        };
        if is_spoken { message!(remedy_at, change, place = self.place(cell)) } else { change }
    }

    pub(in crate::game) fn status(&self, language: Language) -> Status {
        let (draft, grid) = (self.shown(), self.shown().board().grid());
        let (pairs, size) = (
            draft.lines().len() as u32,
            message!(summary_board, rows = grid.rows(), columns = grid.cols()),
        );
        let summary = [size].into_iter().chain(shape(draft.board())).chain([self.note(true)]);
        let par = match self.appraisal() {
            Some(&Appraisal::Tight { par, .. }) => Some(par),
            _ => None,
        };
        Status {
            puzzle: Puzzle::Warps,
            strokes: 0,
            par: par.unwrap_or(0),
            par_proven: par.is_some(),
            proving: false,
            pairs_joined: pairs,
            pairs,
            cells_left: draft.cells_left() as u32,
            standing: Standing::Playing,
            hinted: false,
            can_undo: !self.history.undo.is_empty() || self.has_offer(),
            can_redo: !self.history.redo.is_empty(),
            note: Some(language.text(&self.note(false))),
            summary: language.text(&sentences(summary)),
        }
    }

    pub(super) fn description(&self, spot: Spot, style: &Style) -> Message {
        let (board, grid) = (self.shown().board(), self.shown().board().grid());
        let (cell, topology) = (grid.cell_at(spot), board.topology());
        let colour_at = |lines: &[Line], node| {
            lines.iter().position(|line| topology.nodes_of(line).any(|it| it == node))
        };
        let contents = |node: Node| match colour_at(self.shown().lines(), node)
            .map(|it| line_name(board, it, style))
        {
            Some(colour) if board.dot_at(cell).is_some() => message!(place_dot, colour),
            Some(colour) => message!(place_line, colour),
            None => message!(place_empty),
        };
        let held = if board.is_hole(cell) {
            return list([place(grid, spot), message!(place_hole)]);
        } else if board.is_bridge(cell) {
            let [over, under] =
                [Heading::East, Heading::South].map(|way| contents(topology.node_along(cell, way)));
            message!(place_bridge, over, under)
        } else {
            contents(cell.into())
        };
        let otherwise = match self.appraisal() {
            Some(Appraisal::OtherWay(other)) => colour_at(other, cell.into()),
            _ => None,
        };
        let otherwise =
            otherwise.filter(|&it| Some(it) != colour_at(self.shown().lines(), cell.into()));
        let otherwise = otherwise
            .map(|colour| message!(place_other_way, colour = line_name(board, colour, style)));
        list([place(grid, spot), held].into_iter().chain(otherwise).chain(sides(board, spot)))
    }

    pub(super) fn offered_actions(&self, spot: Spot, style: &Style) -> Vec<(Message, Command)> {
        let (draft, grid) = (&self.history.now, self.history.now.board().grid());
        if let Some((Gesture::Stroke(sketch, None), head)) = self.gesture.as_ref().zip(self.cursor)
        {
            return stroke_actions(grid.shape(), head, spot, |to| sketch.may_step(to));
        }
        let (board, cell) = (draft.board(), grid.cell_at(spot));
        let (tap, grab) = (Command::Tap { spot, beyond: None }, Command::Grab { spot });
        let side = |&way: &Heading| {
            let direction = message!(direction_name, direction = direction_key(way));
            let label =
                match (board.topology().is_open_from(spot, way), grid.is_main(spot.beside(way))) {
                    (true, _) => message!(action_add_wall, direction),
                    (false, true) => message!(action_remove_wall, direction),
                    (false, false) => message!(action_add_warp, direction),
                };
            (label, Command::Tap { spot, beyond: Some(spot.beside(way)) })
        };
        match (self.tool, draft.line_at(cell).map(|(colour, _)| line_name(board, colour, style))) {
            (EditorTool::Holes, _) if board.is_hole(cell) => {
                vec![(message!(action_plain_cell), tap)]
            }
            (EditorTool::Bridges, _) if board.is_bridge(cell) => {
                vec![(message!(action_plain_cell), tap)]
            }
            (EditorTool::Holes, _) => vec![(message!(action_hole), tap)],
            (EditorTool::Bridges, _) => vec![(message!(action_bridge), tap)],
            _ if board.is_hole(cell) || board.is_bridge(cell) => Vec::new(),
            (EditorTool::Walls, _) => grid.shape().headings().iter().map(side).collect(),
            (EditorTool::Pairs, None) => vec![(message!(action_new_pair), grab)],
            (EditorTool::Pairs, Some(colour)) => {
                let on_tap = if board.dot_at(cell).is_some() {
                    message!(action_remove_pair)
                } else {
                    message!(action_split)
                };
                vec![(message!(action_grab, colour), grab), (on_tap, tap)]
            }
        }
    }
}
