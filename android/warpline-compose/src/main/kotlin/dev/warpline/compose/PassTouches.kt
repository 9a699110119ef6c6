package dev.warpline.compose

import android.os.SystemClock
import android.view.MotionEvent
import android.view.View
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.PointerEvent
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.layout.positionInRoot
import androidx.compose.ui.node.ModifierNodeElement
import androidx.compose.ui.node.PointerInputModifierNode
import androidx.compose.ui.node.requireLayoutCoordinates
import androidx.compose.ui.unit.IntSize

/**
 * Sends touches straight to [view]. It must be the last modifier of the `AndroidView` that holds the view.
 *
 * By itself, an `AndroidView` drops a gesture whose first finger landed elsewhere, so a resting thumb would block
 * the board. `pointerInteropFilter` would pass such a gesture on, but not its cancel.
 */
internal fun Modifier.passTouchesTo(view: View): Modifier = this then PassTouches(view)

private data class PassTouches(val view: View) : ModifierNodeElement<PassTouchesNode>() {
    override fun create() = PassTouchesNode(view)

    override fun update(node: PassTouchesNode) {
        node.view = view
    }
}

private class PassTouchesNode(var view: View) :
    Modifier.Node(),
    PointerInputModifierNode {
    override fun onPointerEvent(pointerEvent: PointerEvent, pass: PointerEventPass, bounds: IntSize) {
        val isHover = pointerEvent.changes.none { it.pressed || it.previousPressed }
        if (pass != PointerEventPass.Initial || isHover) return
        val corner = requireLayoutCoordinates().positionInRoot()
        send(MotionEvent.obtain(pointerEvent.motionEvent ?: return).apply { offsetLocation(-corner.x, -corner.y) })
        // This keeps the AndroidView from sending the event again, and a parent from scrolling.
        pointerEvent.changes.forEach { it.consume() }
    }

    override fun onCancelPointerInput() {
        val now = SystemClock.uptimeMillis()
        send(MotionEvent.obtain(now, now, MotionEvent.ACTION_CANCEL, 0f, 0f, 0))
    }

    private fun send(event: MotionEvent) {
        view.dispatchTouchEvent(event)
        event.recycle()
    }
}
