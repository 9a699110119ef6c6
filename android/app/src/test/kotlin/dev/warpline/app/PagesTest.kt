package dev.warpline.app

import android.os.SystemClock
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertIsEnabled
import androidx.compose.ui.test.assertIsNotDisplayed
import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollToIndexAction
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performScrollToIndex
import androidx.compose.ui.test.performTextReplacement
import dev.warpline.core.Content
import dev.warpline.core.Mark
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.fixtures.strokes
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

/** What the pages do by themselves, which the iOS app must match. */
class PagesTest : AppFixture() {
    @Test
    fun `a pack shows its first unplayed level, on the way back from play and after a launch`() {
        launch()
        openLevel("torus", 1)
        repeat(WON) {
            game.frame(plan(), SystemClock.uptimeMillis())
            activity.arcade.send(Request.Next)
        }
        settle()
        tap(assertNotNull(page.back))
        assertFirstUnplayedIsShown()

        killAndLaunch()
        openPack("torus")
        assertFirstUnplayedIsShown()
    }

    @Test
    @Config(qualifiers = "+en-rGB")
    fun `a month is a calendar from its first day, and a day opens its daily`() {
        launch()
        openFromMore(Screen.Calendar)
        tap(Request.Show(Screen.Month(2026, 2u)))
        tap(Request.Show(Screen.Month(2026, 1u)))
        // January 2026 begins on a Thursday, so the 5th is its first Monday.
        val (first, monday, thursday) = listOf(1, 5, 8).map { bounds(hasContentDescription(warpsOn(it).description)) }
        assertEquals(first.left, thursday.left)
        assertEquals(monday.top, thursday.top)
        assertTrue(first.bottom < monday.top && monday.left < monday.width)
        assertEquals(first.center.x, bounds(hasText("Thu")).center.x, 1f)
        tap(warpsOn(8).request)
        assertEquals("8 January 2026", page.subtitle)
    }

    @Test
    @Config(qualifiers = "+en-rUS")
    fun `in the United States the week starts on Sunday, and a date with its month`() {
        launch()
        go(Request.Show(Screen.Month(2026, 1u)))
        assertTrue(bounds(hasText("Sun")).left < bounds(hasText("Mon")).left)
        tap(warpsOn(8).request)
        assertEquals("January 8, 2026", page.subtitle)
    }

    @Test
    fun `an unfinished game is removed by the button on its row, after a question`() {
        launch()
        openLevel("torus", 1)
        draw(plan().strokes().first())
        openFromMore(Screen.Unfinished)
        val remove = assertNotNull(items.single().secondary)
        tap(remove)
        tap(remove.request)
        assertEquals(Screen.More, page.screen)
        assertEquals(emptyList(), game.lines())
    }

    @Test
    fun `About shows the privacy statement`() {
        launch()
        tap(Request.Show(Screen.Preferences))
        tap(Request.Show(Screen.About))
        compose.onNode(hasText("collects no data", substring = true)).assertIsDisplayed()
    }

    @Test
    fun `the choice of boards is a whole row above the sizes, and a board is given up only when asked twice`() {
        launch()
        openFromMore(Screen.Endless)
        val (choice, _, size) = items.take(3).map { compose.onNode(hasText(it.control.label)).fetchSemanticsNode() }
        assertTrue(choice.size.width > 3 * size.size.width)
        tap(items[2])
        draw(plan().strokes().first())
        tap(Request.Another)
        tap(Request.Leave)
        assertEquals(1u, game.status().strokes)
        tap(Request.Another)
        tap(Request.Discard)
        assertEquals(0u, game.status().strokes)
    }

    @Test
    fun `each pack keeps a scroll position of its own`() {
        launch()
        go(Request.Show(Screen.Levels("torus")))
        compose.onNode(hasScrollToIndexAction()).performScrollToIndex(60)
        go(Request.Show(Screen.Levels("golf")))
        compose.onNode(hasContentDescription(tiles.first().description)).assertIsDisplayed()
        go(Request.Show(Screen.Levels("torus")))
        compose.onNode(hasContentDescription(tiles[60].description)).assertIsDisplayed()
    }

    @Test
    fun `blank text cannot be opened`() {
        launch()
        openFromMore(Screen.Import)
        val open = compose.onNode(hasText(assertIs<Content.Import>(page.content).openLabel))
        open.assertIsNotEnabled()
        compose.onNode(hasSetTextAction()).performTextReplacement("AA")
        open.assertIsEnabled()
        compose.onNode(hasSetTextAction()).performTextReplacement(" \n\t\u00a0")
        open.assertIsNotEnabled()
    }

    private fun warpsOn(day: Int) = assertIs<Content.Calendar>(page.content).days[day - 1].dailies.first().tile

    private fun bounds(target: SemanticsMatcher) =
        compose.onNode(target, useUnmergedTree = true).fetchSemanticsNode().boundsInRoot

    private fun assertFirstUnplayedIsShown() {
        assertEquals(WON, tiles.indexOfFirst { it.mark == Mark.UNPLAYED })
        compose.onNode(hasContentDescription(tiles[WON].description)).assertIsDisplayed()
        compose.onNode(hasContentDescription(tiles.first().description)).assertIsNotDisplayed()
    }
}

/** More levels than one screen holds. */
private const val WON = 45
