import SwiftUI
import WarplineUI

@main
struct Main: App {
    /// The UI test names a new folder, to start as a new player.
    private let folder = ProcessInfo.processInfo.environment["WARPLINE_SAVE_FOLDER"]
        .map { FileManager.default.temporaryDirectory.appendingPathComponent($0) }

    var body: some Scene {
        WindowGroup { WarplineApp(folder: folder, ownsWindow: true) }
    }
}
