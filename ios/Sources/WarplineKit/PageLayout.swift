import Foundation
import WarplineCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Where the parts of the play screen go.
///
/// Only what stays the same until the win has a say, because a board that changed size would lose
/// its stroke.
package struct PlayLayout: Sendable {
    package let header: CGRect
    package let stats: CGRect
    package let lesson: CGRect
    package let board: CGRect
    /// The note and the tools, or the result.
    package let panel: CGRect

    /// Lays out a safe area of this `size`. A `textScale` of 1 is the usual size of text.
    package init(size: CGSize, textScale: CGFloat, hasLesson: Bool = false, hasCard: Bool = false) {
        let whole = CGRect(origin: .zero, size: size)
        // A panel holds a title, five lines and the buttons: in small print, if it is the least.
        let (usualBar, leastPanel, usualPanel): (CGFloat, CGFloat, CGFloat) = (52, 180, 204)
        let usualCard: CGFloat = 380
        let isWide = size.width > size.height

        // Large text gets the room that a square board leaves, and a little in any case.
        let spare = isWide ? size.height : size.height - size.width
        let scale = min(max(textScale, 1), max(spare / (2 * usualBar + usualPanel), 1.2), 2)
        let bar = (usualBar * scale).rounded()
        let notes = min(max(spare - 2 * bar, leastPanel), usualPanel * scale)
        let panelHeight = (hasCard ? min(size.height * 0.55, usualCard * scale) : notes).rounded()

        let sideWidth = min(max(size.width - size.height, 300), 420, size.width / 2)
        let (side, beside) = whole.divided(atDistance: sideWidth, from: .maxXEdge)
        let top = (isWide ? side : whole).divided(atDistance: bar, from: .minYEdge)
        let figures = top.remainder.divided(atDistance: hasCard ? 0 : bar, from: .minYEdge)
        let next = figures.remainder.divided(atDistance: hasLesson ? bar + 8 : 0, from: .minYEdge)
        let (foot, above) = next.remainder.divided(atDistance: panelHeight, from: .maxYEdge)
        header = top.slice
        stats = figures.slice
        lesson = next.slice
        board = isWide ? beside : above
        panel = isWide ? next.remainder : foot
    }
}

extension WinCard {
    /// The chips in rows of nearly one length, each of which fits a phone.
    package var chipRows: [[LineChip]] {
        let rows = max(1, (chips.count + 5) / 6)
        let start = { (row: Int) in row * chips.count / rows }
        return (0..<rows).map { Array(chips[start($0)..<start($0 + 1)]) }
    }
}

extension Page {
    /// Whether the board is in view. The screen's edges then belong to it.
    package var showsBoard: Bool {
        if case .play = content { true } else { false }
    }

    /// What a drag of this `length` from the leading edge asks for, if anything.
    package func request(forEdgeSwipe length: CGSize) -> Request? {
        let isSwipe = abs(length.width) > max(60, abs(length.height))
        return isSwipe && !showsBoard ? back?.request : nil
    }
}
