import Foundation
import WarplineCore
import XCTest

@testable import WarplineKit

final class ScreenTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testAMonthIsLaidOutInWeeksAndKeepsItsOwnScrollPosition() async throws {
        let phone = try await TestPhone()
        let january = Screen.month(year: 2027, month: 1)
        await phone.send(.show(screen: january))
        XCTAssertNil(phone.arcade.scrollTarget)
        let weeks = phone.weeks
        XCTAssertEqual(
            weeks.map { $0.map { $0.day?.label ?? "." }.joined(separator: " ") },
            [
                ". . . . 1 2 3", "4 5 6 7 8 9 10", "11 12 13 14 15 16 17", "18 19 20 21 22 23 24",
                "25 26 27 28 29 30 31",
            ])
        XCTAssertEqual(weeks[2].map(\.day?.dailies.count), [2, 2, 2, 2, 2, 0, 0])
        XCTAssertEqual(Set(weeks.joined().map(\.position)).count, 35)

        try await phone.tap("4")
        phone.view.drag(try phone.view.plannedDrags()[0])
        await phone.send(.show(screen: january))
        let begun = phone.weeks.joined().compactMap(\.day).filter {
            $0.dailies.contains(where: \.halfPlayed)
        }
        XCTAssertEqual(begun.map(\.label), ["4"])
        XCTAssertEqual(phone.arcade.scrollTarget, weeks[1][0].position)
        try await phone.relaunch()
        XCTAssertEqual(phone.weeks.first?.firstIndex { $0.day != nil }, 4)

        try await phone.tap("4")
        await phone.send(.show(screen: .month(year: 2026, month: 12)))
        XCTAssertNil(phone.arcade.scrollTarget)
    }

    @MainActor
    func testProgressIsSharedAndMergedOnAnotherPhone() async throws {
        let (old, new) = (try await TestPhone(), try await TestPhone())
        await old.send(.open(pack: "torus", number: 2))
        try await old.win()
        await old.send(.show(screen: .import))
        XCTAssertNil(old.page.share)
        await old.send(.show(screen: .transfer))

        var draft = ImportDraft()
        XCTAssertNil(draft.enter(try XCTUnwrap(old.page.share).text, maxLength: 999))
        await new.send(.show(screen: .transfer))
        let before = new.page.share
        await new.send(try XCTUnwrap(draft.request))
        XCTAssertNotEqual(new.page.share, before)
        await new.send(.show(screen: .levels(pack: "torus")))
        XCTAssertEqual(Array(new.marks.prefix(3)), [.unplayed, .atPar, .unplayed])
    }

    @MainActor
    func testAReplaysStepIsAnnouncedByTheBoardAlone() async throws {
        let phone = try await TestPhone()
        await phone.send(.open(pack: "torus", number: 12))
        try await phone.win()
        phone.arcade.send(try phone.request("Show me par"))
        phone.view.tick()
        await phone.view.board.worker.running?.value
        phone.view.tick()
        XCTAssertEqual(phone.outcome?.controls.map(\.enabled), [true, false, true])

        let (before, spoken) = (phone.page, phone.view.announcements.count)
        try await phone.tap("Step on")
        XCTAssertEqual(phone.outcome?.detail, "Stroke 2 of 8.")
        XCTAssertNil(phone.page.change(from: before))
        XCTAssertEqual(phone.view.announcements.count, spoken + 1)
    }

    @MainActor
    func testALessonsGhostFingerMovesByItselfAndThenRests() async throws {
        let phone = try await TestPhone()
        phone.arcade.send(.open(pack: "tutorial", number: 2))
        var looks: Set<[Figure]> = []
        for _ in 0..<10 where phone.view.isTicking {
            phone.view.tick(ms: 100)
            looks.insert(phone.view.figures)
        }
        XCTAssertGreaterThan(looks.count, 2)
        await phone.settle()
        let painted = phone.view.repaints.count
        await phone.send(.refresh)
        XCTAssertEqual(phone.view.repaints.count, painted)
    }

    @MainActor
    func testTheAppFollowsThePhonesLanguagesUntilThePlayerChoosesOne() async throws {
        let phone = try await TestPhone(languages: ["fr-CA", "de-AT", "en"])
        XCTAssertEqual(phone.menu.first(where: \.prominent)?.control.label, "Spiel starten")
        phone.languages = ["pt-BR"]
        await phone.send(.resume)
        XCTAssertEqual(phone.menu.first(where: \.prominent)?.control.label, "Começar a jogar")

        await phone.send(.show(screen: .languages))
        try await phone.tap("日本語")
        try await phone.relaunch()
        XCTAssertEqual(phone.page.title, "言語")
        XCTAssertEqual(phone.arcade.language, "ja")
    }
}
