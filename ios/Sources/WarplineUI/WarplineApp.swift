import SwiftUI
import WarplineCore
import WarplineKit

/// The whole game as one screen: every mode, the player's settings, and saves.
///
/// Its clocks stop while it is out of view, as on a tab that is not chosen. Screens that name the
/// same folder show the same game.
public struct WarplineApp: View {
    private let packs: [Pack]
    private let theme: WarplineTheme?
    private let folder: URL?
    private let ownsWindow: Bool
    private let linkAddress: String?
    @Environment(\.warplineTheme) private var surroundingTheme
    @Environment(\.locale) private var locale
    @Environment(\.colorScheme) private var colorScheme
    @Environment(\.accessibilityReduceMotion) private var reducesMotion
    @State private var launch: Result<AppModel, any Error>?

    /// The game, going on from its save.
    ///
    /// - Parameters:
    ///   - packs: Packs of your own, which are offered beside the game's.
    ///   - theme: The colours of every screen. Without one, the environment's theme is used.
    ///   - folder: Where the game saves. Without one, that is `Warpline` in Application Support.
    ///   - ownsWindow: Whether the player's choice of theme and language also goes for the status
    ///     bar, and for whatever else VoiceOver reads in the app.
    ///   - linkAddress: A web address of yours for shared links to begin with, in place of
    ///     `warpline:`. It must start with `https://`.
    public init(
        packs: [Pack] = [], theme: WarplineTheme? = nil, folder: URL? = nil,
        ownsWindow: Bool = false, linkAddress: String? = nil
    ) {
        self.packs = packs
        self.theme = theme
        self.folder = folder
        self.ownsWindow = ownsWindow
        self.linkAddress = linkAddress
    }

    public var body: some View {
        ZStack {
            switch launch {
            case .success(let model):
                RootView(ownsWindow: ownsWindow)
                    .environmentObject(model)
                    .id(ObjectIdentifier(model))
            case .failure(let error): Text(verbatim: error.reason).padding()
            case nil: Color.clear
            }
        }
        .onAppear { open(setup) }
        .onChange(of: setup, perform: open)
        // A link that starts the app may come before the view has appeared.
        .onOpenURL { try? AppModel.shared(setup).send(.openLink(link: $0.absoluteString)) }
    }

    private var setup: AppSetup {
        AppSetup(
            folder: folder, packs: packs, theme: theme ?? surroundingTheme, locale: locale,
            dark: colorScheme == .dark, reducedMotion: reducesMotion, linkAddress: linkAddress)
    }

    private func open(_ setup: AppSetup) {
        launch = Result { try AppModel.shared(setup) }
    }
}
