package com.example.puzzle

import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.graphics.Color
import dev.warpline.compose.paletteOf
import dev.warpline.core.WarplineTheme

val Paper = Color(0xFFF6EFE0)
val Ink = Color(0xFF2B2118)
val Rust = Color(0xFFB5432A)
val Amber = Color(0xFFE9A23B)
val Inks = listOf(Rust, Color(0xFF2F7FA6), Amber, Color(0xFF5E8C3A), Color(0xFF8D5A9E))

val Brand = WarplineTheme(
    light = paletteOf(background = Paper, cell = Color.White, wall = Ink, ink = Ink, accent = Rust, lines = Inks),
    dark = paletteOf(background = Ink, wall = Paper, ink = Paper, accent = Amber, lines = Inks),
)

/** The app's own screens, in the same colours. */
@Composable
fun BrandTheme(content: @Composable () -> Unit) {
    val isDark = isSystemInDarkTheme()
    val (page, text, accent) = if (isDark) Triple(Ink, Paper, Amber) else Triple(Paper, Ink, Rust)
    val card = if (isDark) Color(0xFF3D3126) else Color(0xFFEBE0C8)
    val colours = (if (isDark) darkColorScheme() else lightColorScheme()).copy(
        primary = accent,
        onPrimary = page,
        background = page,
        onBackground = text,
        onSurface = text,
        surfaceContainer = card,
        surfaceContainerHighest = card,
    )
    MaterialTheme(colours, content = content)
}
