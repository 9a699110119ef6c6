import GazetteModel
import SwiftUI
import WarplineUI

/// A win's score, each line's strokes in its colour, and an image to share.
struct ResultCard: View {
    @ObservedObject var game: WarplineGame

    var body: some View {
        if let result = game.result {
            VStack(spacing: 8) {
                Text(result.star ? "Perfect!" : "\(result.strokes) strokes, par \(result.par)")
                    .font(.headline)
                HStack {
                    ForEach(Array(zip(result.lines, game.colours).enumerated()), id: \.offset) {
                        let (line, colour) = $0.element
                        Text("\(line.strokes)/\(line.par)").foregroundStyle(Color(argb: colour))
                    }
                }
                .lineLimit(1)
                .minimumScaleFactor(0.4)
                // The empty board, which gives nothing away.
                if let picture = try? game.level?.picture(style: Style(dark: false, theme: .brand))
                {
                    let image = Image(uiImage: picture.uiImage(width: 1080))
                    ShareLink(
                        item: image, message: Text("I solved it in \(result.strokes) strokes."),
                        preview: SharePreview("The Gazette's puzzle", image: image))
                }
            }
        }
    }
}
