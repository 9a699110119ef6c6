package com.example.puzzle

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.testTag
import dev.warpline.core.Board
import dev.warpline.core.Drawing
import dev.warpline.core.Geometry
import dev.warpline.core.Phase
import dev.warpline.core.PlayableBoard
import dev.warpline.core.Sample
import dev.warpline.core.ShownSpot

/** A renderer of one's own, for a torus of squares with no walls. The engine has the rules and reads the touches. */
@Composable
fun MosaicBoard(code: String) = Column(Modifier.fillMaxSize(), Arrangement.Center, Alignment.CenterHorizontally) {
    val engine = remember(code) { PlayableBoard.parse(code) }
    val board = remember(engine) { engine.board() }
    var drawing by remember(engine) { mutableStateOf(engine.feed(emptyList())) }
    val across = board.cols + 2f // With the ring.
    val surface = Modifier.weight(1f, fill = false).aspectRatio(across / (board.rows + 2)).testTag("mosaic")
        .onSizeChanged {
            val side = it.width.toDouble() / across
            engine.setGeometry(Geometry(left = side, top = side, cellWidth = side, cellHeight = side))
        }
        .pointerInput(engine) {
            awaitPointerEventScope {
                while (true) drawing = engine.feed(awaitPointerEvent().changes.flatMap { it.samples() })
            }
        }
    Canvas(surface) { for (spot in engine.spots()) drawTile(spot, size.width / across, board, drawing) }
    Text(if (drawing.solved) "Solved in ${drawing.strokes}" else "Strokes ${drawing.strokes}")
}

private fun PointerInputChange.samples(): List<Sample> {
    fun sample(phase: Phase, at: Offset, ms: Long) =
        Sample(id.value.toInt(), phase, at.x.toDouble(), at.y.toDouble(), ms)
    val phase = when {
        !previousPressed -> if (pressed) Phase.DOWN else return emptyList()
        pressed -> Phase.MOVE
        else -> if (isConsumed) Phase.CANCEL else Phase.UP
    }
    return historical.map { sample(Phase.MOVE, it.position, it.uptimeMillis) } + sample(phase, position, uptimeMillis)
}

private fun DrawScope.drawTile(spot: ShownSpot, side: Float, board: Board, drawing: Drawing) {
    val label = drawing.lines.find { spot.cell in it.cells }?.label
    val pair = board.pairs.indexOfFirst { spot.cell in it.dots || it.label == label }
    val centre = Offset(spot.x.toFloat(), spot.y.toFloat())
    val alpha = if (spot.spot.row == spot.cell.row && spot.spot.col == spot.cell.col) 1f else 0.35f
    val colour = if (pair < 0) Color.White else Inks[pair % Inks.size]
    drawRect(colour, centre - Offset(side, side) * 0.46f, Size(side, side) * 0.92f, alpha)
    if (board.pairs.any { spot.cell in it.dots }) drawCircle(Ink, side / 6, centre, alpha)
}
