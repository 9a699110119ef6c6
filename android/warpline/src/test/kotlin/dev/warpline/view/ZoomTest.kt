package dev.warpline.view

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Rect
import android.view.KeyEvent
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import dev.warpline.core.Command
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.pinchOpen
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

class ZoomTest : ViewFixture() {
    init {
        board.load("torus", 80)
    }

    private val cell: Float get() = game.places().first().width
    private val fitted = cell

    @Test
    fun `a pinch zooms small cells unless that is refused, and a screen reader follows it`() {
        board.isZoomAllowed = false
        Fingers(board).play(pinchOpen(180.0, 300.0))
        assertEquals(fitted, cell)

        board.isZoomAllowed = null
        val all = node(AccessibilityNodeProvider.HOST_VIEW_ID).childCount
        Fingers(board).play(pinchOpen(180.0, 300.0))
        assertTrue(cell > 1.5f * fitted)
        assertTrue(game.places().size < all)
        assertEquals(game.places().size, node(AccessibilityNodeProvider.HOST_VIEW_ID).childCount)
        val whole = game.places().first { it.x >= 0 && it.y >= 0 }
        assertEquals(2 * cell, Rect().also(node(whole.id)::getBoundsInScreen).width().toFloat(), 1f)
    }

    @Test
    fun `keys zoom, pan and fit, and go on to the system when they do nothing`() {
        board.requestFocus()
        assertTrue(press(KeyEvent.KEYCODE_PLUS))
        val once = cell
        assertTrue(once > fitted)
        assertTrue(press(KeyEvent.KEYCODE_MINUS))
        assertTrue(press(KeyEvent.KEYCODE_EQUALS))
        assertEquals(once, cell, 0.01f)
        val left = game.places().first().spot.col
        assertTrue(press(KeyEvent.KEYCODE_DPAD_RIGHT, KeyEvent.META_SHIFT_ON))
        assertTrue(game.places().first().spot.col > left)
        assertTrue(press(KeyEvent.KEYCODE_0))
        assertEquals(fitted, cell)
        assertFalse(press(KeyEvent.KEYCODE_0))
    }

    @Test
    fun `every place offers zoom to a screen reader, and never as its double tap`() {
        val label = game.places().first().zoomActions.single { it.command == Command.ZoomIn }.label
        fun zoomAt(id: Int) = node(id).actionList.single { it.label == label }.id
        assertTrue(game.places().any { it.actions.isEmpty() })
        for (place in game.places()) {
            assertNotEquals(AccessibilityNodeInfo.ACTION_CLICK, zoomAt(place.id))
            assertEquals(place.actions.isNotEmpty(), node(place.id).isClickable)
        }
        val id = game.places().first().id
        assertTrue(board.accessibilityNodeProvider.performAction(id, zoomAt(id), null))
        assertTrue(cell > fitted)
    }

    @Test
    @Config(sdk = [36])
    @GraphicsMode(GraphicsMode.Mode.NATIVE)
    fun `a zoomed board paints nothing outside the view`() {
        board.send(Command.ZoomIn)
        pass(50)
        val wide = Bitmap.createBitmap(board.width + 100, board.height, Bitmap.Config.ARGB_8888)
        board.draw(Canvas(wide))
        assertNotEquals(Color.TRANSPARENT, wide.getPixel(board.width - 1, board.height / 2))
        assertEquals(Color.TRANSPARENT, wide.getPixel(board.width + 1, board.height / 2))
    }

    private fun node(id: Int) = assertNotNull(board.accessibilityNodeProvider.createAccessibilityNodeInfo(id))
}
