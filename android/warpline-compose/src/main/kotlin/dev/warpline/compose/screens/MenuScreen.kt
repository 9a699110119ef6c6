package dev.warpline.compose.screens

import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.GridItemSpan
import androidx.compose.foundation.lazy.grid.items
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Icon
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Surface
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplineArcade
import dev.warpline.compose.WarplinePicture
import dev.warpline.compose.ui.FittedText
import dev.warpline.compose.ui.PageGrid
import dev.warpline.compose.ui.ShareButton
import dev.warpline.compose.ui.SmallButton
import dev.warpline.compose.ui.TopBar
import dev.warpline.compose.ui.icon
import dev.warpline.compose.ui.muted
import dev.warpline.compose.ui.scaledWithText
import dev.warpline.compose.ui.toColor
import dev.warpline.core.Accessory
import dev.warpline.core.ChartBar
import dev.warpline.core.Content
import dev.warpline.core.MenuItem
import dev.warpline.core.MenuLayout
import dev.warpline.core.Page
import dev.warpline.core.Picture
import dev.warpline.core.Request

/** Home, and every other list of places to go or things to choose. */
@Composable
internal fun MenuScreen(page: Page, menu: Content.Menu, arcade: WarplineArcade) = Column {
    val send = arcade::tap
    if (page.back != null) TopBar(page, send) { ShareButton(page, arcade) }
    val asTiles = menu.layout == MenuLayout.TILES
    val columns = when (menu.layout) {
        MenuLayout.TILES -> GridCells.Fixed(if (hasLargeText) 2 else 3)
        MenuLayout.COLUMN -> GridCells.Fixed(1)
        MenuLayout.CARDS -> GridCells.Adaptive(300.dp.scaledWithText())
    }
    PageGrid(columns, widest = if (menu.layout == MenuLayout.CARDS) 880.dp else 600.dp) {
        if (page.back == null) item(span = { GridItemSpan(maxLineSpan) }) { Masthead(page, menu.banner, send) }
        for (group in menu.groups) {
            item(span = { GridItemSpan(maxLineSpan) }) { group.heading?.let { Heading(it) } }
            if (group.bars.isNotEmpty()) item(span = { GridItemSpan(maxLineSpan) }) { Chart(group.bars) }
            val isAlone = group.items.size == 1
            val hasBoards = group.items.any { it.picture != null }
            val detailLines = 2 * (group.items.maxOfOrNull { it.detail.orEmpty().lines().size } ?: 1)
            items(group.items, span = { GridItemSpan(if (it.prominent || isAlone) maxLineSpan else 1) }) {
                if (asTiles && !isAlone) MenuTile(it, detailLines, send) else MenuCard(it, hasBoards, send)
            }
        }
    }
}

private val hasLargeText: Boolean
    @Composable get() = LocalDensity.current.fontScale > 1.5f

@Composable
private fun Masthead(page: Page, banner: Picture?, send: (Request) -> Unit) = Column {
    Row(Modifier.align(Alignment.End)) { page.tools.forEach { SmallButton(it, send) } }
    Row(Modifier.align(Alignment.CenterHorizontally), Arrangement.spacedBy(18.dp), Alignment.CenterVertically) {
        banner?.let { WarplinePicture(it, null, Modifier.size(96.dp)) }
        Column {
            FittedText(page.title, MaterialTheme.typography.displaySmall, Modifier.semantics { heading() })
            page.subtitle?.let { Text(it, color = muted) }
        }
    }
}

@Composable
private fun Chart(bars: List<ChartBar>) = Surface(shape = MaterialTheme.shapes.large) {
    Column(Modifier.padding(14.dp), Arrangement.spacedBy(10.dp)) {
        for (bar in bars) {
            Column(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(3.dp)) {
                Row {
                    Text(bar.label, Modifier.weight(1f), muted)
                    Text(bar.value)
                }
                val length = Modifier.fillMaxWidth(bar.length).height(8.dp)
                Box(length.background(MaterialTheme.colorScheme.primary, CircleShape))
            }
        }
    }
}

@Composable
private fun Heading(text: String) = Text(
    text = text,
    modifier = Modifier.padding(start = 4.dp, top = 8.dp).semantics { heading() },
    color = muted,
    style = MaterialTheme.typography.titleSmall,
)

/** [amongBoards] gives an icon the room of a board's picture, so that the captions line up. */
@Composable
private fun MenuCard(item: MenuItem, amongBoards: Boolean, send: (Request) -> Unit) {
    val colours = MaterialTheme.colorScheme
    val accessory = item.accessory
    val enabled = item.control.enabled
    val choose = { send(item.control.request) }
    val action = when (accessory) {
        is Accessory.Toggle -> Modifier.toggleable(accessory.on, enabled, Role.Switch) { choose() }
        is Accessory.Choice -> Modifier.selectable(accessory.chosen, enabled, Role.RadioButton, onClick = choose)
        else -> Modifier.clickable(enabled, role = Role.Button, onClick = choose)
    }
    Surface(
        modifier = Modifier.alpha(if (enabled) 1f else 0.5f),
        shape = MaterialTheme.shapes.large,
        color = if (item.prominent) colours.primary else colours.surface,
    ) {
        Row(
            modifier = action.heightIn(min = 72.dp).padding(horizontal = 14.dp, vertical = 12.dp),
            horizontalArrangement = Arrangement.spacedBy(14.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            // Large text needs an icon's room.
            if (amongBoards || !hasLargeText) Badge(item, if (amongBoards) 72.dp else badgeSide)
            Captions(item, Modifier.weight(1f))
            if (accessory is Accessory.Toggle) Switch(accessory.on, onCheckedChange = null)
            if (accessory is Accessory.Choice) RadioButton(accessory.chosen, onClick = null)
            item.secondary?.let { SmallButton(it, send) }
        }
    }
}

/** One of a set of sizes or times, which all have room for as many [detailLines]. */
@Composable
private fun MenuTile(item: MenuItem, detailLines: Int, send: (Request) -> Unit) =
    Surface(shape = MaterialTheme.shapes.large) {
        val type = MaterialTheme.typography
        val height = 80.dp + (22.dp + 16.dp * detailLines).scaledWithText()
        Column(
            Modifier.clickable(item.control.enabled, role = Role.Button) { send(item.control.request) }
                .height(height).padding(start = 8.dp, top = 14.dp, end = 8.dp),
            Arrangement.Top,
            Alignment.CenterHorizontally,
        ) {
            Badge(item)
            FittedText(item.control.label, type.titleMedium, Modifier.padding(top = 8.dp))
            val small = type.bodySmall.copy(textAlign = TextAlign.Center)
            item.detail?.let { FittedText(it, small, Modifier, muted, detailLines) }
        }
    }

@Composable
private fun Badge(item: MenuItem, side: Dp = badgeSide) {
    val picture = item.picture
    val tint = if (item.prominent) LocalContentColor.current else item.tint.toColor()
    val shape = MaterialTheme.shapes.medium
    if (picture != null) {
        val backdrop = Modifier.size(side).background(MaterialTheme.colorScheme.background, shape)
        WarplinePicture(picture, null, backdrop.padding(6.dp))
    } else {
        Box(Modifier.size(side).background(tint.copy(alpha = 0.16f), shape), Alignment.Center) {
            Icon(item.control.icon.icon, contentDescription = null, tint = lerp(tint, LocalContentColor.current, 0.2f))
        }
    }
}

private val badgeSide = 46.dp

@Composable
private fun Captions(item: MenuItem, modifier: Modifier) = Column(modifier) {
    val type = MaterialTheme.typography
    Text(item.control.label, style = if (item.prominent) type.titleLarge else type.titleMedium)
    item.detail?.let {
        Text(it, color = if (item.prominent) LocalContentColor.current else muted, style = type.bodyMedium)
    }
    (item.accessory as? Accessory.Progress)?.let { (done, total) ->
        LinearProgressIndicator(
            progress = { done.toFloat() / total.toFloat().coerceAtLeast(1f) },
            // The detail says the same in words.
            modifier = Modifier.padding(top = 8.dp).fillMaxWidth().clearAndSetSemantics {},
            color = item.tint.toColor(),
            trackColor = MaterialTheme.colorScheme.surfaceContainerHighest,
            drawStopIndicator = {},
        )
    }
}
