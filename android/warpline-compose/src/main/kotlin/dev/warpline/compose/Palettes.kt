package dev.warpline.compose

import androidx.compose.material3.ColorScheme
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.toArgb
import dev.warpline.core.Palette

/** A [Palette] of Compose colours, for a `WarplineTheme`. What is left out is derived, and alpha is ignored. */
public fun paletteOf(
    background: Color? = null,
    cell: Color? = null,
    grid: Color? = null,
    wall: Color? = null,
    ink: Color? = null,
    muted: Color? = null,
    accent: Color? = null,
    onAccent: Color? = null,
    star: Color? = null,
    lines: List<Color> = emptyList(),
): Palette = Palette(
    background = background?.rgb,
    cell = cell?.rgb,
    grid = grid?.rgb,
    wall = wall?.rgb,
    ink = ink?.rgb,
    muted = muted?.rgb,
    accent = accent?.rgb,
    onAccent = onAccent?.rgb,
    star = star?.rgb,
    lines = lines.map { it.rgb },
)

/** The palette that matches this Material scheme, with the colours of the [lines] if you choose them. */
public fun ColorScheme.toPalette(lines: List<Color> = emptyList()): Palette = paletteOf(
    background = background,
    cell = surfaceContainerHighest,
    ink = onSurface,
    muted = onSurfaceVariant,
    accent = primary,
    onAccent = onPrimary,
    lines = lines,
)

private val Color.rgb: UInt get() = toArgb().toUInt() and 0xffffffu
