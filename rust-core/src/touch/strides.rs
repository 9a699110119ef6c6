//! Cuts a finger's way into strides of one length, so that neither its speed nor a rest counts.

use crate::point::Point;

/// In cells.
pub(super) const STRIDE: f64 = 0.2;
/// Keeps differences between far-off samples finite.
const FAR: f64 = 1e12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub from: Point,
    pub to: Point,
    pub length: f64,
}

/// Beyond the box of the outermost centres, the finger is followed along its edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strides {
    outer: (Point, Point),
    /// The last sample, which may be off the display.
    pub sample: Point,
    /// Where the last stride ended.
    reached: Point,
}

impl Strides {
    pub fn new(at: Point, outer: (Point, Point)) -> Self {
        Self { outer, sample: at, reached: at.clamped(outer) }
    }

    pub fn finger(&self) -> Point {
        self.sample.clamped(self.outer)
    }

    /// The whole strides of a finger that moves straight to `to`.
    pub fn move_to(&mut self, to: Point, mut take: impl FnMut(Stride)) {
        let shrink = (FAR / to.x.abs().max(to.y.abs())).min(1.0);
        let (from, to, (start, end)) =
            (self.sample, Point { x: to.x * shrink, y: to.y * shrink }, self.outer);
        let across = [start.x, end.x].map(|x| (x - from.x) / (to.x - from.x));
        let down = [start.y, end.y].map(|y| (y - from.y) / (to.y - from.y));
        let mut bends = [across[0], across[1], down[0], down[1]];
        bends.sort_by(f64::total_cmp);
        let bends = bends.into_iter().filter(|share| (0.0..1.0).contains(share));
        let mut last = self.finger();
        for next in bends
            .map(|share| from.towards(to, share))
            .chain([to])
            .map(|it| it.clamped((start, end)))
        {
            while let Some(to) = self.end_of_stride(last, next) {
                take(Stride { from: std::mem::replace(&mut self.reached, to), to, length: STRIDE });
                last = to;
            }
            last = next;
        }
        self.sample = to;
    }

    /// What is left of the way, which is less than a stride.
    pub fn rest(&self) -> Stride {
        let (from, to) = (self.reached, self.finger());
        Stride { from, to, length: to.offset_from(from).dot(to.offset_from(from)).sqrt() }
    }

    /// Where the way from `from` to `to` gets a stride from the end of the last, if it does.
    fn end_of_stride(&self, from: Point, to: Point) -> Option<Point> {
        let (start, end) = (from.offset_from(self.reached), to.offset_from(self.reached));
        (end.dot(end) > STRIDE * STRIDE + 1e-9).then(|| {
            let way = to.offset_from(from);
            let (square, half) = (way.dot(way), start.dot(way));
            let room = (half * half - square * (start.dot(start) - STRIDE * STRIDE)).max(0.0);
            from.towards(to, ((room.sqrt() - half) / square).clamp(0.0, 1.0))
        })
    }
}
