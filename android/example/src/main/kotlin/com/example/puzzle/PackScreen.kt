package com.example.puzzle

import android.content.Context
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplineBoard
import dev.warpline.compose.rememberWarplineGame
import dev.warpline.core.Pack
import dev.warpline.core.readPack
import dev.warpline.view.LevelSource

// warpline generate --size 5x5 --seed 1 --count 6 | warpline pack - -o weekend.pack --title 'Weekend Loops'
fun Context.weekendPack(): Pack = readPack(assets.open("weekend.pack").use { it.readBytes() })

@Composable
fun PackScreen(pack: Pack) {
    var number by rememberSaveable { mutableIntStateOf(1) }
    val game = rememberWarplineGame(LevelSource.InPack(pack, number))
    Column(Modifier.padding(vertical = 12.dp), horizontalAlignment = Alignment.CenterHorizontally) {
        Text("${pack.title}: $number of ${pack.levels}", style = typography.titleLarge)
        WarplineBoard(game, Modifier.weight(1f), Brand)
        Button({ number = number % pack.levels.toInt() + 1 }, enabled = game.result != null) { Text("Next") }
    }
}
