import Foundation
import WarplineCore
import XCTest

@testable import WarplineKit

final class ArcadeTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testNavigationKnowsItsDirectionAndKeepsTheEdgesForTheBoard() async throws {
        let phone = try await TestPhone()
        let swipe = CGSize(width: 120, height: 10)
        var shown: [Screen] = []
        phone.arcade.onPage = { shown.append($0.screen) }
        XCTAssertNil(phone.page.request(forEdgeSwipe: swipe))

        await phone.send(.show(screen: .packs))
        await phone.send(.refresh)
        XCTAssertEqual(shown, [.packs])
        XCTAssertTrue(phone.arcade.wentForward)
        XCTAssertNil(phone.page.request(forEdgeSwipe: CGSize(width: 20, height: 0)))
        XCTAssertNil(phone.page.request(forEdgeSwipe: CGSize(width: 80, height: 200)))
        await phone.send(try XCTUnwrap(phone.page.request(forEdgeSwipe: swipe)))
        XCTAssertEqual(phone.page.screen, .home)
        XCTAssertFalse(phone.arcade.wentForward)

        await phone.send(.open(pack: "torus", number: 1))
        XCTAssertNotNil(phone.page.back)
        XCTAssertNil(phone.page.request(forEdgeSwipe: swipe))
    }

    @MainActor
    func testASharedLevelOpensOnAnotherPhone() async throws {
        let (sender, receiver) = (try await TestPhone(), try await TestPhone())
        await sender.send(.open(pack: "walls", number: 2))
        let share = try XCTUnwrap(sender.page.share)
        await receiver.send(.import(text: "AB\nBA"))
        await receiver.send(try XCTUnwrap(receiver.page.notice).control.request)
        XCTAssertNil(receiver.page.notice)
        await receiver.send(.import(text: share.text))
        XCTAssertEqual(receiver.view.figures, sender.view.figures)
    }

    @MainActor
    func testATrialsClockRunsByItselfButNotInTheBackground() async throws {
        let phone = try await TestPhone()
        await phone.send(.trial(puzzle: .warps, minutes: 1))
        await phone.send(.pause)
        phone.clock.pass(ms: 600_000)
        await phone.send(.resume)
        XCTAssertNil(phone.outcome)

        let running = phone.page
        phone.clock.pass(ms: 61_000)
        try await eventually { phone.outcome != nil }
        let (change, outcome) = (phone.page.change(from: running), try XCTUnwrap(phone.outcome))
        XCTAssertEqual(change?.text, outcome.title + "\n" + outcome.detail)
        XCTAssertEqual(change?.movesFocus, false)
        XCTAssertNil(phone.page.change(from: phone.page))
    }

    @MainActor
    func testAScreenReaderIsMovedToANewScreenAndToANotice() async throws {
        let phone = try await TestPhone()
        func change(after request: Request) async -> PageChange? {
            let previous = phone.page
            await phone.send(request)
            return phone.page.change(from: previous)
        }
        let arrival = await change(after: .show(screen: .import))
        XCTAssertEqual(arrival, PageChange(text: phone.page.title, movesFocus: true))
        let refusal = await change(after: .import(text: "AB\nBA"))
        let notice = try XCTUnwrap(phone.page.notice)
        XCTAssertEqual(refusal, PageChange(text: notice.text, movesFocus: true))
        let dismissal = await change(after: notice.control.request)
        XCTAssertEqual(dismissal, arrival)
    }

    @MainActor
    func testAPackOpensAtItsFirstUnplayedLevel() async throws {
        let phone = try await TestPhone()
        for (won, firstUnplayed): (UInt32, Int) in [(1, 1), (3, 1), (2, 3)] {
            await phone.send(.open(pack: "torus", number: won))
            try await phone.win()
            await phone.send(.show(screen: .levels(pack: "torus")))
            XCTAssertEqual(phone.arcade.scrollTarget, ListPosition(group: 0, index: firstUnplayed))
        }
    }

    @MainActor
    func testAMenuComesBackAtTheRowThatWasChosen() async throws {
        let phone = try await TestPhone()
        await phone.send(.show(screen: .packs))
        XCTAssertNil(phone.arcade.scrollTarget)
        guard case .menu(_, let groups, _) = phone.page.content, let last = groups.last?.items
        else { return XCTFail("the packs are not a menu") }
        let row = try XCTUnwrap(ListPosition.assign(to: last, group: groups.count - 1).last)
        await phone.send(row.item.control.request)
        await phone.send(.back)
        XCTAssertEqual(phone.arcade.scrollTarget, row.position)
    }

    func testBlankTextCannotBeOpenedAndVeryLongTextSkipsTheBox() {
        var draft = ImportDraft()
        for blank in ["", " ", "\n\t \r\n", "\u{A0}\u{3000}"] {
            XCTAssertNil(draft.enter(blank, maxLength: 9))
            XCTAssertNil(draft.request, blank.debugDescription)
        }
        XCTAssertNil(draft.enter(" A.A\n", maxLength: 9))
        let long = String(repeating: "A", count: 10)
        XCTAssertEqual(draft.enter(long, maxLength: 9), .import(text: long))
        XCTAssertEqual(draft.request, .import(text: " A.A\n"))
    }

    @MainActor
    func testWorkAskedForWhileWorkingDoesNotWait() async throws {
        let (started, mayFinish) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
        let worker = Worker {
            XCTAssertFalse(Thread.isMainThread)
            started.signal()
            mayFinish.wait()
        }
        var runs = 0
        for _ in 0..<3 {
            worker.request { _ in runs += 1 }
            try await eventually { started.wait(timeout: .now()) == .success }
        }
        for _ in 0..<3 { mayFinish.signal() }
        await worker.running?.value
        XCTAssertEqual(runs, 3)
        XCTAssertNil(worker.running)
    }

    func testTheSaveFolderIsMadeOnceAndKept() throws {
        let name = "Warpline test \(UUID())"
        let file = try saveFolder(named: name).appendingPathComponent("save")
        defer { try? FileManager.default.removeItem(at: file.deletingLastPathComponent()) }
        try Data([1]).write(to: file)
        XCTAssertEqual(
            try FileManager.default.contentsOfDirectory(atPath: saveFolder(named: name).path),
            ["save"])
    }

    @MainActor
    private func eventually(line: UInt = #line, _ condition: () -> Bool) async throws {
        for _ in 0..<6000 {
            if condition() { return }
            try await Task.sleep(for: .milliseconds(10))
        }
        XCTFail("it never happened", line: line)
    }
}
