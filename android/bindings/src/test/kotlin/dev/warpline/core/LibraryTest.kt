package dev.warpline.core

import org.junit.Rule
import org.junit.rules.TemporaryFolder
import java.time.Instant
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

/** What an app that embeds the game asks of the core. */
class LibraryTest {
    @get:Rule val saves = TemporaryFolder()

    private val now = Now(0, Instant.parse("2027-01-04T12:00:00Z").toEpochMilli(), 0)
    private val cream = WarplineTheme(Palette(background = 0xf6efe0u, cell = 0xfffaf0u, lines = listOf(0xb5432au)))

    @Test
    fun `a daily is the app's own, and a bad date is named`() {
        val arcade = Arcade.open(saves.root.path, now)
        for (puzzle in Puzzle.entries) {
            arcade.send(Request.Daily(puzzle), now)
            arcade.work()
            assertEquals(arcade.game().level().code(), Level.daily("2027-01-04", puzzle).code())
        }
        arcade.end()
        val refusal = assertFailsWith<WarplineException.Invalid> { Level.daily("2027-02-30", Puzzle.WARPS) }
        assertContains(refusal.reason, "2027-02-30")
    }

    @Test
    fun `an author checks a board, and makes one of a difficulty`() {
        val loose = checkBoard("A..\nA..")
        assertEquals(Tightness.LOOSE to listOf(Cell(1, 1), Cell(2, 1)), loose.status to loose.other.single().cells)
        val made = checkBoard(Level.generateWithin(Recipe(6, 6), 15u, 25u).code())
        assertEquals(Tightness.TIGHT, made.status)
        assertContains(15u..25u, assertNotNull(made.difficulty))
        assertEquals(false, Level.parse(".A.B\nB...\nC.A.\nC...").board().mustFill)
    }

    @Test
    fun `a level gives its board, and pictures in a theme`() {
        val level = Level.parse("A..A\nB..B")
        val board = level.board()
        assertEquals(2 to 4, board.rows to board.cols)
        assertEquals(DotPair("B", listOf(Cell(2, 1), Cell(2, 4))), board.pairs.last())
        assertNotNull(Level.builtIn("torus", 1u).difficulty())
        assertNotNull(Level.builtIn("guardians", 1u).board().pieces)

        fun drawsALine(solved: Boolean) = level.picture(Style(theme = cream), solved).figures
            .any { it is Figure.Polyline && it.colour == 0xffb5432au }
        assertEquals(listOf(false, true), listOf(false, true).map(::drawsALine))
        assertEquals(0xfff6efe0u, assertIs<Figure.Rect>(level.picture(Style(theme = cream)).figures.first()).colour)
    }

    @Test
    fun `a round of either puzzle is resumed from its transcript, and verified`() {
        for (pack in listOf("torus", "guardians")) {
            val begun = gameOf(pack, 1).apply { play(planSamples(0).firstStroke()) }
            assertNull(begun.result())
            assertFalse(verify(assertNotNull(begun.transcript())).solved)

            val game = Game.resume(assertNotNull(begun.transcript())).apply { resize(360.0, 480.0) }
            listOf(Command.Undo, Command.Redo).forEach(game::command)
            assertEquals(listOf(GameEvent.Undo, GameEvent.Redo), game.frame(emptyList(), 0).events)
            game.playPlan()
            val transcript = assertNotNull(game.transcript())
            val verified = verify(transcript, game.level())
            assertEquals(game.result()?.strokes to true, verified.strokes to verified.star)
            assertFailsWith<WarplineException.Invalid> { verify(transcript, Level.builtIn(pack, 2u)) }
            assertFailsWith<WarplineException.Invalid> { verify(transcript.dropLast(1)) }
        }
    }

    @Test
    fun `a pack file is checked, and played in an arcade with a theme`() {
        val level = Level.parse("A..A\nB..B")
        val file = writePack("Ours", listOf(level))
        val pack = readPack(file.toByteArray())
        assertEquals(Triple("Ours", 1u, level.code()), Triple(pack.title, pack.levels, pack.level(1u).code()))
        assertFailsWith<WarplineException.Invalid> { pack.level(2u) }
        assertFailsWith<WarplineException.Invalid> { readPack(file.dropLast(9).toByteArray()) }

        val arcade = Arcade.open(saves.root.path, now, listOf(pack)).apply { setTheme(cream) }
        val page = arcade.send(Request.Open(pack.id, 1u), now)
        assertEquals(0xfff6efe0u to false, page.theme.background to page.dark)
        assertEquals(level.code(), arcade.game().level().code())
        assertEquals(0xffb5432au, arcade.game().colours().first())
        arcade.end()
    }

    @Test
    fun `the engine is won by its own plan, in the caller's geometry`() {
        val level = Level.builtIn("torus", 1u)
        val engine = PlayableBoard.parse(level.code())
        engine.setGeometry(Geometry(left = 500.0, top = -40.0, cellWidth = 30.0, cellHeight = 70.0))
        val centres = engine.spots().associateBy { it.spot }
        assertEquals(515.0 to -5.0, centres.getValue(Spot(1, 1)).run { x to y })
        val samples = engine.plan(engine.solve().lines).flatMap { stroke ->
            listOf(stroke.first() to Phase.DOWN) + stroke.drop(1).map { it to Phase.MOVE } + (stroke.last() to Phase.UP)
        }.mapIndexed { index, (spot, phase) -> centres.getValue(spot).run { Sample(0, phase, x, y, 100L * index) } }
        assertEquals(level.par() to true, engine.feed(samples).run { strokes to solved })
        assertTrue(verify(assertNotNull(engine.transcript()), level).solved)
        assertFalse(engine.undo().solved)
        assertTrue(engine.redo().solved)
        assertEquals(emptyList(), engine.restart().lines)
    }
}
