import Foundation
import WarplineKit

/// A puzzle in one of the app's lists.
public struct Edition: Sendable {
    public let title: String
    public let source: LevelSource

    /// The dailies of the week before `today`, the latest first.
    public static func archive(before today: Date) -> [Edition] {
        (1...7).compactMap { Calendar.current.date(byAdding: .day, value: -$0, to: today) }
            .map { Edition(title: $0.day(), source: .daily($0)) }
    }

    /// The levels of `pack`.
    public static func all(in pack: Pack) -> [Edition] {
        (1...pack.levels).map { Edition(title: "No. \($0)", source: .pack(pack, number: $0)) }
    }

    /// The empty board, which gives nothing away.
    public func thumbnail(dark: Bool) async throws -> Picture {
        try await source.level().picture(style: Style(dark: dark, theme: .brand))
    }
}
