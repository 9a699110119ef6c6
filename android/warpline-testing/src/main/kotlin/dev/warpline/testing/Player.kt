package dev.warpline.testing

import android.os.SystemClock
import android.view.InputDevice
import android.view.MotionEvent
import android.view.View
import androidx.core.view.allViews
import androidx.test.platform.app.InstrumentationRegistry
import dev.warpline.core.GameEvent
import dev.warpline.core.Phase
import dev.warpline.core.Sample
import dev.warpline.view.WarplineView
import java.util.concurrent.TimeUnit

private const val PATIENCE_SECONDS = 60L
private const val FRAME_MS = 16L

/** The whole game takes a touch that comes straight after a tap for the second half of a double tap. */
private const val LOOK_MS = 500L

/** A perfect player's finger, for the board among [roots]. [settle] lets the screen catch up. */
internal class Player(private val roots: () -> List<View>, private val settle: () -> Unit) {
    fun win() {
        repeat(stroke()) { stroke(afterMs = 0) }
    }

    /** Gives how many strokes are left. Each is planned afresh, since the one before may have moved the board. */
    fun stroke(afterMs: Long = LOOK_MS): Int {
        letPass(afterMs)
        val board = awaitBoard()
        val plan = checkNotNull(onMain { board.game }).planSamples(0)
        val samples = plan.take(plan.indexOfFirst { it.phase == Phase.UP } + 1)
        if (samples.isEmpty()) throw AssertionError("The board is won already")
        val events = mutableListOf<GameEvent>()
        val listener = onMain { board.onEvent }
        onMain { board.onEvent = { listener(it.also(events::add)) } }
        try {
            touch(board, samples)
        } finally {
            onMain { board.onEvent = listener }
        }
        if (events.none { it is GameEvent.Stroke }) {
            throw AssertionError("A stroke did not reach the board: is it covered, disabled, zoomed or off the screen?")
        }
        letPass(FRAME_MS)
        return plan.count { it.phase == Phase.UP } - 1
    }

    private fun awaitBoard(): WarplineView {
        val deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)
        while (System.nanoTime() < deadline) {
            letPass(FRAME_MS)
            val views = roots()
            val boards = onMain {
                views.flatMap { it.allViews }.filterIsInstance<WarplineView>().distinct()
                    .filter { it.isShown && it.status?.proving == false }
            }
            if (boards.size > 1) throw AssertionError("${boards.size} boards are on show, and only one can be played")
            if (boards.isNotEmpty()) return boards.single()
            // Robolectric's clock is not the one by which a level loads.
            Thread.sleep(FRAME_MS)
        }
        throw AssertionError("No board with a level was shown in $PATIENCE_SECONDS s: Logcat has any error in loading")
    }

    private fun touch(board: WarplineView, samples: List<Sample>) {
        val downTime = SystemClock.uptimeMillis()
        for (sample in samples) {
            val time = downTime + sample.ms - samples.first().ms
            letPass(time - SystemClock.uptimeMillis())
            val action = when (sample.phase) {
                Phase.DOWN -> MotionEvent.ACTION_DOWN
                Phase.UP -> MotionEvent.ACTION_UP
                else -> MotionEvent.ACTION_MOVE
            }
            onMain {
                val (left, top) = IntArray(2).also(board::getLocationInWindow)
                val density = board.resources.displayMetrics.density
                val (x, y) = left + sample.x.toFloat() * density to top + sample.y.toFloat() * density
                val event = MotionEvent.obtain(downTime, time, action, x, y, 0)
                event.source = InputDevice.SOURCE_TOUCHSCREEN
                board.rootView.dispatchTouchEvent(event)
                event.recycle()
            }
        }
    }

    /** Under Robolectric, this sleep only moves the clock. */
    private fun letPass(ms: Long) {
        SystemClock.sleep(ms.coerceAtLeast(0))
        settle()
    }

    private fun <T> onMain(call: () -> T): T {
        var result: Result<T>? = null
        InstrumentationRegistry.getInstrumentation().runOnMainSync { result = runCatching(call) }
        return checkNotNull(result).getOrThrow()
    }
}
