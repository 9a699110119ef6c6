import WarplineCore

/// A place in a calendar.
package struct CalendarPlace: Sendable {
    /// Names the place for scrolling. An empty one has a position that no tile has.
    package let position: ListPosition
    /// The day, unless the place is before the first or after the last.
    package let day: CalendarDay?

    /// Lays a month's `days` out in whole weeks, after `offset` empty places.
    package static func weeks(of days: [CalendarDay], offset: UInt32) -> [[CalendarPlace]] {
        stride(from: -Int(offset), to: days.count, by: 7).map { first in
            (first..<first + 7).map { index in
                CalendarPlace(
                    position: ListPosition(group: 0, index: index),
                    day: days.indices.contains(index) ? days[index] : nil)
            }
        }
    }
}
