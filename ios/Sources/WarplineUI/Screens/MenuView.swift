import SwiftUI
import WarplineCore
import WarplineKit

/// Home and every other menu: a column, cards or tiles.
struct MenuView: View {
    let banner: Picture?
    let groups: [MenuGroup]
    let layout: MenuLayout
    let width: CGFloat
    // A large base, because scaled lengths are rounded to pixels.
    @ScaledMetric private var textPercent: CGFloat = 100

    var body: some View {
        VStack(spacing: 24) {
            if let banner { PictureView(banner).frame(maxHeight: 110) }
            ForEach(Array(groups.enumerated()), id: \.offset) { section($0.element, at: $0.offset) }
        }
    }

    private func section(_ group: MenuGroup, at index: Int) -> some View {
        let rows = layout.rows(
            of: group.items, group: index, width: width, textScale: textPercent / 100)
        return VStack(alignment: .leading, spacing: 8) {
            if let heading = group.heading { Detail(heading).accessibilityAddTraits(.isHeader) }
            if !group.bars.isEmpty { BarChart(bars: group.bars) }
            ForEach(Array(rows.enumerated()), id: \.offset) { line(of: $0.element) }
        }
    }

    private func line(of row: MenuRow) -> some View {
        HStack(spacing: 8) {
            ForEach(row.places, id: \.position) {
                MenuCard(item: $0.item, isTile: layout == .tiles && row.columns > 1)
            }
            ForEach(Array(row.places.count..<row.columns), id: \.self) { _ in Color.clear }
        }
        // Each card takes the height of the tallest.
        .fixedSize(horizontal: false, vertical: true)
    }
}

private struct BarChart: View {
    let bars: [ChartBar]
    @EnvironmentObject private var app: AppModel

    var body: some View {
        VStack(spacing: 10) {
            ForEach(bars, id: \.label) { bar in
                VStack(spacing: 3) {
                    HStack {
                        Detail(bar.label).frame(maxWidth: .infinity, alignment: .leading)
                        Text(verbatim: bar.value)
                    }
                    ProgressView(value: Double(bar.length), total: 1).accessibilityHidden(true)
                }
                .accessibilityElement(children: .combine)
            }
        }
        .padding(.all, 12)
        .card(app.theme)
    }
}

private struct MenuCard: View {
    let item: MenuItem
    let isTile: Bool
    @EnvironmentObject private var app: AppModel
    @ScaledMetric private var iconSize: CGFloat = 46

    var body: some View {
        HStack(spacing: 4) {
            row.disabled(!item.control.enabled)
            if let secondary = item.secondary { IconButton(control: secondary) }
        }
    }

    @ViewBuilder private var row: some View {
        switch item.accessory {
        case .plain:
            button(isChosen: false) { EmptyView() }
        case .choice(let chosen):
            button(isChosen: chosen) { EmptyView() }
        case .progress(let done, let total):
            button(isChosen: false) {
                ProgressView(value: Double(done), total: Double(max(total, 1)))
                    .tint(Color(argb: item.tint))
                    // The detail says the same in words.
                    .accessibilityHidden(true)
            }
        case .toggle(let on):
            Toggle(isOn: Binding(get: { on }, set: { _ in app.tap(item.control.request) })) {
                label { EmptyView() }
            }
            .padding(.all, 12)
            .frame(maxHeight: .infinity)
            .card(app.theme)
        }
    }

    private func button(isChosen: Bool, below: () -> some View) -> some View {
        Button(action: { app.tap(item.control.request) }) {
            HStack {
                label(below: below)
                if isChosen { Image(systemName: "checkmark").bold().accessibilityHidden(true) }
            }
            .padding(.all, item.prominent ? 18 : 12)
            .frame(maxHeight: .infinity)
            .card(app.theme, isMain: item.prominent)
        }
        .accessibilityAddTraits(isChosen ? .isSelected : [])
        .accessibilityIdentifier(item.prominent ? "main action" : item.control.label)
    }

    @ViewBuilder private func label(below: () -> some View) -> some View {
        if isTile {
            VStack(spacing: 8) {
                badge
                captions(alignment: .center, below: below)
            }
            .multilineTextAlignment(.center)
            .minimumScaleFactor(0.6)
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
        } else {
            HStack(spacing: 14) {
                badge
                captions(alignment: .leading, below: below)
                    .multilineTextAlignment(.leading)
                    .frame(maxWidth: .infinity, alignment: .leading)
            }
        }
    }

    private func captions(alignment: HorizontalAlignment, below: () -> some View) -> some View {
        VStack(alignment: alignment, spacing: 4) {
            Text(verbatim: item.control.label).font(.headline).lineLimit(isTile ? 1 : nil)
            if let detail = item.detail {
                Text(verbatim: detail)
                    .font(isTile ? .caption : .subheadline)
                    .foregroundStyle(colour(app.theme.muted))
            }
            below()
        }
    }

    private var badge: some View {
        icon.frame(width: iconSize, height: iconSize).accessibilityHidden(true)
    }

    @ViewBuilder private var icon: some View {
        if let picture = item.picture {
            PictureView(picture)
        } else {
            Image(systemName: item.control.icon.symbol)
                .font(.title3)
                .foregroundStyle(colour(item.tint))
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .background(colour(item.tint).opacity(0.16), in: RoundedRectangle(cornerRadius: 12))
        }
    }

    /// On the accent colour, only one ink can be read.
    private func colour(_ usual: UInt32) -> Color {
        Color(argb: item.prominent ? app.theme.onAccent : usual)
    }
}
