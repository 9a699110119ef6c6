package dev.warpline.view

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Rect
import android.os.SystemClock
import android.view.KeyEvent
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import dev.warpline.core.Command
import dev.warpline.core.Direction
import dev.warpline.core.Level
import dev.warpline.core.Phase
import dev.warpline.core.Sample
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.pinchOpen
import dev.warpline.fixtures.strokes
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

    private val cell: Float get() = game.places().maxOf { it.width }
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
        val whole = game.places().maxBy { it.width * it.height }
        assertEquals(2 * cell, Rect().also(node(whole.id)::getBoundsInScreen).width().toFloat(), 1f)
    }

    @Test
    fun `a pinch with the thumb held still on a dot zooms, and costs nothing`() {
        val strokes = plan().strokes()
        Fingers(board).play(strokes.take(3).flatten())
        val before = game.lines()
        val thumb = strokes[0].first()
        val towards = if (thumb.x < 180) 1 else -1
        val start = SystemClock.uptimeMillis()
        fun finger(phase: Phase, step: Int) =
            Sample(1, phase, thumb.x + towards * (50 + 10 * step), thumb.y, start + 500 + 16 * step)
        val spreading = listOf(finger(Phase.DOWN, 0)) + (1..8).map { finger(Phase.MOVE, it) } + finger(Phase.UP, 8)
        Fingers(board).play(listOf(thumb.copy(ms = start)) + spreading + thumb.copy(phase = Phase.UP, ms = start + 700))
        pass(50)
        assertTrue(cell > 1.5f * fitted)
        assertEquals(before, game.lines())
        assertEquals(3u, board.status?.strokes)
    }

    @Test
    fun `a stroke goes on past the edge of a zoomed view, in one touch`() {
        board.load(Level.parse("A..............A"))
        pass(50)
        repeat(2) { board.send(Command.ZoomIn) }
        repeat(4) { board.send(Command.Pan(Direction.WEST)) }
        pass(50)
        assertTrue(game.places().none { it.spot.col == 16 })
        val (fingers, down) = Fingers(board) to plan().first()
        val atEdge = down.copy(phase = Phase.MOVE, x = board.width / activity.resources.displayMetrics.density - 5.0)
        fingers.play(listOf(down, atEdge))
        val lengths = List(50) { pass(100).let { game.lines().single().cells.size } }.distinct()
        assertEquals((lengths.first()..16).toList(), lengths)
        fingers.change(atEdge.copy(phase = Phase.UP, ms = SystemClock.uptimeMillis()))
        assertWonAtPar()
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
