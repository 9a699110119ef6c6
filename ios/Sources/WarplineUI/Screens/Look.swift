import SwiftUI
import WarplineCore
import WarplineKit

extension View {
    /// Puts this on a rounded card: in the accent colour, for a page's main action.
    func card(_ theme: ThemeColours, isMain: Bool = false) -> some View {
        foregroundStyle(Color(argb: isMain ? theme.onAccent : theme.ink))
            .background(
                Color(argb: isMain ? theme.accent : theme.surface),
                in: RoundedRectangle(cornerRadius: 16))
    }
}

extension Glyph {
    /// Its name in SF Symbols.
    var symbol: String {
        switch self {
        case .back: "chevron.backward"
        case .play: "play.fill"
        case .levels: "square.grid.3x3.fill"
        case .guardians: "shield.fill"
        case .daily: "calendar"
        case .endless: "infinity"
        case .timer: "timer"
        case .paste: "doc.on.clipboard"
        case .help: "questionmark.circle"
        case .settings: "gearshape"
        case .undo: "arrow.uturn.backward"
        case .redo: "arrow.uturn.forward"
        case .restart: "arrow.counterclockwise"
        case .hint: "lightbulb"
        case .next: "arrow.forward"
        case .watch: "eye"
        case .close: "xmark"
        case .theme: "circle.lefthalf.filled"
        case .letters: "textformat"
        case .haptics: "iphone.radiowaves.left.and.right"
        case .motion: "wind"
        case .pause: "pause.fill"
        case .remove: "trash"
        case .about: "info.circle"
        case .tour: "flag"
        case .statistics: "chart.bar"
        case .sound: "speaker.wave.2"
        case .language: "globe"
        case .pencil: "pencil"
        case .add: "plus"
        case .wall: "rectangle.split.2x1"
        case .hole: "xmark.square"
        case .bridge: "arrow.up.and.down.and.arrow.left.and.right"
        case .wand: "wand.and.stars"
        case .earlier: "chevron.up"
        case .later: "chevron.down"
        }
    }
}
