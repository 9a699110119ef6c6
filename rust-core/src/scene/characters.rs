//! The three characters of Guardians, which differ by more than their colours.
//!
//! All have the player's face. The cat, which copies, wears it the same way up, and has two arrows that
//! agree. The bat, which mirrors, hangs upside down, and its arrows are opposed.

use super::{Canvas, ink_on};
use crate::point::Point;

/// The player, the cat or the bat.
pub(super) fn piece(canvas: &mut Canvas, which: usize, at: Point) {
    const EAR: [[f64; 2]; 3] = [[0.05, -0.3], [0.22, -0.41], [0.24, -0.15]];
    const WING: [[f64; 2]; 7] = [
        [0.18, -0.2],
        [0.33, -0.13],
        [0.44, -0.24],
        [0.43, 0.0],
        [0.34, 0.16],
        [0.27, 0.06],
        [0.16, 0.08],
    ];
    // The way up, the middle and the radius of the head, and what stands out from it.
    let (paint, up, [head, radius], limbs): (_, _, _, &[&[_]]) = match which {
        0 => (canvas.theme.ink, 1.0, [0.0, 0.31], &[]),
        1 => (canvas.style.line_colour(1), 1.0, [-0.08, 0.26], &[&EAR]),
        _ => (canvas.style.line_colour(0), -1.0, [-0.08, 0.23], &[&EAR, &WING]),
    };
    let mut pen = Pen { canvas, at, up, paint };
    for (limb, side) in limbs.iter().flat_map(|limb| [(limb, -1.0), (limb, 1.0)]) {
        pen.shape(limb.iter().map(|&[x, y]| [side * x, y]));
    }
    pen.canvas.disc(at.shifted(0.0, head * up), radius, paint);
    let arrows = [&[][..], &[(-0.17, 1.0), (0.17, 1.0)], &[(-0.17, -1.0), (0.17, 1.0)]];
    for &(x, way) in arrows[which] {
        let along = |[ahead, y]: [f64; 2]| [x + ahead * way, y];
        pen.line(&[[-0.11, 0.31], [0.04, 0.31]].map(along), 0.05);
        pen.shape([[0.02, 0.25], [0.12, 0.31], [0.02, 0.37]].map(along).into_iter());
    }
    pen.paint = if which == 0 { pen.canvas.theme.cell } else { ink_on(paint) };
    let on_face = |[x, y]: [f64; 2]| [x * radius, head + y * radius];
    for eye in [-0.36, 0.36] {
        pen.line(&[[eye, -0.32], [eye, -0.14]].map(on_face), 0.24 * radius);
    }
    pen.line(&[[-0.3, 0.24], [-0.13, 0.38], [0.13, 0.38], [0.3, 0.24]].map(on_face), 0.13 * radius);
}

/// Draws about a character's middle, the right way `up` or not.
struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    at: Point,
    up: f64,
    paint: u32,
}

impl Pen<'_, '_> {
    fn points(&self, corners: impl Iterator<Item = [f64; 2]>) -> Vec<Point> {
        corners.map(|[x, y]| self.at.shifted(x, y * self.up)).collect()
    }

    fn line(&mut self, corners: &[[f64; 2]], width: f64) {
        self.canvas.line(&self.points(corners.iter().copied()), width, self.paint);
    }

    /// Going round the edge with a round pen softens the corners.
    fn shape(&mut self, corners: impl Iterator<Item = [f64; 2]>) {
        let mut points = self.points(corners);
        self.canvas.polygon(points.clone(), self.paint);
        points.push(points[0]);
        self.canvas.line(&points, 0.03, self.paint);
    }
}
