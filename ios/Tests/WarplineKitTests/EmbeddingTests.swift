import Foundation
import WarplineCore
import XCTest

/// The core's calls for an embedder, as Swift spells them.
final class EmbeddingTests: XCTestCase, @unchecked Sendable {
    private func assertInvalid(_ call: @autoclosure () throws -> Any, line: UInt = #line) {
        XCTAssertThrowsError(try call(), line: line) {
            guard case WarplineError.Invalid = $0 else { return XCTFail("\($0)", line: line) }
        }
    }

    @MainActor
    func testTheDailyIsTheAppsOwn() async throws {
        let phone = try await TestPhone()
        for (index, puzzle) in [Puzzle.warps, .guardians].enumerated() {
            await phone.send(.show(screen: .calendar))
            await phone.send(try XCTUnwrap(phone.weeks[1][0].day).dailies[index].tile.request)
            XCTAssertEqual(
                try phone.view.board.game.level().code(),
                try Level.daily(date: "2027-01-04", puzzle: puzzle).code())
        }
        assertInvalid(try Level.daily(date: "2027-02-30", puzzle: .warps))
    }

    func testALevelDescribesAndDrawsItself() throws {
        let level = try Level.parse(text: "A..A\nB..B")
        let board = try level.board()
        XCTAssertEqual([board.rows, board.cols], [2, 4])
        XCTAssertEqual(board.pairs.map(\.label), ["A", "B"])
        XCTAssertNotNil(try Level.builtIn(pack: "torus", number: 1).difficulty())

        let palette = Palette(background: 0xFAF3E3, cell: 0xFFFDF7, lines: [0xB3261E, 0x1D5C8F])
        let style = Style(theme: WarplineTheme(light: palette))
        let empty = try level.picture(style: style)
        XCTAssertTrue(
            Set(empty.figures.map(\.rgb)).isSuperset(of: [0xFAF3E3, 0xFFFDF7, 0xB3261E, 0x1D5C8F]))
        XCTAssertGreaterThan(
            try level.picture(style: style, solved: true).figures.count, empty.figures.count)
    }

    func testATranscriptResumesAndVerifiesInBothPuzzles() throws {
        for pack in ["torus", "guardians"] {
            let level = try Level.builtIn(pack: pack, number: 2)
            let game = try Game(level: level)
            try game.resize(width: 360, height: 480)
            _ = try game.frame(samples: game.planSamples(ms: 0), ms: 0)
            let word = try XCTUnwrap(game.transcript())
            let round = try verify(transcript: word)
            XCTAssertEqual(round.code, try level.code())
            XCTAssertEqual([round.strokes, round.par], try [level.par(), level.par()])
            XCTAssertTrue(round.solved && round.star)
            XCTAssertEqual(
                try Game.resume(transcript: word, level: level).result(), try game.result())

            assertInvalid(try verify(transcript: String(word.dropLast())))
            assertInvalid(try verify(transcript: word, level: .builtIn(pack: pack, number: 3)))
        }
    }

    func testAPackIsCheckedAsItIsRead() throws {
        let pack = try examplePack()
        XCTAssertEqual(pack.title, "Gazette Specials")
        XCTAssertEqual(try pack.level(number: pack.levels).puzzle(), .warps)
        assertInvalid(try pack.level(number: pack.levels + 1))
        assertInvalid(try readPack(file: Data("A.A".utf8)))
        let torus = try XCTUnwrap(builtInPacks().first { $0.id == "torus" })
        XCTAssertEqual(
            try torus.level(number: 5).code(), try Level.builtIn(pack: "torus", number: 5).code())
    }

    func testTheEngineTakesTouchesInTheCallersGeometry() throws {
        let engine = try PlayableBoard.parse(text: "A..A\nB..B")
        try engine.setGeometry(
            geometry: Geometry(left: 100, top: 50, cellWidth: 30, cellHeight: 10))
        let samples = [
            Sample(pointer: 0, phase: .down, x: 115, y: 55, ms: 0),
            Sample(pointer: 0, phase: .up, x: 205, y: 55, ms: 100),
        ]
        let drawing = try engine.feed(samples: samples)
        XCTAssertEqual(drawing.lines.map(\.cells.count), [4])
        XCTAssertEqual(try engine.plan(solution: engine.solve().lines).count, 1)
        XCTAssertEqual(try engine.undo().lines, [])
        XCTAssertEqual(try engine.redo(), drawing)
        XCTAssertEqual(try engine.restart().lines, [])
    }
}
