import SwiftUI
import WarplineCore
import WarplineKit

/// The way back, the page's title, its tools and its share buttons.
struct Header: View {
    let page: Page
    let share: Share?

    var body: some View {
        HStack(spacing: 4) {
            if let back = page.back { IconButton(control: back) }
            VStack(alignment: .leading, spacing: 0) {
                Text(verbatim: page.title).font(page.back == nil ? .largeTitle : .title3).bold()
                if let subtitle = page.subtitle { Detail(subtitle) }
            }
            .padding(.leading, page.back == nil ? 12 : 0)
            .frame(maxWidth: .infinity, alignment: .leading)
            .accessibilityElement(children: .combine)
            .accessibilityAddTraits(.isHeader)
            ForEach(page.tools, id: \.label) { IconButton(control: $0) }
            if let card = share?.card { ShareCardButton(card: card) }
            if let share {
                ShareLink(item: share.text) { ButtonIcon(symbol: "square.and.arrow.up") }
                    .accessibilityLabel(Text(verbatim: share.label))
            }
        }
        .padding(.horizontal, 4)
    }
}

/// A control that shows only its icon.
struct IconButton: View {
    let control: Control
    @EnvironmentObject private var app: AppModel

    var body: some View {
        Button(action: { app.tap(control.request) }) { ButtonIcon(symbol: control.icon.symbol) }
            .accessibilityLabel(Text(verbatim: control.label))
            .disabled(!control.enabled)
    }
}

private struct ShareCardButton: View {
    let card: SharedCard

    var body: some View {
        let image = Image(uiImage: card.picture.uiImage(width: 540, scale: 2))
        ShareLink(item: image, preview: SharePreview(card.label, image: image)) {
            ButtonIcon(symbol: "photo")
        }
        .accessibilityLabel(Text(verbatim: card.label))
    }
}

private struct ButtonIcon: View {
    let symbol: String

    var body: some View {
        Image(systemName: symbol)
            .font(.title3)
            .frame(minWidth: 44, minHeight: 44)
            .contentShape(Rectangle())
    }
}

/// Text of the second rank.
struct Detail: View {
    private let text: String
    @EnvironmentObject private var app: AppModel

    init(_ text: String) {
        self.text = text
    }

    var body: some View {
        Text(verbatim: text).font(.subheadline).foregroundStyle(Color(argb: app.theme.muted))
    }
}

/// A star, a tick, or a bulb for a win with a hint. An unplayed level keeps the room for it.
struct MarkIcon: View {
    let mark: Mark
    @EnvironmentObject private var app: AppModel

    var body: some View {
        Image(systemName: symbol)
            .foregroundStyle(Color(argb: mark == .atPar ? app.theme.star : app.theme.accent))
            .opacity(mark == .unplayed ? 0 : 1)
    }

    private var symbol: String {
        switch mark {
        case .unplayed, .solved: "checkmark"
        case .hinted: Glyph.hint.symbol
        case .atPar: "star.fill"
        }
    }
}

/// A wide button with a label.
struct WideButton: View {
    let label: String
    let isMain: Bool
    let action: @MainActor () -> Void

    var body: some View {
        Button(action: action) { WideLabel(text: label, isMain: isMain) }
    }
}

/// The face of a wide button.
struct WideLabel: View {
    let text: String
    let isMain: Bool
    @EnvironmentObject private var app: AppModel

    var body: some View {
        Text(verbatim: text)
            .font(.headline)
            .multilineTextAlignment(.center)
            .padding(.all, 14)
            .frame(maxWidth: .infinity)
            .card(app.theme, isMain: isMain)
    }
}

/// A message over the page, with one button. While busy it waits a moment, so as not to flash.
struct NoticeCard: View {
    let notice: Notice
    let isBusy: Bool
    @EnvironmentObject private var app: AppModel
    @State private var isShown = false

    var body: some View {
        ZStack {
            Color(argb: app.theme.background).opacity(0.85).ignoresSafeArea()
            ViewThatFits(in: .vertical) {
                message
                ScrollView { message }
            }
        }
        .accessibilityElement(children: .contain)
        .accessibilityAddTraits(.isModal)
        .accessibilityAction(.escape) { app.tap(notice.control.request) }
        .opacity(isShown ? 1 : 0)
        .animation(.easeOut(duration: 0.15).delay(isBusy ? 0.2 : 0), value: isShown)
        .onAppear { isShown = true }
    }

    private var message: some View {
        VStack(spacing: 20) {
            if isBusy { ProgressView() }
            Text(verbatim: notice.text).multilineTextAlignment(.center)
            WideButton(label: notice.control.label, isMain: true) {
                app.tap(notice.control.request)
            }
        }
        .padding(.all, 24)
        .card(app.theme)
        .frame(maxWidth: 400)
        .padding(.all, 24)
    }
}
