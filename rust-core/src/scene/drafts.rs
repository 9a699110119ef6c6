//! What only the editor paints: where holes are, another way to join the pairs, and what would shut that out.

use super::{Canvas, faded, marks};
use crate::author::{Draft, Remedy, links_of};
use crate::board::{Board, Line};

/// A hole can be tapped, so it must be seen.
pub(crate) fn holes(canvas: &mut Canvas, board: &Board) {
    for hole in board.grid().cells().filter(|&cell| board.is_hole(cell)) {
        let centre = canvas.surface().centre(hole.spot());
        marks::saltire(canvas, centre, 0.12, 0.05, faded(canvas.theme.muted, 0.5));
    }
}

/// Only the steps in which it differs from the draft's own lines.
pub(crate) fn other_way(canvas: &mut Canvas, draft: &Draft, other: &[Line]) {
    let (grid, mut steps) = (canvas.layout.grid, Vec::new());
    for colour in 0..other.len() {
        let [theirs, own] = [other, draft.lines()].map(|lines| links_of(&lines[colour..=colour]));
        let copies = theirs.difference(&own).flat_map(|&link| marks::copies_of_link(grid, link));
        steps.extend(copies.map(|ends| (ends, canvas.paint_of(draft.board(), colour))));
    }
    // An outline sets them off from the lines that they cross.
    steps.iter().for_each(|(ends, _)| canvas.line(ends, 0.17, canvas.theme.ink));
    steps.iter().for_each(|(ends, paint)| canvas.line(ends, 0.09, *paint));
}

pub(crate) fn remedy(canvas: &mut Canvas, remedy: Remedy) {
    let (grid, paint) = (canvas.layout.grid, canvas.theme.star);
    match remedy {
        Remedy::Hole(cell) => canvas.circle(grid.surface().centre(cell.spot()), 0.4, 0.1, paint),
        Remedy::Split(cells) => {
            cells.iter().for_each(|cell| {
                canvas.circle(grid.surface().centre(cell.spot()), 0.46, 0.1, paint)
            });
        }
        Remedy::Wall(link) => {
            for [from, to] in marks::copies_of_link(grid, link) {
                canvas.circle(from.towards(to, 0.5), 0.5, 0.1, paint);
            }
        }
    }
}
