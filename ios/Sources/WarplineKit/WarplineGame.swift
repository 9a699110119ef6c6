import Foundation
import WarplineCore

#if canImport(Combine)
    import Combine

    extension WarplineGame: ObservableObject {}
#endif

/// One level, as state that SwiftUI can observe. It loads off the main thread, and saves itself.
///
///     @StateObject var game = WarplineGame(.daily(.now), autosave: folder)
@MainActor
public final class WarplineGame {
    /// Called for each grab, join, cut, stroke, undo, redo, restart, hint and proof, and for the win.
    public var onEvent: ((GameEvent) -> Void)?
    /// Called after any property has changed, for a view that does not observe the game.
    public var onChange: (() -> Void)?

    @Published private var shown = Shown()
    private let folder: URL?
    private let options: GameOptions
    private let style: Style
    private var saveName: String?
    private var loading: Task<Void, Never>?

    private struct Shown: Equatable {
        var isLoading = true
        var status: Status?
        var result: RoundResult?
        var colours: [UInt32] = []
        var saveError: AutosaveError?
    }

    /// Starts to load a level.
    ///
    /// - Parameters:
    ///   - source: The level.
    ///   - autosave: A folder, made if need be, in which each level's round has a file of its own.
    ///   - options: Sound, zoom and language.
    ///   - style: Letters, haptics and whatever else should not follow the board's environment.
    public init(
        _ source: LevelSource, autosave: URL? = nil, options: GameOptions = GameOptions(),
        style: Style = Style()
    ) {
        folder = autosave
        self.options = options
        self.style = style
        load(source)
    }

    deinit {
        loading?.cancel()
    }

    /// Whether the level is still being made.
    public var isLoading: Bool { shown.isLoading }
    /// Why there is no level: a `WarplineError` or an ``AutosaveError``.
    public private(set) var error: (any Error)?
    /// Trouble with the save that does not stop the game.
    public var saveError: AutosaveError? { shown.saveError }
    /// The level, once it has loaded.
    public var level: Level? { try? controller?.game.level() }
    /// What drives the board, once the level has loaded. A `BoardView` shows it.
    public private(set) var controller: BoardController?
    /// Strokes, par, cells left and the note for the player.
    public var status: Status? { shown.status }
    /// The result, while the round stands won.
    public var result: RoundResult? { shown.result }
    /// The round so far as one word, for `verify` or ``LevelSource/transcript(_:)``.
    public var transcript: String? { try? controller?.game.transcript() }
    /// Each line's ARGB colour as it is now painted, in the order of the result's lines.
    public var colours: [UInt32] { shown.colours }
    /// Whether ``undo()`` would do anything.
    public var canUndo: Bool { status?.canUndo ?? false }
    /// Whether ``redo()`` would do anything.
    public var canRedo: Bool { status?.canRedo ?? false }

    /// Takes back a stroke or a restart.
    public func undo() { controller?.perform(.undo) }
    /// Makes an undone stroke again.
    public func redo() { controller?.perform(.redo) }
    /// Clears the board, which undo brings back. After a win, begins a new round.
    public func restart() { controller?.perform(.restart) }
    /// Gives a reason in the status's note, and on a second call draws its step. The round can then
    /// earn no star.
    public func hint() { controller?.perform(.hint) }
    /// Shows the next stroke of a best plan. That is a hint too.
    public func strokeHint() { controller?.perform(.strokeHint) }

    /// Turns to another level, or tries again after an error. The level in hand is left alone, so
    /// `load(.daily(.now))` does nothing until midnight has passed.
    public func load(_ source: LevelSource) {
        let name = Result { try source.saveName() }
        if error == nil, let saveName, saveName == (try? name.get()) { return }
        loading?.cancel()
        controller?.keeper?.remove(self)
        (controller, error, saveName) = (nil, nil, try? name.get())
        show(Shown())
        loading = Task { [weak self, folder] in
            do {
                let name = try name.get()
                let autosave = folder.map { Autosave(folder: $0, name: name) }
                let controller = try await RoundKeeper.open(source, autosave: autosave)
                if !Task.isCancelled { try self?.begin(controller) }
            } catch {
                if !Task.isCancelled { self?.fail(error) }
            }
        }
    }

    /// Returns once the level has loaded, or throws ``error``.
    public func waitUntilLoaded() async throws {
        while isLoading { await loading?.value }
        if let error { throw error }
    }

    private func begin(_ controller: BoardController) throws {
        try controller.game.setOptions(options: options)
        controller.setStyle(style)
        controller.refresh()
        self.controller = controller
        controller.keeper?.add(self)
        catchUp(events: [])
    }

    private func fail(_ error: any Error) {
        self.error = error
        show(Shown(isLoading: false))
    }

    func catchUp(events: [GameEvent]) {
        let game = controller?.game
        show(
            Shown(
                isLoading: false, status: try? game?.status(), result: try? game?.result(),
                colours: (try? game?.colours()) ?? [], saveError: controller?.keeper?.saveError))
        for event in events { onEvent?(event) }
    }

    private func show(_ fresh: Shown) {
        guard fresh != shown else { return }
        shown = fresh
        onChange?()
    }
}
