import Foundation
import WarplineCore

/// Where a ``WarplineGame`` gets its level.
public enum LevelSource: Sendable {
    /// The daily of the day on which this moment falls. It is the same level as the app's.
    case daily(Date, puzzle: Puzzle = .warps, timeZone: TimeZone = .current)
    /// A level of a built-in pack, counted from 1.
    case builtIn(pack: String, number: UInt32)
    /// A board in any file form, or a level code.
    case text(String)
    /// A level of a pack, counted from 1.
    case pack(Pack, number: UInt32)
    /// A level that is made already.
    case level(Level)
    /// A round that goes on from where its transcript ends.
    case transcript(String)

    /// Makes the level, off the main thread.
    public func level() async throws -> Level {
        try await inBackground {
            guard case .text(let text) = self else { return try newGame(canceller: $0).level() }
            return try Level.parse(text: text, canceller: $0)
        }
    }

    /// Blocks.
    func newGame(canceller: Canceller?) throws -> Game {
        switch self {
        case .daily(let date, let puzzle, let zone):
            try Game(level: .daily(date: date.day(in: zone), puzzle: puzzle, canceller: canceller))
        case .builtIn(let pack, let number): try Game(level: .builtIn(pack: pack, number: number))
        case .text(let text): try Game(level: .open(text: text, canceller: canceller))
        case .pack(let pack, let number): try Game(level: pack.level(number: number))
        case .level(let level): try Game(level: level)
        case .transcript(let text): try Game.resume(transcript: text, canceller: canceller)
        }
    }

    /// Names the round's file. It takes no search, so a saved round opens with none.
    func saveName() throws -> String {
        switch self {
        case .daily(let date, let puzzle, let zone):
            // Spelled out, so that renaming a case cannot lose a file.
            let kind =
                switch puzzle {
                case .warps: "daily"
                case .guardians: "guardians-daily"
                }
            return "\(kind)-\(date.day(in: zone))"
        case .text(let text): return "text-" + fingerprint(text.utf8)
        case .transcript(let text): return "transcript-" + fingerprint(text.utf8)
        case .builtIn, .pack, .level:
            let game = try newGame(canceller: nil)
            let level = try game.level()
            // A code leaves out the rules of Guardians, and only a transcript tells them.
            let rules = try game.transcript().flatMap {
                try verify(transcript: $0, level: level).rules
            }
            return (rules == .strict ? "strict-" : "level-") + fingerprint(try level.code().utf8)
        }
    }
}

extension Date {
    /// The day as `Level.daily` takes it, such as `2027-01-01`, whatever the phone's calendar.
    public func day(in timeZone: TimeZone = .current) -> String {
        formatted(Date.ISO8601FormatStyle(timeZone: timeZone).year().month().day())
    }
}
