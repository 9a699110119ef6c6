//! Puts text and smaller pictures on to a page.

use super::{Figure, Vertex};

/// No font is known here, so its width is reckoned generously, and it shrinks to fit its `room`.
pub(super) fn text(text: String, [x, y]: [f32; 2], size: f32, room: f32, colour: u32) -> Figure {
    let ems: f32 = text.chars().map(|mark| if mark > '\u{2000}' { 1.05 } else { 0.66 }).sum();
    Figure::Letter { x, y, size: size.min(room / ems), text, colour }
}

pub(super) fn placed(mut figure: Figure, corner: Vertex, zoom: f32) -> Figure {
    let place = |x: &mut f32, y: &mut f32| (*x, *y) = (corner.x + *x * zoom, corner.y + *y * zoom);
    let lengths = match &mut figure {
        Figure::Rect { x, y, width, height, radius, .. } => {
            place(x, y);
            vec![width, height, radius]
        }
        Figure::Disc { x, y, radius, outline, .. } => {
            place(x, y);
            vec![radius, outline]
        }
        Figure::Letter { x, y, size, .. } => {
            place(x, y);
            vec![size]
        }
        Figure::Polyline { points, width, .. } => {
            points.iter_mut().for_each(|Vertex { x, y }| place(x, y));
            vec![width]
        }
        Figure::Polygon { points, .. } => {
            points.iter_mut().for_each(|Vertex { x, y }| place(x, y));
            Vec::new()
        }
    };
    lengths.into_iter().for_each(|length| *length *= zoom);
    figure
}
