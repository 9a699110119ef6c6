import SwiftUI
import UIKit
import WarplineCore
import WarplineKit

/// A box for a level code, a board in any file form, or progress from another phone.
struct ImportView: View {
    let screen: Screen
    let share: Share?
    let prompt: String
    let placeholder: String
    let pasteLabel: String
    let openLabel: String
    let maxLength: UInt32
    @EnvironmentObject private var app: AppModel
    /// Share and Paste send no request, so the game cannot drop a double tap's second half for them.
    @State private var takesTaps = false

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            Text(verbatim: prompt)
            if let share {
                ShareLink(item: share.text) { WideLabel(text: share.label, isMain: false) }
            }
            TextField(placeholder, text: text, axis: .vertical)
                .lineLimit(8, reservesSpace: true)
                .monospaced()
                // Other keyboards would turn a drawn board's hyphens into dashes.
                .keyboardType(.asciiCapable)
                .autocorrectionDisabled()
                .textInputAutocapitalization(.never)
                .padding()
                .card(app.theme)
            WideButton(label: pasteLabel, isMain: false) {
                if let pasted = UIPasteboard.general.string { enter(pasted) }
            }
            WideButton(label: openLabel, isMain: true) {
                if let request = draft.request { app.tap(request) }
            }
            .disabled(draft.request == nil)
        }
        .allowsHitTesting(takesTaps)
        .task { takesTaps = (try? await app.arcade.waitUntilTapsAreTaken()) != nil }
    }

    private var draft: ImportDraft { app.draft(on: screen) }

    private var text: Binding<String> {
        Binding(get: { draft.text }, set: { enter($0) })
    }

    private func enter(_ text: String) {
        app.enter(text, on: screen, maxLength: maxLength)
    }
}
