//! The layers in which a board of dots is painted, and their animations.
//!
//! From the bottom they are the floor, one for each line, the dots, the marks and the finger. A drag
//! therefore sends only the line in hand and the finger.

use std::collections::BTreeSet;

use super::controls::Cursor;
use crate::play::{Play, PlayableBoard};
use crate::scene::{Canvas, Style, Tween, doors, lines, marks};

const RIPPLE_MS: i64 = 420;
/// A win's ripples start one after another, over this long.
const WAVE_MS: i64 = 600;

pub(super) const FLOOR: usize = 0;

#[derive(Debug)]
struct Ripple {
    colour: usize,
    delay: i64,
    tween: Tween,
}

#[derive(Debug)]
pub(super) struct Layers {
    colours: usize,
    ripples: Vec<Ripple>,
    /// Whether the marks layer shows the empty cells.
    shows_unfilled: bool,
}

impl Layers {
    pub fn new(colours: usize) -> Self {
        Self { colours, ripples: Vec::new(), shows_unfilled: false }
    }

    pub fn line(&self, colour: usize) -> usize {
        FLOOR + 1 + colour
    }

    fn dots(&self) -> usize {
        self.line(self.colours)
    }

    fn marks(&self) -> usize {
        self.dots() + 1
    }

    pub fn finger(&self) -> usize {
        self.marks() + 1
    }

    pub fn ripple_for_join(&mut self, colour: usize) {
        self.ripples.retain(|ripple| ripple.colour != colour);
        self.ripples.push(Ripple { colour, delay: 0, tween: Tween::default() });
    }

    pub fn ripple_for_win(&mut self) {
        let delay = |colour| WAVE_MS * colour as i64 / self.colours as i64;
        let ripple = |colour| Ripple { colour, delay: delay(colour), tween: Tween::default() };
        self.ripples = (0..self.colours).map(ripple).collect();
    }

    /// Moves the ripples on, and says whether any is left.
    pub fn advance(
        &mut self,
        now: i64,
        is_unfilled: bool,
        style: &Style,
        stale: &mut BTreeSet<usize>,
    ) -> bool {
        let lines_changed = stale.range(self.line(0)..self.dots()).next().is_some();
        if !self.ripples.is_empty() || lines_changed && (self.shows_unfilled || is_unfilled) {
            stale.insert(self.marks());
        }
        self.shows_unfilled = is_unfilled;
        self.ripples.retain_mut(|ripple| {
            ripple.tween.advance(now);
            !style.reduced_motion && ripple.tween.progress(ripple.delay, RIPPLE_MS) < 1.0
        });
        !self.ripples.is_empty()
    }

    pub fn paint(
        &self,
        layer: usize,
        playable: &PlayableBoard,
        cursor: Cursor,
        canvas: &mut Canvas,
    ) {
        if layer == FLOOR {
            canvas.background();
            lines::floor(canvas, playable.board());
        } else if layer < self.dots() {
            let colour = layer - self.line(0);
            lines::line(canvas, playable.board(), colour, &playable.play.line(colour));
        } else if layer == self.dots() {
            lines::top(canvas, playable.board());
        } else if layer == self.marks() {
            self.paint_marks(&playable.play, canvas);
        } else {
            paint_finger(playable, canvas);
            cursor.spot.into_iter().for_each(|spot| marks::cursor(canvas, spot));
            cursor.aimed_at(&playable.play).for_each(|spot| marks::aim(canvas, spot));
        }
    }

    fn paint_marks(&self, play: &Play, canvas: &mut Canvas) {
        if self.shows_unfilled {
            let nodes = |cell| play.board().topology().nodes_in(cell);
            let empty = play
                .board()
                .cells()
                .filter(|&cell| nodes(cell).any(|node| play.colour_at(node).is_none()));
            empty.for_each(|cell| marks::unfilled(canvas, cell));
        }
        for ripple in self.ripples.iter().filter(|ripple| ripple.tween.elapsed >= ripple.delay) {
            let progress = ripple.tween.progress(ripple.delay, RIPPLE_MS);
            for dot in play.board().pairs()[ripple.colour].dots {
                marks::ripple(canvas, dot, canvas.paint_of(play.board(), ripple.colour), progress);
            }
        }
    }
}

fn paint_finger(playable: &PlayableBoard, canvas: &mut Canvas) {
    let Some((colour, head)) = playable.play.held() else {
        // On a bridge with two lines, the next step picks one.
        let ways = playable
            .play
            .stroke_spot()
            .into_iter()
            .flat_map(|spot| playable.board().grid().spots_beside(spot));
        return ways.filter(|&to| playable.play.may_step(to)).for_each(|to| marks::aim(canvas, to));
    };
    let finger = playable.finger().unwrap_or(canvas.surface().centre(head));
    let paint = canvas.paint_of(playable.board(), colour);
    marks::halo(canvas, finger, paint);
    marks::other_copies(canvas, head, paint);
    let cell = playable.board().grid().cell_at(head);
    if !playable.play.is_joined(colour) {
        doors::light(canvas, playable.board(), cell, paint);
    }
    if let Some(twin) = playable.play.twin_in_reach() {
        marks::within_reach(canvas, [cell, twin], paint);
    }
    if playable.board().dot_at(cell).is_none() {
        marks::head(canvas, head, paint);
    }
}
