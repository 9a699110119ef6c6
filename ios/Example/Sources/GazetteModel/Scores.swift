import Foundation
import WarplineKit

/// What a server does with a player's transcript: the strokes of a win of that day's daily, or nil.
/// It throws if the transcript is damaged, breaks the rules, or is of another level. Blocks.
public func checkedStrokes(of transcript: String, day: String) throws -> UInt32? {
    let daily = try Level.daily(date: day, puzzle: .warps)
    let round = try verify(transcript: transcript, level: daily)
    return round.solved && round.hints == 0 ? round.strokes : nil
}
