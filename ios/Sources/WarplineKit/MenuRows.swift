import Foundation
import WarplineCore

/// Items of a menu that stand side by side.
package struct MenuRow: Sendable {
    package var places: [(position: ListPosition, item: MenuItem)]
    /// How many would fill the row.
    package let columns: Int
}

extension MenuLayout {
    /// The most that the menu may be wide, in points.
    package var widest: CGFloat { self == .cards ? 880 : 640 }

    /// Lays out the `items` of a `group`. A `textScale` of 1 is the usual size of text.
    package func rows(of items: [MenuItem], group: Int, width: CGFloat, textScale: CGFloat)
        -> [MenuRow]
    {
        let fitting =
            switch self {
            case .column: 1
            case .tiles: textScale > 1.5 ? 2 : 3
            case .cards: max(1, Int(min(width, widest) / (300 * max(textScale, 1))))
            }
        return ListPosition.assign(to: items, group: group).reduce(into: []) { rows, place in
            let columns = place.item.prominent || items.count == 1 ? 1 : fitting
            if let last = rows.last, last.columns == columns, last.places.count < columns {
                rows[rows.count - 1].places.append(place)
            } else {
                rows.append(MenuRow(places: [place], columns: columns))
            }
        }
    }
}
