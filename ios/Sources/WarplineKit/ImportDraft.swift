import WarplineCore

/// The text in the import screen's box.
package struct ImportDraft: Sendable {
    /// What the box shows.
    package private(set) var text = ""

    /// An empty box.
    package init() {}

    /// The request that opens the text, unless it is blank.
    package var request: Request? {
        text.allSatisfy(\.isWhitespace) ? nil : .import(text: text)
    }

    /// Takes typed or pasted text. One too long for the box comes back as a request to send now.
    package mutating func enter(_ entered: String, maxLength: UInt32) -> Request? {
        guard entered.utf16.count <= maxLength else { return .import(text: entered) }
        text = entered
        return nil
    }
}
