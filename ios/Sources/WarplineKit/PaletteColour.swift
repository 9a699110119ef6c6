import WarplineCore

/// A colour that may differ between light and dark, as SwiftUI's `Color` and `UIColor` do.
public protocol PaletteColour {
    /// The colour as `0xRRGGBB` in sRGB.
    func rgb(dark: Bool) -> UInt32
}

extension WarplineTheme {
    /// A theme from `Color`s or `UIColor`s, with each one's light and dark forms. What is left out
    /// is derived from the rest, and opacity is ignored.
    public init(
        background: (any PaletteColour)? = nil, cell: (any PaletteColour)? = nil,
        grid: (any PaletteColour)? = nil, wall: (any PaletteColour)? = nil,
        ink: (any PaletteColour)? = nil, muted: (any PaletteColour)? = nil,
        accent: (any PaletteColour)? = nil, onAccent: (any PaletteColour)? = nil,
        star: (any PaletteColour)? = nil, lines: [any PaletteColour] = [], transparent: Bool = false
    ) {
        func palette(dark: Bool) -> Palette {
            Palette(
                background: background?.rgb(dark: dark), cell: cell?.rgb(dark: dark),
                grid: grid?.rgb(dark: dark), wall: wall?.rgb(dark: dark), ink: ink?.rgb(dark: dark),
                muted: muted?.rgb(dark: dark), accent: accent?.rgb(dark: dark),
                onAccent: onAccent?.rgb(dark: dark), star: star?.rgb(dark: dark),
                lines: lines.map { $0.rgb(dark: dark) })
        }
        self.init(light: palette(dark: false), dark: palette(dark: true), transparent: transparent)
    }
}

/// Packs parts of extended sRGB, in which a wide colour lies outside 0 to 1.
package func packedRGB(_ parts: Double...) -> UInt32 {
    parts.reduce(0) { $0 << 8 | UInt32((min(1, max(0, $1)) * 255).rounded()) }
}
