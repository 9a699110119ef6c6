import SwiftUI
import WarplineUI

struct SmallestDaily: View {
    @StateObject var game = WarplineGame(.daily(.now), autosave: .applicationSupportDirectory)

    var body: some View {
        WarplineBoard(game)
        if let result = game.result { Text("Solved in \(result.strokes), par \(result.par)") }
    }
}
