//! What a game shows: frames, its status and result, and places for screen readers.

use super::Game;
use super::error::WarplineError;
use super::frame::{Command, Frame, LabelledLine, Layer, Place, Status};
use super::round::RoundResult;
use super::spoken::line_name;
use super::status;
use crate::board::Spot;
use crate::point::Point;
use crate::scene::{Canvas, badges};
use crate::text::{Message, message, sentences};
use crate::touch::Sample;

const MAX_BATCH: usize = 4096;

impl Game {
    /// Takes up to 4,096 samples in view units, and gives what has changed by the time `ms`.
    pub fn frame(&mut self, samples: &[Sample], ms: i64) -> Result<Frame, WarplineError> {
        if samples.len() > MAX_BATCH {
            let reason =
                format!("a batch of {} samples is over the limit of {MAX_BATCH}", samples.len());
            return Err(WarplineError::invalid(reason));
        }
        self.read_clock(ms);
        samples.iter().for_each(|&sample| self.feed(sample));
        let (view, shown) = self.on_show();
        let is_gliding = view.glide(ms, shown).map(|it| self.feed(it)).is_some();
        self.read_clock(ms);
        let Self { round, help, view, editor, reporter, proof } = self;
        let mut animating = is_gliding | view.advance(ms);
        let (status, has_work) = match editor {
            Some(editor) => {
                view.follow_grid(editor.shown().board().grid());
                (
                    view.changes.is_status_stale.then(|| editor.status(view.language)),
                    editor.announce_work(),
                )
            }
            None => {
                animating |= help.advance(ms, view)
                    | round.attempt_mut().advance(ms, &view.style, &mut view.changes);
                // A frame follows each search, so the proof can wait for that one.
                let has_work =
                    help.announce_work() || round.level().is_proof_due() && proof.announce();
                (reporter.if_changed(round, help, view), has_work)
            }
        };
        let changes = view.changes.take();
        Ok(Frame {
            layer_count: changes.ghost_layer as u32 + 1,
            layers: changes.stale.into_iter().map(|index| self.layer(index)).collect(),
            status,
            events: changes.events,
            haptic: changes.haptic.filter(|_| self.view.style.haptics),
            cue: changes.cue.filter(|_| self.options().sound).map(|cue| cue.name().into()),
            announcement: (!changes.sentences.is_empty())
                .then(|| self.view.language.text(&sentences(changes.sentences))),
            animating,
            has_work,
        })
    }

    /// What to show beside the board.
    pub fn status(&self) -> Status {
        if let Some(editor) = &self.editor {
            return editor.status(self.view.language);
        }
        let summary = self.view.language.text(&sentences(status::summary(&self.round)));
        Status { summary, ..self.brief_status() }
    }

    pub(crate) fn brief_status(&self) -> Status {
        status::brief(&self.round, &self.help, &self.view)
    }

    /// The status's note, in no language yet.
    pub(crate) fn note(&self) -> Option<Message> {
        status::note(&self.round, &self.help, &self.view)
    }

    /// A win's note, for a card that shows what each line took.
    pub(crate) fn note_beside_chips(&self) -> Option<Message> {
        status::note_of_win(&self.round, None)
    }

    /// The result of the round, while it stands won.
    pub fn result(&self) -> Option<RoundResult> {
        self.round.result()
    }

    /// The ARGB colour of each line as it is painted now, in the order of the board's pairs and a result's lines.
    pub fn colours(&self) -> Vec<u32> {
        self.level().solved().colours(&self.view.style)
    }

    /// What each line is called, and its label if the dots show theirs.
    pub(crate) fn line_names(&self) -> Vec<(Message, Option<String>)> {
        let Some(board) = self.level().solved().warps().map(|known| &known.board) else {
            return Vec::new();
        };
        let (style, pairs) = (&self.view.style, board.pairs());
        let is_lettered = style.is_lettered(pairs);
        let name =
            |colour| (line_name(board, colour, style), is_lettered.then(|| pairs[colour].name()));
        (0..pairs.len()).map(name).collect()
    }

    /// The lines on the board, with the stroke in progress. Guardians has none.
    pub fn lines(&self) -> Vec<LabelledLine> {
        self.round.attempt().lines()
    }

    /// Every spot that has a cell and is in view, in reading order.
    pub fn places(&self) -> Vec<Place> {
        let (view, layout) = (&self.view, self.view.layout());
        let (surface, zoom_actions) = (layout.grid.surface(), view.zoom_actions());
        let width = surface.column_width();
        let place = |spot| {
            let description = self.describe(spot)?;
            let [from, to] = [-0.5, 0.5].map(|out| {
                let corner = layout.to_view(surface.centre(spot).shifted(out * width, out));
                view.zoom.camera.in_sight(corner)
            });
            Some(Place {
                id: self.place_id(spot),
                spot,
                x: from.x as f32,
                y: from.y as f32,
                width: (to.x - from.x) as f32,
                height: (to.y - from.y) as f32,
                description: view.language.text(&description),
                actions: self.actions(spot).into_iter().map(|it| view.action(it)).collect(),
                zoom_actions: zoom_actions.clone(),
            })
        };
        layout.grid.spots().filter_map(place).collect()
    }

    /// The id of the place under a point of the view.
    pub fn place_at(&self, x: f64, y: f64) -> Option<i32> {
        let (layout, at) = (self.view.layout(), Point { x, y });
        (self.view.zoom.camera.in_sight(at) == at).then_some(())?;
        let spot = layout.grid.surface().spot_at(layout.to_cells(at).finite()?);
        layout.grid.shows(spot).then_some(())?;
        self.describe(spot).map(|_| self.place_id(spot))
    }

    /// `None` where there is no cell to be seen.
    fn describe(&self, spot: Spot) -> Option<Message> {
        (self.view.access().view && self.view.is_in_view(spot)).then_some(())?;
        self.shown().describe(spot, &self.view.style)
    }

    fn actions(&self, spot: Spot) -> Vec<(Message, Command)> {
        let (round, style) = (&self.round, &self.view.style);
        match (self.view.access().input, round.is_won() && self.editor.is_none()) {
            (false, _) => Vec::new(),
            (true, false) => self.shown().actions(spot, style),
            (true, true) => Vec::from_iter(round.costly_line_at(spot).map(|line| {
                (message!(action_show_line, colour = line.name(style)), Command::ShowLine { spot })
            })),
        }
    }

    fn place_id(&self, spot: Spot) -> i32 {
        spot.row * (self.view.layout().grid.cols() + 2) + spot.col
    }

    fn layer(&self, index: usize) -> Layer {
        let Self { round, help, view, editor, .. } = self;
        let mut canvas = Canvas::new(view.layout(), &view.style);
        match (view.access().view, index == view.changes.ghost_layer) {
            (false, _) if index == 0 => canvas.background(),
            (false, _) => {}
            (true, false) => match editor {
                Some(editor) => editor.paint(index, &mut canvas),
                None => help.paint_board(index, round, &mut canvas),
            },
            (true, true) => {
                help.paint_ghost_layer(round, &mut canvas);
                if view.zoom.camera.is_zoomed() {
                    badges::fit_bar(&mut canvas, view.zoom.camera);
                }
            }
        }
        Layer { index: index as u32, figures: canvas.figures }
    }
}
