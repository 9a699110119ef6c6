package dev.warpline.view

import android.app.Activity
import android.os.SystemClock
import android.view.KeyEvent
import android.view.View
import dev.warpline.core.Game
import dev.warpline.core.GameEvent
import dev.warpline.core.Sample
import dev.warpline.core.Standing
import dev.warpline.fixtures.pass
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import kotlin.test.assertEquals

/** A warp level in a view that fills a bare activity. */
@RunWith(RobolectricTestRunner::class)
abstract class ViewFixture {
    protected val activity: Activity = Robolectric.buildActivity(Activity::class.java).setup().get()
    protected val events = mutableListOf<GameEvent>()
    protected val errors = mutableListOf<Exception>()
    protected val board = WarplineView(activity).apply {
        onEvent = { events += it }
        onError = { errors += it }
        load("torus", 1)
        show(this)
    }
    protected val game: Game get() = checkNotNull(board.game)

    protected fun show(view: View) {
        activity.setContentView(view)
        pass(50)
    }

    protected fun plan(): List<Sample> = game.planSamples(SystemClock.uptimeMillis())

    /** False if the key went on to the system. */
    protected fun press(key: Int, modifiers: Int = 0): Boolean =
        board.dispatchKeyEvent(KeyEvent(0, 0, KeyEvent.ACTION_DOWN, key, 0, modifiers))

    protected fun assertWonAtPar() {
        pass(50)
        assertEquals(emptyList(), errors)
        assertEquals(Standing.AT_PAR, board.status?.standing)
        assertEquals(1, events.count { it is GameEvent.Win })
    }
}
