package dev.warpline.compose.screens

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.items
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.warpline.compose.ui.FittedText
import dev.warpline.compose.ui.PageGrid
import dev.warpline.compose.ui.TopBar
import dev.warpline.compose.ui.muted
import dev.warpline.compose.ui.scaledWithText
import dev.warpline.core.Content
import dev.warpline.core.LevelTile
import dev.warpline.core.Page
import dev.warpline.core.Request

/** The levels of a pack, or the levels of a course. */
@Composable
internal fun LevelsScreen(page: Page, list: Content.Levels, send: (Request) -> Unit) = Column {
    TopBar(page, send)
    // A few tiles stay in view before it.
    val firstShown = ((list.scrollTo?.toInt() ?: 0) - 4).coerceAtLeast(0)
    val detailLines = list.levels.maxOfOrNull { it.details.size } ?: 0
    val height = 20.dp + (28.dp + 16.dp * detailLines).scaledWithText()
    // At its widest, a row holds the nine levels of a course.
    PageGrid(GridCells.Adaptive(48.dp + 54.dp.scaledWithText()), widest = 990.dp, gap = 8.dp, firstShown = firstShown) {
        items(list.levels) { LevelButton(it, send, Modifier.height(height)) }
    }
}

@Composable
private fun LevelButton(level: LevelTile, send: (Request) -> Unit, modifier: Modifier) =
    TileSurface(level.tile, send, modifier, MaterialTheme.shapes.large) {
        val type = MaterialTheme.typography
        MarkIcon(level.tile.mark, Modifier.align(Alignment.TopEnd).padding(3.dp).size(11.dp + 5.dp.scaledWithText()))
        Column(Modifier.padding(top = 3.dp), horizontalAlignment = Alignment.CenterHorizontally) {
            FittedText(level.tile.label, type.titleLarge)
            for (line in level.details) FittedText(line, type.labelMedium, colour = muted)
        }
    }

private val LevelTile.details: List<String> get() = listOfNotNull(count, size) + states
