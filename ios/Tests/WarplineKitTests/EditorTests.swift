import Foundation
import WarplineCore
import XCTest

@testable import WarplineKit

final class EditorTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testALevelIsDrawnMendedAndWonFromItsLinkOnAnotherPhone() async throws {
        let (author, friend) = (try await TestPhone(), try await TestPhone())
        try await author.tap("More ways to play", "My levels", "New level", "Classic", "4 × 4")
        try await author.sketch(
            [11, 12, 13, 14, 24, 23, 22, 21], [31, 32, 33, 34], [41, 42, 43, 44])
        XCTAssertTrue(author.note.contains("another way"), author.note)
        try await author.relaunch()
        try await author.tap("Tighten", "Apply")
        XCTAssertTrue(author.note.hasPrefix("Tight"), author.note)

        let text = try XCTUnwrap(author.page.share).text
        XCTAssertEqual(try checkBoard(text: text).status, .tight)
        let word = try XCTUnwrap(text.split(separator: " ").first { $0.hasPrefix("warpline:") })
        await friend.send(.openLink(link: try XCTUnwrap(URL(string: String(word))).absoluteString))
        try await friend.win()
        XCTAssertEqual(friend.outcome?.star, true)
    }

    @MainActor
    func testAHostHasItsOwnAddressForLinks() async throws {
        let phone = try await TestPhone()
        await phone.send(.open(pack: "torus", number: 1))
        try phone.arcade.setLinkAddress("https://example.com/p/")
        XCTAssertEqual(phone.page.share?.text.contains("https://example.com/p/WL1-"), true)
        XCTAssertThrowsError(try phone.arcade.setLinkAddress("example.com"))
    }
}

extension TestPhone {
    /// Each cell is its row and its column, as two digits.
    fileprivate func sketch(_ strokes: [Int32]...) async throws {
        for cells in strokes {
            view.drag(try cells.map { try view.centre(of: Spot(row: $0 / 10, col: $0 % 10)) })
            await settle()
        }
    }
}
