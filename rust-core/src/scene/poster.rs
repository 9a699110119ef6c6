//! A result as a picture to share. It shows the board as it starts, so it gives nothing away.

use super::collage::{placed, text};
use super::{Figure, Picture, Style, Vertex, ink_on};

const WIDTH: f32 = 540.0;
const MARGIN: f32 = 32.0;
const BOARD_SIDE: f32 = 340.0;
const CHIP: f32 = 46.0;
const CHIPS_IN_A_ROW: usize = 10;

pub(crate) struct Poster {
    pub title: String,
    pub subtitle: String,
    pub board: Picture,
    /// Each is a value and its caption.
    pub figures: Vec<[String; 2]>,
    /// Each line's colour, and its strokes over par.
    pub lines: Vec<(u32, u32)>,
    pub footer: String,
}

impl Poster {
    pub fn paint(self, style: &Style) -> Picture {
        let (theme, room, middle) = (style.theme_colours(), WIDTH - 2.0 * MARGIN, WIDTH / 2.0);
        let mut figures = vec![
            text(self.title, [middle, 56.0], 36.0, room, theme.ink),
            text(self.subtitle, [middle, 98.0], 20.0, room, theme.muted),
        ];
        let zoom = BOARD_SIDE / self.board.width.max(self.board.height);
        let corner = Vertex { x: middle - zoom * self.board.width / 2.0, y: 128.0 };
        figures.extend(self.board.figures.into_iter().map(|it| placed(it, corner, zoom)));

        let top = corner.y + zoom * self.board.height + 24.0;
        let (height, colour) = (104.0, theme.surface);
        figures.push(Figure::Rect { x: MARGIN, y: top, width: room, height, radius: 20.0, colour });
        let column = room / self.figures.len() as f32;
        for (at, [value, caption]) in self.figures.into_iter().enumerate() {
            let x = MARGIN + column * (at as f32 + 0.5);
            figures.push(text(value, [x, top + 40.0], 38.0, column - 8.0, theme.ink));
            figures.push(text(caption, [x, top + 79.0], 17.0, column - 8.0, theme.muted));
        }

        let mut y = top + height + 16.0;
        for row in self.lines.chunks(CHIPS_IN_A_ROW) {
            for (at, &(colour, extra)) in row.iter().enumerate() {
                let x = middle + CHIP * (at as f32 + 0.5 - row.len() as f32 / 2.0);
                figures.extend(chip([x, y + CHIP / 2.0], colour, extra));
            }
            y += CHIP;
        }
        figures.push(text(self.footer, [middle, y + 24.0], 20.0, room, theme.accent));
        let (height, colour) = (y + 60.0, theme.background);
        figures
            .insert(0, Figure::Rect { x: 0.0, y: 0.0, width: WIDTH, height, radius: 0.0, colour });
        Picture { width: WIDTH, height, figures }
    }
}

/// A tick for a line at par, or else how far over it was.
fn chip([x, y]: [f32; 2], colour: u32, extra: u32) -> [Figure; 2] {
    let tick = [(-8.0, 0.0), (-2.0, 6.0), (8.0, -6.0)]
        .map(|(right, down)| Vertex { x: x + right, y: y + down });
    let face = match extra {
        0 => Figure::Polyline {
            points: tick.into(),
            width: 4.0,
            square: false,
            colour: ink_on(colour),
        },
        _ => text(format!("+{extra}"), [x, y], 20.0, 32.0, ink_on(colour)),
    };
    [Figure::Disc { x, y, radius: 19.0, outline: 0.0, colour }, face]
}
