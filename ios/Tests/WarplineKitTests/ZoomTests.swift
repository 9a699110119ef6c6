import Foundation
import WarplineCore
import XCTest

@testable import WarplineKit

final class ZoomTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testAPinchRepaintsEverythingAndTellsAScreenReaderOnceItEnds() async throws {
        for pack in ["torus", "guardians"] {
            let phone = try await TestPhone()
            await phone.send(.open(pack: pack, number: 60))
            let view = try XCTUnwrap(phone.view)
            let places = try view.board.game.places()

            var (repaints, changes): ([Int], [Int]) = ([], [])
            view.spreadFingers {
                repaints.append(view.repaints.count)
                changes.append(view.placeChanges)
            }
            XCTAssertEqual(repaints[3] - repaints[1], 2 * view.patches.count, pack)
            XCTAssertEqual(changes[3], changes[1], pack)
            view.liftFingers()
            XCTAssertEqual(view.placeChanges, changes[3] + 1, pack)

            XCTAssertLessThan(try view.board.game.places().count, places.count, pack)
            XCTAssertEqual(try view.status.strokes, 0, pack)
            let bounds = CGRect(origin: .zero, size: view.boardSize)
            XCTAssertTrue(view.figures.contains { !$0.extent.intersects(bounds) }, pack)
            XCTAssertTrue(view.repaints.allSatisfy(bounds.contains), pack)

            XCTAssertTrue(view.board.perform(.fit), pack)
            XCTAssertEqual(try view.board.game.places(), places, pack)
        }
    }

    @MainActor
    func testAPinchWithTheThumbHeldStillOnADotZoomsAndCostsNothing() async throws {
        let view = try await TestView(pack: "torus", number: 80)
        let drags = try view.plannedDrags()
        for drag in drags.prefix(3) { view.drag(drag) }
        let (lines, places) = (try view.board.game.lines(), try view.board.game.places())
        let thumb = drags[0][0]
        let towards: CGFloat = thumb.x < view.boardSize.width / 2 ? 1 : -1
        let spreading = (5...13).map { (step: Int) in
            CGPoint(x: thumb.x + towards * CGFloat(10 * step), y: thumb.y)
        }

        view.touch(.down, [thumb], finger: "thumb")
        view.tick(ms: 500)
        view.drag(spreading)
        view.touch(.up, [thumb], finger: "thumb")
        await view.settle()
        XCTAssertLessThan(try view.board.game.places().count, places.count)
        XCTAssertEqual(try view.board.game.lines(), lines)
        XCTAssertEqual(try view.status.strokes, 3)
    }

    @MainActor
    func testAStrokeGoesOnPastTheEdgeOfAZoomedViewInOneTouch() async throws {
        let view = await TestView(try Game(level: Level.parse(text: "A..............A")))
        for _ in 0..<2 { view.board.perform(.zoomIn) }
        while view.board.perform(.pan(direction: .west)) {}
        await view.settle()
        XCTAssertFalse(try view.board.game.places().contains { $0.spot.col == 16 })
        let down = try view.centre(of: Spot(row: 1, col: 1))
        let atEdge = CGPoint(x: view.boardSize.width - 5, y: down.y)

        view.touch(.down, [down])
        view.touch(.move, [atEdge])
        var lengths: [Int] = []
        while view.isTicking && lengths.count < 1000 {
            view.tick()
            lengths.append(try view.board.game.lines()[0].cells.count)
        }
        XCTAssertEqual(Set(lengths).sorted(), Array(try XCTUnwrap(lengths.first)...16))
        view.touch(.up, [atEdge])
        await view.settle()
        XCTAssertEqual(try view.status.standing, .atPar)
    }

    @MainActor
    func testAnEmbeddedBoardZoomsSmallCellsUnlessThatIsRefused() async throws {
        let view = try await TestView(pack: "torus", number: 60)
        try view.board.game.setOptions(options: GameOptions(zoom: false))
        XCTAssertFalse(view.board.canZoom)
        XCTAssertFalse(view.board.perform(.zoomIn), "the key goes on to the system")
        XCTAssertEqual(view.board.describe()?.places.first?.zoomActions, [])
        await view.settle()

        let changes = view.placeChanges
        try view.board.game.setOptions(options: GameOptions())
        view.board.refresh()
        await view.settle()
        XCTAssertEqual(view.placeChanges, changes + 1)
        XCTAssertTrue(view.board.canZoom)
        let board = try XCTUnwrap(view.board.describe())
        XCTAssertEqual(board.places.first?.zoomActions.map(\.command), [.zoomIn])
        XCTAssertTrue(board.places.contains { $0.defaultCommand == nil })
        XCTAssertFalse(view.board.perform(.fit))
        XCTAssertTrue(view.board.perform(.zoomIn))
    }

    @MainActor
    func testPlacesFollowTheCameraWhenItSlidesAfterTheCursor() async throws {
        let view = try await TestView(pack: "torus", number: 60)
        for _ in 0..<3 { view.board.perform(.zoomIn) }
        await view.settle()
        var slides = 0
        for _ in 0..<12 {
            view.board.perform(.arrow(direction: .east))
            view.tick()
            let (places, changes) = (try view.board.game.places(), view.placeChanges)
            await view.settle()
            guard try view.board.game.places() != places else { continue }
            XCTAssertEqual(view.placeChanges, changes + 1)
            slides += 1
        }
        XCTAssertGreaterThan(slides, 0)
    }
}
