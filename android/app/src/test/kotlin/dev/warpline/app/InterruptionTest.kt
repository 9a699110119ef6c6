package dev.warpline.app

import dev.warpline.core.Command
import dev.warpline.core.LabelledLine
import dev.warpline.core.Phase
import dev.warpline.core.Request
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.strokes
import org.junit.Before
import org.robolectric.RuntimeEnvironment
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals
import kotlin.test.assertNotSame
import kotlin.test.assertTrue

/** Each test starts with one stroke made, interrupts the second, and still wins at par. */
class InterruptionTest : AppFixture() {
    private lateinit var afterOneStroke: List<LabelledLine>

    @Before
    fun `make one stroke`() {
        launch()
        openLevel("torus", 1)
        draw(plan().strokes().first())
        afterOneStroke = game.lines()
    }

    @Test
    fun `a second finger that lands on the board during a stroke pinches, and costs nothing`() {
        val (stroke, other) = plan().strokes()
        val second = other.take(other.size / 2).map { it.copy(pointer = 1, ms = stroke.first().ms) }
        val rest = second + stroke.drop(1) + second.last().copy(phase = Phase.UP, ms = stroke.last().ms)
        draw(stroke.take(1) + rest.map { it.copy(ms = it.ms + 500) })
        assertEquals(1u, game.status().strokes)
        assertEquals(afterOneStroke, game.lines())
        game.command(Command.Fit)
        assertTrue(win().star)
    }

    @Test
    fun `a cancel takes back only the stroke in hand`() {
        val last = plan().strokes().first().last()
        startStroke().change(last.copy(phase = Phase.CANCEL))
        assertNothingLost()
    }

    @Test
    fun `so does a rotation`() {
        startStroke()
        val upright = activity
        RuntimeEnvironment.setQualifiers("+land")
        controller.configurationChange().visible()
        settle()
        assertNotSame(upright, activity)
        assertTrue(window.width > window.height)
        assertNothingLost()
    }

    @Test
    fun `and so does the death of the process, which leaves the undo history too`() {
        startStroke()
        killAndLaunch()
        tap(Request.Play(Command.Undo))
        assertEquals(emptyList(), game.lines())
        tap(Request.Play(Command.Redo))
        assertNothingLost()
    }

    private fun startStroke(): Fingers = fingers().apply {
        play(plan().strokes().first().dropLast(1))
        assertNotEquals(afterOneStroke, game.lines())
    }

    private fun assertNothingLost() {
        assertEquals(afterOneStroke, game.lines())
        assertEquals(1u, game.status().strokes)
        assertTrue(win().star)
    }
}
