package dev.warpline.compose

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.unit.dp
import dev.warpline.core.GameEvent
import dev.warpline.core.GameOptions
import dev.warpline.core.Level
import dev.warpline.core.Puzzle
import dev.warpline.core.WarplineException
import dev.warpline.core.WarplineTheme
import dev.warpline.core.builtInPacks
import dev.warpline.core.verify
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.setAppVisible
import dev.warpline.testing.strokeByTouch
import dev.warpline.testing.winByTouch
import dev.warpline.view.LevelSource
import java.io.File
import java.io.IOException
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

class WarplineGameTest : HostFixture() {
    private var source: LevelSource by mutableStateOf(LevelSource.BuiltIn("torus", 1))
    private lateinit var game: WarplineGame
    private val events = mutableListOf<GameEvent>()
    private val rounds: File = phone.filesDir.resolve("warpline-rounds")

    @Composable
    private fun rememberGame(autosave: Boolean = false): WarplineGame = rememberWarplineGame(source, autosave).also {
        game = it
        LaunchedEffect(it) { it.events.collect(events::add) }
    }

    private fun awaitLoading() = waitFor("the level") { game.source == source && !game.isLoading }

    @Test
    fun `each kind of source is won, with a transcript that verifies`() {
        val pack = builtInPacks().single { it.id == "classic" }
        val levels = mapOf(
            LevelSource.Daily("2027-01-04") to Level.daily("2027-01-04", Puzzle.WARPS),
            LevelSource.BuiltIn("guardians", 1) to Level.builtIn("guardians", 1u),
            LevelSource.InPack(pack, 2) to Level.builtIn("classic", 2u),
            LevelSource.Text("A..A\nB..B") to Level.parse("A..A\nB..B"),
        )
        show { WarplineBoard(rememberGame()) }
        for ((next, level) in levels) {
            change { source = next }
            compose.winByTouch()
            assertEquals(level.code(), game.level?.code())
            assertEquals(level.par() to true, game.result?.run { strokes to star })
            assertTrue(verify(assertNotNull(game.transcript), level).star)
        }
        assertEquals(levels.size, events.count { it is GameEvent.Win })
    }

    @Test
    fun `a board from text has its par proven in the background, and then gives a star`() {
        val level = Level.builtIn("golf", 1u)
        assertFalse(Level.open(level.code()).parProven())
        source = LevelSource.Text(level.code())
        show { WarplineBoard(rememberGame()) }
        compose.winByTouch()
        assertEquals(GameEvent.Proof(level.par(), atPar = false), events.first())
        assertEquals(true to true, game.level?.parProven() to game.result?.star)
    }

    @Test
    fun `a transcript goes on where it was left, and the commands are heard`() {
        show { WarplineBoard(rememberGame()) }
        compose.strokeByTouch()
        change { source = LevelSource.Transcript(assertNotNull(game.transcript)) }
        waitFor("the proof") { pass(16).run { events.any { it is GameEvent.Proof } } }
        events.clear()
        val counts = listOf(game::undo, game::redo, game::restart).map { command ->
            assertTrue(command())
            pass(50)
            game.status?.strokes
        }
        assertEquals(listOf(0u, 1u, 0u), counts)
        assertFalse(game.redo())
        game.hint()
        waitFor("the hint") { pass(16).run { GameEvent.Hint in events } }
        assertEquals(listOf(GameEvent.Undo, GameEvent.Redo, GameEvent.Restart, GameEvent.Hint), events)
        assertEquals(1u, verify(assertNotNull(game.transcript)).hints)
    }

    @Test
    fun `a source with no level gives its error, takes no commands, and outlives a rotation`() {
        show { WarplineBoard(rememberGame()) }
        val causes = mapOf(
            LevelSource.Daily("2027-02-30") to "2027-02-30",
            LevelSource.BuiltIn("no-such", 1) to "no-such",
            LevelSource.InPack(builtInPacks().first(), 999) to "999",
            LevelSource.Text("A.A\nA..") to "3 dots",
        )
        for ((bad, cause) in causes) {
            change { source = bad }
            awaitLoading()
            controller.recreate()
            awaitLoading()
            assertContains(assertIs<WarplineException.Invalid>(game.error).reason, cause)
            assertNull(game.level)
            assertFalse(game.restart())
            assertEquals(2, takeLoggedFailures().size)
        }
    }

    @Test
    fun `a round outlives rotation and process death with its history, and a win is not told twice`() {
        show { WarplineBoard(rememberGame()) }
        compose.strokeByTouch()
        controller.recreate()
        compose.strokeByTouch()
        killAndRestore()
        assertEquals(false to 2u, game.isLoading to game.status?.strokes)
        assertTrue(game.undo())
        compose.winByTouch()
        killAndRestore()
        pass(50)
        assertEquals(true, game.result?.star)
        assertEquals(1, events.count { it is GameEvent.Win })
        assertFalse(rounds.exists())
    }

    @Test
    fun `a round saved for one source is not restored for another`() {
        show { WarplineBoard(rememberGame()) }
        compose.strokeByTouch()
        killAndRestore { source = LevelSource.BuiltIn("torus", 2) }
        awaitLoading()
        assertEquals(Level.builtIn("torus", 2u).code() to 0u, game.level?.code() to game.status?.strokes)
    }

    @Test
    fun `the state works with no board, whose time does not count, and a board picks it up`() {
        var hasBoard by mutableStateOf(true)
        show { rememberGame().let { if (hasBoard) WarplineBoard(it) } }
        activity.setAppVisible(true)
        compose.strokeByTouch()
        change { hasBoard = false }
        pass(600_000)
        assertTrue(game.undo())
        assertEquals(0u, game.status?.strokes)
        change { hasBoard = true }
        pass(50)
        pass(30_000)
        compose.winByTouch()
        assertContains(30_000uL..90_000uL, assertNotNull(game.result?.ms))
    }

    @Test
    fun `an autosaved round is there on a later launch, and a tab that was away does not take it back`() {
        var tab by mutableStateOf(1)
        show { rememberSaveableStateHolder().SaveableStateProvider(tab) { WarplineBoard(rememberGame(true)) } }
        compose.strokeByTouch()
        change { tab = 2 }
        compose.strokeByTouch()
        change { tab = 1 }
        assertEquals(2u, game.status?.strokes)

        compose.strokeByTouch()
        val atTheStroke = rounds.listFiles().orEmpty().single().let { it to it.readBytes() }
        controller.close()
        atTheStroke.first.writeBytes(atTheStroke.second)
        launch()
        awaitLoading()
        assertEquals(3u, game.status?.strokes)
        // Players' files bear this name.
        assertEquals("ea5d83e1-476d-370a-a265-072e6a0ee4b5", atTheStroke.first.name)
    }

    @Test
    fun `a damaged autosave is set aside, and one that cannot be written loses nothing`() {
        val file = rounds.apply { mkdirs() }.resolve(source.storedName()).apply { writeText("damaged") }
        show { WarplineBoard(rememberGame(autosave = true)) }
        compose.strokeByTouch()
        assertIs<WarplineException.Invalid>(game.error)
        assertEquals("damaged", File("$file.damaged").readText())

        File("$file.new").mkdir()
        compose.strokeByTouch()
        assertIs<IOException>(game.error)
        killAndRestore()
        assertEquals(2u, game.status?.strokes)
        File("$file.new").delete()
        takeLoggedFailures()
    }

    @Test
    fun `a board in a scrolling page keeps its drags, and follows its theme and its options`() {
        var locale by mutableStateOf("en")
        val theme = WarplineTheme(paletteOf(lines = listOf(Color.Magenta, Color.Cyan)))
        show {
            Column(Modifier.verticalScroll(rememberScrollState())) {
                Spacer(Modifier.height(100.dp))
                WarplineBoard(rememberGame(), theme = theme, options = GameOptions(locale = locale))
                Spacer(Modifier.height(900.dp))
            }
        }
        compose.winByTouch()
        assertEquals(listOf(Color.Magenta, Color.Cyan), game.colours.take(2))
        change { locale = "de" }
        assertContains(assertNotNull(game.status).summary, "Zeilen")
    }

    @Test
    fun `a board that is covered cannot be won by touch`() {
        show {
            WarplineBoard(rememberGame())
            Box(Modifier.fillMaxSize().clickable {})
        }
        assertContains(assertFailsWith<AssertionError> { compose.winByTouch() }.message.orEmpty(), "covered")
        assertEquals(0u, game.status?.strokes)
    }
}
