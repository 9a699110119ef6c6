package dev.warpline.testing

import android.view.View
import androidx.test.platform.app.InstrumentationRegistry

/**
 * Waits for the one board in this view to load, and wins it in the fewest strokes that finish from there.
 *
 * The touches enter by the window, so this throws an [AssertionError] if something covers the board. Call it from
 * the test's own thread, under Robolectric or on a device.
 */
public fun View.winByTouch(): Unit = player().win()

/** Makes only the next stroke of [winByTouch]. */
public fun View.strokeByTouch() {
    player().stroke()
}

private fun View.player() = Player({ listOf(this) }, InstrumentationRegistry.getInstrumentation()::waitForIdleSync)
