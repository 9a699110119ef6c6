package dev.warpline.app

import dev.warpline.core.Command
import dev.warpline.core.Mark
import dev.warpline.core.Puzzle
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.core.Standing
import dev.warpline.fixtures.await
import dev.warpline.fixtures.pass
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue

class JourneyTest : AppFixture() {
    @Test
    fun `a new player plays the lessons, a course, a warp level, a hint, a daily, a time trial and guardians`() {
        launch()
        tap(items.first { it.prominent })
        repeat(8) {
            assertTrue(win().star)
            tap(Request.Next)
        }
        assertEquals("Level 1", page.title)
        assertFalse(winOverPar().star)
        tap(Request.Play(Command.GoForPar))
        repeat(8) {
            assertTrue(win().star)
            tap(Request.Next)
        }
        assertEquals("Course complete!", win().title)

        openLevel("torus", 1)
        assertTrue(win().star)

        tap(Request.Next)
        tap(Request.Play(Command.Hint))
        await("the hint") { board.status?.hinted == true }
        assertFalse(win().star)

        goHome()
        tap(Request.Daily(Puzzle.WARPS))
        assertTrue(win().star)

        goHome()
        tap(Request.Show(Screen.Trial))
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
