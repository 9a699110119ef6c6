package dev.warpline.app

import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.assertIsEnabled
import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.assertTextEquals
import androidx.compose.ui.test.hasText
import androidx.core.view.drawToBitmap
import dev.warpline.core.Command
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.fixtures.Speaker
import dev.warpline.fixtures.pinchOpen
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** What goes on round a board in the whole app. */
class PlayTest : AppFixture() {
    @Test
    fun `two fingers zoom, and draw nothing`() {
        launch()
        openLevel("torus", 80)
        val (fitted, picture) = game.places().first().width to board.drawToBitmap()
        draw(pinchOpen(180.0, 200.0))
        assertTrue(game.places().first().width > 2 * fitted)
        assertFalse(picture.sameAs(board.drawToBitmap()))
        assertEquals(0u to emptyList(), game.status().strokes to game.lines())
    }

    @Test
    fun `the board keeps its size as reasons come and go`() {
        launch()
        openLevel("classic", 88)
        val size = board.width to board.height
        repeat(3) {
            help(Command.Hint)
            assertEquals(size, board.width to board.height)
        }
    }

    @Test
    fun `a card leads to a replay, and to a traced win`() {
        launch()
        openLevel("torus", 12)
        winOverPar()
        assertContains(card.chips.first().description, "took")

        startReplay()
        compose.onNode(hasText("Step back")).assertIsEnabled()
        tap(Request.Play(Command.ShowPrevious))
        compose.onNode(hasText("Step back")).assertIsNotEnabled()
        // The board announces each step, so the detail must not.
        compose.onNode(SemanticsMatcher.keyIsDefined(SemanticsProperties.LiveRegion))
            .assertTextEquals(shownOutcome().title)
        tap(Request.Play(Command.StopShowing))

        tap(Request.Play(Command.GoForPar))
        assertTrue(win().star)
    }

    @Test
    @Config(shadows = [Speaker::class])
    fun `the app sounds until the player turns that off`() {
        Speaker.all.clear()
        launch()
        openLevel("torus", 1)
        val speaker = Speaker.awaitLoaded()
        win()
        assertEquals("par", speaker.played.last())

        goHome()
        assertTrue(speaker.isReleased)
        tap(Request.Show(Screen.Preferences))
        tap(Request.Prefer(page.preferences.copy(sound = false)))
        openLevel("torus", 2)
        win()
        assertEquals(listOf(speaker), Speaker.all)
    }
}
