package dev.warpline.view

import android.graphics.Canvas
import android.graphics.Color
import android.os.SystemClock
import android.provider.Settings
import android.text.SpannableString
import android.text.style.LocaleSpan
import androidx.core.graphics.createBitmap
import androidx.core.view.drawToBitmap
import dev.warpline.core.Command
import dev.warpline.core.Game
import dev.warpline.core.GameOptions
import dev.warpline.core.Level
import dev.warpline.core.Palette
import dev.warpline.core.Puzzle
import dev.warpline.core.WarplineException
import dev.warpline.core.WarplineTheme
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.await
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.strokes
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode
import org.robolectric.shadows.ShadowChoreographer
import java.time.Duration
import java.time.LocalDate
import java.util.Locale
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertTrue

class EmbeddingTest : ViewFixture() {
    @Test
    fun `a bad board is reported and leaves the game, and a good one is played`() {
        val before = game
        board.load("AB\nBA")
        await("the refusal") { errors.isNotEmpty() }
        assertIs<WarplineException.Unsolvable>(errors.removeAt(0))
        assertEquals(before, game)

        board.load("A..A\nB..B")
        await("the board") { game !== before }
        Fingers(board).play(plan())
        assertWonAtPar()
    }

    @Test
    fun `attributes choose the level and the style`() {
        @Suppress("DEPRECATION") // Its replacement is a layout, which the library should not ship.
        val attributes = Robolectric.buildAttributeSet()
            .addAttribute(R.attr.warpline_pack, "guardians")
            .addAttribute(R.attr.warpline_level, "1")
            .addAttribute(R.attr.warpline_letters, "true")
            .addAttribute(R.attr.warpline_background, "#123456")
        val view = WarplineView(activity, attributes.build()).also(::show)
        assertEquals(3u, view.status?.par)
        assertTrue(view.style.letters)
        assertEquals(0xff123456u, view.style.background)
    }

    @Test
    fun `a daily is loaded by its attribute, and only the latest source is shown`() {
        @Suppress("DEPRECATION") // Its replacement is a layout, which the library should not ship.
        val attributes = Robolectric.buildAttributeSet().addAttribute(R.attr.warpline_daily, "2027-01-04")
        val view = WarplineView(activity, attributes.build())
        await("the daily") { view.game != null }
        assertEquals(Level.daily("2027-01-04", Puzzle.WARPS).code(), view.game?.level()?.code())

        val before = game
        board.load(LevelSource.Daily("no date"))
        board.load(LevelSource.Daily("2027-01-04", Puzzle.GUARDIANS))
        await("the other daily") { game !== before }
        Fingers(board).play(plan())
        assertWonAtPar()
        assertEquals(Puzzle.GUARDIANS, board.status?.puzzle)
    }

    @Test
    fun `today is a Gregorian date in plain digits, whatever the phone's language`() {
        val own = Locale.getDefault()
        Locale.setDefault(Locale.forLanguageTag("th-TH-u-ca-buddhist-nu-thai"))
        val dates = listOf("${LocalDate.now()}", LevelSource.Daily.today().date, "${LocalDate.now()}")
        Locale.setDefault(own)
        assertContains(listOf(dates.first(), dates.last()), dates[1])
    }

    @Test
    @Config(sdk = [36])
    @GraphicsMode(GraphicsMode.Mode.NATIVE)
    fun `a theme paints the board and its bitmap, with or without a background`() {
        val cream = Palette(background = 0xf6efe0u)
        val corners = mapOf(WarplineTheme(cream) to 0xfff6efe0.toInt(), WarplineTheme(cream, transparent = true) to 0)
        for ((theme, corner) in corners) {
            board.theme = theme
            pass(50)
            val bitmap = game.level().picture(board.style).toBitmap(301)
            assertEquals(301, bitmap.width)
            assertEquals(corner, bitmap.getPixel(300, bitmap.height - 1))
            assertEquals(corner, board.drawToBitmap().getPixel(0, 0))
            val pixels = IntArray(301 * bitmap.height).also { bitmap.getPixels(it, 0, 301, 0, 0, 301, bitmap.height) }
            for (colour in game.colours()) assertTrue(colour.toInt() in pixels)
        }
    }

    @Test
    fun `sound, zoom and language hold for a restored game, and leave alone a game that is handed in`() {
        board.hasSound = true
        board.isZoomAllowed = true
        board.locale = "fr,de"
        board.restore(checkNotNull(board.save()))
        assertTrue(game.options().sound)
        assertTrue(board.send(Command.ZoomIn))
        assertContains(board.contentDescription, "Zeilen")

        board.game = Game(Level.builtIn("torus", 1u)).apply { setOptions(GameOptions(zoom = false, locale = "es")) }
        assertFalse(game.options().sound)
        assertFalse(board.send(Command.ZoomIn))
        assertContains(board.contentDescription, "filas")
    }

    @Test
    @Config(sdk = [36])
    @GraphicsMode(GraphicsMode.Mode.NATIVE)
    fun `with no choices, a board follows the phone's language, theme and motion as they change`() {
        fun pixel() = createBitmap(board.width, board.height).also { board.draw(Canvas(it)) }.getPixel(0, 0)
        val light = pixel()
        assertContains(board.contentDescription, "rows")

        RuntimeEnvironment.setQualifiers("+de-night")
        board.dispatchConfigurationChanged(activity.resources.configuration)
        pass(50)
        assertContains(board.contentDescription, "Zeilen")
        assertTrue(Color.red(pixel()) < Color.red(light))

        Settings.Global.putFloat(activity.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 0f)
        board.onVisibilityAggregated(true)
        assertFalse(game.frame(plan(), SystemClock.uptimeMillis()).animating)
    }

    @Test
    fun `a hint is found in the background, and afterwards an idle board draws nothing`() {
        board.send(Command.StrokeHint)
        await("the hint") { board.status?.hinted == true }
        pass(60_000)
        shadowOf(board).clearWasInvalidated()
        board.refresh()
        pass(1_000)
        assertFalse(shadowOf(board).wasInvalidated())
        Fingers(board).play(plan().take(3))
        assertTrue(shadowOf(board).wasInvalidated())
    }

    @Test
    fun `a lesson's ghost finger moves by itself, and then rests`() {
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(16))
        fun drawsWithin(frames: Int): Boolean {
            shadowOf(board).clearWasInvalidated()
            repeat(frames) { pass(16) }
            return shadowOf(board).wasInvalidated()
        }
        board.load("tutorial", 3)
        game.setOptions(GameOptions(teaching = true))
        board.refresh()
        repeat(2) { assertTrue(drawsWithin(frames = 30)) }
        drawsWithin(frames = 1_000)
        assertFalse(drawsWithin(frames = 60))
    }

    @Test
    fun `a game closed under the view is reported, and another can be loaded`() {
        val samples = plan()
        game.close()
        Fingers(board).play(samples)
        assertIs<IllegalStateException>(errors.first())
        board.load("torus", 2)
        errors.clear()
        Fingers(board).play(plan())
        assertWonAtPar()
    }

    @Test
    fun `a screen reader is told when the game speaks another language than the phone`() {
        val languages = listOf("ja", "en").map { tag ->
            board.locale = tag
            Fingers(board).play(plan().strokes().first())
            val spoken = SpannableString(board.contentDescription)
            spoken.getSpans(0, spoken.length, LocaleSpan::class.java).map { it.locale?.language }
        }
        assertEquals(listOf(listOf("ja"), emptyList()), languages)
    }
}
