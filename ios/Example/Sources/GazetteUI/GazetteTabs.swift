import Combine
import GazetteModel
import SwiftUI
import WarplineUI

/// The whole app: today's puzzle, the archive, a pack of its own, and all of Warpline.
public struct GazetteTabs: View {
    private let pack: Pack
    @State private var today = Date.now

    public init() throws {
        pack = try gazettePack()
    }

    public var body: some View {
        TabView {
            DailyScreen(.daily(today)).id(today.day())
                .tabItem { Label("Today", systemImage: "sun.max") }
            EditionList(editions: Edition.archive(before: today))
                .tabItem { Label("Archive", systemImage: "calendar") }
            EditionList(editions: Edition.all(in: pack))
                .tabItem { Label("Specials", systemImage: "star") }
            WarplineApp(packs: [pack], theme: .brand)
                .tabItem { Label("More", systemImage: "square.grid.3x3") }
        }
        // The day turns when the reader comes back, and never under a finger.
        .onReceive(comingBack) { _ in today = .now }
    }

    private var comingBack: NotificationCenter.Publisher {
        NotificationCenter.default.publisher(for: UIApplication.willEnterForegroundNotification)
    }
}
