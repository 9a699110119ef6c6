package dev.warpline.view

import android.view.KeyEvent
import android.view.MotionEvent
import android.view.View
import android.view.ViewGroup
import android.widget.LinearLayout
import android.widget.ScrollView
import android.widget.Space
import dev.warpline.core.Phase
import dev.warpline.core.Spot
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.strokes
import org.robolectric.Shadows.shadowOf
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals

class InputTest : ViewFixture() {
    @Test
    fun `a whole stroke may arrive as the history of one event`() {
        Fingers(board).play(plan(), batch = 1000)
        assertWonAtPar()
    }

    @Test
    fun `a stylus plays, and so does a mouse with its first button only`() {
        Fingers(board, MotionEvent.TOOL_TYPE_MOUSE, MotionEvent.BUTTON_SECONDARY).play(plan())
        assertEquals(0u, game.status().strokes)
        Fingers(board, MotionEvent.TOOL_TYPE_STYLUS).play(plan().strokes().first())
        Fingers(board, MotionEvent.TOOL_TYPE_MOUSE, MotionEvent.BUTTON_PRIMARY).play(plan())
        assertWonAtPar()
    }

    @Test
    fun `a lift that the system flags as a palm is a cancel`() {
        val stroke = plan().strokes().first()
        val fingers = Fingers(board).apply { play(stroke.dropLast(1)) }
        assertNotEquals(emptyList(), game.lines())
        fingers.change(stroke.last(), MotionEvent.FLAG_CANCELED)
        assertEquals(emptyList(), game.lines())
    }

    @Test
    fun `a cancel ends the stroke of a finger that it does not name`() {
        Fingers(board).play(plan().strokes().first().dropLast(1).map { it.copy(pointer = 31) })
        assertNotEquals(emptyList(), game.lines())
        board.dispatchTouchEvent(MotionEvent.obtain(0, 0, MotionEvent.ACTION_CANCEL, 0f, 0f, 0))
        assertEquals(emptyList(), game.lines())
    }

    @Test
    fun `a thumb may rest on a clickable view above the board`() {
        (board.parent as ViewGroup).removeView(board)
        val column = LinearLayout(activity).apply {
            orientation = LinearLayout.VERTICAL
            // Tall enough to reach below the action bar, which lies over it on API 36.
            addView(View(activity).apply { isClickable = true }, ViewGroup.LayoutParams.MATCH_PARENT, 400)
            addView(board)
        }
        show(column)
        val fingers = Fingers(board).apply { change(plan().first().copy(y = -20.0)) }
        // Under Robolectric on API 36, an event that is split between two views loses its later positions.
        fingers.play(plan().map { it.copy(pointer = 1) }, batch = 1)
        assertWonAtPar()
    }

    @Test
    fun `in a scrolling parent the board is square and keeps its drags`() {
        (board.parent as ViewGroup).removeView(board)
        val column = LinearLayout(activity).apply {
            orientation = LinearLayout.VERTICAL
            addView(board)
            addView(Space(activity), 1, 5000)
        }
        show(ScrollView(activity).apply { addView(column) })
        assertEquals(720 to 720, board.width to board.height)
        Fingers(board).play(plan())
        assertWonAtPar()
    }

    @Test
    fun `haptics follow the style`() {
        board.style = board.style.copy(haptics = false)
        Fingers(board).play(plan().strokes().first())
        assertEquals(-1, shadowOf(board).lastHapticFeedbackPerformed())
        board.style = board.style.copy(haptics = true)
        Fingers(board).play(plan().takeWhile { it.phase != Phase.UP })
        assertNotEquals(-1, shadowOf(board).lastHapticFeedbackPerformed())
    }

    @Test
    fun `arrows and space win at par, and ctrl-z undoes`() {
        board.requestFocus()
        val strokes = game.plan()
        draw(strokes.first())
        press(KeyEvent.KEYCODE_Z, KeyEvent.META_CTRL_ON)
        assertEquals(0u, game.status().strokes)
        press(KeyEvent.KEYCODE_Z, KeyEvent.META_CTRL_ON or KeyEvent.META_SHIFT_ON)
        strokes.drop(1).forEach(::draw)
        assertWonAtPar()
    }

    private fun draw(stroke: List<Spot>) {
        // Into the ring's corner, wherever the cursor was.
        repeat(20) { listOf(KeyEvent.KEYCODE_DPAD_UP, KeyEvent.KEYCODE_DPAD_LEFT).forEach { press(it) } }
        repeat(stroke.first().row) { press(KeyEvent.KEYCODE_DPAD_DOWN) }
        repeat(stroke.first().col) { press(KeyEvent.KEYCODE_DPAD_RIGHT) }
        press(KeyEvent.KEYCODE_SPACE)
        for ((from, to) in stroke.zipWithNext()) {
            when {
                to.row < from.row -> press(KeyEvent.KEYCODE_DPAD_UP)
                to.row > from.row -> press(KeyEvent.KEYCODE_DPAD_DOWN)
                to.col < from.col -> press(KeyEvent.KEYCODE_DPAD_LEFT)
                else -> press(KeyEvent.KEYCODE_DPAD_RIGHT)
            }
        }
        press(KeyEvent.KEYCODE_SPACE)
    }
}
