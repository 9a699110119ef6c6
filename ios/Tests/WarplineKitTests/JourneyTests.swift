import Foundation
import WarplineCore
import XCTest

@testable import WarplineKit

/// A new player's first sitting, with the app killed after every step and every stroke.
final class JourneyTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testANewPlayerLosesNothing() async throws {
        let phone = try await TestPhone()
        XCTAssertEqual(phone.page.screen, .home)

        // The eight lessons, from the big button.
        try await phone.step(XCTUnwrap(phone.menu.first(where: \.prominent)).control.request)
        for _ in 1...8 {
            try await phone.winWithRestarts()
            XCTAssertEqual(phone.outcome?.star, true)
            try await phone.step(phone.request("Next level"))
        }

        // The Tour's first level over par, its card, and a win at par over the tracing.
        XCTAssertEqual(phone.page.subtitle, "Through the edge")
        try phone.wasteAStroke()
        try await phone.winWithRestarts()
        let overPar = try XCTUnwrap(phone.outcome)
        XCTAssertFalse(overPar.star)
        let card = try XCTUnwrap(overPar.card)
        XCTAssertEqual(card.figures.map(\.label), ["Strokes", "Par", "Time"])
        XCTAssertEqual(card.chips.filter { $0.description.hasSuffix("took 2, par 1") }.count, 1)
        XCTAssertEqual(overPar.controls.first?.request, .next)
        try await phone.step(phone.request("Go for par"))
        try await phone.winWithRestarts()
        XCTAssertEqual(phone.outcome?.star, true)

        // The rest of the course, and its card.
        for _ in 2...9 {
            try await phone.step(phone.request("Next level"))
            try await phone.win()
        }
        XCTAssertEqual(phone.outcome?.title, "Course complete!")
        XCTAssertEqual(phone.outcome?.card?.course.filter(\.star).count, 9)
        try await phone.step(.show(screen: .course(number: 1)))
        XCTAssertEqual(phone.marks, Array(repeating: .atPar, count: 9))

        // A level at par, with an undo that outlives the app.
        try await phone.step(.open(pack: "golf", number: 1))
        phone.view.drag(try phone.view.plannedDrags()[0])
        try await phone.restartLosingNothing()
        try await phone.step(.play(command: .undo))
        XCTAssertEqual(try phone.view.status.strokes, 0)
        try await phone.winWithRestarts()
        XCTAssertEqual(phone.outcome?.star, true)

        // The next one with a reason, its step and a whole stroke, which forgo the star.
        try await phone.step(.next)
        try await phone.tap("Hint")
        XCTAssertEqual(phone.note, "The yellow line has only one way to go.")
        try await phone.tap("Draw it")
        XCTAssertTrue(phone.note.hasPrefix("The step is pencilled in"), phone.note)
        try await phone.step(.play(command: .strokeHint))
        XCTAssertTrue(try phone.view.status.hinted)
        try await phone.winWithRestarts()
        XCTAssertEqual(phone.outcome?.star, false)
        XCTAssertEqual(phone.page.share?.text.contains("3 hints"), true)

        // The daily puzzle, which home then shows as done.
        try await phone.step(.show(screen: .home))
        let daily = { phone.menu.first { $0.control.request == .daily(puzzle: .warps) } }
        let unplayed = try XCTUnwrap(daily())
        try await phone.step(unplayed.control.request)
        try await phone.winWithRestarts()
        XCTAssertEqual(phone.outcome?.star, true)
        try await phone.step(.show(screen: .home))
        XCTAssertNotEqual(try XCTUnwrap(daily()), unplayed)

        // A time trial of two levels, which sets a best score.
        try await phone.step(.show(screen: .trial))
        let trial = {
            phone.menu.first { $0.control.request == .trial(puzzle: .warps, minutes: 1) }
        }
        let unscored = try XCTUnwrap(trial())
        try await phone.step(unscored.control.request)
        for _ in 0..<2 {
            try await phone.winWithRestarts()
            XCTAssertNil(phone.outcome)
            XCTAssertEqual(try phone.view.status.strokes, 0, "the next level is dealt")
        }
        phone.clock.pass(ms: 60_000)
        try await phone.step(.refresh)
        XCTAssertNotNil(phone.outcome)
        try await phone.step(.show(screen: .trial))
        XCTAssertNotEqual(try XCTUnwrap(trial()).detail, unscored.detail)

        // A guardians level.
        try await phone.step(.open(pack: "guardians", number: 1))
        try await phone.winWithRestarts()
        XCTAssertEqual(phone.outcome?.star, true)

        let progress: [String: [Mark]] = [
            "tutorial": [.atPar, .atPar, .atPar],
            "golf": [.atPar, .hinted, .unplayed],
            "guardians": [.atPar, .unplayed, .unplayed],
        ]
        for (pack, marks) in progress {
            try await phone.step(.show(screen: .levels(pack: pack)))
            XCTAssertEqual(Array(phone.marks.prefix(3)), marks, pack)
        }
    }
}

extension TestPhone {
    fileprivate func step(_ request: Request, line: UInt = #line) async throws {
        await send(request)
        try await restartLosingNothing(line: line)
    }

    fileprivate func winWithRestarts(line: UInt = #line) async throws {
        for drag in try view.plannedDrags() {
            view.drag(drag)
            try await restartLosingNothing(line: line)
        }
    }

    /// The round's clock runs on while the board settles, and a transcript holds it too.
    private func untimedState() throws -> String {
        String(decoding: try view.board.game.state(), as: UTF8.self)
            .replacingOccurrences(
                of: #""ms":\d+|"transcript":"[^"]+""#, with: "", options: .regularExpression)
    }

    fileprivate func restartLosingNothing(line: UInt = #line) async throws {
        await settle()
        let before = (page: page, state: page.showsBoard ? try untimedState() : nil)
        try await relaunch()
        XCTAssertEqual(page.screen, before.page.screen, line: line)
        XCTAssertEqual(page.title, before.page.title, line: line)
        XCTAssertNil(page.notice, line: line)
        if let state = before.state {
            XCTAssertEqual(try untimedState(), state, line: line)
            if case .play(_, _, _, let result, _) = before.page.content {
                XCTAssertEqual(outcome, result, line: line)
            }
        } else {
            XCTAssertEqual(page, before.page, line: line)
        }
    }
}
