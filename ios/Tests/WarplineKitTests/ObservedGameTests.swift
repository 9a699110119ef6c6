import Foundation
import WarplineTesting
import XCTest

@testable import WarplineKit

final class ObservedGameTests: XCTestCase, @unchecked Sendable {
    private let torus = LevelSource.builtIn(pack: "torus", number: 1)

    @MainActor
    func testAGameLoadsAndThenReportsEachChange() async throws {
        let game = WarplineGame(torus)
        var (changes, events) = (0, [GameEvent]())
        game.onChange = { changes += 1 }
        game.onEvent = { events.append($0) }
        game.undo()
        XCTAssertTrue(game.isLoading)
        XCTAssertNil(game.status)

        try await game.waitUntilLoaded()
        XCTAssertFalse(game.isLoading || game.canUndo || game.canRedo)
        XCTAssertEqual(changes, 1)
        let board = try await OffscreenBoard(game)
        board.drag(try board.plannedStrokes()[0])
        XCTAssertEqual(game.status?.strokes, 1)
        game.undo()
        XCTAssertTrue(game.canRedo)
        game.redo()
        game.restart()
        game.hint()
        await board.settle()
        XCTAssertEqual(events.suffix(4), [.undo, .redo, .restart, .hint])

        try board.win()
        let result = try XCTUnwrap(game.result)
        XCTAssertEqual(result.hints, 1)
        XCTAssertFalse(result.star)
        XCTAssertEqual(game.colours.count, result.lines.count)
        game.undo()
        XCTAssertNil(game.result)
    }

    @MainActor
    func testABoardFromTextHasItsParProvenInTheBackground() async throws {
        let level = try Level.builtIn(pack: "golf", number: 1)
        let game = WarplineGame(.text(try level.code()))
        var (events, first) = ([GameEvent](), Status?.none)
        game.onEvent = { events.append($0) }
        game.onChange = { [weak game] in first = first ?? game?.status }

        let board = try await OffscreenBoard(game)
        XCTAssertEqual([first?.proving, first?.parProven], [true, false])
        XCTAssertEqual(events, [.proof(par: try level.par(), atPar: false)])
        try board.win()
        XCTAssertEqual([game.result?.star, try game.level?.parProven()], [true, true])
    }

    @MainActor
    func testEverySourceGivesItsLevel() async throws {
        let (level, pack) = (try Level.builtIn(pack: "torus", number: 1), try examplePack())
        let moment = Date(timeIntervalSince1970: 1_798_761_599)
        let sources: [(LevelSource, Level)] = [
            (torus, level), (.level(level), level), (.text(try level.text()), level),
            (.text(try level.code()), level), (.pack(pack, number: 2), try pack.level(number: 2)),
            (.daily(moment, timeZone: .gmt), try .daily(date: "2026-12-31", puzzle: .warps)),
            (
                .daily(moment + 1, puzzle: .guardians, timeZone: .gmt),
                try .daily(date: "2027-01-01", puzzle: .guardians)
            ),
        ]
        for (source, expected) in sources {
            let game = WarplineGame(source)
            try await OffscreenBoard(game).win()
            XCTAssertEqual(try game.level?.code(), try expected.code())
            XCTAssertEqual(game.result?.star, true)
        }
        XCTAssertEqual(moment.day(in: try XCTUnwrap(TimeZone(secondsFromGMT: 60))), "2027-01-01")
    }

    @MainActor
    func testABadSourceIsAnErrorAndAGoodOneClearsIt() async throws {
        let game = WarplineGame(.text("AB\nBA"))
        for source in [
            .text("AB\nBA"), .builtIn(pack: "none", number: 1), LevelSource.transcript(""),
        ] {
            game.load(source)
            try? await game.waitUntilLoaded()
            let error = try XCTUnwrap(game.error as? WarplineError)
            XCTAssertFalse(error.reason.isEmpty || error.reason.contains("WarplineError"))
            XCTAssertFalse(game.isLoading)
            XCTAssertNil(game.controller)
        }
        game.load(torus)
        XCTAssertNil(game.error)
        try await OffscreenBoard(game).win()
    }

    @MainActor
    func testTheLastLevelAskedForIsTheOneThatIsShown() async throws {
        let game = WarplineGame(.daily(.now))
        game.load(.text("AB\nBA"))
        game.load(torus)
        try await game.waitUntilLoaded()
        let controller = try XCTUnwrap(game.controller)
        game.load(torus)
        try await Task.sleep(for: .milliseconds(100))
        XCTAssertTrue(game.controller === controller)
        XCTAssertNil(game.error)
        XCTAssertEqual(try game.level?.code(), try Level.builtIn(pack: "torus", number: 1).code())
    }

    @MainActor
    func testABoardFollowsItsHostsThemeUnlessItsStyleHasOne() async throws {
        let (paper, slate): (UInt32, UInt32) = (0xFFFDF7, 0x2B241C)
        let view = try await TestView(pack: "torus")
        func shows(_ colour: UInt32) async -> Bool {
            view.board.followSystem()
            await view.settle()
            return view.figures.contains { $0.rgb == colour }
        }
        var isShown = await shows(slate)
        XCTAssertFalse(isShown)
        view.theme = WarplineTheme(cell: TwoTone(light: paper, dark: slate))
        isShown = await shows(slate)
        XCTAssertTrue(isShown)
        view.systemSettings = SystemSettings(locale: "en", dark: false, reducedMotion: false)
        view.board.setStyle(Style(letters: true))
        isShown = await shows(paper)
        XCTAssertTrue(isShown)
        view.board.setStyle(Style(theme: WarplineTheme(light: Palette(cell: 0xEEFFEE))))
        isShown = await shows(0xEEFFEE)
        XCTAssertTrue(isShown)
    }

    @MainActor
    func testAResultCardHearsOfANewThemesColours() async throws {
        let game = WarplineGame(torus)
        try await game.waitUntilLoaded()
        let view = TestView(try XCTUnwrap(game.controller), clock: TestClock())
        await view.settle()
        var heard: [UInt32?] = []
        game.onChange = { [unowned game] in heard.append(game.colours.first) }
        view.theme = WarplineTheme(light: Palette(lines: [0xB3261E]))
        view.board.followSystem()
        await view.settle()
        XCTAssertEqual(heard, [0xFFB3_261E])
    }

    @MainActor
    func testATransparentThemePaintsNothingInTheCorner() async throws {
        let view = try await TestView(pack: "torus")
        let corner = CGRect(x: 0, y: 0, width: 2, height: 2)
        XCTAssertFalse(view.board.displayList.figures(in: corner).isEmpty)
        view.theme = WarplineTheme(transparent: true)
        view.board.followSystem()
        await view.settle()
        XCTAssertEqual(view.board.displayList.figures(in: corner), [])
    }

    @MainActor
    func testACoveredViewGetsItsBoardBack() async throws {
        let under = try await TestView(pack: "torus")
        let sheet = TestView(under.board, clock: under.clock)
        under.board.claim(for: under)
        XCTAssertTrue(under.isTicking && !sheet.isTicking)
        under.board.claim(for: sheet)
        under.board.detach(sheet)
        XCTAssertTrue(under.isTicking)
        try under.plannedDrags().forEach(under.drag)
        XCTAssertEqual(try under.status.standing, .atPar)
    }

    func testWideColoursAreClamped() {
        XCTAssertEqual(packedRGB(1.09, -0.2, 0.5), 0xFF0080)
    }

    func testOnlyAChosenLocaleComesBeforeThePhonesLanguages() {
        let (usual, phone) = (Locale(identifier: "en_DE"), ["de-DE"])
        XCTAssertEqual(usual.languages(unchosen: usual, phone: phone), phone)
        XCTAssertEqual(
            Locale(identifier: "pt_BR").languages(unchosen: usual, phone: phone),
            ["pt-BR", "de-DE"])
    }
}

private struct TwoTone: PaletteColour {
    let light: UInt32
    let dark: UInt32

    func rgb(dark isDark: Bool) -> UInt32 { isDark ? dark : light }
}
