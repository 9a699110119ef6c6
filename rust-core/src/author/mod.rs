//! What an author needs to know of a board.
//!
//! ```
//! use warpline::Budget;
//! use warpline::author::check;
//! use warpline::solve::Tightness;
//!
//! // The line can also go straight down, and leave four cells empty.
//! let report = check(&"A..\nA..".parse()?, &Budget::unlimited());
//! assert_eq!((report.status, report.par), (Tightness::Loose, Some(1)));
//! assert_ne!(report.other, report.lines);
//! # Ok::<(), warpline::formats::ParseError>(())
//! ```

mod appraise;
mod check;
mod draft;
mod tighten;

pub(crate) use appraise::{Appraisal, appraise};
pub use check::{Report, check};
pub(crate) use draft::{Draft, MOST_PAIRS, links_of};
pub(crate) use tighten::{Mending, Remedy, tighten};
