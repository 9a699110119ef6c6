package dev.warpline.compose

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.test.hasText
import dev.warpline.compose.ui.toColor
import dev.warpline.core.Level
import dev.warpline.core.Pack
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.core.WarplineException
import dev.warpline.core.WarplineTheme
import dev.warpline.core.readPack
import dev.warpline.core.writePack
import dev.warpline.fixtures.pass
import dev.warpline.testing.strokeByTouch
import dev.warpline.testing.winByTouch
import org.robolectric.Robolectric
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertNotSame
import kotlin.test.assertSame
import kotlin.test.assertTrue

class WarplineAppTest : HostFixture() {
    private val arcade: WarplineArcade get() = WarplineArcade.of(activity, activity)
    private val takesBack: Boolean get() = activity.onBackPressedDispatcher.hasEnabledCallbacks()

    @Test
    fun `out of sight, it takes no Back and counts no time, and it comes back where it was`() {
        var isComposed by mutableStateOf(true)
        var isActive by mutableStateOf(true)
        show { if (isComposed) WarplineApp(isActive = isActive) }
        assertFalse(takesBack)
        change { arcade.send(Request.Open("torus", 1u)) }
        compose.strokeByTouch()
        for (setInSight in listOf<(Boolean) -> Unit>({ isComposed = it }, { isActive = it })) {
            change { setInSight(false) }
            assertFalse(takesBack)
            pass(600_000)
            change { setInSight(true) }
            assertTrue(takesBack)
        }
        pass(30_000)
        compose.winByTouch()
        assertContains(30_000uL..90_000uL, assertNotNull(arcade.game.result()?.ms))
        assertEquals(true, arcade.game.result()?.star)
    }

    @Test
    fun `two activities on one folder share an arcade, which ends with the last`() {
        show { WarplineApp() }
        val shared = arcade
        change { shared.send(Request.Open("torus", 1u)) }
        compose.strokeByTouch()
        controller.pause()
        val second = Robolectric.buildActivity(HostActivity::class.java).setup()
        controller.stop()
        val alias = phone.filesDir.resolve("./warpline")
        assertSame(shared, WarplineArcade.of(second.get(), phone, saveFolder = alias))
        assertNotSame(shared, WarplineArcade.of(second.get(), phone, saveFolder = phone.filesDir.resolve("other")))
        compose.strokeByTouch()

        second.pause()
        controller.restart().resume().visible()
        second.stop().destroy()
        compose.winByTouch()
        controller.recreate()
        assertSame(shared, arcade)

        killAndRestore()
        assertFailsWith<WarplineException.Closed> { shared.game.status() }
        assertEquals(true, arcade.game.result()?.star)
    }

    @Test
    fun `it follows a change of theme and of packs, and refused packs leave it playable`() {
        var theme: WarplineTheme? by mutableStateOf(null)
        var packs: List<Pack> by mutableStateOf(emptyList())
        show { WarplineApp(packs = packs, theme = theme) }
        val shown = arcade
        change { shown.send(Request.Open("torus", 1u)) }
        compose.strokeByTouch()
        val own = readPack(writePack("Ours", listOf(Level.parse("A..A\nB..B"))).toByteArray())
        change { theme = WarplineTheme(paletteOf(background = Color.Yellow)) }
        change { packs = listOf(own) }
        assertEquals(Color.Yellow to false, shown.page.theme.background.toColor() to shown.page.dark)
        assertEquals(1u, shown.game.status().strokes)

        assertFailsWith<WarplineException.Invalid> { WarplineArcade.of(activity, activity, listOf(own, own)) }
        compose.winByTouch()
        change { shown.send(Request.Show(Screen.Packs)) }
        compose.onNode(hasText("Ours")).assertExists()
    }
}
