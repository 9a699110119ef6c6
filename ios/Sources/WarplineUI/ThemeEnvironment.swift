import SwiftUI
import WarplineCore

extension View {
    /// Sets the theme of every ``WarplineBoard`` and ``WarplineApp`` inside this view.
    public func warplineTheme(_ theme: WarplineTheme?) -> some View {
        environment(\.warplineTheme, theme)
    }
}

extension EnvironmentValues {
    /// The theme that `warplineTheme(_:)` has set, if any.
    public var warplineTheme: WarplineTheme? {
        get { self[ThemeKey.self] }
        set { self[ThemeKey.self] = newValue }
    }
}

private struct ThemeKey: EnvironmentKey {
    static var defaultValue: WarplineTheme? { nil }
}
