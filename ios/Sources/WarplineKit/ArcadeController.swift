import Foundation
import WarplineCore

/// Drives the whole app: requests go in, and the page to show comes out.
@MainActor
public final class ArcadeController {
    /// The board of the play screen, whichever game is in hand.
    public let board: BoardController
    /// What to show now.
    public private(set) var page: Page
    /// Whether the last change of screen led away from home, and not back towards it.
    public private(set) var wentForward = true
    /// Called whenever ``page`` changes.
    public var onPage: ((Page) -> Void)?
    /// Called when the library reports a fault. The page stays as it was.
    public var onError: ((any Error) -> Void)?

    let worker: Worker
    private let arcade: Arcade
    private let clock: @MainActor () -> Now
    private var languages: @MainActor () -> [String]
    private var timer: Task<Void, any Error>?
    private var lastChosen: [Screen: ListPosition] = [:]

    /// Opens the save in `folder`, on the screen where the player was. It speaks the app's
    /// preferred language, unless the player has chosen another.
    ///
    /// Only one controller at a time may use a folder. The `packs` are offered beside the game's own.
    public convenience init(folder: URL, packs: [Pack] = []) throws {
        try self.init(
            folder: folder, packs: packs, clock: { .current() }, languages: { localeTags() })
    }

    init(
        folder: URL, packs: [Pack] = [], clock: @escaping @MainActor () -> Now,
        languages: @escaping @MainActor () -> [String]
    ) throws {
        let arcade = try Arcade.open(folder: folder.path, now: clock(), packs: packs)
        self.arcade = arcade
        self.clock = clock
        self.languages = languages
        worker = Worker { try arcade.work() }
        board = BoardController(game: try arcade.game(), clock: clock)
        try arcade.prefer(languages())
        page = try arcade.send(intent: .refresh, now: clock())
        board.onStatus = { [weak self] _ in self?.send(.refresh) }
        board.onError = { [weak self] in self?.onError?($0) }
        followUp()
    }

    /// Where to scroll ``page`` as it appears: where it says, or else to what the player last chose
    /// there.
    package var scrollTarget: ListPosition? {
        page.content.openingPosition ?? lastChosen[page.screen]
    }

    /// The tag of the language that ``page`` is in, by which VoiceOver chooses its voice.
    public var language: String? { try? board.game.locale() }

    /// Paints every screen and board in `theme`, or with nil in the game's own.
    public func setTheme(_ theme: WarplineTheme?) {
        do { try arcade.setTheme(theme: theme) } catch { onError?(error) }
        send(.refresh)
    }

    /// Makes shared links begin with a web `address` of yours, or with nil, with `warpline:`.
    public func setLinkAddress(_ address: String?) throws {
        try arcade.setLinkAddress(address: address)
        send(.refresh)
    }

    /// Speaks the language of a view that has this `locale`, unless the player has chosen another.
    package func follow(_ locale: Locale) {
        languages = { localeTags(languages: locale.languages()) }
        do { try arcade.prefer(languages()) } catch { onError?(error) }
        send(.refresh)
        board.refresh()
    }

    /// Saves, and gives up the folder.
    func end() {
        send(.pause)
        timer?.cancel()
        try? arcade.end()
    }

    /// Passes on a request about the system, or one that no tap made.
    public func send(_ request: Request) {
        pass(request, to: arcade.send)
    }

    /// Passes on a control's request. The game drops a tap that was meant for the control that was
    /// there before, as the second half of a double tap is.
    public func tap(_ request: Request) {
        pass(request, to: arcade.tap)
    }

    /// Returns once taps are meant for ``page``. A button that sends no request waits for that.
    public func waitUntilTapsAreTaken() async throws {
        while try !arcade.takesTaps(now: clock()) { try await Task.sleep(for: .milliseconds(50)) }
    }

    private func pass(_ request: Request, to answer: (Request, Now) throws -> Page) {
        let previous = page
        do {
            // Languages are changed in the system's settings, and so while the app is away.
            if request == .resume { try arcade.prefer(languages()) }
            page = try answer(request, clock())
        } catch {
            onError?(error)
            return
        }
        if let chosen = previous.content.position(of: request) {
            lastChosen[previous.screen] = chosen
        }
        if page.screen != previous.screen { wentForward = page.depth >= previous.depth }
        // A refresh cannot change a setting.
        if request != .refresh { board.refresh() }
        followUp()
        if page != previous { onPage?(page) }
    }

    private func followUp() {
        board.requestFrame()
        if page.hasWork {
            worker.request { [weak self] error in
                if let error { self?.onError?(error) }
                self?.send(.refresh)
            }
        }
        timer?.cancel()
        timer = page.refreshMs.map { delay in
            Task { [weak self] in
                try await Task.sleep(for: .milliseconds(delay))
                self?.send(.refresh)
            }
        }
    }
}

extension Arcade {
    fileprivate func prefer(_ languages: [String]) throws {
        try setLocale(locale: languages.joined(separator: ","))
    }
}
