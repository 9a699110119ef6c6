//! The dots puzzle in words, for screen readers.

use crate::board::{Board, Direction, Spot};
use crate::game::frame::Command;
use crate::game::seam::{HintText, Plan};
use crate::game::spoken::{colour_name, direction_key, directions, place};
use crate::plan::Stroke;
use crate::play::Play;
use crate::scene::Style;
use crate::text::{Message, list, message, sentences};

pub(super) fn line_name(board: &Board, colour: usize, style: &Style) -> Message {
    colour_name(colour, board.pairs()[colour].label, style)
}

pub(super) fn describe(play: &Play, spot: Spot, style: &Style) -> Message {
    let (board, grid) = (play.board(), play.board().grid());
    let cell = grid.cell_at(spot);
    let mut parts = vec![place(grid, spot)];
    match play.colour_at(cell) {
        None if board.is_hole(cell) => return list([place(grid, spot), message!(place_hole)]),
        None => parts.push(message!(place_empty)),
        Some(index) => {
            let colour = line_name(board, index, style);
            parts.push(match (board.dot_at(cell), play.is_head(cell)) {
                (Some(_), _) => message!(place_dot, colour),
                (None, true) => message!(place_line_end, colour),
                (None, false) => message!(place_line, colour),
            });
            parts.extend(play.is_joined(index).then(|| message!(place_joined)));
        }
    }
    for way in Direction::ALL {
        let direction = direction_key(way);
        // A closed border goes without saying, unless the ring lies beyond it.
        parts.extend(match board.step(cell, way) {
            Some(next) => (!grid.touches(cell, next)).then(|| message!(place_warp, direction)),
            None => grid.shows(spot.towards(way)).then(|| message!(place_wall, direction)),
        });
    }
    list(parts)
}

/// While a line is held every spot offers every step, so that nobody has to chase the head.
pub(super) fn actions(play: &Play, spot: Spot, style: &Style) -> Vec<(Message, Command)> {
    let Some((_, head)) = play.held() else {
        let grab = |colour| {
            let colour = line_name(play.board(), colour, style);
            (message!(action_grab, colour), Command::Grab { spot })
        };
        return play.colour_at(play.board().grid().cell_at(spot)).map(grab).into_iter().collect();
    };
    let open = |&way: &Direction| play.may_step(way);
    let step = |label, direction| (label, Command::Step { direction });
    let here =
        head.direction_to(spot).filter(open).map(|way| step(message!(action_draw_here), way));
    let steps = Direction::ALL
        .into_iter()
        .filter(open)
        .map(|way| step(message!(action_draw, direction = direction_key(way)), way));
    here.into_iter()
        .chain([(message!(action_lift), Command::Lift)])
        .chain(steps)
        .chain([(message!(action_cancel), Command::Cancel)])
        .collect()
}

pub(super) fn stroke(board: &Board, stroke: &Stroke) -> Message {
    let named = |way| message!(direction_name, direction = direction_key(way));
    let directions = list(directions(stroke).map(named));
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
pub(super) fn check(board: &Board, plan: &Plan, is_unique: bool, style: &Style) -> HintText {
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
    HintText { spoken: sentences([note.clone()].into_iter().chain(places)), note }
}
