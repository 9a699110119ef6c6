import Foundation
import WarplineTesting
import XCTest

@testable import WarplineKit

/// What `winWarplineLevel` does in a UI test, with its touches made here.
final class StraightDragTests: XCTestCase, @unchecked Sendable {
    private struct Element: DraggedBoard {
        let view: TestView
        var isCovered = false
        var identifier: String?

        var shown: (identifier: String, size: CGSize)? {
            try? (identifier ?? BoardTag(of: view.board.game).identifier, view.boardSize)
        }

        func drag(from start: CGPoint, to end: CGPoint) {
            if !isCovered { view.drag([start, end]) }
        }
    }

    @MainActor
    func testTheFirstAndLastLevelOfEveryPackAreWon() async throws {
        for pack in try builtInPacks() {
            for number in [1, pack.levels] {
                let view = try await TestView(pack: pack.id, number: number)
                XCTAssertNoThrow(
                    try Element(view: view).winByStraightDrags(), "\(pack.id) \(number)")
                XCTAssertNotNil(try view.board.game.result())
            }
        }
    }

    @MainActor
    func testANewPlayersFirstLevelIsWon() async throws {
        let phone = try await TestPhone()
        await phone.send(try XCTUnwrap(phone.menu.first(where: \.prominent)).control.request)
        try Element(view: phone.view).winByStraightDrags()
        XCTAssertNotNil(phone.outcome)
    }

    @MainActor
    func testABoardThatCannotBeWonFailsTheTest() async throws {
        let view = try await TestView(pack: "torus")
        let code = try view.board.game.level().code()
        XCTAssertThrowsError(try Element(view: view, isCovered: true).winByStraightDrags()) {
            XCTAssertEqual($0 as? WinError, .notWon(code: code))
        }
        XCTAssertThrowsError(try Element(view: view, identifier: "mine").winByStraightDrags()) {
            XCTAssertEqual($0 as? WinError, .noBoard)
        }
    }
}
