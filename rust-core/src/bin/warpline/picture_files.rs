//! SVG as the kind of file that a name asks for.

use std::collections::HashMap;
use std::path::Path;

use pdf_writer::{Content, Name, Pdf, Rect, Ref};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::failure::{Failure, JobResult};
use crate::input::printable;

/// A sheet in points then has over 200 pixels to the inch.
const PIXELS_TO_A_UNIT: f32 = 3.0;
const LONGEST_PNG_SIDE: f32 = 4096.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Svg,
    Png,
    Pdf,
}

impl FileKind {
    /// A name with no ending, such as that of a device, gets SVG.
    pub fn of(path: &Path) -> JobResult<Self> {
        match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
            None | Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("pdf") => Ok(Self::Pdf),
            Some(_) => Err(Failure::Refused(format!(
                "cannot write {}: the name must end in .svg, .png or .pdf",
                printable(path)
            ))),
        }
    }

    /// A file for each page, or in PDF one for all.
    pub fn encode(self, pages: Vec<String>) -> JobResult<Vec<Vec<u8>>> {
        let files = match self {
            Self::Svg => Ok(pages.into_iter().map(String::into_bytes).collect()),
            Self::Png => trees(&pages).and_then(|trees| trees.iter().map(png).collect()),
            Self::Pdf => trees(&pages).and_then(|trees| Ok(vec![pdf(&trees)?])),
        };
        files.map_err(|cause| Failure::Refused(format!("cannot draw the picture: {cause}")))
    }
}

fn trees(pages: &[String]) -> Result<Vec<usvg::Tree>, String> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    // For titles and labels in scripts that it lacks.
    fonts.load_system_fonts();
    fonts.set_sans_serif_family("DejaVu Sans");
    pages
        .iter()
        .map(|page| usvg::Tree::from_str(page, &options).map_err(|error| error.to_string()))
        .collect()
}

fn png(tree: &usvg::Tree) -> Result<Vec<u8>, String> {
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = PIXELS_TO_A_UNIT.min(LONGEST_PNG_SIDE / width.max(height));
    let mut pixels =
        Pixmap::new((width * scale) as u32, (height * scale) as u32).ok_or("it has no size")?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| error.to_string())
}

fn pdf(trees: &[usvg::Tree]) -> Result<Vec<u8>, String> {
    const PICTURE: Name = Name(b"P");
    let (mut file, mut ids, mut pages) = (Pdf::new(), Ref::new(1), Vec::new());
    let (catalog, parent) = (ids.bump(), ids.bump());
    for tree in trees {
        let (chunk, picture) =
            svg2pdf::to_chunk(tree, Default::default()).map_err(|error| error.to_string())?;
        let mut renumbered = HashMap::new();
        file.extend(&chunk.renumber(|id| *renumbered.entry(id).or_insert_with(|| ids.bump())));

        let (page, contents, width, height) =
            (ids.bump(), ids.bump(), tree.size().width(), tree.size().height());
        let mut drawing = Content::new();
        drawing.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(PICTURE);
        file.stream(contents, &drawing.finish());
        let mut entry = file.page(page);
        entry.parent(parent).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        entry.resources().x_objects().pair(PICTURE, renumbered[&picture]);
        pages.push(page);
    }
    file.catalog(catalog).pages(parent);
    file.pages(parent).count(pages.len() as i32).kids(pages);
    Ok(file.finish())
}
