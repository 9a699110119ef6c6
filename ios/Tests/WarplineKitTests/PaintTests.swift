import Foundation
import WarplineCore
import XCTest

@testable import WarplineKit

/// A surface that keeps its calls.
final class Recorder: Surface {
    enum Shape: Equatable {
        case rect(CGRect, corner: CGFloat)
        case disc(CGRect)
        case polygon([CGPoint])
        case ring(CGRect, width: CGFloat)
        case path([CGPoint], width: CGFloat, isSquare: Bool)
        case text(String, at: CGPoint, size: CGFloat)
    }

    private(set) var calls: [(shape: Shape, ink: Ink)] = []

    @MainActor
    static func calls(of view: TestView, in area: CGRect? = nil) -> [(shape: Shape, ink: Ink)] {
        let recorder = Recorder()
        view.board.paint(area ?? CGRect(origin: .zero, size: view.boardSize), on: recorder)
        return recorder.calls
    }

    func fill(rect: CGRect, cornerRadius: CGFloat, ink: Ink) {
        calls.append((.rect(rect, corner: cornerRadius), ink))
    }

    func fill(circleIn rect: CGRect, ink: Ink) { calls.append((.disc(rect), ink)) }

    func fill(polygon: [CGPoint], ink: Ink) { calls.append((.polygon(polygon), ink)) }

    func stroke(circleIn rect: CGRect, width: CGFloat, ink: Ink) {
        calls.append((.ring(rect, width: width), ink))
    }

    func stroke(path: [CGPoint], width: CGFloat, isSquare: Bool, ink: Ink) {
        calls.append((.path(path, width: width, isSquare: isSquare), ink))
    }

    func write(_ text: String, at anchor: CGPoint, size: CGFloat, ink: Ink) {
        calls.append((.text(text, at: anchor, size: size), ink))
    }
}

final class PaintTests: XCTestCase, @unchecked Sendable {
    func testEachFigureMakesItsCall() {
        let colour: UInt32 = 0x33FF_0066
        let vertices = [Vertex(x: 1, y: 2), Vertex(x: 3, y: 4), Vertex(x: 5, y: 0)]
        let points = [CGPoint(x: 1, y: 2), CGPoint(x: 3, y: 4), CGPoint(x: 5, y: 0)]
        let circle = CGRect(x: 6, y: 16, width: 8, height: 8)
        let cases: [(Figure, Recorder.Shape)] = [
            (
                .rect(x: 1, y: 2, width: 30, height: 8, radius: 9, colour: colour),
                .rect(CGRect(x: 1, y: 2, width: 30, height: 8), corner: 4)
            ),
            (.disc(x: 10, y: 20, radius: 4, outline: 0, colour: colour), .disc(circle)),
            (.disc(x: 10, y: 20, radius: 4, outline: 2, colour: colour), .ring(circle, width: 2)),
            (
                .polyline(points: vertices, width: 3, square: true, colour: colour),
                .path(points, width: 3, isSquare: true)
            ),
            (.polygon(points: vertices, colour: colour), .polygon(points)),
            (
                .letter(x: 10, y: 20, size: 20, text: "A", colour: colour),
                .text("A", at: CGPoint(x: 10, y: 27), size: 20)
            ),
        ]
        for (figure, shape) in cases {
            let recorder = Recorder()
            figure.paint(on: recorder)
            XCTAssertEqual(recorder.calls.map(\.shape), [shape])
            let parts = recorder.calls.flatMap { [$0.ink.red, $0.ink.green, $0.ink.blue] }
            XCTAssertEqual(parts, [1, 0, 0.4])
            XCTAssertEqual(recorder.calls.map(\.ink.alpha), [0.2])
        }
    }

    @MainActor
    func testABoardIsPaintedWithItsLineAndLetters() async throws {
        let view = await TestView(try Game(level: Level.parse(text: "A.A\nB.B\nC.C")))
        view.board.setStyle(Style(letters: true))
        let row = try (1...3).map { try view.centre(of: Spot(row: 2, col: $0)) }
        view.drag(row)
        await view.settle()

        let shapes = Recorder.calls(of: view).map(\.shape)
        XCTAssertEqual(shapes.first, .rect(CGRect(origin: .zero, size: view.boardSize), corner: 0))
        let letters = shapes.compactMap { if case .text(let text, _, _) = $0 { text } else { nil } }
        XCTAssertEqual(letters.sorted(), ["A", "A", "B", "B", "C", "C"])
        let near = { (a: CGPoint, b: CGPoint) in hypot(a.x - b.x, a.y - b.y) < 0.01 }
        XCTAssertTrue(
            shapes.contains { shape in
                guard case .path(let path, _, false) = shape else { return false }
                return near(path[0], row[0]) && near(path[path.count - 1], row[2])
            })
    }

    func testThePlayScreenIsTiledAndWastesNoWidth() {
        let sizes: [(CGFloat, CGFloat)] = [(320, 548), (375, 647), (393, 759), (1024, 1322)]
        for (short, long) in sizes {
            for size in [CGSize(width: short, height: long), CGSize(width: long, height: short)] {
                for scale: CGFloat in [0.8, 1, 1.35, 3.1] {
                    let layout = PlayLayout(size: size, textScale: scale)
                    let parts = [layout.header, layout.stats, layout.board, layout.panel]
                    let name = "\(size) at \(scale)"
                    let whole = CGRect(origin: .zero, size: size)
                    XCTAssertEqual(parts.reduce(CGRect.null) { $0.union($1) }, whole, name)
                    let areas = parts.map { $0.width * $0.height }
                    XCTAssertEqual(areas.reduce(0, +), short * long, accuracy: 0.01, name)
                    let side = min(layout.board.width, layout.board.height)
                    XCTAssertGreaterThan(side, short * 0.75, name)
                    XCTAssertGreaterThanOrEqual(layout.panel.height, 180, name)
                }
            }
        }
        XCTAssertEqual(
            PlayLayout(size: CGSize(width: 375, height: 647), textScale: 1).board,
            CGRect(x: 0, y: 104, width: 375, height: 363))
        let roomy = PlayLayout(size: CGSize(width: 393, height: 759), textScale: 1)
        XCTAssertEqual(roomy.panel.height, 204)
        XCTAssertGreaterThan(roomy.board.height, 393)
    }

    func testALessonAndACardLeaveTheBoardInView() {
        let size = CGSize(width: 375, height: 647)
        let lesson = PlayLayout(size: size, textScale: 1, hasLesson: true)
        XCTAssertEqual(lesson.lesson, CGRect(x: 0, y: 104, width: 375, height: 60))
        XCTAssertEqual(lesson.board, CGRect(x: 0, y: 164, width: 375, height: 303))
        let card = PlayLayout(size: size, textScale: 1, hasCard: true)
        XCTAssertEqual(card.board, CGRect(x: 0, y: 52, width: 375, height: 239))
        XCTAssertEqual(card.panel.maxY, size.height)
    }
}
