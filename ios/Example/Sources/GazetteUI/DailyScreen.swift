import GazetteModel
import SwiftUI
import WarplineUI

/// Today's puzzle, or with another `source` any other.
struct DailyScreen: View {
    @StateObject private var game: WarplineGame

    init(_ source: LevelSource = .daily(.now)) {
        _game = StateObject(wrappedValue: WarplineGame(source, autosave: saves))
    }

    var body: some View {
        Newsprint {
            Text("Strokes: \(game.status?.strokes ?? 0), par \(game.status?.par ?? 0)")
            WarplineBoard(game).warplineTheme(.brand)
            // The room is kept, so that a win does not resize the board.
            ZStack {
                if game.result == nil { Text(game.status?.note ?? "") }
                ResultCard(game: game)
            }
            .frame(height: 120)
            if let trouble = game.saveError { Text(trouble.localizedDescription).font(.footnote) }
            HStack(spacing: 24) {
                Button("Undo", action: game.undo).disabled(!game.canUndo)
                Button("Redo", action: game.redo).disabled(!game.canRedo)
                Button("Restart", action: game.restart)
                Button("Hint", action: game.hint).disabled(game.result != nil)
            }
            .padding()
        }
    }
}
