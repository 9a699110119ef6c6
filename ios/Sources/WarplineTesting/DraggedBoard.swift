import Foundation
import WarplineCore
import WarplineKit

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Why a test could not win a level.
public enum WinError: LocalizedError, Equatable {
    /// No board is in view.
    case noBoard
    /// The drags were made, and the level with this code is not won.
    case notWon(code: String)

    public var errorDescription: String? {
        switch self {
        case .noBoard:
            "No Warpline board is in view, or the app has replaced its accessibility identifier."
        case .notWon(let code):
            "\(code) is not won. Its board must be fresh, uncovered and not zoomed."
        }
    }
}

/// A board as a UI test meets it: an identifier and a size, and drags that are straight.
@MainActor
package protocol DraggedBoard {
    /// Nil while there is no board.
    var shown: (identifier: String, size: CGSize)? { get }
    func drag(from start: CGPoint, to end: CGPoint)
}

extension DraggedBoard {
    /// A second game of the level, in a view of the same size, says where to drag.
    package func winByStraightDrags() throws {
        guard let shown, let tag = BoardTag(identifier: shown.identifier) else {
            throw WinError.noBoard
        }
        if tag.isWon { return }
        let guide = try Game(level: Level.parse(text: tag.code))
        try guide.resize(width: shown.size.width, height: shown.size.height)
        let frames = Dictionary(try guide.places().map { ($0.spot, $0.frame) }) { first, _ in first
        }
        for stroke in try guide.plan() {
            let centres = stroke.compactMap { frames[$0] }.map { CGPoint(x: $0.midX, y: $0.midY) }
            let ends = corners(of: centres)
            for (start, end) in zip(ends, ends.dropFirst()) { drag(from: start, to: end) }
        }
        // A host may answer the win by taking the board away, or by showing the next level.
        if self.shown?.identifier == tag.identifier { throw WinError.notWon(code: tag.code) }
    }
}

/// The path's ends and bends. A line may not stop on a bridge, so a straight run is one drag.
private func corners(of path: [CGPoint]) -> [CGPoint] {
    path.indices.filter { index in
        guard index > 0, index < path.count - 1 else { return true }
        let (before, here, after) = (path[index - 1], path[index], path[index + 1])
        return hypot(before.x + after.x - 2 * here.x, before.y + after.y - 2 * here.y) > 1
    }
    .map { path[$0] }
}
