//! Animated SVG, which repeats for ever. A viewer that cannot animate shows the finished board.

use super::{document, elements, on_background};
use crate::board::{Board, Line, Node};
use crate::guardians::{GuardiansBoard, Position};
use crate::plan::Stroke;
use crate::point::Point;
use crate::scene::runs::runs;
use crate::scene::{Canvas, Layout, Style, Timeline, Vertex, characters, lines, marks, pieces};
use crate::touch::Phase;

/// How long the finished board stays.
const PAUSE_MS: i64 = 2_000;
const SLIDE_MS: i64 = 150;
const ORIGIN: Point = Point { x: 0.0, y: 0.0 };

/// A finger that follows `timeline`, and the lines that it draws. `drawn_at` gives the time at
/// which the finger adds a node to its line.
pub(crate) fn of_lines(
    board: &Board,
    drawn: &[Line],
    timeline: Timeline,
    drawn_at: impl Fn(Node) -> i64,
    style: &Style,
) -> String {
    let animator = Animator::new(Layout::natural(board.grid()), style, timeline);
    let (mut tints, mut steps) = (String::new(), String::new());
    for (colour, line) in drawn.iter().enumerate() {
        let paint = style.pair_colour(colour, &board.pairs()[colour]);
        for (index, &cell) in line.iter().enumerate() {
            // The first dot is tinted when the line leaves it.
            let ms = drawn_at(board.topology().node_in(line, index.max(1)));
            tints +=
                &animator.appearing(ms, |canvas| lines::tint(canvas, board, &[cell.spot()], paint));
            if index > 0 {
                steps += &animator.appearing(ms, |canvas| {
                    for run in runs(board.grid(), &line[index - 1..=index]) {
                        run.paint(canvas, board, paint);
                    }
                });
            }
        }
    }
    let floor = on_background(board.grid(), style, |canvas| lines::floor(canvas, board));
    let top = animator.still(|canvas| lines::top(canvas, board));
    document(&floor, &[elements(&floor.figures), tints, steps, top, animator.finger()].concat())
}

/// Pieces that go through `positions`, and a finger that swipes each of the player's moves.
pub(crate) fn of_guardians(
    board: &GuardiansBoard,
    positions: &[Position],
    style: &Style,
) -> String {
    let swipes: Vec<Stroke> = positions
        .windows(2)
        .map(|step| vec![step[0].player.spot(), step[1].player.spot()])
        .collect();
    let animator = Animator::new(
        Layout::natural(pieces::grid(board)),
        style,
        Timeline::new(pieces::grid(board).surface(), &swipes),
    );
    let lifts = animator.timeline.samples.iter().filter(|sample| sample.phase == Phase::Up);
    let floor = on_background(pieces::grid(board), style, |canvas| pieces::floor(canvas, board));
    let mut body = elements(&floor.figures);
    for which in (0..3).rev() {
        let at = |index: usize| pieces::standing(positions[index])[which];
        let slides = lifts
            .clone()
            .enumerate()
            .flat_map(|(index, lift)| [(lift.ms, at(index)), (lift.ms + SLIDE_MS, at(index + 1))]);
        let keys: Vec<_> = [(0, at(0))].into_iter().chain(slides).collect();
        body += &animator.moving(&keys, "", |canvas| characters::piece(canvas, which, ORIGIN));
    }
    document(&floor, &(body + &animator.finger()))
}

/// Writes the elements of an animation, which all repeat after one `duration`.
struct Animator<'a> {
    layout: Layout,
    style: &'a Style,
    timeline: Timeline,
    duration: i64,
}

impl<'a> Animator<'a> {
    fn new(layout: Layout, style: &'a Style, timeline: Timeline) -> Self {
        Self { layout, style, duration: timeline.duration() + PAUSE_MS, timeline }
    }

    fn still(&self, painter: impl FnOnce(&mut Canvas)) -> String {
        let mut canvas = Canvas::new(self.layout, self.style);
        painter(&mut canvas);
        elements(&canvas.figures)
    }

    /// Figures that appear at `ms`.
    fn appearing(&self, ms: i64, painter: impl FnOnce(&mut Canvas)) -> String {
        format!("<g>{}{}</g>\n", self.opacity([(ms, true)]), self.still(painter))
    }

    /// Figures that are painted round the origin, and then moved to the point of each key at its
    /// time. `fading` is an [`opacity`](Self::opacity) element, or empty for figures that always show.
    fn moving(
        &self,
        keys: &[(i64, Point)],
        fading: &str,
        painter: impl FnOnce(&mut Canvas),
    ) -> String {
        let Some(&(_, end)) = keys.last() else { return String::new() };
        let origin = self.layout.vertex(ORIGIN);
        let offset = |point| {
            let Vertex { x, y } = self.layout.vertex(point);
            format!("{:.2} {:.2}", x - origin.x, y - origin.y)
        };
        let path =
            keys.iter().copied().chain([(self.duration, end)]).map(|(ms, at)| (ms, offset(at)));
        let motion =
            self.animate(r#"animateTransform attributeName="transform" type="translate""#, path);
        let hidden = if fading.is_empty() { "" } else { r#" opacity="0""# };
        format!(
            "<g transform=\"translate({})\"{hidden}>{motion}{fading}{}</g>\n",
            offset(end),
            self.still(painter)
        )
    }

    fn finger(&self) -> String {
        let samples = &self.timeline.samples;
        let keys = samples.iter().filter_map(|sample| Some((sample.ms, sample.point()?)));
        let keys: Vec<_> = keys.clone().take(1).map(|(_, start)| (0, start)).chain(keys).collect();
        let touches = samples.iter().filter(|sample| sample.phase != Phase::Move);
        let fading = self.opacity(touches.map(|sample| (sample.ms, sample.phase == Phase::Down)));
        self.moving(&keys, &fading, |canvas| marks::ghost_finger(canvas, ORIGIN))
    }

    /// An element that hides its group at first, and then shows or hides it at each of `changes`.
    fn opacity(&self, changes: impl IntoIterator<Item = (i64, bool)>) -> String {
        let keys = [(0, false)]
            .into_iter()
            .chain(changes)
            .map(|(ms, shown)| (ms, u8::from(shown).to_string()));
        self.animate(r#"animate attributeName="opacity" calcMode="discrete""#, keys)
    }

    fn animate(&self, element: &str, keys: impl Iterator<Item = (i64, String)>) -> String {
        let (times, values): (Vec<_>, Vec<_>) = keys
            .map(|(ms, value)| (format!("{:.6}", ms as f64 / self.duration as f64), value))
            .unzip();
        let (times, values, duration) = (times.join(";"), values.join(";"), self.duration);
        format!(
            r#"<{element} keyTimes="{times}" values="{values}" dur="{duration}ms" repeatCount="indefinite"/>"#
        )
    }
}
