package dev.warpline.app

import android.os.SystemClock
import dev.warpline.core.Phase
import dev.warpline.core.Sample
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.strokes
import org.junit.Before
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Finger 0 rests somewhere while finger 1 plays. Compose stands between both and the board. */
abstract class RestingFingerTest(private val pack: String) : AppFixture() {
    class Warps : RestingFingerTest("torus")

    class Guardians : RestingFingerTest("guardians")

    @Before
    fun open() {
        launch()
        openLevel(pack, 1)
    }

    @Test
    fun `a thumb on the figures does not keep another finger from winning`() {
        fingers().apply { change(thumbOnFigures()) }.winWithFinger1()
    }

    @Test
    fun `a thumb that came down while the board was touched does not keep a finger from winning`() {
        val fingers = fingers()
        fingers.change(fingerInCorner().copy(pointer = 1))
        fingers.change(fingerInCorner().copy(pointer = 2))
        fingers.change(fingerInCorner().copy(pointer = 1, phase = Phase.UP))
        fingers.change(thumbOnFigures())
        fingers.change(fingerInCorner().copy(pointer = 2, phase = Phase.UP))
        fingers.winWithFinger1()
    }

    @Test
    @Config(qualifiers = "+land")
    fun `a thumb on the scrolling panel beside the board does not keep a finger from winning`() {
        fingers().apply { change(finger0At(-30.0, 100.0)) }.winWithFinger1()
    }

    @Test
    fun `a cancel ends a stroke that began beside a thumb on the figures`() {
        fingers().apply { change(thumbOnFigures()) }.cancelAStrokeOfFinger1()
    }

    @Test
    fun `a cancel ends a stroke whose thumb came down during the touch before it`() {
        val fingers = fingers()
        fingers.change(fingerInCorner().copy(pointer = 1))
        fingers.change(thumbOnFigures())
        fingers.change(fingerInCorner().copy(pointer = 1, phase = Phase.UP))
        fingers.cancelAStrokeOfFinger1()
    }

    @Test
    fun `a cancel ends a stroke that began while finger 0 was on the board`() {
        val fingers = fingers().apply { change(fingerInCorner()) }
        // In Guardians the first finger down has the gesture, so it must go before another can swipe.
        if (pack == "guardians") {
            fingers.change(fingerInCorner().copy(pointer = 2))
            fingers.change(fingerInCorner().copy(phase = Phase.UP))
        }
        fingers.cancelAStrokeOfFinger1()
    }

    private fun Fingers.winWithFinger1() {
        play(planFor(pointer = 1))
        change(thumbOnFigures().copy(phase = Phase.UP))
        pass(50)
        settle()
        assertTrue(shownOutcome().star)
    }

    private fun Fingers.cancelAStrokeOfFinger1() {
        val stroke = planFor(pointer = 1).strokes().first()
        play(stroke.dropLast(1))
        // A swipe shows nothing until it is lifted.
        if (pack != "guardians") assertEquals(1, game.lines().size)
        change(stroke.last().copy(phase = Phase.CANCEL))
        assertEquals(emptyList(), game.lines())
        assertEquals(0u, game.status().strokes)
        assertTrue(win().star)
    }

    private fun planFor(pointer: Int) = plan().map { it.copy(pointer = pointer) }

    /** The view's corner lies beside the grid, where there is nothing to grab. */
    private fun fingerInCorner() = finger0At(2.0, 2.0)

    private fun thumbOnFigures() = finger0At(180.0, -30.0)

    private fun finger0At(x: Double, y: Double) = Sample(0, Phase.DOWN, x, y, SystemClock.uptimeMillis())
}
