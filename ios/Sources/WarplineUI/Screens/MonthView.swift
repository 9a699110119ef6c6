import SwiftUI
import WarplineCore
import WarplineKit

/// A month of daily puzzles, as a calendar.
struct MonthView: View {
    let weekdays: [String]
    let weeks: [[CalendarPlace]]
    let legend: String
    @EnvironmentObject private var app: AppModel
    private let gap: CGFloat = 4

    var body: some View {
        VStack(spacing: 12) {
            calendar
            Detail(legend)
        }
    }

    private var calendar: some View {
        VStack(spacing: gap) {
            // Each day's description names its weekday.
            headings.accessibilityHidden(true)
            ForEach(weeks, id: \.first?.position) { week in
                HStack(spacing: gap) {
                    ForEach(week, id: \.position) { place($0.day) }
                }
            }
        }
        .lineLimit(1)
        .minimumScaleFactor(0.4)
    }

    private var headings: some View {
        HStack(spacing: gap) {
            ForEach(Array(weekdays.enumerated()), id: \.offset) {
                Detail($0.element).frame(maxWidth: .infinity)
            }
        }
    }

    @ViewBuilder private func place(_ day: CalendarDay?) -> some View {
        if let day {
            VStack(spacing: 3) {
                Button(action: { app.tap(day.tile.request) }, label: { face(of: day) })
                    .accessibilityLabel(Text(verbatim: day.tile.description))
                RoundedRectangle(cornerRadius: 2).frame(height: 4).opacity(day.inStreak ? 1 : 0)
            }
        } else {
            Color.clear.frame(maxWidth: .infinity, maxHeight: 1)
        }
    }

    private func face(of day: CalendarDay) -> some View {
        VStack(spacing: 2) {
            Text(verbatim: day.tile.label).font(.headline)
            MarkIcon(mark: day.tile.mark).font(.caption)
            RoundedRectangle(cornerRadius: 3)
                .frame(width: 6, height: 6)
                .foregroundStyle(Color(argb: app.theme.accent))
                .opacity(day.halfPlayed ? 1 : 0)
        }
        .padding(.vertical, 6)
        .frame(maxWidth: .infinity)
        .card(app.theme)
    }
}
