//! The emblems. Each is on a round face with a radius of 1, so that it reads over any board.

use super::pen::{Offset, Pen, polar};

const MIDDLE: Offset = (0.0, 0.0);
/// The radius of the background that parts an emblem from the board.
const MARGIN: f64 = 1.12;

pub(super) fn tick(pen: &mut Pen) {
    let theme = pen.theme();
    pen.disc(MIDDLE, MARGIN, theme.background);
    pen.disc(MIDDLE, 1.0, theme.accent);
    pen.line(&[(-0.45, 0.04), (-0.14, 0.35), (0.46, -0.31)], 0.22, theme.on_accent);
}

/// The rays turn slowly as `progress` goes from 0 to 1.
pub(super) fn star(pen: &mut Pen, progress: f64) {
    const RAYS: u32 = 12;
    let paint = pen.medal();
    let rays = |base: f64, tip: f64| -> Vec<Offset> {
        let corner = |at: u32| {
            let turn = (f64::from(at) / 2.0 + progress) / f64::from(RAYS);
            polar(if at.is_multiple_of(2) { tip } else { base }, turn)
        };
        (0..2 * RAYS).map(corner).collect()
    };
    pen.polygon(&rays(MARGIN, 1.56), pen.theme().background);
    pen.polygon(&rays(1.02, 1.4), paint.deep_gold);
    face(pen);
    let corner = |at: u32| {
        let (right, down) =
            polar(if at.is_multiple_of(2) { 0.72 } else { 0.33 }, f64::from(at) / 10.0);
        (right, down + 0.03)
    };
    pen.polygon(&(0..10).map(corner).collect::<Vec<_>>(), paint.gold);
    for point in (0..10).step_by(2) {
        pen.polygon(&[(0.0, 0.03), corner(point), corner(point + 1)], paint.deep_gold);
    }
}

pub(super) fn mortarboard(pen: &mut Pen) {
    medal(pen);
    let paint = pen.medal();
    let cap = arc((0.0, 0.28), (0.38, 0.17), 0.25, 0.75);
    pen.polygon(&[&[(0.38, -0.05)], &cap[..], &[(-0.38, -0.05)]].concat(), paint.silver);
    pen.polygon(&[(0.0, -0.47), (0.72, -0.16), (0.0, 0.15), (-0.72, -0.16)], paint.bright);
    pen.line(&[(0.0, -0.16), (0.54, -0.07), (0.54, 0.22)], 0.055, paint.deep_gold);
    pen.disc((0.0, -0.16), 0.07, paint.deep_gold);
    pen.polygon(&[(0.5, 0.18), (0.58, 0.18), (0.63, 0.44), (0.45, 0.44)], paint.gold);
}

pub(super) fn flag(pen: &mut Pen) {
    medal(pen);
    let paint = pen.medal();
    pen.polygon(&arc((0.0, 0.45), (0.58, 0.21), 0.0, 1.0), paint.green);
    pen.polygon(&arc((-0.13, 0.45), (0.17, 0.07), 0.0, 1.0), paint.face);
    pen.polygon(&[(-0.13, -0.65), (0.55, -0.38), (-0.13, -0.11)], paint.flag);
    pen.line(&[(-0.13, -0.66), (-0.13, 0.44)], 0.075, paint.bright);
    pen.disc((0.27, 0.42), 0.085, paint.bright);
}

pub(super) fn cup(pen: &mut Pen) {
    medal(pen);
    let paint = pen.medal();
    for side in [-1.0, 1.0] {
        let handle = arc((0.28 * side, -0.36), (0.3 * side, 0.34), 0.25, 0.5);
        pen.line(&[&[(0.34 * side, -0.36)], &handle[..]].concat(), 0.08, paint.deep_gold);
    }
    pen.polygon(&[(-0.06, 0.1), (0.06, 0.1), (0.11, 0.47), (-0.11, 0.47)], paint.deep_gold);
    let bowl = arc((0.0, -0.3), (0.38, 0.5), 0.25, 0.75);
    pen.polygon(&[&[(0.38, -0.53)], &bowl[..], &[(-0.38, -0.53)]].concat(), paint.gold);
    pen.line(&[(-0.24, 0.51), (0.24, 0.51)], 0.15, paint.gold);
    pen.line(&arc((0.0, -0.38), (0.24, 0.42), 0.62, 0.75), 0.06, paint.bright);
}

fn medal(pen: &mut Pen) {
    pen.disc(MIDDLE, MARGIN, pen.theme().background);
    face(pen);
}

fn face(pen: &mut Pen) {
    let paint = pen.medal();
    pen.disc(MIDDLE, 0.96, paint.face);
    pen.circle(MIDDLE, 0.96, 0.09, paint.gold);
}

/// Part of an ellipse, between two shares of a turn clockwise from its top.
fn arc(centre: Offset, radii: (f64, f64), from: f64, to: f64) -> Vec<Offset> {
    let steps = ((to - from) * 32.0).ceil();
    let point = |step: u32| {
        let (right, down) = polar(1.0, from + (to - from) * f64::from(step) / steps);
        (centre.0 + right * radii.0, centre.1 + down * radii.1)
    };
    (0..=steps as u32).map(point).collect()
}
