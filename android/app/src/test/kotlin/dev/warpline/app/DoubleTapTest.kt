package dev.warpline.app

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import dev.warpline.core.Command
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.strokes
import org.robolectric.Shadows.shadowOf
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotNull
import kotlin.test.assertNull

/** The finger lands on a place, whichever control has come to be there. */
class DoubleTapTest : AppFixture() {
    @Test
    fun `a double tap on Next level leaves the next board as it was`() {
        launch()
        go(Request.Open("torus", 2u))
        draw(plan().strokes().first())
        go(Request.Open("torus", 1u))
        win()
        val place = doubleTap("Next level")
        assertEquals("Level 2" to 1u, page.title to game.status().strokes)

        pass(LOOK_MS)
        tapAt(place)
        assertEquals(0u, game.status().strokes, "Undo is there, for a tap that is meant")
    }

    @Test
    fun `a double tap on Go for par goes for par`() {
        launch()
        go(Request.Open("torus", 1u))
        winOverPar()
        doubleTap("Go for par")
        assertNull(play.outcome)
    }

    @Test
    fun `a tap on Step back as the replay ends stays on the level`() {
        launch()
        go(Request.Open("torus", 1u))
        winOverPar()
        startReplay()
        val place = placeOf("Step back")
        go(Request.Play(Command.StopShowing))
        tapAt(place)
        assertEquals("Level 1", page.title)
        assertNotNull(play.outcome)
    }

    @Test
    fun `a double tap on Move progress opens no share sheet`() {
        launch()
        go(Request.Show(Screen.Transfer))
        val place = placeOf("Send my progress")
        go(Request.Show(Screen.Statistics))
        go(Request.Show(Screen.Transfer))
        tapAt(place)
        assertNull(shadowOf(activity).nextStartedActivity)
        pass(LOOK_MS)
        tapAt(place)
        assertNotNull(shadowOf(activity).nextStartedActivity)
    }

    private fun placeOf(label: String): Offset {
        pass(LOOK_MS)
        return compose.onNode(hasText(label)).fetchSemanticsNode().boundsInRoot.center
    }

    private fun doubleTap(label: String): Offset = placeOf(label).also { place -> repeat(2) { tapAt(place) } }

    private fun tapAt(place: Offset) {
        compose.onRoot().performTouchInput { click(place) }
        settle()
    }
}
