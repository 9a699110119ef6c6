package com.example.puzzle

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.grid.GridCells
import androidx.compose.foundation.lazy.grid.LazyVerticalGrid
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplinePicture
import dev.warpline.view.LevelSource
import java.time.LocalDate

@Composable
fun ArchiveScreen(today: LocalDate, onOpen: (date: String) -> Unit) {
    LazyVerticalGrid(GridCells.Adaptive(150.dp), contentPadding = PaddingValues(8.dp)) {
        items(28) { age ->
            val date = today.minusDays(age + 1L).toString()
            val tile = Modifier.clickable { onOpen(date) }.padding(8.dp)
            Column(tile, horizontalAlignment = Alignment.CenterHorizontally) {
                WarplinePicture(LevelSource.Daily(date), contentDescription = null, theme = Brand)
                Text(date)
            }
        }
    }
}
