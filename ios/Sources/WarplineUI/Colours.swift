import SwiftUI
import UIKit
import WarplineKit

extension Color {
    /// A colour that the game gives as `0xAARRGGBB`.
    public init(argb: UInt32) {
        let ink = Ink(argb: argb)
        self.init(red: ink.red, green: ink.green, blue: ink.blue, opacity: ink.alpha)
    }
}

extension Color: PaletteColour {
    public func rgb(dark: Bool) -> UInt32 { UIColor(self).rgb(dark: dark) }
}

extension UIColor: PaletteColour {
    public func rgb(dark: Bool) -> UInt32 {
        let parts = UnsafeMutablePointer<CGFloat>.allocate(capacity: 3)
        defer { parts.deallocate() }
        let colour = resolvedColor(
            with: UITraitCollection(userInterfaceStyle: dark ? .dark : .light))
        // A pattern has no parts.
        guard colour.getRed(parts, green: parts + 1, blue: parts + 2, alpha: nil) else { return 0 }
        return packedRGB(parts[0], parts[1], parts[2])
    }
}
