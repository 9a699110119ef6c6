import WarplineCore

/// What a screen reader must be told when one page follows another.
package struct PageChange: Equatable, Sendable {
    /// What to say.
    package let text: String
    /// Whether what had the focus has gone or been covered.
    package let movesFocus: Bool
}

extension Page {
    /// What a screen reader would otherwise miss in the step from `previous` to this page.
    package func change(from previous: Page) -> PageChange? {
        if screen != previous.screen || notice != previous.notice {
            return PageChange(text: notice?.text ?? title, movesFocus: true)
        }
        // A result changes only in a replay, whose steps the board announces.
        guard let outcome, previous.outcome == nil else { return nil }
        return PageChange(text: "\(outcome.title)\n\(outcome.detail)", movesFocus: false)
    }

    var outcome: Outcome? {
        if case .play(_, _, _, let outcome, _) = content { outcome } else { nil }
    }
}
