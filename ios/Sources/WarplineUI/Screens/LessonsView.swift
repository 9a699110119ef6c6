import SwiftUI
import WarplineCore
import WarplineKit

/// How to play.
struct LessonsView: View {
    let lessons: [Lesson]
    @EnvironmentObject private var app: AppModel

    var body: some View {
        VStack(spacing: 12) {
            ForEach(lessons, id: \.title) { lesson in
                VStack(alignment: .leading, spacing: 10) {
                    Text(verbatim: lesson.title).font(.headline).accessibilityAddTraits(.isHeader)
                    PictureView(lesson.picture).frame(maxWidth: .infinity, maxHeight: 200)
                    Text(verbatim: lesson.text)
                }
                .padding()
                .card(app.theme)
            }
        }
    }
}
