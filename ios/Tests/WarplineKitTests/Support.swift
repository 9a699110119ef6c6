import Foundation
import WarplineCore
import WarplineTesting
import XCTest

@testable import WarplineKit

// The test classes hold no state. They are marked Sendable because on Linux the test runner passes
// them to the main actor.

/// Stands where the UIView does: it makes touches, runs the display link and keeps what it is told.
@MainActor
final class TestView: BoardHost {
    var boardSize = CGSize(width: 390, height: 520)
    var systemSettings = SystemSettings(locale: "en", dark: true, reducedMotion: false)
    var theme: WarplineTheme?
    var isTicking = false
    private(set) var patches: [CGRect] = []
    private(set) var repaints: [CGRect] = []
    private(set) var haptics: [Haptic] = []
    private(set) var wavs: [Data] = []
    private(set) var audioReleases = 0
    private(set) var announcements: [String] = []
    private(set) var placeChanges = 0

    let board: BoardController
    let clock: TestClock

    init(_ board: BoardController, clock: TestClock) {
        self.board = board
        self.clock = clock
        board.attach(self)
    }

    convenience init(_ game: Game) async {
        let clock = TestClock()
        self.init(BoardController(game: game, clock: { clock.now }), clock: clock)
        board.onError = { XCTFail("\($0)") }
        await settle()
    }

    convenience init(pack: String, number: UInt32 = 1) async throws {
        await self.init(try Game(level: Level.builtIn(pack: pack, number: number)))
    }

    func makePatches(_ frames: [CGRect]) { patches = frames }
    func repaint(patch: Int) { repaints.append(patches[patch]) }
    func play(_ haptic: Haptic) { haptics.append(haptic) }
    func play(wav: Data) { wavs.append(wav) }
    func releaseAudio() { audioReleases += 1 }
    func announce(_ text: String) { announcements.append(text) }
    func placesChanged() { placeChanges += 1 }

    var status: Status { get throws { try board.game.status() } }
    var figures: [Figure] { Array(board.displayList.figures) }

    func tick(ms: Int64 = 16) {
        clock.pass(ms: ms)
        board.tick()
    }

    /// Runs frames and background work until the board is idle.
    func settle() async {
        for _ in 0..<2000 {
            await board.worker.running?.value
            guard isTicking else { return }
            tick(ms: 100)
        }
        XCTFail("the board never went idle")
    }

    func touch(_ phase: Phase, _ points: some Collection<CGPoint>, finger: String = "index") {
        let trail = points.map { point in
            clock.pass(ms: 4)
            return (point: point, time: Double(clock.now.uptimeMs) / 1000)
        }
        board.touch([Touch(identity: finger, trail: trail)], phase: phase)
    }

    /// One stroke, with its moves coalesced in fours as on a 240 Hz screen.
    func drag(_ points: [CGPoint]) {
        touch(.down, points.prefix(1))
        for start in stride(from: 1, to: points.count, by: 4) {
            touch(.move, points.dropFirst(start).prefix(4))
        }
        touch(.up, points.suffix(1))
    }

    /// Spreads two fingers by less than the greatest zoom of any board, and leaves them down.
    func spreadFingers(afterEachMove check: () -> Void = {}) {
        move(fingersAt: 100, phase: .down)
        for reach: CGFloat in [112, 124, 136, 148] {
            move(fingersAt: reach, phase: .move)
            check()
        }
    }

    func liftFingers() {
        move(fingersAt: 148, phase: .up)
    }

    private func move(fingersAt reach: CGFloat, phase: Phase) {
        clock.pass(ms: 16)
        let time = Double(clock.now.uptimeMs) / 1000
        let touches = [-1, 1].map { (side: CGFloat) in
            let point = CGPoint(x: boardSize.width / 2 + side * reach, y: boardSize.height / 2)
            return Touch(identity: side, trail: [(point, time)])
        }
        board.touch(touches, phase: phase)
    }

    /// The positions of a finger that wins from here in the fewest strokes.
    func plannedDrags() throws -> [[CGPoint]] {
        try board.game.plannedDrags()
    }

    func centre(of spot: Spot) throws -> CGPoint {
        let frame = try XCTUnwrap(board.game.places().first { $0.spot == spot }).frame
        return CGPoint(x: frame.midX, y: frame.midY)
    }
}

/// A clock that moves only when told to. It starts at noon UTC on 15 January 2027.
@MainActor
final class TestClock {
    private(set) var now = Now(uptimeMs: 5000, unixMs: 1_800_014_400_000, utcOffsetMinutes: 0)

    func pass(ms: Int64) {
        now = Now(uptimeMs: now.uptimeMs + ms, unixMs: now.unixMs + ms, utcOffsetMinutes: 0)
    }
}

/// The app on a phone, with a save folder of its own.
@MainActor
final class TestPhone {
    let clock = TestClock()
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    var languages: [String]
    private(set) var arcade: ArcadeController!
    private(set) var view: TestView!

    init(languages: [String] = ["en-GB"]) async throws {
        self.languages = languages
        try await relaunch()
    }

    deinit {
        try? FileManager.default.removeItem(at: folder)
    }

    /// Starts again from disk. The old app gets no warning, as when iOS kills it.
    func relaunch() async throws {
        arcade = try ArcadeController(
            folder: folder, clock: { [clock] in clock.now },
            languages: { [unowned self] in languages })
        arcade.onError = { XCTFail("\($0)") }
        view = TestView(arcade.board, clock: clock)
        await settle()
    }

    func send(_ request: Request) async {
        arcade.send(request)
        await settle()
    }

    func settle() async {
        repeat {
            await arcade.worker.running?.value
            await view.settle()
        } while arcade.worker.running != nil
    }

    func win() async throws {
        try view.plannedDrags().forEach(view.drag)
        await settle()
    }

    /// Makes a stroke that is then rubbed out, so that a win is one over par.
    func wasteAStroke() throws {
        let spots = try view.board.game.plan()[0].prefix(2).map(view.centre)
        view.drag(spots)
        view.drag([spots[0]])
    }

    /// The request of the row, tile, tool or result's button with this label.
    func request(_ label: String, line: UInt = #line) throws -> Request {
        var controls = menu.map(\.control) + page.tools
        if case .play(_, _, let tools, let outcome, _) = page.content {
            controls = outcome?.controls ?? tools
        }
        let control = controls.first { $0.label == label && $0.enabled }
        let day = weeks.joined().compactMap(\.day).first { $0.label == label }
        let tile = day?.dailies.first?.tile ?? tiles.first { $0.label == label }
        let request = control?.request ?? tile?.request
        return try XCTUnwrap(request, "\(page.title) has no \(label)", line: line)
    }

    func tap(_ labels: String..., line: UInt = #line) async throws {
        for label in labels {
            clock.pass(ms: 500)
            arcade.tap(try request(label, line: line))
            await settle()
            clock.pass(ms: 500)
        }
    }

    var page: Page { arcade.page }

    var menu: [MenuItem] {
        if case .menu(_, let groups, _) = page.content { groups.flatMap(\.items) } else { [] }
    }

    var weeks: [[CalendarPlace]] {
        guard case .calendar(_, let offset, let days, _) = page.content else { return [] }
        return CalendarPlace.weeks(of: days, offset: offset)
    }

    var tiles: [Tile] {
        if case .levels(let levels, _) = page.content { levels.map(\.tile) } else { [] }
    }

    var marks: [Mark] { tiles.map(\.mark) }

    var outcome: Outcome? { page.outcome }

    var note: String {
        if case .play(_, let note?, _, _, _) = page.content { note } else { "" }
    }
}

extension XCTestCase {
    /// A folder that does not exist yet, and is removed after the test.
    func newFolder() -> URL {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(
            UUID().uuidString)
        addTeardownBlock { try? FileManager.default.removeItem(at: folder) }
        return folder
    }
}

/// The pack that the example ships.
func examplePack() throws -> Pack {
    let file = repository.appendingPathComponent("ios/Example/Sources/GazetteModel/gazette.pack")
    return try readPack(file: Data(contentsOf: file))
}

extension Figure {
    var rgb: UInt32 {
        switch self {
        case .rect(_, _, _, _, _, let colour), .disc(_, _, _, _, let colour),
            .polyline(_, _, _, let colour), .polygon(_, let colour),
            .letter(_, _, _, _, let colour):
            colour & 0xFF_FFFF
        }
    }
}

let repository = URL(fileURLWithPath: #filePath + "/../../../..").standardized
