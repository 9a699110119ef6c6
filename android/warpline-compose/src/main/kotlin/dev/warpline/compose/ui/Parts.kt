package dev.warpline.compose.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.LazyGridScope
import androidx.compose.foundation.lazy.grid.LazyVerticalGrid
import androidx.compose.foundation.lazy.grid.rememberLazyGridState
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import dev.warpline.core.Content
import dev.warpline.core.Control
import dev.warpline.core.Page
import dev.warpline.core.Request

/** Back, the page's titles and tools, and any [actions]. */
@Composable
internal fun TopBar(page: Page, send: (Request) -> Unit, actions: @Composable () -> Unit = {}) {
    val lines = if (page.content is Content.Play) 1 else 2
    Row(Modifier.fillMaxWidth().heightIn(min = 64.dp).padding(4.dp), verticalAlignment = Alignment.CenterVertically) {
        page.back?.let { SmallButton(it, send) }
        Column(Modifier.weight(1f).padding(horizontal = 4.dp).semantics(mergeDescendants = true) { heading() }) {
            FittedText(page.title, MaterialTheme.typography.titleLarge)
            page.subtitle?.let { FittedText(it, MaterialTheme.typography.bodyMedium, Modifier, muted, lines) }
        }
        page.tools.forEach { SmallButton(it, send) }
        actions()
    }
}

/** A control that shows only its icon. */
@Composable
internal fun SmallButton(control: Control, send: (Request) -> Unit) =
    IconButton({ send(control.request) }, enabled = control.enabled) { Icon(control.icon.icon, control.label) }

internal val muted: Color
    @Composable get() = MaterialTheme.colorScheme.onSurfaceVariant

/** Text that shrinks rather than overflow, though never below 10 dp. */
@Composable
internal fun FittedText(
    text: String,
    style: TextStyle,
    modifier: Modifier = Modifier,
    colour: Color = Color.Unspecified,
    maxLines: Int = 1,
) {
    val smallest = with(LocalDensity.current) { 10.dp.toSp() }
    Text(
        text = text,
        modifier = modifier,
        color = colour,
        autoSize = TextAutoSize.StepBased(smallest, style.fontSize),
        maxLines = maxLines,
        style = style.copy(lineHeight = 1.3.em),
    )
}

/** This style, shrunk until each of [labels] fits [width], so that a row of them is all one size. */
@Composable
internal fun TextStyle.fitting(labels: List<String>, width: Dp): TextStyle {
    val measurer = rememberTextMeasurer()
    val room = with(LocalDensity.current) { width.toPx() }
    return remember(this, labels, room, measurer) {
        val sizes = (20 downTo 8).map { copy(fontSize = fontSize * it / 20) }
        sizes.find { style -> labels.all { measurer.measure(it, style).size.width <= room } } ?: sizes.last()
    }
}

/** A length that grows with the player's font size, as body text does. */
@Composable
internal fun Dp.scaledWithText(): Dp = this * LocalDensity.current.fontScale

/** A scrolling grid that keeps to the middle of a wide screen. */
@Composable
internal fun PageGrid(
    columns: GridCells,
    widest: Dp = 880.dp,
    gap: Dp = 10.dp,
    firstShown: Int = 0,
    content: LazyGridScope.() -> Unit,
) = BoxWithConstraints {
    val margin = ((maxWidth - widest) / 2).coerceAtLeast(if (maxWidth < 600.dp) 16.dp else 28.dp)
    LazyVerticalGrid(
        columns = columns,
        // A scroll position saved earlier holds only until the place to start from has moved.
        state = key(firstShown) { rememberLazyGridState(firstShown) },
        contentPadding = PaddingValues(margin, 8.dp, margin, 24.dp),
        verticalArrangement = Arrangement.spacedBy(gap),
        horizontalArrangement = Arrangement.spacedBy(gap),
        content = content,
    )
}
