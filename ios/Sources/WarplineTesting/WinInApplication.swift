#if canImport(UIKit)
    import UIKit
    import WarplineKit
    import XCTest

    extension XCUIApplication {
        /// Waits up to `timeout` seconds for a fresh board, and wins its level by dragging.
        ///
        /// A UI test can drag only in a straight line, so each bend costs a stroke over par.
        public func winWarplineLevel(timeout: TimeInterval = 30) throws {
            let isBoard = NSPredicate(format: "identifier BEGINSWITH %@", BoardTag.prefix)
            let board = descendants(matching: .any).matching(isBoard).firstMatch
            guard board.waitForExistence(timeout: timeout) else { throw WinError.noBoard }
            // The game drops a touch that comes too soon after the board has appeared.
            Thread.sleep(forTimeInterval: 0.6)
            try BoardElement(element: board).winByStraightDrags()
        }
    }

    private struct BoardElement: DraggedBoard {
        let element: XCUIElement

        var shown: (identifier: String, size: CGSize)? {
            element.exists ? (element.identifier, element.frame.size) : nil
        }

        func drag(from start: CGPoint, to end: CGPoint) {
            coordinate(of: start).press(forDuration: 0.05, thenDragTo: coordinate(of: end))
        }

        private func coordinate(of point: CGPoint) -> XCUICoordinate {
            element.coordinate(withNormalizedOffset: CGVector(dx: 0, dy: 0))
                .withOffset(CGVector(dx: point.x, dy: point.y))
        }
    }
#endif
