import GazetteUI
import SwiftUI

@main
struct Main: App {
    private let tabs = Result { try GazetteTabs() }

    var body: some Scene {
        WindowGroup {
            switch tabs {
            case .success(let tabs): tabs
            case .failure(let error): Text(error.localizedDescription)
            }
        }
    }
}
