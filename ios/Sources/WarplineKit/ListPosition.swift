import WarplineCore

/// Names a row of a menu or a tile of a pack, so that a page can be scrolled to it.
package struct ListPosition: Hashable, Sendable {
    let group: Int
    let index: Int

    /// Each of `items` with its position. A pack's tiles are one group.
    package static func assign<Item>(
        to items: [Item], group: Int = 0
    ) -> [(position: ListPosition, item: Item)] {
        items.enumerated().map { (ListPosition(group: group, index: $0), $1) }
    }
}

extension Content {
    var openingPosition: ListPosition? {
        guard case .levels(_, let index?) = self else { return nil }
        return ListPosition(group: 0, index: Int(index))
    }

    /// The row, tile or day that sends `request`.
    func position(of request: Request) -> ListPosition? {
        let groups: [[[Request]]] =
            switch self {
            case .menu(_, let groups, _): groups.map { $0.items.map { [$0.control.request] } }
            case .levels(let levels, _): [levels.map { [$0.tile.request] }]
            case .calendar(_, _, let days, _): [days.map { $0.dailies.map(\.tile.request) }]
            case .play, .lessons, .text, .import: []
            }
        return groups.enumerated()
            .flatMap { ListPosition.assign(to: $1, group: $0) }
            .first { $0.item.contains(request) }?.position
    }
}
