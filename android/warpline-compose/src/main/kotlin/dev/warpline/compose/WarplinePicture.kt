package dev.warpline.compose

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asImageBitmap
import androidx.compose.ui.graphics.nativeCanvas
import androidx.compose.ui.platform.LocalInspectionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import dev.warpline.core.Picture
import dev.warpline.core.Style
import dev.warpline.core.WarplineTheme
import dev.warpline.view.FigurePainter
import dev.warpline.view.LevelSource
import dev.warpline.view.reporting
import dev.warpline.view.stillBoard
import dev.warpline.view.toBitmap
import kotlinx.coroutines.Dispatchers

/** Draws [picture], centred and as large as fits the size that [modifier] gives. */
@Composable
public fun WarplinePicture(picture: Picture, contentDescription: String?, modifier: Modifier = Modifier) {
    val painter = remember { FigurePainter() }
    val described = if (contentDescription == null) {
        modifier
    } else {
        modifier.semantics {
            this.contentDescription = contentDescription
            role = Role.Image
        }
    }
    Canvas(described) {
        painter.paint(drawContext.canvas.nativeCanvas, picture, size.width.toInt(), size.height.toInt())
    }
}

/**
 * A square thumbnail of the level of [source], which is found off the main thread. It is empty until then,
 * and stays so if there is no such level, which is logged.
 */
@Composable
public fun WarplinePicture(
    source: LevelSource,
    contentDescription: String?,
    modifier: Modifier = Modifier,
    theme: WarplineTheme? = null,
    isSolved: Boolean = false,
) {
    val isDark = isSystemInDarkTheme()
    val style = Style(dark = isDark, theme = theme)
    val isPreview = LocalInspectionMode.current
    var picture by remember(source) { mutableStateOf(if (isPreview) stillBoard(style, isDark) else blank) }
    LaunchedEffect(source, style, isSolved) {
        if (isPreview) return@LaunchedEffect
        picture = reporting(::log) {
            // A screenful of dailies waits its turn for the processors.
            inBackground(Dispatchers.Default) { canceller ->
                source.level(canceller).use { it.picture(style, isSolved) }
            }
        } ?: blank
    }
    WarplinePicture(picture, contentDescription, modifier.aspectRatio(1f))
}

/** This picture at a [width] in pixels, and in proportion. */
public fun Picture.toImageBitmap(width: Int): ImageBitmap = toBitmap(width).asImageBitmap()

/** Takes the room that a playable board would. */
@Composable
internal fun StillBoard(style: Style, modifier: Modifier) = BoxWithConstraints(modifier) {
    val isBounded = constraints.hasBoundedWidth && constraints.hasBoundedHeight
    val room = if (isBounded) Modifier.fillMaxSize() else Modifier.aspectRatio(1f)
    WarplinePicture(stillBoard(style, isSystemInDarkTheme()), null, room)
}

private val blank = Picture(1f, 1f, emptyList())
