import Foundation
import WarplineCore

/// Saves a controller's round, and tells its games of each change. The controller owns it, so the
/// saving goes on for as long as any view shows the board.
@MainActor
final class RoundKeeper {
    /// All the games that name one file share a round, so none can save an old position over a newer.
    private static var controllers: [String: Weak<BoardController>] = [:]

    private(set) var saveError: AutosaveError?
    private let game: Game
    private let autosave: Autosave?
    private var saved: Data
    private var watchers: [Weak<WarplineGame>] = []

    /// The round that is open already, or else the saved one, or else a new one.
    static func open(_ source: LevelSource, autosave: Autosave?) async throws -> BoardController {
        let path = autosave?.file.canonicalPath
        if let path, let open = controllers[path]?.object { return open }
        let (game, trouble) = try await inBackground { canceller in
            let found = try autosave?.read()
            return (try found?.game ?? source.newGame(canceller: canceller), found?.trouble)
        }
        if let path, let openedMeanwhile = controllers[path]?.object { return openedMeanwhile }

        let controller = BoardController(game: game)
        controller.keeper = try RoundKeeper(game, autosave: autosave, trouble: trouble)
        controllers = controllers.filter { $0.value.object != nil }
        if let path { controllers[path] = Weak(object: controller) }
        return controller
    }

    private init(_ game: Game, autosave: Autosave?, trouble: AutosaveError?) throws {
        self.game = game
        self.autosave = autosave
        // A damaged file has been copied, and is replaced at the first chance.
        saved = trouble == nil ? try game.state() : Data()
        saveError = trouble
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
        guard let autosave, let state = try? game.state(), state != saved else { return }
        do {
            try autosave.write(state)
            saved = state
            if case .notSaved = saveError { saveError = nil }
        } catch {
            saveError = error
        }
    }
}
