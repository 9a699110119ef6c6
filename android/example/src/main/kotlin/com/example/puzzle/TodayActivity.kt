package com.example.puzzle

import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import dev.warpline.compose.WarplineBoard
import dev.warpline.compose.rememberWarplineGame
import dev.warpline.view.LevelSource

class TodayActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContent { TodaysPuzzle() }
    }
}

@Composable
fun TodaysPuzzle() {
    val game = rememberWarplineGame(remember { LevelSource.Daily.today() }, autosave = true)
    Column(Modifier.safeDrawingPadding()) {
        WarplineBoard(game, Modifier.weight(1f))
        Button(game::undo, enabled = game.status?.canUndo == true) { Text("Undo") }
        game.result?.let { Text("Solved in ${it.strokes} strokes. Par is ${it.par}.") }
    }
}
