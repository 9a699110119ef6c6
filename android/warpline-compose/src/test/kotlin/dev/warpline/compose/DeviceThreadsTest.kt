package dev.warpline.compose

import android.app.Activity
import androidx.test.platform.app.InstrumentationRegistry
import dev.warpline.core.Standing
import dev.warpline.testing.winByTouch
import dev.warpline.view.LevelSource
import dev.warpline.view.WarplineView
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.annotation.LooperMode
import kotlin.test.Test
import kotlin.test.assertEquals

/** As on a device, the test's thread is not the main one. */
@RunWith(RobolectricTestRunner::class)
@LooperMode(LooperMode.Mode.INSTRUMENTATION_TEST)
@Config(sdk = [36])
class DeviceThreadsTest {
    @Test
    fun `the testing artifact wins a view that is still loading`() {
        lateinit var board: WarplineView
        InstrumentationRegistry.getInstrumentation().runOnMainSync {
            val activity = Robolectric.buildActivity(Activity::class.java).setup().get()
            board = WarplineView(activity).apply { load(LevelSource.Daily("2027-01-04")) }
            activity.setContentView(board)
        }
        board.rootView.winByTouch()
        assertEquals(Standing.AT_PAR, board.status?.standing)
    }
}
