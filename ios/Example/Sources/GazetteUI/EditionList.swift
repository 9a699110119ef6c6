import GazetteModel
import SwiftUI
import WarplineUI

/// Puzzles by their thumbnails: the archive, or the app's own pack.
struct EditionList: View {
    let editions: [Edition]

    var body: some View {
        NavigationStack {
            Newsprint {
                ScrollView {
                    ForEach(editions, id: \.title) { edition in
                        NavigationLink(
                            destination: { DailyScreen(edition.source) },
                            label: { Thumbnail(edition: edition) })
                    }
                }
            }
        }
    }
}

private struct Thumbnail: View {
    let edition: Edition
    @Environment(\.colorScheme) private var colorScheme
    @State private var picture: Picture?

    var body: some View {
        HStack(spacing: 16) {
            ZStack { if let picture { PictureView(picture) } }.frame(width: 96, height: 96)
            Text(edition.title).frame(maxWidth: .infinity, alignment: .leading)
        }
        .padding(.horizontal)
        .task(id: colorScheme) {
            picture = try? await edition.thumbnail(dark: colorScheme == .dark)
        }
    }
}
