//! Paints bridges. The passage from west to east is a deck between two parapets, and a line from
//! north to south is broken where it runs beneath them. So no line's layer need lie above another's.

use super::palette::mixed;
use super::sizes::DIMMING;
use super::{Canvas, faded};
use crate::board::{Board, Heading, Spot};
use crate::point::Point;

/// From the middle of a bridge to the inner edge of a parapet.
const DECK: f64 = 0.22;
const PARAPET: f64 = 0.1;
const HALF_SPAN: f64 = 0.31;

fn spots(board: &Board) -> impl Iterator<Item = Spot> {
    board.bridges().flat_map(|cell| board.grid().copies(cell))
}

/// What lies under the lines.
pub(super) fn decks(canvas: &mut Canvas, board: &Board) {
    for spot in spots(board) {
        let opacity = if board.grid().is_main(spot) { 1.0 } else { 1.0 - DIMMING };
        let (centre, paint) =
            (canvas.surface().centre(spot), faded(canvas.theme.muted, 0.26 * opacity));
        canvas.rect(centre.shifted(-0.5, -DECK), centre.shifted(0.5, DECK), 0.0, paint);
    }
}

/// What lies above them. The ends turn outwards, as a bridge's do on a map.
pub(super) fn parapets(canvas: &mut Canvas, board: &Board) {
    for spot in spots(board) {
        let dimming = if board.grid().is_main(spot) { 0.0 } else { DIMMING };
        let paint = mixed(canvas.theme.muted, canvas.theme.distance, dimming);
        let (centre, out) = (canvas.surface().centre(spot), DECK + PARAPET / 2.0);
        let shape = [
            (-HALF_SPAN - 0.1, out + 0.1),
            (-HALF_SPAN, out),
            (HALF_SPAN, out),
            (HALF_SPAN + 0.1, out + 0.1),
        ];
        for side in [-1.0, 1.0] {
            canvas.line(&shape.map(|(x, y)| centre.shifted(x, y * side)), PARAPET, paint);
        }
    }
}

/// Paints a path through the centres of spots, but not where it is beneath a bridge.
pub(super) fn path(canvas: &mut Canvas, board: &Board, points: &[Point], width: f64, paint: u32) {
    if !board.topology().has_bridges() {
        return canvas.line(points, width, paint);
    }
    let surface = canvas.surface();
    // The round end of each piece stops under the parapet.
    let stop_short = |centre: Point, from: Point| {
        centre.along(
            if from.y < centre.y { Heading::North } else { Heading::South },
            DECK + width / 2.0,
        )
    };
    let mut piece = Vec::new();
    for (at, &point) in points.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| points[at]), points.get(at + 1).copied());
        let spot = surface.spot_at(point);
        let is_on_bridge =
            point == surface.centre(spot) && board.is_bridge(board.grid().cell_at(spot));
        if is_on_bridge && before.or(after).is_some_and(|other| other.x == point.x) {
            piece.extend(before.map(|before| stop_short(point, before)));
            canvas.line(&std::mem::take(&mut piece), width, paint);
            piece.extend(after.map(|after| stop_short(point, after)));
        } else {
            piece.push(point);
        }
    }
    canvas.line(&piece, width, paint);
}
