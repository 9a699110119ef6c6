import UIKit
import WarplineCore
import WarplineKit

extension Picture {
    /// The picture as an image to share or to keep, `width` points wide with `scale` pixels to each.
    public func uiImage(width: CGFloat, scale: CGFloat = 1) -> UIImage {
        let format = UIGraphicsImageRendererFormat()
        format.scale = scale
        let size = CGSize(width: width, height: (width * CGFloat(height / self.width)).rounded())
        return UIGraphicsImageRenderer(size: size, format: format).image {
            paint(in: $0.cgContext, width: width)
        }
    }

    func paint(in context: CGContext, width: CGFloat) {
        let scale = width / CGFloat(self.width)
        context.scaleBy(x: scale, y: scale)
        let surface = GraphicsSurface(context: context)
        for figure in figures { figure.paint(on: surface) }
    }
}
