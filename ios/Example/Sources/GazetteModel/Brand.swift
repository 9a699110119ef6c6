import WarplineKit

extension WarplineTheme {
    /// Ink on newsprint. What a palette leaves out is derived from the rest.
    public static let brand = WarplineTheme(
        light: Palette(
            background: 0xFAF3E3, cell: 0xFFFDF7, wall: 0x2B2118, accent: 0xB3261E,
            lines: [0xB3261E, 0x1D5C8F, 0xC98A00, 0x2E7D4F]),
        dark: Palette(
            background: 0x1C1712, cell: 0x2B241C, wall: 0xF2E8D5, accent: 0xFF8A7A,
            lines: [0xFF8A7A, 0x7DB8E8, 0xFFC94D, 0x7FD1A0]))
}
