import UIKit
import WarplineCore
import WarplineKit

/// One spot of the board, for VoiceOver, Voice Control and Switch Control.
final class PlaceElement: UIAccessibilityElement {
    private weak var controller: BoardController?
    private var defaultCommand: Command?

    func show(_ place: Place, of controller: BoardController, in language: String?) {
        self.controller = controller
        defaultCommand = place.defaultCommand
        accessibilityIdentifier = place.spot.identifier
        accessibilityLabel = place.description
        accessibilityLanguage = language
        accessibilityFrameInContainerSpace = place.frame
        accessibilityTraits = place.actions.isEmpty ? .staticText : .button
        accessibilityCustomActions = (place.actions + place.zoomActions).map { action in
            UIAccessibilityCustomAction(name: action.label) { [weak controller] _ in
                controller?.perform(action.command) ?? false
            }
        }
    }

    /// Always true, or the system would follow up with a tap of its own.
    override func accessibilityActivate() -> Bool {
        if let defaultCommand { controller?.perform(defaultCommand) }
        return true
    }
}
