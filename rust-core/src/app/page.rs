//! What comes out of the app: a view model for each screen, with all its text.

use super::glyph::Glyph;
use super::preferences::Preferences;
use super::request::{Request, Screen};
use crate::scene::{Picture, ThemeColours};

/// All that a shell shows, but for the board itself.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Page {
    /// Which screen this is.
    pub screen: Screen,
    /// How many screens lie between it and home, for the direction of a transition.
    pub depth: u32,
    /// The heading.
    pub title: String,
    /// A line under the heading.
    pub subtitle: Option<String>,
    /// The way back. At home there is none, and Back is the system's.
    pub back: Option<Control>,
    /// Small buttons beside the heading. Only their icons are shown, and their labels are for a screen reader.
    pub tools: Vec<Control>,
    /// The body.
    pub content: Content,
    /// What a share button sends: a level, a result or progress.
    pub share: Option<Share>,
    /// An alert.
    pub notice: Option<Notice>,
    /// Work that the player is waiting for, with the control that stops it.
    pub busy: Option<Notice>,
    /// Whether the theme is dark.
    pub dark: bool,
    /// What the player has chosen.
    pub preferences: Preferences,
    /// Whether to leave out transitions.
    pub reduced_motion: bool,
    /// The theme's colours.
    pub theme: ThemeColours,
    /// True once for each piece of work that waits to be run off this thread.
    pub has_work: bool,
    /// In how long to send [`Request::Refresh`]: at the next tick of a clock, or to keep up with the date.
    pub refresh_ms: Option<u32>,
}

/// The body of a page.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its fields.
#[allow(clippy::large_enum_variant)] // There is one at a time.
pub enum Content {
    /// Groups of things to tap, perhaps under a `banner`.
    Menu { banner: Option<Picture>, groups: Vec<MenuGroup>, layout: MenuLayout },
    /// A grid of levels. It opens at the one whose index is `scroll_to`, if there is one.
    Levels { levels: Vec<LevelTile>, scroll_to: Option<u32> },
    /// A month's `days` under its `weekdays`, after `offset` empty places. The `legend` explains their marks.
    Calendar { weekdays: Vec<String>, offset: u32, days: Vec<CalendarDay>, legend: String },
    /// The board of a game or the editor, with `stats` above and a `note` and `tools` below, or in their place the `outcome`.
    /// A `lesson` stays above the board, and does not change until the level is won.
    Play {
        stats: Vec<Stat>,
        note: Option<String>,
        tools: Vec<Control>,
        outcome: Option<Outcome>,
        lesson: Option<String>,
    },
    /// The rules.
    Lessons { lessons: Vec<Lesson> },
    /// Text to read.
    Text { passages: Vec<Passage> },
    /// A text box, whose text goes into [`Request::Import`]. Text of over `max_length` UTF-16 units
    /// would be slow to lay out and too long to edit, so it skips the box and is sent at once.
    Import {
        prompt: String,
        placeholder: String,
        paste_label: String,
        open_label: String,
        max_length: u32,
    },
}

/// How a menu's items use a wide screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum MenuLayout {
    /// Places to go, in as many columns as fit.
    Cards,
    /// Choices to read in order, in one column.
    Column,
    /// Sizes or times with short names, several to a row.
    Tiles,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Control {
    /// Its name.
    pub label: String,
    /// Its icon.
    pub icon: Glyph,
    /// Whether it can be pressed.
    pub enabled: bool,
    /// What pressing it sends.
    pub request: Request,
    /// Of several that are a choice, whether this is the one in use.
    pub chosen: Option<bool>,
}

/// A message with one button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Notice {
    /// The message.
    pub text: String,
    /// The button.
    pub control: Control,
}

/// Menu items that belong together.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MenuGroup {
    /// What they have in common.
    pub heading: Option<String>,
    /// In order.
    pub items: Vec<MenuItem>,
    /// A chart, before the items.
    pub bars: Vec<ChartBar>,
}

/// One row of a chart.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ChartBar {
    /// What it counts.
    pub label: String,
    /// The count.
    pub value: String,
    /// Its length, where the longest has 1.
    pub length: f32,
}

/// A row or a card to tap.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MenuItem {
    /// Its name and icon, and what a tap sends.
    pub control: Control,
    /// A second line.
    pub detail: Option<String>,
    /// The icon's ARGB colour.
    pub tint: u32,
    /// A board to show in place of the icon.
    pub picture: Option<Picture>,
    /// Whether this is the page's main action.
    pub prominent: bool,
    /// What it shows of its state.
    pub accessory: Accessory,
    /// A small button at its end. Only its icon is shown, and its label is for a screen reader.
    pub secondary: Option<Control>,
}

/// The state of a menu item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its fields.
pub enum Accessory {
    /// None.
    Plain,
    /// A bar, with `done` of `total`.
    Progress { done: u32, total: u32 },
    /// A switch, which may be `on`.
    Toggle { on: bool },
    /// One of several, which may be the `chosen` one.
    Choice { chosen: bool },
}

/// The button of a level or a day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Tile {
    /// The level's number, or a daily's puzzle.
    pub label: String,
    /// How well it has been played.
    pub mark: Mark,
    /// All that it shows, for a screen reader.
    pub description: String,
    /// What a tap sends.
    pub request: Request,
}

/// A level in a pack or a course. Its `count`, `size` and `states` make at most three short lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LevelTile {
    /// Its button.
    pub tile: Tile,
    /// Its par, and its best count if it has one. Before par is taught, its size.
    pub count: String,
    /// Its size, if there is room.
    pub size: Option<String>,
    /// That it had a hint, and that it is half played.
    pub states: Vec<String>,
}

/// A day in a month.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CalendarDay {
    /// Its number.
    pub label: String,
    /// One for each puzzle. A day that has not come has none.
    pub dailies: Vec<DailyTile>,
    /// Whether a streak runs through it.
    pub in_streak: bool,
}

/// A day's level of one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DailyTile {
    /// Its button.
    pub tile: Tile,
    /// The puzzle's icon.
    pub icon: Glyph,
    /// Whether it has been begun.
    pub half_played: bool,
}

/// How well a level has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Mark {
    /// Not solved yet.
    Unplayed,
    /// Solved, with no star.
    Solved,
    /// Solved, and its star was lost to a hint.
    Hinted,
    /// Solved at par, unaided.
    AtPar,
}

/// A figure that stays in view during play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Stat {
    /// What it counts.
    pub label: String,
    /// The figure.
    pub value: String,
    /// Whether it needs the player's eye.
    pub alert: bool,
}

/// A level, a result or progress, for the system's share sheet.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Share {
    /// The button's name.
    pub label: String,
    /// The message.
    pub text: String,
    /// A result's card, for a second button.
    pub card: Option<SharedCard>,
}

/// A result as a picture.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SharedCard {
    /// The button's name.
    pub label: String,
    /// What it sends.
    pub picture: Picture,
}

/// The result of a level or a trial.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Outcome {
    /// In a word or two.
    pub title: String,
    /// In a sentence.
    pub detail: String,
    /// Whether it earned a star.
    pub star: bool,
    /// What to do next. The first is the main one.
    pub controls: Vec<Control>,
    /// What a won level came to. It takes the place of the stats.
    pub card: Option<WinCard>,
}

/// A won level's figures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct WinCard {
    /// The strokes, par, the time, and a daily's streak.
    pub figures: Vec<Stat>,
    /// One for each line.
    pub chips: Vec<LineChip>,
    /// At the end of a course: a column of captions, one for each level, and the totals.
    pub course: Vec<CourseColumn>,
    /// Whether the page's `share` is a large button here, and the main one.
    pub has_share: bool,
}

/// What one line cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LineChip {
    /// Its strokes, and how far that is over its par.
    pub label: String,
    /// The line's ARGB colour.
    pub colour: u32,
    /// The label's, on that.
    pub ink: u32,
    /// The same for a screen reader.
    pub description: String,
}

/// A column of a course's card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct CourseColumn {
    /// From the top: the level's number, its par and its strokes.
    pub cells: Vec<String>,
    /// Whether it has a star.
    pub star: bool,
    /// The same for a screen reader. The captions have none.
    pub description: Option<String>,
}

/// A rule, with a picture.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Lesson {
    /// Its name.
    pub title: String,
    /// The rule.
    pub text: String,
    /// An example.
    pub picture: Picture,
}

/// A part of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Passage {
    /// What it is about.
    pub heading: String,
    /// One or more paragraphs.
    pub text: String,
}
