//! Colours of an app's own.

/// An app's colours, for light and for dark. With only one palette, it is used in both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record), uniffi(name = "WarplineTheme"))]
pub struct Theme {
    /// For the light theme.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub light: Option<Palette>,
    /// For the dark theme.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub dark: Option<Palette>,
    /// Whether to paint nothing behind the board or in its holes. The ring still fades towards the
    /// palette's `background`, so set that to what lies beneath.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub transparent: bool,
}

/// RGB colours; any alpha is ignored. Those left out are chosen to suit the background and the cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Palette {
    /// Behind everything.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub background: Option<u32>,
    /// Cells, tiles and cards.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub cell: Option<u32>,
    /// The thin lines between cells.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub grid: Option<u32>,
    /// Walls and the closed border.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub wall: Option<u32>,
    /// Text, the ghost finger, and the player's piece in Guardians.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub ink: Option<u32>,
    /// Lesser text, bridges and the steps that hints pencil in.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub muted: Option<u32>,
    /// The main action, the keyboard's cursor, warps, and a tinge of the ring.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub accent: Option<u32>,
    /// Text on the accent.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub on_accent: Option<u32>,
    /// The par star, medals and goals.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub star: Option<u32>,
    /// The lines, in the order of their labels. The first two are also the guardians.
    #[cfg_attr(feature = "uniffi", uniffi(default = []))]
    pub lines: Vec<u32>,
}
