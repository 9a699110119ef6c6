package dev.warpline.app

import android.graphics.Rect
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import dev.warpline.core.Command
import dev.warpline.core.Spot
import dev.warpline.fixtures.pass
import org.robolectric.Shadows.shadowOf
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

class ScreenReaderTest : AppFixture() {
    private val nodes: AccessibilityNodeProvider get() = board.accessibilityNodeProvider

    @Test
    fun `a warp level is won at par through accessibility actions alone`() {
        launch()
        openLevel("torus", 1)
        val manager = shadowOf(phone.getSystemService(AccessibilityManager::class.java)).apply { setEnabled(true) }
        assertEquals(game.places().size, node(AccessibilityNodeProvider.HOST_VIEW_ID).childCount)
        for (place in game.places()) {
            assertEquals(place.description, node(place.id).contentDescription)
            assertFalse(Rect().also(node(place.id)::getBoundsInScreen).isEmpty)
        }

        for (stroke in game.plan()) {
            perform(stroke.first(), Command.Grab(stroke.first()))
            for ((from, to) in stroke.zipWithNext()) perform(to, Command.Step(direction(from, to)))
            perform(stroke.last(), Command.Lift)
        }

        assertTrue(shownOutcome().star)
        @Suppress("DEPRECATION")
        assertTrue(manager.sentAccessibilityEvents.any { it.eventType == AccessibilityEvent.TYPE_ANNOUNCEMENT })
    }

    private fun node(id: Int): AccessibilityNodeInfo = assertNotNull(nodes.createAccessibilityNodeInfo(id))

    /** Chooses by its label the action that the node at [spot] offers for [command]. */
    private fun perform(spot: Spot, command: Command) {
        val place = game.places().single { it.spot == spot }
        val label = assertNotNull(place.actions.find { it.command == command }, "$command at $place").label
        assertTrue(nodes.performAction(place.id, node(place.id).actionList.single { it.label == label }.id, null))
        pass(50)
        settle()
    }
}
