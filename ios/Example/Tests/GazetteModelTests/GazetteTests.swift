import Foundation
import GazetteModel
import WarplineKit
import WarplineTesting
import XCTest

// Sendable, because on Linux the test runner passes it to the main actor.
final class GazetteTests: XCTestCase, @unchecked Sendable {
    private let today = Date(timeIntervalSince1970: 1_800_014_400)

    @MainActor
    func testTheDailyIsWonByTouchAcrossARelaunchAndVerified() async throws {
        let folder = URL.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        weak var killed: BoardController?
        do {
            let game = WarplineGame(.daily(today), autosave: folder)
            let board = try await OffscreenBoard(game)
            try board.plannedStrokes().prefix(2).forEach(board.drag)
            XCTAssertNil(try checkedStrokes(of: XCTUnwrap(game.transcript), day: today.day()))
            killed = game.controller
        }
        XCTAssertNil(killed)

        let game = WarplineGame(.daily(today), autosave: folder)
        let board = try await OffscreenBoard(game)
        XCTAssertEqual(game.status?.strokes, 2)
        try board.win()
        let (result, transcript) = (try XCTUnwrap(game.result), try XCTUnwrap(game.transcript))
        XCTAssertTrue(result.star)
        XCTAssertEqual(try checkedStrokes(of: transcript, day: today.day()), result.par)
        XCTAssertThrowsError(try checkedStrokes(of: transcript, day: "2027-01-01"))
    }

    @MainActor
    func testEveryLevelOfThePackIsWonAtPar() async throws {
        let editions = Edition.all(in: try gazettePack())
        XCTAssertEqual(editions.count, 6)
        for edition in editions {
            let game = WarplineGame(edition.source)
            try await OffscreenBoard(game).win()
            XCTAssertEqual(game.result?.star, true, edition.title)
        }
    }

    func testTheArchiveHasAWeekOfThumbnailsOnNewsprint() async throws {
        var pictures: Set<Picture> = []
        for edition in Edition.archive(before: today) {
            let picture = try await edition.thumbnail(dark: false)
            guard case .rect(_, _, _, _, _, 0xFFFA_F3E3) = picture.figures.first else {
                return XCTFail("\(edition.title) is not on the brand's background")
            }
            pictures.insert(picture)
        }
        XCTAssertEqual(pictures.count, 7)
    }

    func testARendererOfOnesOwnShowsTouchesAndPlansTheRest() throws {
        var board = try TextBoard("A..A\nB..B")
        try board.touch([
            Sample(pointer: 0, phase: .down, x: 1, y: 0.5, ms: 0),
            Sample(pointer: 0, phase: .up, x: 7, y: 0.5, ms: 100),
        ])
        XCTAssertEqual(try board.rows(), ["A a a A", "B . . B"])
        XCTAssertEqual(board.drawing.strokes, 1)
        XCTAssertEqual(try board.engine.plan(solution: board.engine.solve().lines).count, 1)
    }
}
