package dev.warpline.view

import android.graphics.Bitmap
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import dev.warpline.core.Picture
import kotlin.math.roundToInt

/** This picture at a [width] in pixels, and in proportion. Any thread may call it. */
public fun Picture.toBitmap(width: Int): Bitmap {
    require(width > 0) { "A bitmap must be at least 1 pixel wide, not $width" }
    val zoom = width / this.width
    val rows = (height * zoom).roundToInt().coerceAtLeast(1)
    return createBitmap(width, rows).applyCanvas {
        // To the very edge, though the height was rounded.
        scale(zoom, rows / this@toBitmap.height)
        FigurePainter().paint(this, figures)
    }
}
