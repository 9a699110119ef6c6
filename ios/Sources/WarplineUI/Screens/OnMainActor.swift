import SwiftUI

/// Puts off building its content until `body`, which SwiftUI runs on the main actor.
///
/// During an animation, iOS 26 may lay out on another thread, and call the closure of a lazy
/// `ForEach` or a `GeometryReader` there. A main-actor closure then traps (FB24158327). So those
/// closures are `@Sendable`, and only make one of these.
struct OnMainActor<Content: View>: View {
    private let content: @MainActor () -> Content

    nonisolated init(_ content: @escaping @MainActor () -> Content) {
        self.content = content
    }

    var body: some View { content() }
}
