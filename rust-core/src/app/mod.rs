//! The whole app but for its painting: screens, modes, progress and saves.
//!
//! ```
//! use warpline::app::{Arcade, Content, Now, Request};
//!
//! let folder = tempfile::tempdir()?;
//! let mut arcade = Arcade::open(folder.path(), Now::default());
//! arcade.send(Request::Continue, Now::default());
//!
//! arcade.play(|game| {
//!     let strokes = game.search().run().strokes()?;
//!     game.frame(&game.samples_for(&strokes, 0), 0)
//! })?;
//!
//! let page = arcade.send(Request::Refresh, Now::default());
//! assert!(matches!(page.content, Content::Play { outcome: Some(outcome), .. } if outcome.star));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actions;
mod arcade;
mod date;
mod drafts;
mod editing;
mod games;
mod glyph;
mod importing;
mod learning;
mod links;
mod milestone;
mod navigation;
mod origin;
mod packs;
mod page;
mod pages;
mod preferences;
mod profile;
mod progress;
mod receiving;
mod request;
mod save;
mod series;
mod state;
mod system;
mod taps;
mod terminal;
mod tour;
mod trial;
mod wanted;
mod work;

pub use arcade::Arcade;
pub use date::Now;
pub use glyph::Glyph;
pub use page::{
    Accessory, CalendarDay, ChartBar, Content, Control, CourseColumn, DailyTile, Lesson, LevelTile,
    LineChip, Mark, MenuGroup, MenuItem, MenuLayout, Notice, Outcome, Page, Passage, Share,
    SharedCard, Stat, Tile, WinCard,
};
pub use preferences::{Preferences, ThemeChoice};
pub use request::{Edit, Request, Screen};
pub use series::{BoardKind, Difficulty};
#[doc(hidden)]
pub use terminal::TerminalWords;
pub use work::{LevelToMake, MadeLevel};
