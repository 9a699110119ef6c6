package com.example.puzzle

import android.content.SharedPreferences
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.consumeWindowInsets
import androidx.compose.foundation.layout.navigationBarsPadding
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.PrimaryTabRow
import androidx.compose.material3.Scaffold
import androidx.compose.material3.Tab
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplineApp
import dev.warpline.core.Level
import dev.warpline.core.Pack
import java.time.LocalDate

class MainActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        enableEdgeToEdge()
        val today = intent.getStringExtra("date")?.let(LocalDate::parse) ?: LocalDate.now()
        val pack = weekendPack()
        // An app with a server would send these there.
        val wins = getSharedPreferences("wins", MODE_PRIVATE)
        setContent { BrandTheme { Sections(today, pack, wins) } }
    }
}

private enum class Section { Today, Archive, Weekend, Mosaic, Games }

@Composable
private fun Sections(today: LocalDate, pack: Pack, wins: SharedPreferences) {
    var section by rememberSaveable { mutableStateOf(Section.Today) }
    val kept = rememberSaveableStateHolder()
    val daily = @Composable { date: String -> DailyScreen(date) { wins.edit().putString(date, it).apply() } }
    BackHandler(enabled = section != Section.Today) { section = Section.Today }
    Scaffold(bottomBar = { SectionBar(section) { section = it } }) { padding ->
        Box(Modifier.padding(padding).consumeWindowInsets(padding)) {
            kept.SaveableStateProvider(section) {
                when (section) {
                    Section.Today -> daily(today.toString())
                    Section.Archive -> Archive(today, daily)
                    Section.Weekend -> PackScreen(pack)
                    Section.Mosaic -> MosaicBoard(pack.level(1u).use(Level::code))
                    Section.Games -> WarplineApp(packs = listOf(pack), theme = Brand)
                }
            }
        }
    }
}

@Composable
private fun Archive(today: LocalDate, daily: @Composable (String) -> Unit) {
    var opened: String? by rememberSaveable { mutableStateOf(null) }
    BackHandler(enabled = opened != null) { opened = null }
    opened?.let { daily(it) } ?: ArchiveScreen(today) { opened = it }
}

@Composable
private fun SectionBar(chosen: Section, choose: (Section) -> Unit) =
    PrimaryTabRow(chosen.ordinal, Modifier.navigationBarsPadding(), MaterialTheme.colorScheme.surfaceContainer) {
        for (section in Section.entries) {
            Tab(section == chosen, { choose(section) }) {
                Text(section.name, Modifier.padding(vertical = 16.dp), style = MaterialTheme.typography.labelLarge)
            }
        }
    }
