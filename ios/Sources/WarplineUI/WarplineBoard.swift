import SwiftUI
import UIKit
// So that an app needs only `import WarplineUI`.
@_exported import WarplineCore
@_exported import WarplineKit

/// A board to play on, for SwiftUI. It fills whatever size it is given, and follows its
/// environment's theme, colour scheme, locale and Reduce Motion.
public struct WarplineBoard: View {
    private enum Subject {
        case game(WarplineGame)
        case controller(BoardController)
    }

    private let subject: Subject

    /// A view of `game`. Until that has a level, it shows a spinner or the reason why there is none.
    public init(_ game: WarplineGame) {
        subject = .game(game)
    }

    /// A view of the controller's game. A controller is shown in one view at a time.
    public init(_ controller: BoardController) {
        subject = .controller(controller)
    }

    public var body: some View {
        switch subject {
        case .game(let game): LoadingBoard(game: game)
        case .controller(let controller):
            Wrapper(controller: controller)
                .id(ObjectIdentifier(controller))
                .defersSystemGestures(on: .all)
        }
    }
}

private struct LoadingBoard: View {
    @ObservedObject var game: WarplineGame

    var body: some View {
        ZStack {
            if let controller = game.controller {
                WarplineBoard(controller)
            } else if let error = game.error {
                Text(verbatim: error.reason).padding()
            } else {
                ProgressView()
            }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

private struct Wrapper: UIViewRepresentable {
    let controller: BoardController

    func makeUIView(context: Context) -> BoardView {
        BoardView(controller: controller)
    }

    func updateUIView(_ view: BoardView, context: Context) {
        let environment = context.environment
        view.theme = environment.warplineTheme
        view.chosenSettings = SystemSettings(
            locale: environment.locale.languages().joined(separator: ","),
            dark: environment.colorScheme == .dark,
            reducedMotion: environment.accessibilityReduceMotion)
    }
}
