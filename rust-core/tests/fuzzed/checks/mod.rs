//! What must hold for any bytes whatever. The fuzz targets and the tests both call these.

mod files;
mod samples;
mod saves;
mod transcripts;

pub use files::{boards, codes, packs};
pub use samples::samples;
pub use saves::saves;
pub use transcripts::transcripts;
