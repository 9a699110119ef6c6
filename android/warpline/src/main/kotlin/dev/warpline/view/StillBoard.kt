package dev.warpline.view

import androidx.annotation.RestrictTo
import dev.warpline.core.Figure
import dev.warpline.core.Palette
import dev.warpline.core.Picture
import dev.warpline.core.Style
import dev.warpline.core.Vertex

/**
 * A board for previews and the layout editor, which cannot load the native library. It has the main colours that
 * [style] names, and not those that the core would derive from them.
 *
 * @suppress
 */
@RestrictTo(RestrictTo.Scope.LIBRARY_GROUP)
public fun stillBoard(style: Style, isSystemDark: Boolean): Picture {
    val isDark = style.dark ?: isSystemDark
    val own = style.theme?.run { if (isDark) dark ?: light else light ?: dark } ?: Palette()
    val background = style.background ?: own.background ?: if (isDark) 0x0d111cu else 0xeceff5u
    val cell = own.cell ?: if (isDark) 0x1b2234u else 0xffffffu
    val colours = style.colours.ifEmpty { own.lines } + listOf(0xff394cu, 0x0c69fcu, 0xdec304u, 0x22b26eu)
    val figures = buildList {
        if (style.theme?.transparent != true) add(Figure.Rect(0f, 0f, SIDE, SIDE, 0f, background or OPAQUE))
        for (row in 1..4) {
            for (col in 1..4) add(Figure.Rect(col - 0.48f, row - 0.48f, 0.96f, 0.96f, 0.1f, cell or OPAQUE))
        }
        for ((bends, colour) in lines.zip(colours)) {
            val points = bends.map { (x, y) -> Vertex(x.toFloat(), y.toFloat()) }
            add(Figure.Polyline(points, 0.3f, square = false, colour or OPAQUE))
            for ((x, y) in listOf(points.first(), points.last())) add(Figure.Disc(x, y, 0.33f, 0f, colour or OPAQUE))
        }
    }
    return Picture(SIDE, SIDE, figures)
}

private const val SIDE = 5f
private const val OPAQUE = 0xff000000u

private val lines = listOf(
    listOf(1 to 3, 1 to 1, 4 to 1),
    listOf(2 to 2, 4 to 2, 4 to 3),
    listOf(2 to 3, 3 to 3),
    listOf(1 to 4, 4 to 4),
)
