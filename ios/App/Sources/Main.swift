import SwiftUI
import WarplineUI

@main
struct Main: App {
    /// The UI test names a new folder, to start as a new player.
    private let folder = ProcessInfo.processInfo.environment["WARPLINE_SAVE_FOLDER"]
        .map { FileManager.default.temporaryDirectory.appendingPathComponent($0) }
    /// A publisher's own web address for shared links, if Info.plist has one.
    private let linkAddress = Bundle.main.infoDictionary?["WarplineLinkAddress"] as? String

    var body: some Scene {
        WindowGroup { WarplineApp(folder: folder, ownsWindow: true, linkAddress: linkAddress) }
    }
}
