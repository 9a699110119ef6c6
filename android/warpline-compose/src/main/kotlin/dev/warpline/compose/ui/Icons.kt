package dev.warpline.compose.ui

import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.graphics.vector.addPathNodes
import androidx.compose.ui.unit.dp
import dev.warpline.core.Glyph

// Icons on a grid of 24, drawn as the board is: round-capped lines and solid dots.

internal val Glyph.icon: ImageVector get() = glyphIcons.getValue(this)

internal val shareIcon = icon("M17.5 5.5L6 12l11.5 6.5", dots(2.0, 17.5 to 5.5, 6.0 to 12.0, 17.5 to 18.5))
internal val pictureIcon = icon("M3.5 4.5h17v15h-17zM4 17l5-5.5 4.5 5 3-2.5 3.5 3", circle(15.5, 9.0, 0.9))
internal val starIcon = icon(solid = "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8z")
internal val tickIcon = icon("M5 12.5l4.5 4.5L19 7.5")

private val glyphIcons = Glyph.entries.associateWith { glyph ->
    when (glyph) {
        Glyph.BACK -> icon("M19.5 12H5M11 5.5L4.5 12l6.5 6.5", mirrored = true)
        Glyph.PLAY -> icon(solid = "M8 5.5v13L18.5 12z")
        Glyph.LEVELS -> icon("M5.5 5.5H12v13h6.5", dots(1.8, 5.5 to 5.5, 18.5 to 5.5, 5.5 to 18.5, 18.5 to 18.5))
        Glyph.GUARDIANS -> icon("M4 13V3.5L9 7h6l5-3.5V13a8 7.5 0 0 1-16 0z", dots(1.4, 9.0 to 13.0, 15.0 to 13.0))
        Glyph.DAILY -> icon("M4 6h16v14.5H4zM4 10.5h16M8.5 3.5V6M15.5 3.5V6", circle(15.0, 15.7, 0.9))
        Glyph.ENDLESS -> icon("M9.6 9.2a4 4 0 1 0 0 5.6l4.8-5.6a4 4 0 1 1 0 5.6z")
        Glyph.TIMER -> icon(circle(12.0, 13.7, 7.5) + "M12 13.7l2.8-3.2M9.5 2.7h5")
        Glyph.PASTE -> icon("M8.5 5.5H5.5V21h13V5.5h-3M8.5 3.5h7v4h-7zM9 12.5h6M9 16.5h4")
        Glyph.HELP -> icon(circle(12.0, 12.0, 9.2) + "M9.4 9.6a2.6 2.6 0 1 1 3.8 2.3q-1.2 .6-1.2 1.6M12 17v.1")
        Glyph.SETTINGS -> icon("M4 6h16M4 12h16M4 18h16", dots(1.5, 9.0 to 6.0, 16.0 to 12.0, 8.0 to 18.0))
        Glyph.UNDO -> icon("M8.5 5L4 9.5 8.5 14M4.5 9.5H15a5 5 0 0 1 0 10h-4", mirrored = true)
        Glyph.REDO -> icon("M15.5 5L20 9.5 15.5 14M19.5 9.5H9a5 5 0 0 0 0 10h4", mirrored = true)
        Glyph.RESTART -> icon("M5 8.7A7.8 7.8 0 1 1 4.5 14M4.5 4v5h5")
        Glyph.HINT -> icon("M9.3 17v-2.1a6.2 6.2 0 1 1 5.4 0V17zM10 20.7h4")
        Glyph.NEXT -> icon("M4.5 12H19M13 5.5l6.5 6.5-6.5 6.5", mirrored = true)
        Glyph.WATCH -> icon("M2.5 12Q12-1 21.5 12Q12 25 2.5 12z", circle(12.0, 12.0, 1.8))
        Glyph.CLOSE -> icon("M6 6l12 12M18 6L6 18")
        Glyph.THEME -> icon(circle(12.0, 12.0, 8.5), "M12 3.5a8.5 8.5 0 0 1 0 17z")
        Glyph.LETTERS -> icon(circle(12.0, 12.0, 9.2) + "M8.5 16L12 7.3l3.5 8.7M9.6 13.7h4.8")
        Glyph.HAPTICS -> icon("M8 4h8v16H8zM4 9v6M20 9v6")
        Glyph.MOTION -> icon(circle(16.0, 12.0, 5.0) + "M4.5 7.5h4M2.5 12H7M4.5 16.5h4")
        Glyph.PAUSE -> icon(solid = "M7 5.5h2v13H7zM15 5.5h2v13h-2z")
        Glyph.REMOVE -> icon("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13.5h9l1-13.5M10.3 11v5.5M13.7 11v5.5")
        Glyph.ABOUT -> icon(circle(12.0, 12.0, 9.2) + "M12 11.3v5.2M12 7.5v.1")
        Glyph.TOUR -> icon("M9 21V2.5L20 7 9 11.5M4 21.5h11")
        Glyph.STATISTICS -> icon("M4 21v-6M9.3 21V8M14.7 21v-9M20 21V3")
        Glyph.SOUND -> icon("M2.5 9h4L12 4v16l-5.5-5h-4zM16 9a5 5 0 0 1 0 6M19.3 5.7a10 10 0 0 1 0 12.6")
        Glyph.PENCIL -> icon("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5")
        Glyph.EARLIER -> icon("M15 5l-7 7 7 7", mirrored = true)
        Glyph.LATER -> icon("M9 5l7 7-7 7", mirrored = true)
        Glyph.ADD -> icon("M12 5v14M5 12h14")
        Glyph.WALL -> icon("M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7")
        Glyph.HOLE -> icon("M4 4h16v16H4zM9 9l6 6M15 9l-6 6")
        Glyph.BRIDGE -> icon("M2.5 6.5L5 9h14l2.5-2.5M2.5 17.5L5 15h14l2.5 2.5M12 3v6M12 15v6")
        Glyph.WAND -> icon("M4 20L14 10M17 3v3M17 12v1.5M20 7h2M11 5l1.5 1", circle(17.0, 8.0, 1.2))
        Glyph.LANGUAGE -> icon(circle(12.0, 12.0, 9.2) + "M12 2.8a4.2 9.2 0 0 0 0 18.4a4.2 9.2 0 0 0 0-18.4M3 12h18")
    }
}

private fun dots(r: Double, vararg at: Pair<Double, Double>) = at.joinToString("") { (x, y) -> circle(x, y, r) }

private fun circle(x: Double, y: Double, r: Double) = "M${x - r} ${y}a$r $r 0 1 0 ${2 * r} 0a$r $r 0 1 0 ${-2 * r} 0z"

private fun icon(lines: String = "", solid: String = "", mirrored: Boolean = false): ImageVector {
    val ink = SolidColor(Color.Black)
    val builder = ImageVector.Builder("", 24.dp, 24.dp, 24f, 24f, autoMirror = mirrored)
    for ((path, fill) in listOf(lines to null, solid to ink)) {
        builder.addPath(
            addPathNodes(path),
            fill = fill,
            stroke = ink,
            strokeLineWidth = 2f,
            strokeLineCap = StrokeCap.Round,
            strokeLineJoin = StrokeJoin.Round,
        )
    }
    return builder.build()
}
