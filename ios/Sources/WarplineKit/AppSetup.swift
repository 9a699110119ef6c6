import Foundation
import WarplineCore

/// All that a host and its environment decide about the whole game.
package struct AppSetup: Equatable {
    /// Nil for the usual one.
    let folder: URL?
    let packs: PackList
    let theme: WarplineTheme?
    let locale: Locale
    let system: Request
    let linkAddress: String?

    package init(
        folder: URL?, packs: [Pack], theme: WarplineTheme?, locale: Locale, dark: Bool,
        reducedMotion: Bool, linkAddress: String? = nil
    ) {
        (self.folder, self.theme, self.locale) = (folder, theme, locale)
        self.linkAddress = linkAddress
        self.packs = PackList(all: packs)
        system = .system(dark: dark, reducedMotion: reducedMotion)
    }
}

/// Packs that can be compared, so that reading a pack's file again is no change.
struct PackList: Equatable {
    let all: [Pack]

    static func == (one: PackList, other: PackList) -> Bool {
        one.all.elementsEqual(other.all) {
            $0.contents === $1.contents || ($0.id == $1.id && $0.codes == $1.codes)
        }
    }
}

extension Pack {
    fileprivate var codes: [String?] { (0..<levels).map { try? level(number: $0 + 1).code() } }
}
