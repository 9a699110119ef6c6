//! The dots puzzle in words, for screen readers.

use crate::board::{Board, Heading, Node, Spot};
use crate::game::frame::Command;
use crate::game::hint_text::HintText;
use crate::game::puzzles::Plan;
use crate::game::spoken::{direction_key, line_name, place, sides, stroke_actions};
use crate::plan::Stroke;
use crate::play::Play;
use crate::scene::Style;
use crate::text::{Message, list, message, sentences};

pub(super) fn describe(play: &Play, spot: Spot, style: &Style) -> Message {
    let (board, grid) = (play.board(), play.board().grid());
    let cell = grid.cell_at(spot);
    let mut parts = vec![place(grid, spot)];
    if board.is_hole(cell) {
        return list([place(grid, spot), message!(place_hole)]);
    } else if board.is_bridge(cell) {
        let [over, under] = [Heading::East, Heading::South]
            .map(|way| contents(play, board.topology().node_along(cell, way), style));
        parts.push(message!(place_bridge, over, under));
    } else {
        parts.push(contents(play, cell.into(), style));
    }
    let is_head = play.held().is_some_and(|(_, head)| head == spot);
    parts.extend(play.twin_in_reach().filter(|_| is_head).map(|_| message!(place_lift_joins)));
    parts.extend(sides(board, spot));
    list(parts)
}

fn contents(play: &Play, node: Node, style: &Style) -> Message {
    let Some(index) = play.colour_at(node) else { return message!(place_empty) };
    let colour = line_name(play.board(), index, style);
    let part = match (play.board().dot_at(node.cell), play.is_head(node)) {
        (Some(_), _) => message!(place_dot, colour),
        (None, true) => message!(place_line_end, colour),
        (None, false) => message!(place_line, colour),
    };
    list([part].into_iter().chain(play.is_joined(index).then(|| message!(place_joined))))
}

pub(super) fn actions(play: &Play, spot: Spot, style: &Style) -> Vec<(Message, Command)> {
    let (board, shape) = (play.board(), play.board().grid().shape());
    let Some(head) = play.stroke_spot() else {
        let nodes = board.topology().nodes_in(board.grid().cell_at(spot));
        let mut names = nodes
            .filter_map(|node| play.colour_at(node))
            .map(|colour| line_name(board, colour, style));
        let label = match (names.next(), names.next()) {
            (Some(colour), None) => message!(action_grab, colour),
            (Some(_), Some(_)) => message!(action_grab_crossing),
            (None, _) => return Vec::new(),
        };
        return vec![(label, Command::Grab { spot })];
    };
    stroke_actions(shape, head, spot, |to| play.may_step(to))
}

pub(super) fn stroke(board: &Board, stroke: &Stroke) -> Message {
    let ways =
        stroke.windows(2).filter_map(|step| board.grid().shape().heading_between(step[0], step[1]));
    let directions = list(ways.map(|way| message!(direction_name, direction = direction_key(way))));
    message!(hint_stroke, place = place(board.grid(), stroke[0]), directions)
}

pub(super) fn hint(board: &Board, plan: &Plan, first: &Stroke, style: &Style) -> HintText {
    let astray = plan
        .wrong_turns
        .first()
        .map(|&(colour, _)| message!(hint_astray, colour = line_name(board, colour, style)));
    let after_astray = |sentence| sentences(astray.iter().cloned().chain([sentence]));
    HintText {
        note: after_astray(message!(hint_follow)),
        spoken: after_astray(stroke(board, first)),
    }
}

/// A line that leaves the plan's solution is only known to be wrong if the board has no other.
pub(super) fn check(
    board: &Board,
    plan: &Plan,
    is_unique: bool,
    reach: Option<Message>,
    style: &Style,
) -> HintText {
    let wrong = plan.wrong_turns.iter().chain(&plan.early_joins);
    let note = match (wrong.clone().count(), is_unique) {
        (0, _) => message!(check_right),
        (lines, true) => message!(check_wrong, lines),
        (lines, false) => message!(check_doubtful, lines),
    };
    let places = wrong.map(|&(colour, cell)| {
        message!(
            check_place,
            colour = line_name(board, colour, style),
            place = place(board.grid(), cell.spot())
        )
    });
    HintText {
        spoken: sentences([note.clone()].into_iter().chain(places).chain(reach.clone())),
        note: sentences([note].into_iter().chain(reach)),
    }
}
