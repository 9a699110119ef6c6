//! Paints a hint's reason, and the steps that hints have pencilled in.

use super::{Canvas, marks};
use crate::board::Cell;
use crate::reason::{Deduction, Link, Pencil, Why};

const PENCIL_WIDTH: f64 = 0.1;

/// It goes on the floor, so that the player's lines cover it.
pub(crate) fn pencil(canvas: &mut Canvas, Pencil { drawn, ruled_out }: &Pencil) {
    let (grid, lead) = (canvas.layout.grid, canvas.theme.muted);
    for ends in drawn.iter().flat_map(|&link| marks::copies_of_link(grid, link)) {
        canvas.line(&ends, PENCIL_WIDTH, lead);
    }
    ruled_out.iter().for_each(|&link| strike_out(canvas, link, lead));
}

/// The cells that matter to a deduction, with what it supposes until its step `is_drawn`, and then with that.
pub(crate) fn marks(canvas: &mut Canvas, deduction: &Deduction, is_drawn: bool) {
    let (Deduction { why, at, step, .. }, accent) = (deduction, canvas.theme.accent);
    match why {
        Why::Mistake { wrong, .. } => marks::cross(canvas, canvas.surface().centre(wrong.spot())),
        _ => frame(canvas, *at, accent),
    }
    if is_drawn {
        step.drawn.iter().for_each(|&link| arrow(canvas, link, accent));
        if let Why::Refuted(_) = why {
            strike_out(canvas, step.ruled_out[0], accent);
        }
    } else if let Some(refutation) = why.refutation() {
        refutation.fault.cells().iter().for_each(|&cell| frame(canvas, cell, canvas.theme.star));
        if let Why::Refuted(_) = why {
            arrow(canvas, step.ruled_out[0], canvas.theme.ink);
        }
        for (number, &link) in (1..).zip(&refutation.chain) {
            forced_step(canvas, link, number);
        }
    }
}

fn frame(canvas: &mut Canvas, cell: Cell, paint: u32) {
    let centre = canvas.surface().centre(cell.spot());
    let mut round =
        Vec::from_iter(canvas.surface().outline(cell.spot()).map(|it| centre.towards(it, 0.94)));
    round.push(round[0]);
    canvas.line(&round, 0.12, paint);
}

fn arrow(canvas: &mut Canvas, link: Link, paint: u32) {
    for [from, to] in marks::copies_of_link(canvas.layout.grid, link) {
        marks::arrow(canvas, from, to, paint);
    }
}

fn forced_step(canvas: &mut Canvas, link: Link, number: usize) {
    for [from, to] in marks::copies_of_link(canvas.layout.grid, link) {
        marks::dots(canvas, from, to, canvas.theme.ink);
        let middle = from.towards(to, 0.5);
        canvas.disc(middle, 0.23, canvas.theme.ink);
        canvas.letter(
            middle,
            if number < 10 { 0.34 } else { 0.27 },
            number.to_string(),
            canvas.theme.cell,
        );
    }
}

/// A small cross on the edge between two cells.
fn strike_out(canvas: &mut Canvas, link: Link, paint: u32) {
    for [from, to] in marks::copies_of_link(canvas.layout.grid, link) {
        marks::saltire(canvas, from.towards(to, 0.5), 0.13, 0.07, paint);
    }
}
