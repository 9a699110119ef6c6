import Foundation
import WarplineCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// What a ``BoardController`` needs of the view that shows it.
@MainActor
package protocol BoardHost: AnyObject {
    var boardSize: CGSize { get }
    var systemSettings: SystemSettings { get }
    /// The theme, unless the game's style has one.
    var theme: WarplineTheme? { get }
    /// While this is true, the host calls `tick()` at each refresh of the screen.
    var isTicking: Bool { get set }
    /// Replaces the host's patches with new ones at these `frames`, and paints them all.
    func makePatches(_ frames: [CGRect])
    /// Paints the whole of the patch with this index again.
    func repaint(patch: Int)
    func play(_ haptic: Haptic)
    func play(wav: Data)
    /// Lets go of whatever playing sounds took.
    func releaseAudio()
    func announce(_ text: String)
    func placesChanged()
}

/// Drives one game for a view: touches and commands go in; paint, sound and events come out.
///
///     let level = try Level.builtIn(pack: "torus", number: 1)
///     let board = BoardController(game: try Game(level: level))
///     board.onEvent = { print($0) }
@MainActor
public final class BoardController {
    /// The game itself. Keep its `state()` to carry on later with `Game.restore(state:)`.
    public let game: Game
    /// Called for each grab, join, cut, stroke, undo, redo, restart and hint, and for the win.
    public var onEvent: ((GameEvent) -> Void)?
    /// Called when the board is first shown, and when its strokes, note or standing change.
    public var onStatus: ((Status) -> Void)?
    /// Called when the library reports a fault. The game goes on.
    public var onError: ((any Error) -> Void)?

    /// Only the controller of a ``WarplineGame`` has one.
    var keeper: RoundKeeper?
    let worker: Worker
    private(set) var displayList = DisplayList(size: .zero)
    /// Nil unless the game has sound and a view shows it.
    private(set) var sounds: SoundBank?
    private let clock: @MainActor () -> Now
    private weak var host: (any BoardHost)?
    /// The hosts from which the game was taken. The last gets it back, as when a sheet closes.
    private var coveredHosts: [Weak<AnyObject>] = []
    private var style = Style()
    private var hostTheme: WarplineTheme?
    private var size: CGSize?
    private var pointers = Pointers()
    private var placesAreStale = false
    private var coloursAreStale = false

    /// A controller for `game`, which nothing else should ask for frames.
    public convenience init(game: Game) {
        self.init(game: game, clock: { .current() })
    }

    init(game: Game, clock: @escaping @MainActor () -> Now) {
        self.game = game
        self.clock = clock
        worker = Worker { try game.work() }
    }

    /// Undoes, redoes, restarts, hints and so on. Returns false if that did nothing.
    @discardableResult
    public func perform(_ command: Command) -> Bool {
        defer {
            requestFrame()
            keeper?.boardChanged(events: [], isMidStroke: false)
        }
        return attempt {
            try readClock()
            return try game.command(command: command)
        } ?? false
    }

    /// Sets the theme, the lines' colours, letters on dots, haptics and reduced motion.
    public func setStyle(_ style: Style) {
        self.style = style
        attempt { try game.setStyle(style: style.withTheme(or: hostTheme)) }
        coloursAreStale = true
        requestFrame()
    }

    /// Catches up with calls made on ``game`` itself, such as `setOptions`.
    public func refresh() {
        followSoundSetting()
        placesAreStale = true
        requestFrame()
    }

    // MARK: For the view

    /// A round's clock stops while the app is in the background.
    package var isInBackground = false {
        didSet {
            attempt(readClock)
            keeper?.boardChanged(events: [], isMidStroke: false)
        }
    }

    /// Shows the game in `newHost`, in place of any other.
    package func attach(_ newHost: any BoardHost) {
        if let host { coveredHosts.append(Weak(object: host)) }
        forget(newHost)
        move(to: newHost)
        followSystem()
        layOut()
    }

    /// Shows the game in a host that the player has turned to, unless it is there already.
    package func claim(for newHost: any BoardHost) {
        if host !== newHost { attach(newHost) }
    }

    /// Tells the game the host's language, theme and wish for less motion.
    package func followSystem() {
        guard let host else { return }
        attempt { try game.setSystem(system: host.systemSettings) }
        coloursAreStale = true
        if host.theme != hostTheme {
            hostTheme = host.theme
            setStyle(style)
        }
        requestFrame()
    }

    /// Stops showing the game in `oldHost`, unless another view has taken it over already.
    package func detach(_ oldHost: any BoardHost) {
        forget(oldHost)
        guard host === oldHost else { return }
        move(to: nil)
        if let covered = coveredHosts.last?.object as? any BoardHost { attach(covered) }
    }

    private func forget(_ oldHost: any BoardHost) {
        coveredHosts.removeAll { $0.object == nil || $0.object === oldHost }
    }

    private func move(to newHost: (any BoardHost)?) {
        host?.isTicking = false
        releaseSounds()
        host = newHost
        followSoundSetting()
        size = nil
        pointers = Pointers()
        perform(.cancel)
    }

    /// Follows the host's size.
    package func layOut() {
        guard let fresh = host?.boardSize, fresh != size, fresh.width > 0, fresh.height > 0
        else { return }
        displayList = size == nil ? DisplayList(size: fresh) : displayList.resized(to: fresh)
        size = fresh
        host?.makePatches(displayList.grid.frames)
        attempt { try game.resize(width: fresh.width, height: fresh.height) }
        requestFrame()
    }

    /// Plays the touches at once, so that a stroke is saved by the time that its event returns.
    package func touch(_ touches: [Touch], phase: Phase) {
        advance(pointers.samples(of: touches, phase: phase))
    }

    /// Takes back the gesture of every finger but those that the system says are `stillDown`, as a
    /// pencil is when a palm is cancelled.
    package func cancelTouches(stillDown: Set<AnyHashable>) {
        advance(pointers.cancel(except: stillDown, ms: clock().uptimeMs))
    }

    package func tick() {
        advance([])
    }

    package func paint(_ area: CGRect, on surface: some Surface) {
        for figure in displayList.figures(in: area) { figure.paint(on: surface) }
    }

    /// Returns once no search for a hint, a replay or a proof is running.
    package func finishWork() async {
        await worker.running?.value
    }

    /// Whether a pinch would move the camera.
    package var canZoom: Bool {
        attempt { try game.places().first?.zoomActions.isEmpty == false } ?? false
    }

    /// The board for a screen reader: its label, and the places in view in reading order.
    package func describe() -> (summary: String, places: [Place])? {
        attempt { (try game.status().summary, try game.places()) }
    }

    // MARK: Sound

    private func followSoundSetting() {
        guard host != nil, attempt(game.options)?.sound == true else { return releaseSounds() }
        if sounds == nil { sounds = SoundBank { [weak self] in self?.onError?($0) } }
    }

    private func releaseSounds() {
        if sounds != nil { host?.releaseAudio() }
        sounds = nil
    }

    // MARK: The frame loop

    /// Only a frame carries the time, so the clock is read for whatever comes between frames.
    private func readClock() throws {
        let isInView = host != nil && !isInBackground
        try game.setInView(isInView: isInView, ms: clock().uptimeMs)
    }

    /// The frame waits for the next tick, so that no listener is called in the middle of a layout.
    func requestFrame() {
        if size != nil { host?.isTicking = true }
    }

    private func advance(_ samples: [Sample]) {
        guard let host, size != nil else { return }
        let frame = attempt { try game.frame(samples: samples, ms: clock().uptimeMs) }
        // Before the listeners, which may ask for another frame.
        host.isTicking = frame?.animating ?? false
        guard let frame else { return }

        let patches = displayList.apply(frame)
        for patch in patches { host.repaint(patch: patch) }
        if let haptic = frame.haptic { host.play(haptic) }
        // A cue that has not loaded yet is dropped, because a late sound would mislead.
        if let cue = frame.cue, let wav = sounds?.wavs[cue] { host.play(wav: wav) }
        updatePlaces(after: frame, isAllNew: patches.count == displayList.grid.frames.count)
        if let text = frame.announcement { host.announce(text) }
        if frame.hasWork {
            worker.request { [weak self] error in
                if let error { self?.onError?(error) }
                self?.requestFrame()
            }
        }
        if frame.status != nil || !frame.events.isEmpty || coloursAreStale {
            coloursAreStale = false
            // In Guardians a move is made while the finger is still down.
            let hasMoved = frame.events.contains { if case .stroke = $0 { true } else { false } }
            keeper?.boardChanged(
                events: frame.events, isMidStroke: pointers.isAnyDown && !hasMoved)
        }
        if let status = frame.status { onStatus?(status) }
        for event in frame.events { onEvent?(event) }
    }

    /// A picture that is all new means that the camera may have moved. Places are slow to describe,
    /// so they wait for a pinch or a slide to end.
    private func updatePlaces(after frame: Frame, isAllNew: Bool) {
        if isAllNew { placesAreStale = true }
        let isMoving = isAllNew && (frame.animating || pointers.isAnyDown)
        guard frame.status != nil || frame.announcement != nil || (placesAreStale && !isMoving)
        else { return }
        placesAreStale = false
        host?.placesChanged()
    }

    @discardableResult
    private func attempt<Value>(_ call: () throws -> Value) -> Value? {
        do {
            return try call()
        } catch {
            onError?(error)
            return nil
        }
    }
}

extension Style {
    fileprivate func withTheme(or fallback: WarplineTheme?) -> Style {
        Style(
            dark: dark, letters: letters, haptics: haptics, reducedMotion: reducedMotion,
            colours: colours, background: background, theme: theme ?? fallback)
    }
}
