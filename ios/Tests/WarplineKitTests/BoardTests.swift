import Foundation
import WarplineCore
import XCTest

@testable import WarplineKit

final class BoardTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testRawTouchesWinEachPuzzleAtPar() async throws {
        for pack in ["torus", "walls", "guardians"] {
            let view = try await TestView(pack: pack, number: 3)
            var events: [GameEvent] = []
            view.board.onEvent = { events.append($0) }
            try view.plannedDrags().forEach(view.drag)
            let par = try view.status.par
            XCTAssertEqual(events.last, .win(strokes: par, par: par, atPar: true), pack)
            XCTAssertEqual(view.haptics.last, .success, pack)
        }
    }

    @MainActor
    func testTwelveSwipesWinTheClassicGuardiansBoard() async throws {
        let file = repository.appendingPathComponent("rust-core/tests/cases/guardians-classic.txt")
        let text = try String(contentsOf: file, encoding: .utf8)
        let level = try await inBackground { try Level.parse(text: text, canceller: $0) }
        let ways: [Character: (x: CGFloat, y: CGFloat)] = [
            "N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0),
        ]
        for rules in [Rules.game, .strict] {
            let view = await TestView(try Game(level: level.withRules(rules: rules)))
            for letter in "ESNNNWWSSSEN" {
                let way = try XCTUnwrap(ways[letter])
                let lengths: [CGFloat] = [0, 10, 35, 70, 100]
                view.drag(lengths.map { CGPoint(x: 200 + way.x * $0, y: 260 + way.y * $0) })
            }
            XCTAssertEqual(try view.status.standing, .atPar)
            XCTAssertEqual(try view.status.strokes, 12)
        }
    }

    @MainActor
    func testASecondFingerDoesNoHarm() async throws {
        for pack in ["torus", "guardians"] {
            let view = try await TestView(pack: pack)
            let drags = try view.plannedDrags()
            let elsewhere = try XCTUnwrap(drags.last)
            for drag in drags {
                view.touch(.down, drag.prefix(1))
                view.touch(.move, drag.prefix(2))
                view.touch(.down, elsewhere.prefix(1), finger: "thumb")
                view.touch(.move, elsewhere, finger: "thumb")
                view.touch(.up, elsewhere.suffix(1), finger: "thumb")
                view.touch(.up, drag)
            }
            XCTAssertEqual(try view.status.standing, .atPar, pack)
        }
    }

    @MainActor
    func testACancelEndsTheGestureWhicheverFingerMadeIt() async throws {
        for pack in ["torus", "guardians"] {
            let view = try await TestView(pack: pack)
            let (untouched, drag) = (view.figures, try view.plannedDrags()[0])
            // In Guardians the first finger down is the one that swipes.
            if pack == "torus" { view.touch(.down, [.zero], finger: "thumb") }
            view.touch(.down, drag.prefix(1), finger: "ring")
            view.touch(.move, drag, finger: "ring")

            view.board.cancelTouches(stillDown: [])
            view.touch(.up, drag.suffix(1), finger: "ring")
            await view.settle()
            XCTAssertEqual(view.figures, untouched, pack)
            try view.plannedDrags().forEach(view.drag)
            XCTAssertEqual(try view.status.standing, .atPar, pack)
        }
    }

    @MainActor
    func testACancelledPalmLeavesTheFingerThatIsStillDown() async throws {
        for pack in ["torus", "guardians"] {
            let view = try await TestView(pack: pack)
            for drag in try view.plannedDrags() {
                view.touch(.down, drag.prefix(1))
                view.touch(.down, [.zero], finger: "palm")
                view.board.cancelTouches(stillDown: ["index"])
                view.touch(.up, drag)
            }
            XCTAssertEqual(try view.status.standing, .atPar, pack)
        }
    }

    /// UIKit gives a view only the touches that began in it, so this finger has no down here.
    @MainActor
    func testAFingerRestingOutsideTheViewDoesNotBlockPlay() async throws {
        for pack in ["torus", "guardians"] {
            let view = try await TestView(pack: pack)
            let outside = [CGPoint(x: 100, y: -30)]
            for drag in try view.plannedDrags() {
                view.touch(.move, outside, finger: "thumb")
                view.touch(.down, drag.prefix(1))
                view.touch(.up, outside, finger: "thumb")
                view.touch(.up, drag)
            }
            XCTAssertEqual(try view.status.standing, .atPar, pack)
        }
    }

    @MainActor
    func testAFingerRestingInTheViewsMarginDoesNotBlockDrawing() async throws {
        let view = try await TestView(pack: "torus")
        view.touch(.down, [CGPoint(x: 2, y: 2)], finger: "thumb")
        try view.plannedDrags().forEach(view.drag)
        XCTAssertEqual(try view.status.standing, .atPar)
    }

    @MainActor
    func testAnInterruptedStrokeIsTakenBack() async throws {
        let interruptions: [String: @MainActor (TestView) -> Void] = [
            "cancel": { $0.board.cancelTouches(stillDown: []) },
            "rotation": {
                $0.boardSize = CGSize(width: 520, height: 390)
                $0.board.layOut()
            },
            "leaving the window": {
                $0.board.detach($0)
                $0.board.attach($0)
            },
        ]
        for (name, interrupt) in interruptions {
            let view = try await TestView(pack: "torus")
            let drag = try view.plannedDrags()[0]
            view.touch(.down, drag.prefix(1))
            view.touch(.move, drag)
            XCTAssertNotEqual(try view.board.game.lines(), [], name)

            interrupt(view)
            view.touch(.up, drag.suffix(1))
            XCTAssertEqual(try view.board.game.lines(), [], name)
            try view.plannedDrags().forEach(view.drag)
            XCTAssertEqual(try view.status.standing, .atPar, name)
        }
    }

    @MainActor
    func testAGameGoesOnFromItsBytes() async throws {
        let first = try await TestView(pack: "torus")
        first.drag(try first.plannedDrags()[0])
        let second = await TestView(try Game.restore(state: first.board.game.state()))
        XCTAssertEqual(try second.board.game.lines(), try first.board.game.lines())
        XCTAssertTrue(second.board.perform(.undo))
        XCTAssertFalse(second.board.perform(.undo))
        XCTAssertTrue(second.board.perform(.redo))
        try second.plannedDrags().forEach(second.drag)
        XCTAssertEqual(try second.status.standing, .atPar)
    }

    @MainActor
    func testAnIdleBoardNeitherTicksNorPaints() async throws {
        let view = try await TestView(pack: "torus")
        try view.plannedDrags().forEach(view.drag)
        XCTAssertTrue(view.isTicking, "a win is animated")
        await view.settle()
        let painted = view.repaints.count
        view.board.layOut()
        XCTAssertFalse(view.isTicking)
        view.tick()
        XCTAssertEqual(view.repaints.count, painted)
    }

    @MainActor
    func testAHintIsFoundInTheBackgroundAndThenMoves() async throws {
        let view = try await TestView(pack: "torus")
        XCTAssertTrue(view.board.perform(.strokeHint))
        view.tick()
        await (try XCTUnwrap(view.board.worker.running)).value
        XCTAssertTrue(view.isTicking)
        var looks: Set<[Figure]> = []
        for _ in 0..<10 {
            view.tick(ms: 100)
            looks.insert(view.figures)
        }
        XCTAssertGreaterThan(looks.count, 2)
        try view.plannedDrags().forEach(view.drag)
        XCTAssertEqual(try view.status.standing, .solved)
    }

    @MainActor
    func testANewViewTakesOverAndTheOldOneCannotStopIt() async throws {
        let old = try await TestView(pack: "torus")
        let figures = old.figures
        let new = TestView(old.board, clock: old.clock)
        old.board.detach(old)
        await new.settle()
        XCTAssertEqual(new.figures, figures)
        XCTAssertEqual(new.repaints.count, new.patches.count)
    }

    @MainActor
    func testAViewThatIsFreedWithoutDetachingIsReplacedToo() async throws {
        let board = try await TestView(pack: "torus").board
        let view = TestView(board, clock: TestClock())
        await view.settle()
        XCTAssertFalse(view.patches.isEmpty)
        XCTAssertEqual(view.repaints.count, view.patches.count)
    }

    @MainActor
    func testAStyleSetsColoursAndSilencesHaptics() async throws {
        let view = try await TestView(pack: "torus")
        view.board.setStyle(Style(haptics: false, colours: [0x123456], background: 0x654321))
        try view.plannedDrags().forEach(view.drag)
        await view.settle()
        let inks = Recorder.calls(of: view).map(\.ink)
        XCTAssertEqual(inks.first, Ink(argb: 0xFF65_4321))
        XCTAssertTrue(inks.contains(Ink(argb: 0xFF12_3456)))
        XCTAssertEqual(view.haptics, [])
    }

    @MainActor
    func testAFaultIsReportedAndStopsTheDisplayLink() async throws {
        let view = try await TestView(pack: "torus")
        var faults: [WarplineError?] = []
        view.board.onError = { faults.append($0 as? WarplineError) }
        try view.board.game.end()
        XCTAssertFalse(view.board.perform(.undo))
        view.tick()
        XCTAssertEqual(faults, [.Closed, .Closed])
        XCTAssertFalse(view.isTicking)
    }
}
