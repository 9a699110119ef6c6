package com.example.puzzle

import android.content.Context
import android.content.Intent
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.net.Uri
import android.os.Bundle
import android.os.Parcel
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.toArgb
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollToNodeAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performScrollToNode
import androidx.compose.ui.test.performTouchInput
import androidx.core.view.drawToBitmap
import dev.warpline.compose.WarplineArcade
import dev.warpline.core.Level
import dev.warpline.core.PlayableBoard
import dev.warpline.core.Puzzle
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.testing.strokeByTouch
import dev.warpline.testing.winByTouch
import org.junit.After
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowLog
import org.robolectric.shadows.ShadowLooper
import java.io.File
import java.time.Duration
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

private const val DATE = "2027-01-04"

/** It leaves a picture of each screen in build/screenshots. */
@RunWith(RobolectricTestRunner::class)
class MainActivityTest {
    @get:Rule val compose = createEmptyComposeRule()

    private val phone: Context = RuntimeEnvironment.getApplication()
    private val par = Level.daily(DATE, Puzzle.WARPS).par()
    private lateinit var controller: ActivityController<MainActivity>
    private val activity: MainActivity get() = controller.get()

    init {
        // By default an animation has a frame for every millisecond.
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(16))
    }

    @After
    fun `no call failed`() {
        if (::controller.isInitialized) controller.close()
        assertEquals(emptyList(), ShadowLog.getLogsForTag("Warpline").map { it.throwable })
    }

    @Test
    fun `the daily is won by touch across process death, and its transcript is verified`() {
        launch()
        repeat(2) { compose.strokeByTouch() }
        shoot("daily")
        killAndRestore()
        tap("Undo")
        await("Strokes 1 · Par $par")
        tap("Redo")
        compose.winByTouch()
        await("Solved in $par, par $par ★")
        shoot("result")

        val transcript = assertNotNull(phone.getSharedPreferences("wins", 0).getString(DATE, null))
        assertEquals(par, verifiedStrokes(DATE, transcript))
        assertNull(verifiedStrokes("2027-01-05", transcript))
        assertNull(verifiedStrokes(DATE, transcript.dropLast(1)))
    }

    @Test
    @Config(qualifiers = "+night")
    fun `a hinted win has no star, is there on the next launch, and is shared as a picture`() {
        launch()
        compose.strokeByTouch()
        tap("Hint")
        compose.winByTouch()
        controller.close()
        launch()
        await("Solved in $par, par $par")
        shoot("result-dark")

        tap("Share")
        val chooser = shadowOf(activity).nextStartedActivity
        val sent = assertNotNull(chooser.getParcelableExtra(Intent.EXTRA_INTENT, Intent::class.java))
        val stream = assertNotNull(sent.getParcelableExtra(Intent.EXTRA_STREAM, Uri::class.java))
        val picture = phone.contentResolver.openInputStream(stream).use(BitmapFactory::decodeStream)
        write("shared", picture)
        assertEquals(1080 to Paper.toArgb(), picture.width to picture.getPixel(1, 1))
        assertTrue(picture.count(Rust.toArgb()) > 1_000)
    }

    @Test
    fun `the archive has thumbnails, which open their days`() {
        launch()
        tap("Archive")
        compose.waitUntil(60_000) {
            val screen = screen()
            val (width, height) = screen.width / 2 to screen.height / 4
            List(6) { Bitmap.createBitmap(screen, it % 2 * width, it / 2 * height, width, height) }
                .all { it.count(Rust.toArgb()) > 50 }
        }
        shoot("archive")
        tap("2027-01-03")
        compose.winByTouch()
        val transcript = assertNotNull(phone.getSharedPreferences("wins", 0).getString("2027-01-03", null))
        assertNotNull(verifiedStrokes("2027-01-03", transcript))
        activity.onBackPressedDispatcher.onBackPressed()
        await("2027-01-02")
    }

    @Test
    fun `the app's own pack is played in order, with a visit to another tab`() {
        launch()
        tap("Weekend")
        compose.winByTouch()
        tap("Mosaic")
        killAndRestore()
        tap("Weekend")
        shoot("pack")
        tap("Next")
        await("Weekend Loops: 2 of 6")
        compose.onNodeWithText("Next").assertIsNotEnabled()
    }

    @Test
    fun `the whole game has the app's pack, keeps its place while away, and gives Back up at home`() {
        launch()
        tap("Games")
        shoot("games")
        val arcade = WarplineArcade.of(activity, activity, listOf(phone.weekendPack()))
        arcade.send(Request.Show(Screen.Packs))
        shoot("games-packs")
        compose.onNode(hasScrollToNodeAction()).performScrollToNode(hasText("Weekend Loops"))
        tap("Weekend Loops")
        tap(hasContentDescription("Level 1,", substring = true))
        compose.strokeByTouch()
        tap("Today")
        tap("Games")
        compose.winByTouch()
        assertEquals(phone.weekendPack().level(1u).code(), arcade.game.level().code())
        assertEquals(true, arcade.game.result()?.star)
        shoot("games-result")

        repeat(arcade.page.depth.toInt()) { back() }
        assertEquals(Screen.Home, arcade.page.screen)
        back()
        await("The Loop for $DATE")
    }

    @Test
    fun `the app's own renderer is won by the engine's plan`() {
        launch()
        tap("Mosaic")
        val level = phone.weekendPack().level(1u)
        val engine = PlayableBoard.parse(level.code())
        for (stroke in engine.plan(engine.solve().lines)) {
            compose.onNodeWithTag("mosaic").performTouchInput {
                val side = width / (engine.board().cols + 2f)
                val points = stroke.map { Offset(it.col + 0.5f, it.row + 0.5f) * side }
                down(points.first())
                points.drop(1).forEach { moveTo(it) }
                up()
            }
        }
        await("Solved in ${level.par()}")
        shoot("mosaic")
    }

    @Test
    fun `the smallest daily is won`() {
        Robolectric.buildActivity(TodayActivity::class.java).setup().use {
            compose.winByTouch()
            compose.onNodeWithText("Solved in", substring = true).assertExists()
        }
    }

    @Test
    fun `the daily screen, with its toolbar and its result card, is at most 40 lines`() {
        val source = File("src/main/kotlin/com/example/puzzle/DailyScreen.kt").readLines()
        val lines = source.drop(source.indexOfLast { it.startsWith("import ") } + 2)
        assertTrue(lines.size <= 40, "${lines.size} lines")
    }

    private fun launch(saved: Bundle? = null) {
        val fresh = Robolectric.buildActivity(MainActivity::class.java, Intent().putExtra("date", DATE))
        controller = if (saved == null) fresh.setup() else fresh.setup(saved)
    }

    /** Only the bytes of the saved state are left, and the files as they were before the activity was destroyed. */
    private fun killAndRestore() {
        compose.waitForIdle()
        val parcel = Parcel.obtain().apply { writeBundle(Bundle().also(controller.pause().stop()::saveInstanceState)) }
        val disk = phone.cacheDir.resolve("at-death").also { phone.filesDir.copyRecursively(it) }
        controller.destroy()
        phone.filesDir.deleteRecursively()
        disk.copyRecursively(phone.filesDir, overwrite = true)
        parcel.setDataPosition(0)
        launch(parcel.readBundle(javaClass.classLoader))
    }

    private fun await(text: String) =
        compose.waitUntil(60_000) { compose.onAllNodes(hasText(text)).fetchSemanticsNodes().isNotEmpty() }

    private fun tap(text: String) {
        await(text)
        tap(hasText(text))
    }

    /** After a look at the screen, or the whole game would take it for half of a double tap. */
    private fun tap(target: SemanticsMatcher) {
        ShadowLooper.shadowMainLooper().idleFor(Duration.ofMillis(500))
        compose.onNode(target).performClick()
        compose.waitForIdle()
    }

    private fun back() {
        activity.onBackPressedDispatcher.onBackPressed()
        compose.waitForIdle()
    }

    private fun screen(): Bitmap {
        compose.waitForIdle()
        return activity.window.decorView.drawToBitmap()
    }

    private fun shoot(name: String) = write(name, screen())

    private fun write(name: String, bitmap: Bitmap) = File("build/screenshots").apply { mkdirs() }.resolve("$name.png")
        .outputStream().use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }

    private fun Bitmap.count(colour: Int): Int =
        IntArray(width * height).also { getPixels(it, 0, width, 0, 0, width, height) }.count { it == colour }
}
