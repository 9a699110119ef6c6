package dev.warpline.core

import org.junit.Rule
import org.junit.rules.TemporaryFolder
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

/** A new player's first evening, with the app killed and started from disk after every step. */
class JourneyTest {
    @get:Rule val saves = TemporaryFolder()

    private var ms = 0L
    private val now get() = Now(ms, 1_790_000_000_000 + ms, 60)
    private lateinit var arcade: Arcade
    private lateinit var page: Page
    private val game get() = arcade.game().apply { resize(360.0, 480.0) }
    private val play get() = assertIs<Content.Play>(page.content)

    @Test
    fun `lessons, a card, a course, par, reasons, daily, time trial and guardians`() {
        start()
        assertEquals(Screen.Home, page.screen)

        step(assertIs<Content.Menu>(page.content).groups.flatMap { it.items }.first { it.prominent }.control.request)
        repeat(8) {
            assertNotNull(play.lesson)
            assertTrue(win().star)
            step(Request.Next)
        }

        assertEquals("Level 1 of 9", page.title)
        val stroke = game.planSamples(ms).firstStroke()
        touch(stroke.take(stroke.size / 2).let { it + it.last().copy(phase = Phase.UP) })
        val card = assertNotNull(win().card)
        assertEquals(listOf("Strokes", "Par", "Time"), card.figures.map { it.label })
        assertEquals(1, card.chips.count { it.description.endsWith("took 2, par 1") })
        assertEquals(Request.Next, play.outcome?.controls?.first()?.request)
        step(Request.Play(Command.GoForPar))
        repeat(8) {
            assertTrue(win().star)
            step(Request.Next)
        }
        game.playPlan(ms)
        send(Request.Refresh)
        assertEquals("Course complete!", play.outcome?.title)

        step(Request.Open("torus", 1u))
        touch(game.planSamples(ms).firstStroke())
        assertEquals(1u, game.status().strokes)
        assertTrue(win().star)

        step(Request.Next)
        assertContains(help(Command.Hint), "only")
        assertContains(help(Command.Hint), "pencilled")
        assertContains(help(Command.StrokeHint), "ghost finger")
        assertTrue(game.frame(emptyList(), ms).animating)
        arcade.close()
        start()
        assertFalse(win().star)
        assertContains(assertNotNull(page.share).text, "3 hints")

        step(Request.Daily(Puzzle.WARPS))
        assertTrue(win().star)

        step(Request.Trial(Puzzle.WARPS, 1u))
        touch(game.planSamples(ms))
        assertEquals(Standing.PLAYING, game.status().standing, "a win deals the next level")
        ms += 60_000
        step(Request.Refresh)
        assertNotNull(play.outcome)

        step(Request.Open("guardians", 1u))
        assertTrue(win().star)

        assertEquals(listOf(Mark.AT_PAR, Mark.HINTED, Mark.UNPLAYED), marks("torus").take(3))
        assertEquals(Mark.AT_PAR, marks("guardians").first())
        assertEquals(setOf(Mark.AT_PAR), marks("tutorial").toSet())
    }

    private fun start() {
        arcade = Arcade.open(saves.root.path, now)
        send(Request.Refresh)
    }

    private fun send(request: Request) {
        page = arcade.send(request, now)
        while (page.hasWork) {
            arcade.work()
            page = arcade.send(Request.Refresh, now)
        }
    }

    private fun step(request: Request) {
        send(request)
        val before = page to game.lines()
        arcade.close()
        start()
        assertEquals(before, page to game.lines(), "after $request")
    }

    private fun touch(samples: List<Sample>) {
        game.play(samples)
        ms = samples.last().ms
        step(Request.Refresh)
    }

    private fun help(command: Command): String {
        send(Request.Play(command))
        while (game.frame(emptyList(), ms).hasWork) game.work()
        send(Request.Refresh)
        return assertNotNull(play.note)
    }

    private fun win(): Outcome {
        touch(game.planSamples(ms))
        return assertNotNull(play.outcome)
    }

    private fun marks(pack: String): List<Mark> {
        step(Request.Show(Screen.Levels(pack)))
        return assertIs<Content.Levels>(page.content).levels.map { it.tile.mark }
    }
}
