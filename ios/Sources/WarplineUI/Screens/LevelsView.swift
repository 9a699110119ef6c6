import SwiftUI
import WarplineCore
import WarplineKit

/// The levels of a pack or a course, each marked unplayed, solved or at par.
struct LevelsView: View {
    let levels: [LevelTile]
    @EnvironmentObject private var app: AppModel
    @ScaledMetric private var tileWidth: CGFloat = 100

    var body: some View {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: tileWidth), spacing: 8)], spacing: 8) {
            ForEach(ListPosition.assign(to: levels), id: \.position) { @Sendable place in
                OnMainActor { button(for: place.item) }
            }
        }
    }

    private func button(for level: LevelTile) -> some View {
        Button(action: { app.tap(level.tile.request) }, label: { face(of: level) })
            .accessibilityLabel(Text(verbatim: level.tile.description))
    }

    private func face(of level: LevelTile) -> some View {
        VStack(spacing: 2) {
            Text(verbatim: level.tile.label).font(.title3).bold()
            MarkIcon(mark: level.tile.mark)
            Text(verbatim: details(of: level).joined(separator: "\n"))
                .font(.caption)
                .foregroundStyle(Color(argb: app.theme.muted))
                .multilineTextAlignment(.center)
                .lineLimit(3, reservesSpace: true)
                .minimumScaleFactor(0.7)
        }
        .padding(.all, 6)
        .frame(maxWidth: .infinity)
        .card(app.theme)
    }

    private func details(of level: LevelTile) -> [String] {
        [level.count, level.size].compactMap { $0 } + level.states
    }
}
