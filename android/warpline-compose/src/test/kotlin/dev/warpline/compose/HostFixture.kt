package dev.warpline.compose

import android.app.Application
import android.os.Bundle
import android.os.Parcel
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.compose.runtime.Composable
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import dev.warpline.fixtures.await
import org.junit.After
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowLog
import java.time.Duration
import kotlin.test.assertEquals

class HostActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContent(content = content)
    }

    companion object {
        var content: @Composable () -> Unit = {}
    }
}

/** Somebody else's app, with the library in it. */
@RunWith(RobolectricTestRunner::class)
abstract class HostFixture {
    @get:Rule val compose = createEmptyComposeRule()

    protected val phone: Application = RuntimeEnvironment.getApplication()
    protected lateinit var controller: ActivityController<HostActivity>
    protected val activity: HostActivity get() = controller.get()

    init {
        // By default an animation has a frame for every millisecond.
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(16))
    }

    @After
    fun `nothing else failed`() {
        controller.close()
        assertEquals(emptyList(), takeLoggedFailures())
    }

    protected fun takeLoggedFailures(): List<Throwable> =
        ShadowLog.getLogsForTag("Warpline").map { it.throwable }.also { ShadowLog.clear() }

    protected fun show(content: @Composable () -> Unit) {
        HostActivity.content = content
        launch()
    }

    protected fun launch(saved: Bundle? = null) {
        val fresh = Robolectric.buildActivity(HostActivity::class.java)
        controller = if (saved == null) fresh.setup() else fresh.setup(saved)
        compose.waitForIdle()
    }

    /** The next activity gets only the bytes of this one's saved state. */
    protected fun killAndRestore(meanwhile: () -> Unit = {}) {
        val parcel = Parcel.obtain().apply { writeBundle(Bundle().also(controller.pause().stop()::saveInstanceState)) }
        controller.destroy()
        meanwhile()
        parcel.setDataPosition(0)
        launch(parcel.readBundle(javaClass.classLoader))
    }

    protected fun waitFor(what: String, isDone: () -> Boolean) = await(what) {
        compose.waitForIdle()
        isDone()
    }

    protected fun change(state: () -> Unit) {
        state()
        compose.waitForIdle()
    }
}
