import WarplineTesting
import XCTest

final class WinALevelTests: XCTestCase {
    @MainActor
    func testANewPlayerWinsTheFirstLevelByDragging() throws {
        continueAfterFailure = false
        let app = XCUIApplication()
        app.launchEnvironment["WARPLINE_SAVE_FOLDER"] = UUID().uuidString
        app.launch()

        let start = app.descendants(matching: .any)["main action"].firstMatch
        XCTAssertTrue(start.waitForExistence(timeout: 30))
        // The game drops a tap that comes too soon after its control has appeared.
        Thread.sleep(forTimeInterval: 0.6)
        start.tap()

        try app.winWarplineLevel()
        XCTAssertTrue(app.descendants(matching: .any)["outcome"].waitForExistence(timeout: 30))
    }
}
