import Foundation
import WarplineCore

/// A round in memory, which saves itself. All the games that name one file share one round, so none
/// can write an old position over a newer one.
@MainActor
final class LiveRound: BoardObserver {
    private static var byFile: [String: Weak<LiveRound>] = [:]

    let controller: BoardController
    let level: Level
    private(set) var saveError: AutosaveError?
    private let autosave: Autosave?
    private var saved: Data
    private var watchers: [Weak<WarplineGame>] = []

    /// The round that is open already, or else the saved one, or else a new one.
    static func open(_ source: LevelSource, autosave: Autosave?) async throws -> LiveRound {
        if let round = sharing(autosave) { return round }
        let (game, trouble) = try await inBackground { canceller in
            let found = try autosave?.read()
            return (try found?.game ?? source.newGame(canceller: canceller), found?.trouble)
        }
        return try sharing(autosave) ?? LiveRound(game, autosave: autosave, trouble: trouble)
    }

    private static func sharing(_ autosave: Autosave?) -> LiveRound? {
        autosave.flatMap { byFile[$0.file.canonicalPath]?.object }
    }

    private init(_ game: Game, autosave: Autosave?, trouble: AutosaveError?) throws {
        controller = BoardController(game: game)
        level = try game.level()
        // A damaged file has been copied, and is replaced at the first chance.
        saved = trouble == nil ? try game.state() : Data()
        saveError = trouble
        self.autosave = autosave
        controller.observer = self
        Self.byFile = Self.byFile.filter { $0.value.object != nil }
        if let autosave { Self.byFile[autosave.file.canonicalPath] = Weak(object: self) }
    }

    func add(_ watcher: WarplineGame) {
        watchers.append(Weak(object: watcher))
    }

    func remove(_ watcher: WarplineGame) {
        watchers.removeAll { $0.object == nil || $0.object === watcher }
    }

    func boardChanged(events: [GameEvent], isMidStroke: Bool) {
        if !isMidStroke { save() }
        for watcher in watchers { watcher.object?.catchUp(events: events) }
    }

    private func save() {
        guard let autosave, let state = try? controller.game.state(), state != saved else { return }
        do {
            try autosave.write(state)
            saved = state
            if case .notSaved = saveError { saveError = nil }
        } catch {
            saveError = error
        }
    }
}
