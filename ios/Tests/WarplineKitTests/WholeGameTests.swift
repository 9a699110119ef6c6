import Foundation
import XCTest

@testable import WarplineKit

/// What `WarplineApp` does inside a host.
final class WholeGameTests: XCTestCase, @unchecked Sendable {
    @MainActor
    private func open(
        _ folder: URL, packs: [Pack] = [], theme: WarplineTheme? = nil, locale: String = "en"
    ) throws -> AppModel {
        let setup = AppSetup(
            folder: folder, packs: packs, theme: theme, locale: Locale(identifier: locale),
            dark: false, reducedMotion: true)
        let model = try AppModel.shared(setup)
        model.arcade.onError = { XCTFail("\($0)") }
        return model
    }

    @MainActor
    func testAFolderHasOneArcadeHoweverItIsNamed() async throws {
        let (folder, link) = (newFolder(), newFolder())
        let model = try open(folder, packs: [examplePack()])
        let arcade = model.arcade
        model.send(.show(screen: .packs))
        try FileManager.default.createSymbolicLink(at: link, withDestinationURL: folder)
        XCTAssertTrue(try open(link, packs: [examplePack()]).arcade === arcade)
        XCTAssertFalse(try open(newFolder()) === model)
    }

    @MainActor
    func testOtherPacksEndTheOldArcadeAndKeepItsSave() async throws {
        let (folder, pack) = (newFolder(), try examplePack())
        let model = try open(folder)
        let old = model.arcade.board.game
        model.send(.open(pack: "torus", number: 3))
        XCTAssertTrue(try open(folder, packs: [pack]) === model)
        XCTAssertThrowsError(try old.status()) { XCTAssertEqual($0 as? WarplineError, .Closed) }
        XCTAssertEqual(model.page.title, "Level 3")

        model.send(.open(pack: pack.id, number: 2))
        XCTAssertEqual(try model.arcade.board.game.level().code(), try pack.level(number: 2).code())
    }

    @MainActor
    func testTheHostsThemeAndLocaleAreFollowed() async throws {
        let folder = newFolder()
        let theme = WarplineTheme(light: Palette(background: 0xFAF3E3, accent: 0xB3261E))
        let model = try open(folder, theme: theme, locale: "ja_JP")
        XCTAssertEqual([model.theme.background, model.theme.accent], [0xFFFA_F3E3, 0xFFB3_261E])
        XCTAssertEqual(model.arcade.language, "ja")
        _ = try open(folder, locale: "de")
        model.setInView(true, for: UUID())
        XCTAssertNotEqual(model.theme.accent, 0xFFB3_261E)
        XCTAssertEqual(model.arcade.language, "de")
    }

    @MainActor
    func testTheGameRunsAndSpeaksOnlyWhileSomeScreenShowsIt() async throws {
        let model = try open(newFolder())
        let (tab, sheet) = (UUID(), UUID())
        var spoken: [String] = []
        model.onPageChange = { spoken.append($0.text) }
        model.send(.show(screen: .packs))
        XCTAssertEqual(spoken, [])

        for viewer in [tab, sheet] { model.setInView(true, for: viewer) }
        model.send(.open(pack: "torus", number: 1))
        XCTAssertEqual(spoken, ["Level 1"])
        func clockRuns() async throws -> Bool {
            let board = model.arcade.board
            board.perform(.cancel)
            let before = try board.game.state()
            try await Task.sleep(for: .milliseconds(20))
            board.perform(.cancel)
            return try board.game.state() != before
        }
        model.setInView(false, for: sheet)
        let withOne = try await clockRuns()
        model.setInView(false, for: tab)
        let withNone = try await clockRuns()
        XCTAssertEqual([withOne, withNone], [true, false])
    }

    @MainActor
    func testAMenuIsLaidOutAsItAsks() async throws {
        let phone = try await TestPhone()
        let plain = try XCTUnwrap(phone.menu.first { !$0.prominent })
        let main = try XCTUnwrap(phone.menu.first(where: \.prominent))
        func rows(_ layout: MenuLayout, _ items: [MenuItem], width: CGFloat, text: CGFloat = 1)
            -> [String]
        {
            layout.rows(of: items, group: 0, width: width, textScale: text)
                .map { "\($0.places.count)/\($0.columns)" }
        }
        let four = Array(repeating: plain, count: 4)
        XCTAssertEqual(rows(.tiles, four, width: 358), ["3/3", "1/3"])
        XCTAssertEqual(rows(.tiles, four, width: 358, text: 2), ["2/2", "2/2"])
        XCTAssertEqual(rows(.tiles, [plain], width: 358), ["1/1"])
        XCTAssertEqual(
            rows(.cards, [plain, main] + four, width: 1300), ["1/2", "1/1", "2/2", "2/2"])
        XCTAssertEqual(rows(.cards, [plain, plain], width: -32), ["1/1", "1/1"])
        XCTAssertEqual(rows(.column, [plain, plain], width: 1300), ["1/1", "1/1"])
    }
}
