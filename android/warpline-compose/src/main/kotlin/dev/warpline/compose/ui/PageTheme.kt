package dev.warpline.compose.ui

import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.unit.sp
import dev.warpline.core.ThemeColours

/** Material 3 in the game's own theme. The star's colour is the scheme's tertiary. */
@Composable
internal fun PageTheme(theme: ThemeColours, dark: Boolean, language: String, content: @Composable () -> Unit) {
    val colours = remember(theme, dark) {
        val surface = theme.surface.toColor()
        val ink = theme.ink.toColor()
        (if (dark) darkColorScheme() else lightColorScheme()).copy(
            primary = theme.accent.toColor(),
            onPrimary = theme.onAccent.toColor(),
            tertiary = theme.star.toColor(),
            background = theme.background.toColor(),
            onBackground = ink,
            surface = surface,
            onSurface = ink,
            onSurfaceVariant = theme.muted.toColor(),
            surfaceContainerHigh = surface,
            surfaceContainerHighest = lerp(surface, ink, 0.12f),
            outline = theme.muted.toColor(),
            outlineVariant = lerp(surface, ink, 0.16f),
        )
    }
    val typography = remember(language) { typography(LocaleList(language)) }
    MaterialTheme(colorScheme = colours, typography = typography, content = content)
}

internal fun UInt.toColor() = Color(toInt())

/** The language chooses the forms of characters that Japanese shares with Chinese. */
private fun typography(language: LocaleList) = with(Typography()) {
    fun TextStyle.own() = copy(localeList = language)
    copy(
        displaySmall = displaySmall.own().copy(fontWeight = FontWeight.Black, letterSpacing = (-1).sp),
        titleLarge = titleLarge.own().copy(fontWeight = FontWeight.Bold),
        titleMedium = titleMedium.own().copy(fontWeight = FontWeight.Bold, fontSize = 17.sp, letterSpacing = 0.sp),
        titleSmall = titleSmall.own(),
        bodyLarge = bodyLarge.own().copy(letterSpacing = 0.sp),
        bodyMedium = bodyMedium.own().copy(letterSpacing = 0.sp),
        bodySmall = bodySmall.own(),
        labelLarge = labelLarge.own(),
        labelMedium = labelMedium.own().copy(letterSpacing = 0.1.sp),
        labelSmall = labelSmall.own(),
    )
}
