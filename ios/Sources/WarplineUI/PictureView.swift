import SwiftUI
import WarplineCore
import WarplineKit

/// A level's picture or a page's illustration, scaled to fit.
public struct PictureView: View {
    private let picture: Picture

    /// A view of `picture`, which screen readers pass over.
    public init(_ picture: Picture) {
        self.picture = picture
    }

    public var body: some View {
        // Sendable, because SwiftUI may draw away from the main thread.
        Canvas { @Sendable [picture] canvas, size in
            canvas.withCGContext { picture.paint(in: $0, width: size.width) }
        }
        .aspectRatio(CGFloat(picture.width / picture.height), contentMode: .fit)
        .accessibilityHidden(true)
    }
}
