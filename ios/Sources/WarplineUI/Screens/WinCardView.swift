import SwiftUI
import WarplineCore
import WarplineKit

/// A won level's figures, over a chip for each line or the card of its course.
struct WinCardView: View {
    let card: WinCard

    var body: some View {
        VStack(spacing: 6) {
            Figures(stats: card.figures)
            if card.course.isEmpty { chips } else { course }
        }
    }

    private var chips: some View {
        ForEach(Array(card.chipRows.enumerated()), id: \.offset) { row in
            HStack(spacing: 4) {
                ForEach(Array(row.element.enumerated()), id: \.offset) { face(of: $0.element) }
            }
        }
    }

    private func face(of chip: LineChip) -> some View {
        Text(verbatim: chip.label)
            .font(.footnote)
            .bold()
            .oneLine()
            .foregroundStyle(Color(argb: chip.ink))
            .padding(.horizontal, 10)
            .padding(.vertical, 3)
            .background(Color(argb: chip.colour), in: RoundedRectangle(cornerRadius: 12))
            .accessibilityLabel(Text(verbatim: chip.description))
    }

    private var course: some View {
        HStack(spacing: 2) {
            ForEach(Array(card.course.enumerated()), id: \.offset) { cells(of: $0.element) }
        }
        .font(.footnote)
        .monospacedDigit()
        .oneLine()
    }

    private func cells(of column: CourseColumn) -> some View {
        let isCaptions = column.description == nil
        return VStack(alignment: isCaptions ? .leading : .center, spacing: 2) {
            ForEach(Array(column.cells.enumerated()), id: \.offset) { Text(verbatim: $0.element) }
            MarkIcon(mark: column.star ? .atPar : .unplayed).font(.caption)
        }
        .frame(maxWidth: isCaptions ? nil : .infinity)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: column.description ?? ""))
        .accessibilityHidden(isCaptions)
    }
}
