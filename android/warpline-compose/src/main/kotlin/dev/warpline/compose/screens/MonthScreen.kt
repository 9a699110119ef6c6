package dev.warpline.compose.screens

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.GridItemSpan
import androidx.compose.foundation.lazy.grid.items
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.MaterialTheme.shapes
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.unit.dp
import dev.warpline.compose.ui.FittedText
import dev.warpline.compose.ui.PageGrid
import dev.warpline.compose.ui.TopBar
import dev.warpline.compose.ui.fitting
import dev.warpline.compose.ui.icon
import dev.warpline.compose.ui.muted
import dev.warpline.core.Content
import dev.warpline.core.DailyTile
import dev.warpline.core.Mark
import dev.warpline.core.Page
import dev.warpline.core.Request

/** A month's dailies, as a calendar. */
@Composable
internal fun MonthScreen(page: Page, month: Content.Calendar, send: (Request) -> Unit) = Column {
    TopBar(page, send)
    PageGrid(GridCells.Fixed(month.weekdays.size), widest = 520.dp, gap = 4.dp) {
        items(month.weekdays) { weekday ->
            // Each day's description names its weekday.
            BoxWithConstraints(Modifier.clearAndSetSemantics {}, Alignment.Center) {
                val style = MaterialTheme.typography.labelMedium.fitting(month.weekdays, maxWidth - 4.dp)
                FittedText(weekday, style, colour = muted)
            }
        }
        items(month.offset.toInt()) {}
        items(month.days) { day ->
            Column(verticalArrangement = Arrangement.spacedBy(3.dp)) {
                // Each daily's description has its date.
                BoxWithConstraints(Modifier.fillMaxWidth().clearAndSetSemantics {}, Alignment.Center) {
                    val style = MaterialTheme.typography.labelLarge.fitting(listOf(WIDEST_DAY), maxWidth)
                    FittedText(day.label, style, colour = if (day.dailies.isEmpty()) muted else Color.Unspecified)
                }
                val ink = if (day.inStreak) MaterialTheme.colorScheme.onSurface else Color.Transparent
                Box(Modifier.fillMaxWidth().height(4.dp).background(ink, CircleShape))
                day.dailies.forEach { Daily(it, send) }
            }
        }
        item(span = { GridItemSpan(maxLineSpan) }) {
            Text(month.legend, Modifier.padding(top = 12.dp), muted, style = MaterialTheme.typography.bodyMedium)
        }
    }
}

@Composable
private fun Daily(daily: DailyTile, send: (Request) -> Unit) =
    TileSurface(daily.tile, send, Modifier.fillMaxWidth().height(38.dp), shapes.medium) {
        val icon = Modifier.align(Alignment.Center).size(20.dp)
        if (daily.tile.mark == Mark.UNPLAYED) Icon(daily.icon.icon, null, icon, muted)
        MarkIcon(daily.tile.mark, icon)
        if (daily.halfPlayed) {
            Box(Modifier.align(Alignment.TopEnd).size(7.dp).background(MaterialTheme.colorScheme.primary, CircleShape))
        }
    }

/** Days are sized for this, so that they are all one size. */
private const val WIDEST_DAY = "00"
