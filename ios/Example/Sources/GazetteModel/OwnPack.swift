import Foundation
import WarplineKit

/// The pack in the app's bundle. Reading it runs no search. It was made by:
///
///     warpline generate --size 6x6 --seed 2027 --count 6 > boards.txt
///     warpline pack boards.txt -o gazette.pack --title "Gazette Specials"
public func gazettePack() throws -> Pack {
    guard let file = Bundle.module.url(forResource: "gazette", withExtension: "pack") else {
        throw CocoaError(.fileNoSuchFile)
    }
    return try readPack(file: Data(contentsOf: file))
}
