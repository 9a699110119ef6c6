package dev.warpline.compose

import android.view.View
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.toArgb
import androidx.compose.ui.platform.LocalInspectionMode
import androidx.core.view.drawToBitmap
import com.sun.jna.Native
import dev.warpline.core.WarplineTheme
import dev.warpline.core.ping
import dev.warpline.fixtures.pass
import dev.warpline.view.LevelSource
import dev.warpline.view.WarplineView
import org.robolectric.Robolectric
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadows.ShadowView
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** Its configuration gives it a class loader of its own, in which no other test has loaded the native library. */
@Config(sdk = [36], instrumentedPackages = ["dev.warpline.previews"], shadows = [PreviewTest.InEditor::class])
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class PreviewTest : HostFixture() {
    @Implements(View::class)
    class InEditor : ShadowView() {
        @Implementation
        fun isInEditMode(): Boolean = true
    }

    private val theme = WarplineTheme(paletteOf(cell = Color.Yellow, lines = listOf(Color.Magenta)))

    private val isNativeLoaded: Boolean
        get() = Native.registered(Class.forName("dev.warpline.core.UniffiLib", false, javaClass.classLoader))

    @Test
    fun `previews and the layout editor show a still board in the theme, without the native library`() {
        val previews = listOf<@Composable () -> Unit>(
            { WarplineBoard(rememberWarplineGame(LevelSource.Daily.today(), autosave = true), theme = theme) },
            { WarplinePicture(LevelSource.BuiltIn("torus", 1), null, theme = theme) },
            { WarplineApp(theme = theme) },
        )
        var preview by mutableStateOf(previews.first())
        show { CompositionLocalProvider(LocalInspectionMode provides true, preview) }
        for (next in previews) {
            change { preview = next }
            assertShowsABoard()
        }

        @Suppress("DEPRECATION") // Its replacement is a layout, which the library should not ship.
        val attributes = Robolectric.buildAttributeSet().addAttribute(dev.warpline.view.R.attr.warpline_pack, "torus")
        activity.setContentView(WarplineView(activity, attributes.build()).also { it.theme = theme })
        pass(50)
        assertShowsABoard()

        assertFalse(isNativeLoaded)
        ping(emptyList())
        assertTrue(isNativeLoaded)
    }

    private fun assertShowsABoard() {
        val colours = with(activity.window.decorView.drawToBitmap()) {
            IntArray(width * height).also { getPixels(it, 0, width, 0, 0, width, height) }
        }
        for (colour in listOf(Color.Yellow, Color.Magenta)) assertContains(colours.toSet(), colour.toArgb())
    }
}
