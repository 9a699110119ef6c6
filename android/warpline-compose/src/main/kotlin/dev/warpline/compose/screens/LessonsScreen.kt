package dev.warpline.compose.screens

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.items
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplinePicture
import dev.warpline.compose.ui.PageGrid
import dev.warpline.compose.ui.TopBar
import dev.warpline.compose.ui.muted
import dev.warpline.compose.ui.scaledWithText
import dev.warpline.core.Content
import dev.warpline.core.Lesson
import dev.warpline.core.Page
import dev.warpline.core.Request

@Composable
internal fun LessonsScreen(page: Page, content: Content.Lessons, send: (Request) -> Unit) = Column {
    TopBar(page, send)
    PageGrid(GridCells.Adaptive(300.dp.scaledWithText())) { items(content.lessons) { LessonCard(it) } }
}

@Composable
private fun LessonCard(lesson: Lesson) = Surface(shape = MaterialTheme.shapes.large) {
    Column(Modifier.padding(14.dp).semantics(mergeDescendants = true) {}, Arrangement.spacedBy(4.dp)) {
        val backdrop = Modifier.background(MaterialTheme.colorScheme.background, MaterialTheme.shapes.medium)
        WarplinePicture(lesson.picture, null, backdrop.fillMaxWidth().height(176.dp).padding(8.dp))
        Text(lesson.title, Modifier.padding(top = 8.dp), style = MaterialTheme.typography.titleMedium)
        Text(lesson.text, color = muted)
    }
}
