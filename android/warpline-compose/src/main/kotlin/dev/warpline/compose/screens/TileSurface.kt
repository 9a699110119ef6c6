package dev.warpline.compose.screens

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxScope
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import dev.warpline.compose.ui.icon
import dev.warpline.compose.ui.starIcon
import dev.warpline.compose.ui.tickIcon
import dev.warpline.core.Glyph
import dev.warpline.core.Mark
import dev.warpline.core.Request
import dev.warpline.core.Tile

/** The button of a level or a day, tinted by its mark. A screen reader hears only its description. */
@Composable
internal fun TileSurface(
    tile: Tile,
    send: (Request) -> Unit,
    modifier: Modifier,
    shape: Shape,
    content: @Composable BoxScope.() -> Unit,
) = Surface(
    onClick = { send(tile.request) },
    modifier = modifier.semantics {
        contentDescription = tile.description
        role = Role.Button
    },
    shape = shape,
    color = lerp(MaterialTheme.colorScheme.surface, tile.mark.tint, 0.14f),
    contentColor = MaterialTheme.colorScheme.onSurface,
    border = BorderStroke(1.5.dp, tile.mark.tint),
) {
    Box(Modifier.padding(5.dp).clearAndSetSemantics {}, Alignment.TopCenter, content = content)
}

@Composable
internal fun MarkIcon(mark: Mark, modifier: Modifier) = when (mark) {
    Mark.UNPLAYED -> Unit
    Mark.SOLVED -> Icon(tickIcon, null, modifier, mark.tint)
    Mark.HINTED -> Icon(Glyph.HINT.icon, null, modifier, mark.tint)
    Mark.AT_PAR -> Icon(starIcon, null, modifier, mark.tint)
}

private val Mark.tint: Color
    @Composable get() = when (this) {
        Mark.UNPLAYED -> MaterialTheme.colorScheme.surface
        Mark.SOLVED, Mark.HINTED -> MaterialTheme.colorScheme.primary
        Mark.AT_PAR -> MaterialTheme.colorScheme.tertiary
    }
