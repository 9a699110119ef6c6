import Foundation
import WarplineTesting
import XCTest

@testable import WarplineKit

final class AutosaveTests: XCTestCase, @unchecked Sendable {
    private let torus = LevelSource.builtIn(pack: "torus", number: 1)

    /// One launch, which ends with no warning. Returns the strokes that it found.
    @MainActor @discardableResult
    private func launch(
        _ source: LevelSource, in folder: URL,
        play: (WarplineGame, OffscreenBoard) throws -> Void = { _, _ in }
    ) async throws -> UInt32? {
        weak var ended: BoardController?
        defer { XCTAssertNil(ended, "the next launch would not read the file") }
        do {
            let game = WarplineGame(source, autosave: folder)
            let board = try await OffscreenBoard(game)
            ended = game.controller
            let found = game.status?.strokes
            try play(game, board)
            return found
        }
    }

    @MainActor
    private func stroke(_ game: WarplineGame, _ board: OffscreenBoard) throws {
        board.drag(try board.plannedStrokes()[0])
    }

    private func files(in folder: URL) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
    }

    @MainActor
    func testAKillLosesNoStrokeNoButtonAndNoWin() async throws {
        for source in [torus, .builtIn(pack: "guardians", number: 1)] {
            let folder = newFolder()
            try await launch(source, in: folder, play: stroke)
            let found = try await launch(source, in: folder) { game, _ in game.undo() }
            XCTAssertEqual(found, 1)
            try await launch(source, in: folder) { game, board in
                XCTAssertTrue(game.canRedo)
                try board.win()
            }
            try await launch(source, in: folder) { game, _ in
                XCTAssertTrue(try verify(transcript: XCTUnwrap(game.transcript)).solved)
                XCTAssertNotNil(game.result)
            }
        }
    }

    @MainActor
    func testTodayIsNewAndYesterdayIsKept() async throws {
        let (folder, noon) = (newFolder(), Date(timeIntervalSince1970: 1_800_014_400))
        let day = { (hours: Double) in LevelSource.daily(noon + hours * 3600, timeZone: .gmt) }
        try await launch(day(0), in: folder, play: stroke)
        let tomorrow = try await launch(day(12), in: folder, play: stroke)
        let tonight = try await launch(day(11.9), in: folder)
        XCTAssertEqual([tomorrow, tonight], [0, 1])
        XCTAssertEqual(try files(in: folder), ["daily-2027-01-15.json", "daily-2027-01-16.json"])
    }

    /// A change to these names would lose every player's rounds.
    func testFilesKeepTheirNames() throws {
        XCTAssertEqual(try LevelSource.text("a").saveName(), "text-af63dc4c8601ec8c")
        XCTAssertEqual(try LevelSource.transcript("a").saveName(), "transcript-af63dc4c8601ec8c")
        let code = try Level.builtIn(pack: "torus", number: 1).code()
        XCTAssertEqual(try torus.saveName(), "level-" + fingerprint(code.utf8))
        let epoch = Date(timeIntervalSince1970: 0)
        XCTAssertEqual(
            try LevelSource.daily(epoch, puzzle: .guardians, timeZone: .gmt).saveName(),
            "guardians-daily-1970-01-01")
    }

    @MainActor
    func testABoardUnderOtherRulesHasARoundOfItsOwn() async throws {
        let (folder, level) = (newFolder(), try Level.builtIn(pack: "guardians", number: 1))
        try await launch(.level(level), in: folder, play: stroke)
        let strict = try await launch(.level(level.withRules(rules: .strict)), in: folder)
        XCTAssertEqual(strict, 0)
    }

    @MainActor
    func testABoardThatOutlivesItsGameStillSaves() async throws {
        let folder = newFolder()
        try await OffscreenBoard(WarplineGame(torus, autosave: folder)).win()
        try await launch(torus, in: folder) { game, _ in XCTAssertNotNil(game.result) }
    }

    @MainActor
    func testARoundFromATranscriptGoesOnFromItsOwnSave() async throws {
        let folder = newFolder()
        var sent = ""
        try await launch(torus, in: folder) { game, board in
            try stroke(game, board)
            sent = try XCTUnwrap(game.transcript)
        }
        let received = try await launch(.transcript(sent), in: folder, play: stroke)
        let again = try await launch(.transcript(sent), in: folder)
        let own = try await launch(torus, in: folder)
        XCTAssertEqual([received, again, own], [1, 2, 1])
    }

    @MainActor
    func testADamagedSaveIsKeptAndReportedOnce() async throws {
        let folder = newFolder()
        try await launch(torus, in: folder, play: stroke)
        let file = folder.appendingPathComponent(try files(in: folder)[0])
        let damaged = try Data(contentsOf: file).dropLast(9)
        try damaged.write(to: file)
        let found = try await launch(torus, in: folder) { game, board in
            try stroke(game, board)
            guard case .setAside(let copy, _) = game.saveError else { return XCTFail("not told") }
            XCTAssertEqual(try Data(contentsOf: copy), damaged)
        }
        let next = try await launch(torus, in: folder) { game, _ in XCTAssertNil(game.saveError) }
        XCTAssertEqual([found, next], [0, 1])
    }

    @MainActor
    func testASaveThatCannotBeOpenedStopsTheGameUntilItCan() async throws {
        let folder = newFolder()
        let file = Autosave(folder: folder, name: try torus.saveName()).file
        try FileManager.default.createDirectory(at: file, withIntermediateDirectories: true)
        let game = WarplineGame(torus, autosave: folder)
        try? await game.waitUntilLoaded()
        guard case .unreadable(file, _) = game.error as? AutosaveError else {
            return XCTFail("\(String(describing: game.error))")
        }
        try FileManager.default.removeItem(at: file)
        game.load(torus)
        try await OffscreenBoard(game).win()
    }

    @MainActor
    func testAFailedSaveIsReportedAndMadeGoodByTheNext() async throws {
        let folder = newFolder()
        try Data([7]).write(to: folder)
        try await launch(torus, in: folder) { game, board in
            try stroke(game, board)
            guard case .notSaved = game.saveError else { return XCTFail("not told") }
            XCTAssertEqual(try Data(contentsOf: folder), Data([7]))
            try FileManager.default.removeItem(at: folder)
            try stroke(game, board)
            XCTAssertNil(game.saveError)
        }
        let found = try await launch(torus, in: folder)
        XCTAssertEqual(found, 2)
    }

    @MainActor
    func testTwoGamesOfOneFileAreOneRound() async throws {
        let folder = newFolder()
        let first = WarplineGame(torus, autosave: folder)
        let second = WarplineGame(torus, autosave: folder.appendingPathComponent("."))
        try await first.waitUntilLoaded()
        try await OffscreenBoard(second).win()
        XCTAssertEqual(first.result?.star, true)
        second.load(.builtIn(pack: "torus", number: 2))
        try await second.waitUntilLoaded()
        first.undo()
        XCTAssertEqual([first.canRedo, second.canRedo], [true, false])
    }

    @MainActor
    func testTimeSpentThinkingIsSavedOnLeaving() async throws {
        let folder = newFolder()
        try await launch(torus, in: folder) { _, board in
            Thread.sleep(forTimeInterval: 0.2)
            board.close()
        }
        try await launch(torus, in: folder) { game, board in
            try board.win()
            XCTAssertGreaterThanOrEqual(try XCTUnwrap(game.result?.ms), 190)
        }
    }
}
