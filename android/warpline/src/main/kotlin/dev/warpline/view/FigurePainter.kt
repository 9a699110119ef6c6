package dev.warpline.view

import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Typeface
import androidx.core.graphics.withTranslation
import dev.warpline.core.Figure
import dev.warpline.core.Picture
import dev.warpline.core.Vertex

/** Paints a display list, one unit to one unit of the canvas. */
public class FigurePainter {
    private val path = Path()
    private val paint = Paint(Paint.ANTI_ALIAS_FLAG or Paint.SUBPIXEL_TEXT_FLAG or Paint.LINEAR_TEXT_FLAG).apply {
        typeface = Typeface.DEFAULT_BOLD
        textAlign = Paint.Align.CENTER
    }

    /** Paints [figures], the first undermost. */
    public fun paint(canvas: Canvas, figures: List<Figure>) {
        for (figure in figures) canvas.draw(figure)
    }

    /** Paints [picture] in the middle of an area of [width] by [height], as large as fits. */
    public fun paint(canvas: Canvas, picture: Picture, width: Int, height: Int) {
        val zoom = minOf(width / picture.width, height / picture.height)
        canvas.withTranslation((width - picture.width * zoom) / 2, (height - picture.height * zoom) / 2) {
            scale(zoom, zoom)
            clipRect(0f, 0f, picture.width, picture.height)
            paint(this, picture.figures)
        }
    }

    private fun Canvas.draw(figure: Figure) = with(figure) {
        when (this) {
            is Figure.Rect -> drawRoundRect(x, y, x + width, y + height, radius, radius, fill(colour))

            is Figure.Disc -> drawCircle(x, y, radius, if (outline > 0) stroke(colour, outline) else fill(colour))

            is Figure.Polyline -> drawPath(pathThrough(points), stroke(colour, width, square))

            is Figure.Polygon -> drawPath(pathThrough(points), fill(colour))

            is Figure.Letter ->
                drawText(text, x, y + BASELINE_BELOW_CENTRE * size, fill(colour).also { it.textSize = size })
        }
    }

    private fun fill(colour: UInt) = paint.apply {
        color = colour.toInt()
        style = Paint.Style.FILL
    }

    private fun stroke(colour: UInt, width: Float, square: Boolean = false) = paint.apply {
        color = colour.toInt()
        style = Paint.Style.STROKE
        strokeWidth = width
        strokeCap = if (square) Paint.Cap.SQUARE else Paint.Cap.ROUND
        strokeJoin = if (square) Paint.Join.MITER else Paint.Join.ROUND
    }

    private fun pathThrough(points: List<Vertex>) = path.apply {
        rewind()
        points.forEachIndexed { index, (x, y) -> if (index == 0) moveTo(x, y) else lineTo(x, y) }
    }
}

private const val BASELINE_BELOW_CENTRE = 0.35f
