package dev.warpline.compose.screens

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.items
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import dev.warpline.compose.ui.PageGrid
import dev.warpline.compose.ui.TopBar
import dev.warpline.compose.ui.muted
import dev.warpline.core.Content
import dev.warpline.core.Page
import dev.warpline.core.Request

/** Passages to read. Each paragraph is a stop of its own for a screen reader. */
@Composable
internal fun TextScreen(page: Page, content: Content.Text, send: (Request) -> Unit) = Column {
    TopBar(page, send)
    val type = MaterialTheme.typography
    PageGrid(GridCells.Fixed(1), widest = 600.dp) {
        for ((title, text) in content.passages) {
            item { Text(title, Modifier.padding(top = 8.dp).semantics { heading() }, style = type.titleMedium) }
            items(text.split("\n\n")) { Text(it, color = muted, style = type.bodyMedium) }
        }
    }
}
