package dev.warpline.app

import android.content.Intent
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.drawable.AdaptiveIconDrawable
import android.os.SystemClock
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasScrollToNodeAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performScrollToNode
import androidx.compose.ui.text.TextLayoutResult
import androidx.core.graphics.drawable.toBitmap
import androidx.core.view.drawToBitmap
import dev.warpline.core.BoardKind
import dev.warpline.core.Command
import dev.warpline.core.Edit
import dev.warpline.core.EditorTool
import dev.warpline.core.Puzzle
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.core.builtInPacks
import dev.warpline.fixtures.pass
import dev.warpline.fixtures.pinchOpen
import dev.warpline.fixtures.strokes
import dev.warpline.view.toBitmap
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowDialog
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

/** Writes every screen to build/screenshots, and fails where text is cut off or the board is squeezed. */
@Config(sdk = [36])
class ScreenshotTest : AppFixture() {
    private lateinit var folder: File
    private val cutOff = mutableListOf<String>()

    @Test
    fun `phone, dark`() = tour("phone-dark")

    @Test
    @Config(qualifiers = "+notnight")
    fun `phone, light`() = tour("phone-light")

    @Test
    @Config(qualifiers = "+land")
    fun `phone, landscape`() = tour("phone-landscape")

    @Test
    @Config(qualifiers = "+notnight", fontScale = 2f)
    fun `phone, large fonts`() = tour("phone-large-fonts")

    @Test
    @Config(qualifiers = "w1280dp-h800dp-land-night-mdpi")
    fun `tablet, dark`() = tour("tablet-dark")

    @Test
    @Config(qualifiers = "w800dp-h1280dp-port-notnight-mdpi")
    fun `tablet, light`() = tour("tablet-light")

    @Test
    @Config(qualifiers = "w640dp-h360dp-land-night-xhdpi", fontScale = 2f)
    fun `small phone, landscape, large fonts`() = tour("phone-cramped")

    @Test
    @Config(qualifiers = "de-w360dp-h640dp-notnight-xhdpi")
    fun `short phone, German`() = tour("german")

    @Test
    @Config(qualifiers = "+ru")
    fun `phone, Russian`() = tour("russian")

    @Test
    @Config(qualifiers = "+ja-notnight")
    fun `phone, Japanese`() = tour("japanese")

    private fun tour(name: String) {
        folder = File("build/screenshots/$name").apply { deleteRecursively() }.apply { mkdirs() }
        launch()
        shoot("home-new")
        val icon = phone.getDrawable(phone.applicationInfo.icon)
        write("icon", assertIs<AdaptiveIconDrawable>(icon).toBitmap(256, 256))
        tourOfPlay()
        tourOfPar()
        tourOfModes()
        tourOfEditor()
        tourOfMenus()
        assertEquals(emptyList(), cutOff)
    }

    private fun tourOfPlay() {
        go(Request.Open("tutorial", 4u))
        shoot("lesson")
        go(Request.Open("torus", 1u))
        winAtOnce()
        go(Request.Open("torus", 2u))
        help(Command.Hint)
        help(Command.StrokeHint)
        shoot("hint")
        winAtOnce()
        // Its first reason is of the longest kind.
        go(Request.Open("torus", 29u))
        help(Command.Hint)
        shoot("reason")
        help(Command.Hint)
        shoot("step")

        go(Request.Open("torus", builtInPacks().single { it.id == "torus" }.levels / 2u))
        assertTrue(minOf(board.width, board.height) >= 320 * board.resources.displayMetrics.density)
        val strokes = plan().strokes()
        val (drawn, left) = strokes.flatten().withIndex().partition {
            it.index < strokes.dropLast(2).flatten().size - 3
        }
        with(fingers()) {
            play(drawn.map { it.value }, batch = 100)
            shoot("play")
            play(left.map { it.value }, batch = 100)
        }
        pass(5_000)
        shoot("result")
    }

    private fun tourOfPar() {
        go(Request.Open("golf", 30u))
        winOverPar()
        shoot("scorecard")
        startReplay()
        shoot("replay")
        tap(Request.Play(Command.StopShowing))
        tap(Request.Play(Command.GoForPar))
        makeStrokes(2)
        shoot("tracing")

        for (level in 1u..9u) {
            go(Request.OpenInCourse(1u, level))
            if (level % 4u == 1u) winOverPar() else winAtOnce()
        }
        shoot("course-complete")
        go(Request.Open("torus", 3u))
        makeStrokes(1)
        go(Request.Open("torus", 90u))
        makeStrokes(5)
        draw(pinchOpen(160.0, 160.0))
        shoot("zoomed")
    }

    private fun tourOfModes() {
        go(Request.Trial(Puzzle.WARPS, 1u))
        makeStrokes(1)
        shoot("trial-running")
        winAtOnce()
        pass(61_000)
        shoot("trial-over")
        tap(Request.Again)
        tap(Request.PauseTrial(true))
        shoot("trial-paused")
        go(Request.Endless(Puzzle.WARPS, 5u))
        makeStrokes(1)
        assertEquals(6, play.tools.size)
        shoot("endless-play")
        tap(Request.Another)
        shoot("discard")

        go(Request.Show(Screen.Calendar))
        val (atPar, overPar, begun) = tiles.map { it.request }.filterIndexed { index, _ -> index % 2 == 0 }.drop(1)
        go(atPar)
        winAtOnce()
        go(overPar)
        winOverPar()
        go(begun)
        makeStrokes(1)
        go(Request.Daily(Puzzle.WARPS))
        help(Command.Hint)
        winAtOnce()
        shoot("daily-card")
        write("poster", assertNotNull(page.share?.card).picture.toBitmap(720))

        go(Request.Open("first-moves", 1u))
        shoot("lesson-guardians")
        go(Request.Open("guardians", 28u))
        makeStrokes(3)
        shoot("guardians")
    }

    private fun tourOfEditor() {
        go(Request.Edit(Edit.New(BoardKind.CLASSIC, 5u, 5u)))
        sketch("11 12 13 14 15 25 35", "21 22 23 24 34 33")
        shoot("editor-begun")
        sketch("32 31 41 51 52 53", "42 43 44 45 55 54")
        shoot("editor-other-way")
        tap(Request.Edit(Edit.Tighten))
        verdict()
        shoot("editor-offer")
        tap(Request.Edit(Edit.Tighten))
        tap(Request.Edit(Edit.Choose(EditorTool.WALLS)))
        verdict()
        shoot("editor-tight")
    }

    private fun tourOfMenus() {
        for ((name, screen) in menus) {
            go(Request.Show(screen))
            shoot(name)
            if (name in longMenus) {
                compose.onNode(hasScrollToNodeAction()).performScrollToNode(hasText(items.last().control.label))
                shoot("$name-end")
            }
        }
        go(Request.Show(Screen.Unfinished))
        tap(assertNotNull(items.first().secondary))
        shoot("remove")
        go(Request.Show(Screen.Transfer))
        val progress = assertNotNull(page.share).text
        go(Request.Show(Screen.Home))
        go(Request.Import(progress))
        shoot("merge")
        go(Request.Show(Screen.Home))
        controller.newIntent(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, "AB\nBA"))
        shoot("notice")
    }

    /** Straight into the game, which is quicker than through the window. */
    private fun makeStrokes(count: Int) {
        val samples = plan().strokes().take(count).flatten()
        game.frame(samples, SystemClock.uptimeMillis())
        // The view missed that frame, so it needs a whole one.
        with(board.resources.displayMetrics) {
            game.resize(board.width.toDouble() / density, board.height.toDouble() / density)
        }
        go(Request.Refresh)
        pass(1_000)
    }

    private fun winAtOnce() = makeStrokes(Int.MAX_VALUE)

    private fun shoot(name: String) {
        settle()
        val bitmap = window.drawToBitmap()
        ShadowDialog.getLatestDialog()?.takeIf { it.isShowing }?.window?.decorView?.let { dialog ->
            Canvas(bitmap).apply {
                drawARGB(150, 0, 0, 0)
                translate((width - dialog.width) / 2f, (height - dialog.height) / 2f)
            }.let(dialog::draw)
        }
        write(name, bitmap)
        cutOff += textLayouts().filter { it.isCutOff || it.breaksAWord }.map { "$name: ${it.layoutInput.text}" }
    }

    private fun write(name: String, bitmap: Bitmap) =
        folder.resolve("$name.png").outputStream().use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }

    private fun textLayouts(): List<TextLayoutResult> = buildList {
        compose.onAllNodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), useUnmergedTree = true)
            .fetchSemanticsNodes().forEach { it.config[SemanticsActions.GetTextLayoutResult].action?.invoke(this) }
    }

    private val TextLayoutResult.isCutOff
        get() = didOverflowHeight || (0 until lineCount).any { getLineRight(it) - getLineLeft(it) > size.width + 1 }

    /** Japanese may break between any two characters. */
    private val TextLayoutResult.breaksAWord
        get() = (1 until lineCount).map(::getLineStart).any { start ->
            layoutInput.text.substring(start - 1).take(2).count { it.isLetter() && it < '\u3000' } == 2
        }
}

private val menus = mapOf(
    "home" to Screen.Home,
    "more" to Screen.More,
    "my-levels" to Screen.MyLevels,
    "draft-kinds" to Screen.DraftKinds,
    "draft-sizes" to Screen.DraftSizes(BoardKind.HEXES),
    "tour" to Screen.Tour,
    "course" to Screen.Course(1u),
    "packs" to Screen.Packs,
    "levels" to Screen.Levels("torus"),
    "calendar" to Screen.Calendar,
    "endless" to Screen.Endless,
    "endless-boards" to Screen.EndlessBoards,
    "difficulty" to Screen.Difficulty,
    "trial" to Screen.Trial,
    "trial-boards" to Screen.TrialBoards,
    "unfinished" to Screen.Unfinished,
    "statistics" to Screen.Statistics,
    "transfer" to Screen.Transfer,
    "settings" to Screen.Preferences,
    "languages" to Screen.Languages,
    "how-to-play" to Screen.HowToPlay,
    "import" to Screen.Import,
    "about" to Screen.About,
)

/** These end in rows unlike those that they start with. */
private val longMenus = setOf("statistics", "settings")
