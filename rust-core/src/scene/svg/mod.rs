//! Paints the display list as SVG.

pub(crate) mod animation;

use std::fmt;

use super::picture::on_background;
use super::{Figure, Picture, Style, Vertex, lines, pieces};
use crate::board::{Board, Line};
use crate::guardians::{GuardiansBoard, Position};

/// Any display list, such as all the layers of a game's frames.
pub fn picture(picture: &Picture) -> String {
    document(picture, &elements(&picture.figures))
}

/// A board, with a line for each colour or with none.
pub fn board(board: &Board, drawn: &[Line], style: &Style) -> String {
    picture(&on_background(board.grid(), style, |canvas| lines::whole(canvas, board, drawn)))
}

/// A Guardians board, with the player's route through `positions`.
pub(crate) fn guardians_with_route(
    board: &GuardiansBoard,
    positions: &[Position],
    style: &Style,
) -> String {
    picture(&on_background(pieces::grid(board), style, |canvas| {
        pieces::whole(canvas, board, positions)
    }))
}

fn document(Picture { width, height, .. }: &Picture, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-weight=\"bold\" \
         text-anchor=\"middle\">\n{body}</svg>\n"
    )
}

fn elements(figures: &[Figure]) -> String {
    figures.iter().map(|figure| element(figure) + "\n").collect()
}

fn element(figure: &Figure) -> String {
    let fill = |colour: &u32| Paint("fill", *colour);
    let stroke = |colour: &u32, width: &f32| {
        format!(r#"fill="none" {} stroke-width="{width:.2}""#, Paint("stroke", *colour))
    };
    match figure {
        Figure::Rect { x, y, width, height, radius, colour } => format!(
            r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" rx="{radius:.2}" {}/>"#,
            fill(colour)
        ),
        Figure::Disc { x, y, radius, outline, colour } => {
            let paint =
                if *outline > 0.0 { stroke(colour, outline) } else { fill(colour).to_string() };
            format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {paint}/>"#)
        }
        Figure::Polyline { points, width, square, colour } => {
            let (cap, join) = if *square { ("square", "miter") } else { ("round", "round") };
            let (points, stroke) = (list(points), stroke(colour, width));
            format!(
                r#"<polyline points="{points}" {stroke} stroke-linecap="{cap}" stroke-linejoin="{join}"/>"#
            )
        }
        Figure::Polygon { points, colour } => {
            format!(r#"<polygon points="{}" {}/>"#, list(points), fill(colour))
        }
        Figure::Letter { x, y, size, text, colour } => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            let baseline = y + 0.35 * size;
            format!(
                r#"<text x="{x:.2}" y="{baseline:.2}" font-size="{size:.2}" {}>{text}</text>"#,
                fill(colour)
            )
        }
    }
}

fn list(points: &[Vertex]) -> String {
    points.iter().map(|Vertex { x, y }| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
}

/// An attribute, and its ARGB colour.
struct Paint(&'static str, u32);

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(attribute, colour) = self;
        write!(f, r##"{attribute}="#{:06x}""##, colour & 0xff_ffff)?;
        match colour >> 24 {
            255 => Ok(()),
            alpha => write!(f, r#" {attribute}-opacity="{:.2}""#, f64::from(alpha) / 255.0),
        }
    }
}
