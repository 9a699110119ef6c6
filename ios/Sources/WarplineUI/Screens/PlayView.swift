import SwiftUI
import WarplineCore
import WarplineKit

/// The board, its figures, and the tools or the result.
struct PlayView: View {
    let page: Page
    let stats: [Stat]
    let note: String?
    let tools: [Control]
    let outcome: Outcome?
    let lesson: String?
    @EnvironmentObject private var app: AppModel
    // A large base, because scaled lengths are rounded to pixels.
    @ScaledMetric private var textPercent: CGFloat = 100

    var body: some View {
        GeometryReader { @Sendable space in
            OnMainActor { [size = space.size] in parts(in: size) }
        }
    }

    private func parts(in size: CGSize) -> some View {
        let layout = PlayLayout(
            size: size, textScale: textPercent / 100, hasLesson: lesson != nil,
            hasCard: outcome?.card != nil)
        return ZStack {
            Header(page: page, share: page.share).oneLine().placed(in: layout.header)
            if outcome?.card == nil { Figures(stats: stats).placed(in: layout.stats) }
            if let lesson { words(of: lesson).placed(in: layout.lesson) }
            WarplineBoard(app.arcade.board).placed(in: layout.board)
            panel.placed(in: layout.panel)
        }
    }

    private func words(of lesson: String) -> some View {
        Text(verbatim: lesson)
            .font(.subheadline)
            .multilineTextAlignment(.center)
            .minimumScaleFactor(0.4)
            .padding(.horizontal, 12)
    }

    private var largeShare: Share? { outcome?.card?.hasShare == true ? page.share : nil }
    private var hasMain: Bool { outcome != nil && largeShare == nil }

    private var panel: some View {
        VStack(spacing: 4) {
            // The panel never grows, so a long message is set smaller, and at last it scrolls.
            ViewThatFits(in: .vertical) {
                message(titleFont: .title3, font: .subheadline)
                message(titleFont: .headline, font: .footnote)
                ScrollView { message(titleFont: .headline, font: .footnote) }
            }
            .multilineTextAlignment(.center)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            if let share = largeShare {
                ShareLink(item: share.text) { WideLabel(text: share.label, isMain: true).oneLine() }
            }
            HStack(spacing: 4) {
                ForEach(Array((outcome?.controls ?? tools).enumerated()), id: \.offset) {
                    button(for: $0.element, isMain: hasMain && $0.offset == 0)
                }
            }
        }
        .frame(maxWidth: 560)
        .padding(.horizontal, 12)
        .padding(.vertical, 4)
    }

    @ViewBuilder private func message(titleFont: Font, font: Font) -> some View {
        if let outcome {
            VStack(spacing: 2) {
                HStack {
                    if outcome.star {
                        Image(systemName: "star.fill")
                            .foregroundStyle(Color(argb: app.theme.star))
                            .accessibilityHidden(true)
                    }
                    Text(verbatim: outcome.title).bold()
                }
                .font(titleFont)
                .accessibilityElement(children: .combine)
                .accessibilityIdentifier("outcome")
                if let card = outcome.card { WinCardView(card: card) }
                Text(verbatim: outcome.detail)
                    .font(font)
                    .foregroundStyle(Color(argb: app.theme.muted))
            }
            .padding(.all, 8)
            .frame(maxWidth: .infinity)
            .card(app.theme)
        } else {
            Text(verbatim: note ?? "").font(font).accessibilityHidden(note == nil)
        }
    }

    private func button(for control: Control, isMain: Bool) -> some View {
        Button(action: { app.tap(control.request) }) {
            VStack(spacing: 2) {
                Image(systemName: control.icon.symbol).accessibilityHidden(true)
                Text(verbatim: control.label).font(.caption).oneLine()
            }
            .padding(.all, 4)
            .frame(maxWidth: .infinity, minHeight: 52)
            .card(app.theme, isMain: control.chosen ?? isMain)
        }
        .disabled(!control.enabled)
        .accessibilityAddTraits(control.chosen == true ? .isSelected : [])
    }
}

/// Strokes against par, and the like.
struct Figures: View {
    let stats: [Stat]
    @EnvironmentObject private var app: AppModel

    var body: some View {
        HStack {
            ForEach(stats, id: \.label) { stat in
                VStack(spacing: 0) {
                    Text(verbatim: stat.value)
                        .font(.title3)
                        .bold()
                        .monospacedDigit()
                        .foregroundStyle(stat.alert ? Color.red : Color(argb: app.theme.ink))
                    Detail(stat.label)
                }
                .frame(maxWidth: .infinity)
                .accessibilityElement(children: .combine)
            }
        }
        .oneLine()
        .padding(.horizontal, 12)
    }
}

extension View {
    fileprivate func placed(in area: CGRect) -> some View {
        frame(width: area.width, height: area.height).position(x: area.midX, y: area.midY)
    }

    func oneLine() -> some View {
        lineLimit(1).minimumScaleFactor(0.4)
    }
}
