import GazetteModel
import SwiftUI
import WarplineUI

/// A column in the brand's colours.
struct Newsprint<Column: View>: View {
    @ViewBuilder let column: () -> Column
    @Environment(\.colorScheme) private var colorScheme

    var body: some View {
        let palette = colorScheme == .dark ? WarplineTheme.brand.dark : WarplineTheme.brand.light
        VStack(content: column)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(colour(palette?.background) ?? .clear)
            .tint(colour(palette?.accent))
    }

    private func colour(_ rgb: UInt32?) -> Color? {
        rgb.map { Color(argb: 0xFF00_0000 | $0) }
    }
}
