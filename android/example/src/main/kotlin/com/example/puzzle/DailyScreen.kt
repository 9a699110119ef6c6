package com.example.puzzle

import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Button
import androidx.compose.material3.Card
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplineBoard
import dev.warpline.compose.WarplineGame
import dev.warpline.compose.rememberWarplineGame
import dev.warpline.core.GameEvent
import dev.warpline.core.RoundResult
import dev.warpline.view.LevelSource

@Composable
fun DailyScreen(date: String, onWin: (transcript: String) -> Unit) {
    val game = rememberWarplineGame(LevelSource.Daily(date), autosave = true)
    LaunchedEffect(game) { game.events.collect { if (it is GameEvent.Win) game.transcript?.let(onWin) } }
    Column(Modifier.padding(8.dp), horizontalAlignment = Alignment.CenterHorizontally) {
        Text("The Loop for $date", style = typography.titleLarge)
        Text(game.status?.run { "Strokes $strokes · Par $par" }.orEmpty())
        Box(Modifier.weight(1f), Alignment.Center) {
            WarplineBoard(game, theme = Brand)
            if (game.isLoading) {
                CircularProgressIndicator()
            } else if (game.level == null) {
                Text("No puzzle for $date")
            }
        }
        game.result?.let { ResultCard(game, it) } ?: Text(game.status?.note.orEmpty(), minLines = 3, maxLines = 3)
        Row {
            TextButton(game::undo, enabled = game.status?.canUndo == true) { Text("Undo") }
            TextButton(game::redo, enabled = game.status?.canRedo == true) { Text("Redo") }
            TextButton(game::restart) { Text("Restart") }
            TextButton(game::hint, enabled = game.result == null) { Text("Hint") }
        }
    }
}

@Composable
private fun ResultCard(game: WarplineGame, result: RoundResult) = Card(Modifier.padding(top = 8.dp)) {
    val context = LocalContext.current
    val score = "Solved in ${result.strokes}, par ${result.par}" + if (result.star) " ★" else ""
    Column(Modifier.fillMaxWidth().padding(12.dp), Arrangement.spacedBy(4.dp), Alignment.CenterHorizontally) {
        Text(score, style = typography.titleLarge)
        FlowRow(horizontalArrangement = Arrangement.spacedBy(4.dp)) {
            for ((line, colour) in result.lines.zip(game.colours)) {
                Text("${line.strokes}/${line.par}", Modifier.border(3.dp, colour, CircleShape).padding(6.dp))
            }
        }
        Button({ game.level?.let { context.sharePicture(it, score) } }) { Text("Share") }
    }
}
