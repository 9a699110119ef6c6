import UIKit
import WarplineCore
import WarplineKit

/// A board to play on, by touch, keyboard or VoiceOver. It fills whatever size it is given.
public final class BoardView: UIView {
    /// The board's colours, unless the controller's style has a theme.
    public var theme: WarplineTheme? {
        didSet { if theme != oldValue { followSystem() } }
    }

    /// SwiftUI's environment, which stands in for the phone's settings.
    var chosenSettings: SystemSettings? {
        didSet { if chosenSettings != oldValue { followSystem() } }
    }

    private let controller: BoardController
    private var displayLink: CADisplayLink?
    private var items = AccessibilityItems<PlaceElement>()
    private var patches: [PatchView] = []
    private var speaker: Speaker?
    private var takenPresses = TakenPresses<UIPress>()

    /// A view of the controller's game. A controller is shown in one view at a time.
    public init(controller: BoardController) {
        self.controller = controller
        super.init(frame: .zero)
        isOpaque = false
        isMultipleTouchEnabled = true
        accessibilityContainerType = .semanticGroup
        NotificationCenter.default.addObserver(
            self, selector: #selector(enterBackground),
            name: UIApplication.didEnterBackgroundNotification, object: nil)
        NotificationCenter.default.addObserver(
            self, selector: #selector(enterForeground),
            name: UIApplication.willEnterForegroundNotification, object: nil)
        NotificationCenter.default.addObserver(
            self, selector: #selector(followSystem),
            name: UIAccessibility.reduceMotionStatusDidChangeNotification, object: nil)
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    public override func didMoveToWindow() {
        super.didMoveToWindow()
        guard window != nil else { return controller.detach(self) }
        controller.isInBackground = UIApplication.shared.applicationState == .background
        controller.attach(self)
        becomeFirstResponder()
    }

    public override func layoutSubviews() {
        super.layoutSubviews()
        controller.layOut()
    }

    public override func traitCollectionDidChange(_ previous: UITraitCollection?) {
        super.traitCollectionDidChange(previous)
        followSystem()
    }

    @objc private func followSystem() {
        controller.followSystem()
    }

    @objc private func tick() {
        controller.tick()
    }

    @objc private func enterBackground() {
        controller.isInBackground = true
    }

    @objc private func enterForeground() {
        controller.isInBackground = false
    }

    // MARK: Touch

    public override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard event?.buttonMask.contains(.secondary) != true else { return }
        controller.claim(for: self)
        becomeFirstResponder()
        forward(touches, with: event, phase: .down)
    }

    public override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        forward(touches, with: event, phase: .move)
    }

    public override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        forward(touches, with: event, phase: .up)
    }

    public override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        let stillDown = (event?.allTouches ?? []).subtracting(touches).filter {
            $0.phase != .cancelled
        }
        controller.cancelTouches(stillDown: Set(stillDown.map { ObjectIdentifier($0) }))
    }

    private func forward(_ touches: Set<UITouch>, with event: UIEvent?, phase: Phase) {
        let fingers = touches.map { touch in
            let coalesced = event?.coalescedTouches(for: touch) ?? []
            let trail = (coalesced.isEmpty ? [touch] : coalesced).map {
                (point: $0.location(in: self), time: $0.timestamp)
            }
            return Touch(identity: ObjectIdentifier(touch), trail: trail)
        }
        controller.touch(fingers, phase: phase)
    }

    /// Keeps a back-swipe, a scroll view or a sheet from taking a drag or a pinch from the board.
    public override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        if recognizer is UIPinchGestureRecognizer { return !controller.canZoom }
        return !(recognizer is UIPanGestureRecognizer)
    }

    // MARK: Keyboard

    public override var canBecomeFirstResponder: Bool { true }

    /// A first responder would otherwise give three fingers to the system's editing menu.
    public override var editingInteractionConfiguration: UIEditingInteractionConfiguration { .none }

    public override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let used = presses.filter { command(for: $0).map(controller.perform) ?? false }
        let others = takenPresses.begin(presses, used: used)
        if !others.isEmpty { super.pressesBegan(others, with: event) }
    }

    public override func pressesChanged(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let others = takenPresses.others(in: presses)
        if !others.isEmpty { super.pressesChanged(others, with: event) }
    }

    public override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let others = takenPresses.end(presses)
        if !others.isEmpty { super.pressesEnded(others, with: event) }
    }

    public override func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let others = takenPresses.end(presses)
        if !others.isEmpty { super.pressesCancelled(others, with: event) }
    }

    private func command(for press: UIPress) -> Command? {
        guard let key = press.key else { return nil }
        let withCommand = !key.modifierFlags.isDisjoint(with: [.command, .control])
        let keystroke = KeyStroke(
            usage: key.keyCode.rawValue,
            characters: withCommand ? key.charactersIgnoringModifiers : key.characters,
            withCommand: withCommand, withShift: key.modifierFlags.contains(.shift))
        return keystroke.command
    }

    // MARK: VoiceOver

    /// Tells `WarplineTesting` which level this is, unless the app has set an identifier of its own.
    public override var accessibilityIdentifier: String? {
        get { super.accessibilityIdentifier ?? (try? BoardTag(of: controller.game))?.identifier }
        set { super.accessibilityIdentifier = newValue }
    }

    public override var accessibilityElements: [Any]? {
        get {
            if !items.isInUse { describePlaces() }
            return items.elements
        }
        set {}
    }

    @discardableResult
    private func describePlaces() -> Bool {
        guard let board = controller.describe() else { return false }
        accessibilityLabel = board.summary
        let language = try? controller.game.locale()
        accessibilityLanguage = language
        // On a copy, because UIKit may ask for the elements while one is being made.
        var fresh = items
        defer { items = fresh }
        return fresh.update(
            to: board.places, make: { PlaceElement(accessibilityContainer: self) },
            describe: { $0.show($1, of: controller, in: language) })
    }
}

extension BoardView: BoardHost {
    package var boardSize: CGSize { bounds.size }

    package var systemSettings: SystemSettings {
        chosenSettings
            ?? SystemSettings(
                locale: Locale.preferredLanguages.joined(separator: ","),
                dark: traitCollection.userInterfaceStyle == .dark,
                reducedMotion: UIAccessibility.isReduceMotionEnabled)
    }

    package var isTicking: Bool {
        get { displayLink != nil }
        set {
            guard newValue != isTicking else { return }
            // A link keeps its target alive, so it is thrown away and not paused.
            displayLink?.invalidate()
            displayLink = newValue ? CADisplayLink(target: self, selector: #selector(tick)) : nil
            // Without a range, a 120 Hz iPhone may animate at 60.
            displayLink?.preferredFrameRateRange = CAFrameRateRange(
                minimum: 60, maximum: 120, preferred: 120)
            displayLink?.add(to: .main, forMode: .common)
        }
    }

    package func makePatches(_ frames: [CGRect]) {
        for patch in patches { patch.removeFromSuperview() }
        patches = frames.map { PatchView(showing: $0, of: controller) }
        for patch in patches { addSubview(patch) }
    }

    package func repaint(patch: Int) {
        patches[patch].setNeedsDisplay()
    }

    package func play(_ haptic: Haptic) {
        switch haptic {
        case .light: UIImpactFeedbackGenerator(style: .light).impactOccurred()
        case .firm: UIImpactFeedbackGenerator(style: .medium).impactOccurred()
        case .warning: UINotificationFeedbackGenerator().notificationOccurred(.warning)
        case .success: UINotificationFeedbackGenerator().notificationOccurred(.success)
        }
    }

    package func play(wav: Data) {
        let speaker = self.speaker ?? Speaker()
        self.speaker = speaker
        // The system may refuse a sound, as in a call, and the game is whole without it.
        Task { try? await speaker.play(wav: wav) }
    }

    package func releaseAudio() {
        speaker = nil
    }

    package func announce(_ text: String) {
        UIAccessibility.post(notification: .announcement, argument: text)
    }

    package func placesChanged() {
        guard items.isInUse, describePlaces() else { return }
        UIAccessibility.post(notification: .layoutChanged, argument: nil)
    }
}
