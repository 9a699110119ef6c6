//! The icons that pages ask for.

/// What an icon means. Each shell draws it in its own style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // The names say it.
#[non_exhaustive]
pub enum Glyph {
    Back,
    Play,
    Levels,
    Guardians,
    Daily,
    Endless,
    Timer,
    Paste,
    Help,
    Settings,
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
    Watch,
    Close,
    Theme,
    Letters,
    Haptics,
    Motion,
    Pause,
    Remove,
    About,
    Tour,
    Statistics,
    Sound,
    Language,
    Pencil,
    Earlier,
    Later,
    Add,
    Wall,
    Hole,
    Bridge,
    Wand,
}
