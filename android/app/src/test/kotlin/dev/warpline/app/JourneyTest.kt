package dev.warpline.app

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasText
import dev.warpline.core.Command
import dev.warpline.core.Mark
import dev.warpline.core.Puzzle
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.core.Standing
import dev.warpline.fixtures.pass
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

class JourneyTest : AppFixture() {
    @Test
    fun `a new player plays the lessons, a course, a warp level, a hint, a daily, a time trial and guardians`() {
        launch()
        tap(items.first { it.prominent })
        repeat(8) {
            compose.onNode(hasText(assertNotNull(play.lesson))).assertIsDisplayed()
            assertTrue(win().star)
            tap(Request.Next)
        }
        assertEquals("Level 1 of 9", page.title)
        assertFalse(winOverPar().star)
        for (chip in card.chips) compose.onNode(hasContentDescription(chip.description)).assertIsDisplayed()
        assertEquals(listOf("Strokes", "Par", "Time"), card.figures.map { it.label })
        tap(Request.Play(Command.GoForPar))
        repeat(8) {
            assertTrue(win().star)
            tap(Request.Next)
        }
        assertEquals("Course complete!", win().title)
        assertEquals(9, card.course.count { it.star })

        openLevel("torus", 1)
        assertTrue(win().star)

        tap(Request.Next)
        assertContains(help(Command.Hint), "only")
        assertContains(help(Command.Hint), "pencilled")
        assertContains(help(Command.StrokeHint), "ghost finger")
        assertFalse(win().star)
        assertContains(assertNotNull(page.share).text, "3 hints")

        goHome()
        tap(Request.Daily(Puzzle.WARPS))
        assertTrue(win().star)

        openFromMore(Screen.Trial)
        tap(Request.Trial(Puzzle.WARPS, 1u))
        draw(plan())
        assertEquals(Standing.PLAYING, game.status().standing, "a win deals the next level")
        controller.pause().stop()
        pass(120_000)
        controller.restart().resume()
        assertNull(play.outcome, "the clock stops in the background")
        pass(61_000)
        settle()
        shownOutcome()

        openLevel("guardians", 1)
        assertTrue(win().star)

        killAndLaunch()
        openPack("torus")
        val marks = tiles.map { it.mark }
        assertEquals(listOf(Mark.AT_PAR, Mark.HINTED, Mark.UNPLAYED), marks.take(3))
    }
}
