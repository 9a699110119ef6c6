import Foundation
import WarplineCore
import WarplineKit

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Plays a game by touch with no screen, for a unit test. The touches take the path of real ones.
///
///     let board = try await OffscreenBoard(game)
///     try board.win()
@MainActor
public final class OffscreenBoard {
    package let boardSize: CGSize
    package let systemSettings = SystemSettings(locale: "en", dark: false, reducedMotion: true)
    package var isTicking = false
    private let controller: BoardController

    /// Shows the controller's game in a view of this `size`.
    public init(_ controller: BoardController, size: CGSize = CGSize(width: 390, height: 520)) {
        self.controller = controller
        boardSize = size
        controller.attach(self)
        controller.tick()
    }

    /// Shows `game` once it has loaded, and waits for its par. Throws the game's error, if it has one.
    public convenience init(_ game: WarplineGame) async throws {
        try await game.waitUntilLoaded()
        guard let controller = game.controller else { throw WinError.noBoard }
        self.init(controller)
        if game.status?.proving == true { await settle() }
    }

    /// The positions of a finger that finishes from here in the fewest strokes, stroke by stroke.
    public func plannedStrokes() throws -> [[CGPoint]] {
        try controller.game.plannedDrags()
    }

    /// Makes one stroke through these `points`.
    public func drag(_ points: [CGPoint]) {
        touch(.down, points.prefix(1))
        touch(.move, points.dropFirst())
        touch(.up, points.suffix(1))
    }

    /// Finishes the level in the fewest strokes, which from a fresh board is par.
    public func win() throws {
        try plannedStrokes().forEach(drag)
        let tag = try BoardTag(of: controller.game)
        if !tag.isWon { throw WinError.notWon(code: tag.code) }
    }

    /// Delivers what a button has set going: its events, and the search for a hint.
    public func settle() async {
        controller.tick()
        await controller.finishWork()
        controller.tick()
    }

    /// Takes the board out of view, which stops the round's clock.
    public func close() {
        controller.detach(self)
    }

    private func touch(_ phase: Phase, _ points: ArraySlice<CGPoint>) {
        for point in points {
            let trail = [(point: point, time: ProcessInfo.processInfo.systemUptime)]
            controller.touch([Touch(identity: 0, trail: trail)], phase: phase)
        }
    }
}

extension OffscreenBoard: BoardHost {
    package var theme: WarplineTheme? { nil }
    package func makePatches(_ frames: [CGRect]) {}
    package func repaint(patch: Int) {}
    package func play(_ haptic: Haptic) {}
    package func play(wav: Data) {}
    package func releaseAudio() {}
    package func announce(_ text: String) {}
    package func placesChanged() {}
}

extension Game {
    package func plannedDrags() throws -> [[CGPoint]] {
        try planSamples(ms: 0).reduce(into: []) { drags, sample in
            if sample.phase == .down { drags.append([]) }
            drags[drags.count - 1].append(CGPoint(x: sample.x, y: sample.y))
        }
    }
}
