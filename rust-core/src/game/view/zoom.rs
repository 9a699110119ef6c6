//! Moves the camera: by pinches, pans and commands, and after the cursor or a finger at the edge.

use super::glide::Glide;
use crate::board::{Direction, Spot};
use crate::game::frame::Command;
use crate::point::Point;
use crate::scene::{Camera, Layout, Style, Tween};
use crate::touch::{Phase, PinchStep, Pinches, Sample};

const COMMAND_ZOOM: f64 = 1.5;
/// How far a command pans, as a share of the view.
const COMMAND_PAN: f64 = 0.5;
const SLIDE_MS: i64 = 220;
/// The board slides when the cursor is this many cells from an edge of the view.
const CURSOR_MARGIN: f64 = 1.0;
/// How far a finger that holds nothing goes before it pans, in view units.
const PAN_SLOP: f64 = 8.0;

#[derive(Debug)]
pub(crate) struct Zoom {
    pub is_allowed: bool,
    pub camera: Camera,
    pinches: Pinches,
    /// The point of the board between the pinching fingers, and the zoom for each unit of their span.
    grip: (Point, f64),
    slide: Option<Slide>,
    glide: Option<Glide>,
    pan: Option<Pan>,
}

/// A finger that came down on a zoomed board, and picked nothing up.
#[derive(Clone, Copy, Debug)]
struct Pan {
    pointer: i32,
    down: Point,
    /// The point of the board that it came down on.
    grip: Point,
    has_begun: bool,
}

#[derive(Clone, Copy, Debug)]
struct Slide {
    from: Point,
    to: Point,
    tween: Tween,
}

/// Whom a sample was for.
pub(crate) enum Routed {
    /// With the sample in cell units.
    Board(Sample),
    Camera,
    Nobody,
}

impl Zoom {
    pub fn new(fitted: Layout, is_allowed: bool) -> Self {
        let camera = Camera::new(fitted);
        let (pinches, grip) = (Pinches::default(), (camera.centre(), 0.0));
        Self { is_allowed, camera, pinches, grip, slide: None, glide: None, pan: None }
    }

    pub fn fit(&mut self) {
        (self.camera, self.slide) = (Camera::new(self.camera.fitted()), None);
    }

    /// Forgets every finger, as the system has taken them away.
    pub fn cancel(&mut self) {
        (self.pinches, self.glide, self.pan) = (Pinches::default(), None, None);
    }

    pub fn forget_stroke(&mut self) {
        self.glide = None;
    }

    /// Takes a sample in view units. `holding` is the pointer that holds a line, and the fit button is
    /// dead while any `is_busy` on the board.
    pub fn route(&mut self, sample: Sample, holding: Option<i32>, is_busy: bool) -> Routed {
        let layout = self.camera.layout();
        let Some(point) = sample.point().filter(|_| self.is_allowed) else {
            return Routed::Board(layout.sample_to_cells(sample));
        };
        let is_on_board = layout.grid.shows(layout.grid.surface().spot_at(layout.to_cells(point)));
        match self.pinches.feed(sample, self.camera.shorter_side(), is_on_board, holding) {
            PinchStep::Unrelated => {}
            PinchStep::Swallowed => return Routed::Nobody,
            PinchStep::Moved { start, now } => {
                if let Some(start) = start {
                    self.grip = (layout.to_cells(start.middle), self.camera.zoom() / start.span);
                }
                self.camera = self.camera.showing(self.grip.0, now.middle, self.grip.1 * now.span);
                (self.slide, self.pan) = (None, None);
                return Routed::Camera;
            }
        }
        if sample.phase == Phase::Down {
            self.pan = None;
            self.slide.take_if(|_| !is_busy);
            if self.camera.in_sight(point) != point {
                let (button, radius) = self.camera.fit_button();
                let fits = !is_busy && point.distance_to(button) <= 1.2 * radius;
                return fits.then(|| self.fit()).map_or(Routed::Nobody, |()| Routed::Camera);
            }
        }
        if let Some(pan) = self.pan.as_mut().filter(|pan| pan.pointer == sample.pointer) {
            pan.has_begun |= sample.phase == Phase::Move && point.distance_to(pan.down) >= PAN_SLOP;
            let Pan { grip, has_begun, .. } = *pan;
            self.pan.take_if(|_| sample.phase != Phase::Move);
            if has_begun {
                self.camera = self.camera.showing(grip, point, self.camera.zoom());
                return Routed::Camera;
            }
        }
        // The line stays in sight, however far past the edge the finger goes.
        let sample = if holding == Some(sample.pointer) && sample.phase != Phase::Down {
            sample.moved(|point| self.camera.in_sight(point))
        } else {
            sample
        };
        Routed::Board(layout.sample_to_cells(sample))
    }

    /// After a sample has reached the board. `holding` is as for [`route`](Self::route).
    pub fn follow_finger(&mut self, sample: Sample, holding: Option<i32>, is_busy: bool) {
        let Some(at) = sample.point().filter(|_| self.camera.is_zoomed()) else { return };
        let (pointer, is_down) = (sample.pointer, sample.phase == Phase::Down);
        self.pan.take_if(|_| is_busy);
        if is_down && !is_busy {
            self.pan = Some(Pan {
                pointer,
                down: at,
                grip: self.camera.layout().to_cells(at),
                has_begun: false,
            });
        }
        match (holding, &mut self.glide) {
            (None, glide) => *glide = None,
            (Some(holder), _) if holder != pointer => {}
            (_, Some(glide)) if !is_down => glide.follow(at, sample.ms, self.camera),
            (_, glide) => *glide = Some(Glide::new(pointer, at, sample.ms)),
        }
    }

    /// Moves the board under a finger that dwells at the edge, as long as the line's `head` keeps up.
    /// It gives the sample that says where on the board the finger now is.
    pub fn glide(&mut self, now: i64, head: Spot) -> Option<Sample> {
        let (camera, sample) = self.glide.as_mut()?.advance(now, self.camera)?;
        let layout = self.camera.layout();
        let finger = layout.to_cells(self.camera.in_sight(sample.point()?));
        (finger.distance_to(layout.grid.surface().centre(head)) < 1.0).then_some(())?;
        self.camera = camera;
        Some(sample)
    }

    /// Keeps the cursor, or the player's piece, in view.
    pub fn reveal(&mut self, spot: Spot) {
        let (layout, from) = (self.camera.layout(), self.camera.centre());
        let (target, (start, end)) = (layout.grid.surface().centre(spot), self.camera.window());
        let (at, margin) = (layout.to_view(target), CURSOR_MARGIN * layout.cell);
        let along = |at: f64, [start, end]: [f64; 2], from: f64, to: f64| {
            let is_needed = at < start + margin && to < from || at > end - margin && to > from;
            if is_needed { to } else { from }
        };
        let wanted = self.camera.centred_on(target).centre();
        let to = Point {
            x: along(at.x, [start.x, end.x], from.x, wanted.x),
            y: along(at.y, [start.y, end.y], from.y, wanted.y),
        };
        let is_under_way = self.slide.is_some_and(|slide| slide.to == to);
        if from.distance_to(to) > 1e-6 && !is_under_way {
            self.slide = Some(Slide { from, to, tween: Tween::default() });
        }
    }

    /// Carries out a command, if it is the camera's. Zooming keeps `focus` in the middle.
    pub fn command(
        &mut self,
        command: Command,
        focus: Option<Spot>,
        is_busy: bool,
    ) -> Option<bool> {
        let (camera, layout) = (self.camera, self.camera.layout());
        let zoomed = |factor: f64| {
            let centre = focus.map_or(camera.centre(), |spot| layout.grid.surface().centre(spot));
            camera.showing(centre, camera.middle(), camera.zoom() * factor)
        };
        let next = match command {
            Command::ZoomIn => zoomed(COMMAND_ZOOM),
            Command::ZoomOut => zoomed(1.0 / COMMAND_ZOOM),
            Command::Fit => Camera::new(camera.fitted()),
            Command::Pan { direction } => {
                let is_across = matches!(direction, Direction::East | Direction::West);
                let view = if is_across { layout.width } else { layout.height };
                camera
                    .centred_on(camera.centre().along(direction, COMMAND_PAN * view / layout.cell))
            }
            _ => return None,
        };
        let moves = self.is_allowed && !is_busy && next != camera;
        if moves {
            (self.camera, self.slide) = (next, None);
        }
        Some(moves)
    }

    /// Moves a slide on, and says whether it needs another frame.
    pub fn advance(&mut self, now: i64, style: &Style) -> bool {
        let Some(slide) = &mut self.slide else { return false };
        slide.tween.advance(now);
        let left = if style.reduced_motion { 0.0 } else { 1.0 - slide.tween.progress(0, SLIDE_MS) };
        self.camera = self.camera.centred_on(slide.to.towards(slide.from, left * left));
        self.slide.take_if(|_| left == 0.0);
        self.slide.is_some()
    }
}
