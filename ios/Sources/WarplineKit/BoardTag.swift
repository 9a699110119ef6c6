import WarplineCore

/// What a board tells a UI test in another process, through its accessibility identifier.
package struct BoardTag: Equatable {
    package static let prefix = "warpline-board "

    package let code: String
    package let isWon: Bool

    package init(of game: Game) throws {
        code = try game.level().code()
        isWon = try game.result() != nil
    }

    package init?(identifier: String) {
        let words = identifier.split(separator: " ")
        guard identifier.hasPrefix(Self.prefix), words.count == 3 else { return nil }
        (isWon, code) = (words[1] == "won", String(words[2]))
    }

    package var identifier: String { "\(Self.prefix)\(isWon ? "won" : "open") \(code)" }
}
