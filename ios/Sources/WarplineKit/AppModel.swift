import Foundation
import WarplineCore

#if canImport(Combine)
    import Combine

    extension AppModel: ObservableObject {}
#endif

/// The whole game on one folder, for every screen that shows it.
///
/// Two arcades would overwrite each other's saves, so a folder's model lasts as long as the process.
@MainActor
package final class AppModel {
    private static var byFolder: [String: AppModel] = [:]

    package private(set) var arcade: ArcadeController
    /// Called while the game is in view, with what a screen reader would otherwise miss.
    package var onPageChange: ((PageChange) -> Void)?

    @Published private var shownPage: Page
    /// Kept here, so that the text is still in a screen's box when the player comes back to it.
    @Published private var drafts: [Screen: ImportDraft] = [:]
    /// Nil once the arcade has been ended, if no other could be opened.
    private var packs: PackList?
    private var viewers: Set<UUID> = []

    /// The model of the setup's folder, brought in line with it. Other packs take a new arcade.
    package static func shared(_ setup: AppSetup) throws -> AppModel {
        let folder = try setup.folder ?? saveFolder(named: "Warpline")
        let model = try byFolder[folder.canonicalPath] ?? AppModel(folder, packs: setup.packs)
        byFolder[folder.canonicalPath] = model
        if model.packs != setup.packs { try model.reopen(folder, packs: setup.packs) }
        try model.arcade.setLinkAddress(setup.linkAddress)
        model.arcade.setTheme(setup.theme)
        model.arcade.follow(setup.locale)
        model.send(setup.system)
        return model
    }

    private init(_ folder: URL, packs: PackList) throws {
        let arcade = try ArcadeController(folder: folder, packs: packs.all)
        self.arcade = arcade
        self.packs = packs
        shownPage = arcade.page
        follow()
    }

    private func reopen(_ folder: URL, packs: PackList) throws {
        self.packs = nil
        arcade.end()
        arcade = try ArcadeController(folder: folder, packs: packs.all)
        self.packs = packs
        shownPage = arcade.page
        follow()
    }

    private func follow() {
        arcade.onPage = { [weak self] in self?.show($0) }
        if viewers.isEmpty { send(.pause) }
    }

    package var page: Page { shownPage }
    package var theme: ThemeColours { page.theme }

    /// The game's clocks run only while some screen has it in view.
    package func setInView(_ isInView: Bool, for viewer: UUID) {
        let wasInView = !viewers.isEmpty
        if isInView { viewers.insert(viewer) } else { viewers.remove(viewer) }
        if wasInView == viewers.isEmpty { send(wasInView ? .pause : .resume) }
    }

    package func send(_ request: Request) {
        arcade.send(request)
    }

    package func tap(_ request: Request) {
        arcade.tap(request)
    }

    package func draft(on screen: Screen) -> ImportDraft {
        drafts[screen] ?? ImportDraft()
    }

    package func enter(_ text: String, on screen: Screen, maxLength: UInt32) {
        let request = drafts[screen, default: ImportDraft()].enter(text, maxLength: maxLength)
        if let request { send(request) }
    }

    private func show(_ next: Page) {
        if !viewers.isEmpty, let change = next.change(from: page) { onPageChange?(change) }
        shownPage = next
    }
}
