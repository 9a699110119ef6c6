import SwiftUI
import WarplineCore
import WarplineKit

/// Passages to read. Each paragraph is a stop of its own for VoiceOver.
struct TextView: View {
    let passages: [Passage]

    var body: some View {
        VStack(alignment: .leading, spacing: 10) {
            ForEach(passages, id: \.heading) { passage in
                Text(verbatim: passage.heading)
                    .font(.headline)
                    .padding(.top, 8)
                    .accessibilityAddTraits(.isHeader)
                ForEach(paragraphs(of: passage), id: \.offset) { Detail($0.element) }
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    private func paragraphs(of passage: Passage) -> [(offset: Int, element: String)] {
        Array(passage.text.components(separatedBy: "\n\n").enumerated())
    }
}
