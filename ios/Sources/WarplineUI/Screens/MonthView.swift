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
                .fixedSize(horizontal: false, vertical: true)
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
                // Each daily's description has its date.
                Detail(day.label).accessibilityHidden(true)
                RoundedRectangle(cornerRadius: 2).frame(height: 4).opacity(day.inStreak ? 1 : 0)
                ForEach(day.dailies, id: \.tile.label) { daily in
                    Button(action: { app.tap(daily.tile.request) }, label: { face(of: daily) })
                        .accessibilityLabel(Text(verbatim: daily.tile.description))
                }
            }
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
        } else {
            Color.clear.frame(maxWidth: .infinity, maxHeight: 1)
        }
    }

    private func face(of daily: DailyTile) -> some View {
        VStack(spacing: 2) {
            ZStack {
                Image(systemName: daily.icon.symbol)
                    .foregroundStyle(Color(argb: app.theme.muted))
                    .opacity(daily.tile.mark == .unplayed ? 1 : 0)
                MarkIcon(mark: daily.tile.mark)
            }
            RoundedRectangle(cornerRadius: 3)
                .frame(width: 6, height: 6)
                .foregroundStyle(Color(argb: app.theme.accent))
                .opacity(daily.halfPlayed ? 1 : 0)
        }
        .font(.footnote)
        .frame(maxWidth: .infinity, minHeight: 44)
        .card(app.theme)
    }
}
