import Combine
import SwiftUI
import UIKit
import WarplineCore
import WarplineKit

/// Shows the current page, and tells the game when it is in view.
struct RootView: View {
    let ownsWindow: Bool
    @EnvironmentObject private var app: AppModel
    @State private var viewer = UUID()
    @State private var isOnScreen = false

    var body: some View {
        screen
            .foregroundStyle(Color(argb: app.theme.ink))
            .tint(Color(argb: app.theme.accent))
            .buttonStyle(.plain)
            .background(Color(argb: app.theme.background))
            .environment(\.colorScheme, app.page.dark ? .dark : .light)
            .environment(\.locale, Locale(identifier: language))
            .preferredColorScheme(windowScheme)
            .onAppear(perform: appear)
            .onDisappear(perform: disappear)
            .onChange(of: language, perform: tellVoiceOver)
            // Not `scenePhase`, which may never change in a host that is written with UIKit.
            .onReceive(notices(UIApplication.didBecomeActiveNotification)) { _ in
                app.setInView(isOnScreen, for: viewer)
            }
            .onReceive(notices(UIApplication.willResignActiveNotification)) { _ in
                app.setInView(false, for: viewer)
            }
    }

    private func appear() {
        isOnScreen = true
        app.onPageChange = {
            UIAccessibility.post(
                notification: $0.movesFocus ? .screenChanged : .announcement, argument: $0.text)
        }
        tellVoiceOver(language: language)
        app.setInView(UIApplication.shared.applicationState == .active, for: viewer)
    }

    private func disappear() {
        isOnScreen = false
        app.setInView(false, for: viewer)
    }

    private func notices(_ name: Notification.Name) -> NotificationCenter.Publisher {
        NotificationCenter.default.publisher(for: name)
    }

    /// The player may have chosen another language than the phone's.
    private var language: String { app.arcade.language ?? "en" }

    private func tellVoiceOver(language: String) {
        if ownsWindow { UIApplication.shared.accessibilityLanguage = language }
    }

    private var screen: some View {
        ZStack {
            PageView(page: app.page)
                .belowWindowControls()
                // A game and the editor take turns in one view, since two cannot share the frames.
                .id(app.page.showsBoard ? Screen.play : app.page.screen)
                .transition(slide)
                .zIndex(-1)
            if let notice = app.page.notice {
                NoticeCard(notice: notice, isBusy: false)
            } else if let busy = app.page.busy {
                NoticeCard(notice: busy, isBusy: true)
            }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .animation(app.page.reducedMotion ? nil : .easeOut(duration: 0.2), value: app.page.screen)
    }

    private var windowScheme: ColorScheme? {
        guard ownsWindow, app.page.preferences.theme != .system else { return nil }
        return app.page.dark ? .dark : .light
    }

    private var slide: AnyTransition {
        let arrival = AnyTransition.offset(x: app.arcade.wentForward ? 48 : -48)
        return .asymmetric(insertion: arrival.combined(with: .opacity), removal: .opacity)
    }
}

/// One screen. The game keeps the way back, so there is no navigation stack, and no back-swipe
/// that could take a drag from the board's ring.
private struct PageView: View {
    let page: Page
    @EnvironmentObject private var app: AppModel

    var body: some View {
        content.accessibilityAction(.escape) {
            if let back = page.back { app.send(back.request) }
        }
    }

    @ViewBuilder private var content: some View {
        switch page.content {
        case .menu(let banner, let groups, let layout):
            GeometryReader { @Sendable space in
                OnMainActor { [width = space.size.width - 2 * pageMargin] in
                    ScrollingPage(page: page, widest: layout.widest) {
                        MenuView(banner: banner, groups: groups, layout: layout, width: width)
                    }
                }
            }
        case .levels(let levels, _):
            ScrollingPage(page: page) { LevelsView(levels: levels) }
        case .calendar(let weekdays, let offset, let days, let legend):
            ScrollingPage(page: page) {
                MonthView(
                    weekdays: weekdays, weeks: CalendarPlace.weeks(of: days, offset: offset),
                    legend: legend)
            }
        case .lessons(let lessons):
            ScrollingPage(page: page) { LessonsView(lessons: lessons) }
        case .text(let passages):
            ScrollingPage(page: page) { TextView(passages: passages) }
        case .import(let prompt, let placeholder, let pasteLabel, let openLabel, let maxLength):
            ScrollingPage(page: page) {
                ImportView(
                    screen: page.screen, share: page.share, prompt: prompt,
                    placeholder: placeholder, pasteLabel: pasteLabel, openLabel: openLabel,
                    maxLength: maxLength)
            }
        case .play(let stats, let note, let tools, let outcome, let lesson):
            PlayView(
                page: page, stats: stats, note: note, tools: tools, outcome: outcome, lesson: lesson
            )
        }
    }
}

private let pageMargin: CGFloat = 16

/// A header over a column that scrolls, with a swipe from the edge to go back.
private struct ScrollingPage<Column: View>: View {
    let page: Page
    var widest = MenuLayout.column.widest
    @ViewBuilder let column: () -> Column
    @EnvironmentObject private var app: AppModel

    var body: some View {
        VStack(spacing: 0) {
            Header(page: page, share: share).padding(.vertical, 8).frame(maxWidth: widest + 40)
            ScrollViewReader { scroller in
                ScrollView {
                    column()
                        .frame(maxWidth: widest)
                        .padding(.all, pageMargin)
                        .frame(maxWidth: .infinity)
                }
                .onAppear {
                    if let target = app.arcade.scrollTarget {
                        scroller.scrollTo(target, anchor: .center)
                    }
                }
            }
            .overlay(alignment: .leading) {
                Color.clear.frame(width: pageMargin).contentShape(Rectangle()).gesture(backSwipe)
            }
        }
    }

    /// The import screen has a wide button of its own.
    private var share: Share? {
        if case .import = page.content { nil } else { page.share }
    }

    private var backSwipe: some Gesture {
        DragGesture().onEnded { drag in
            if let request = page.request(forEdgeSwipe: drag.translation) { app.send(request) }
        }
    }
}

extension View {
    /// On iPadOS 26 a window's controls lie inside the safe area, over Back or the board's corner.
    /// An iPhone has none, and would only lose height to its screen's round corners.
    @ViewBuilder fileprivate func belowWindowControls() -> some View {
        // Xcode 26, which brought Swift 6.2, is the first to have the modifier.
        #if compiler(>=6.2) || STAND_INS
            if #available(iOS 26, *), UIDevice.current.userInterfaceIdiom == .pad {
                containerCornerOffset(.top, sizeToFit: true)
            } else {
                self
            }
        #else
            self
        #endif
    }
}
