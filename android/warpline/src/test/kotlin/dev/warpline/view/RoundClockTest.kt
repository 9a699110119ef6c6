package dev.warpline.view

import android.os.SystemClock
import android.view.View
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.setAppVisible
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertNotNull

class RoundClockTest : ViewFixture() {
    @Test
    fun `a round is timed only while its board is in view, and goes on after a restore`() {
        activity.setAppVisible(true)
        val began = SystemClock.uptimeMillis()
        pass(7_000)
        board.restore(assertNotNull(board.save()))
        board.visibility = View.INVISIBLE
        pass(AWAY_MS)
        board.visibility = View.VISIBLE
        activity.setAppVisible(false)
        pass(AWAY_MS)
        activity.setAppVisible(true)
        show(View(activity))
        pass(AWAY_MS)
        show(board)
        Fingers(board).play(plan())
        val inView = SystemClock.uptimeMillis() - began - 3 * AWAY_MS
        assertContains(7_000..inView, assertNotNull(game.result()?.ms).toLong())
    }
}

private const val AWAY_MS = 100_000L
