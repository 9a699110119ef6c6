package dev.warpline.app

import android.app.Application
import android.content.Intent
import android.os.SystemClock
import android.view.View
import androidx.compose.ui.semantics.SemanticsProperties.LiveRegion
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollToNodeAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.junit4.createEmptyComposeRule
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performScrollToNode
import androidx.core.view.allViews
import dev.warpline.compose.WarplineArcade
import dev.warpline.core.Command
import dev.warpline.core.Content
import dev.warpline.core.Control
import dev.warpline.core.Direction
import dev.warpline.core.Game
import dev.warpline.core.MenuItem
import dev.warpline.core.Outcome
import dev.warpline.core.Page
import dev.warpline.core.Phase
import dev.warpline.core.Request
import dev.warpline.core.Sample
import dev.warpline.core.Screen
import dev.warpline.core.Spot
import dev.warpline.core.Tile
import dev.warpline.core.WinCard
import dev.warpline.core.verify
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.await
import dev.warpline.fixtures.pass
import dev.warpline.view.WarplineView
import org.junit.After
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowLog
import java.io.File
import java.time.Duration
import java.time.Instant
import java.util.TimeZone
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertNotNull

const val LOOK_MS = 500L

/** The real activity on the real Rust, and a player who reads the page to know where to tap. */
@RunWith(RobolectricTestRunner::class)
abstract class AppFixture {
    @get:Rule val compose = createEmptyComposeRule()

    protected val phone: Application = RuntimeEnvironment.getApplication()

    /** Where every release has kept its saves. */
    protected val saveFolder: File = phone.filesDir.resolve("saves")
    protected lateinit var controller: ActivityController<MainActivity>
    protected val activity: MainActivity get() = controller.get()
    protected val window: View get() = activity.window.decorView
    protected val page: Page get() = activity.arcade.page
    protected val play: Content.Play get() = assertIs(page.content)
    protected val items: List<MenuItem> get() = assertIs<Content.Menu>(page.content).groups.flatMap { it.items }
    protected val tiles: List<Tile>
        get() = (page.content as? Content.Calendar)?.days?.flatMap { it.dailies }?.map { it.tile }
            ?: assertIs<Content.Levels>(page.content).levels.map { it.tile }
    protected val card: WinCard get() = assertNotNull(play.outcome?.card)
    protected val board: WarplineView get() = window.allViews.filterIsInstance<WarplineView>().single()
    protected val game: Game get() = activity.arcade.game

    init {
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+1"))
        WarplineArcade.wallClock = { Instant.parse("2026-03-14T18:00:00Z").toEpochMilli() }
        // By default an animation has a frame for every millisecond.
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(16))
    }

    @After
    fun `no call failed`() {
        controller.close()
        assertEquals(emptyList(), ShadowLog.getLogsForTag("Warpline").map { it.throwable })
    }

    protected fun launch(intent: Intent? = null) {
        controller = Robolectric.buildActivity(MainActivity::class.java, intent).setup()
        settle()
    }

    /** As when the process is killed: whatever the activity writes on its way out is lost. */
    protected fun killAndLaunch() {
        val disk = phone.cacheDir.resolve("at-death").also { saveFolder.copyRecursively(it) }
        controller.close()
        saveFolder.deleteRecursively()
        check(disk.renameTo(saveFolder))
        launch()
    }

    protected fun settle() {
        compose.waitForIdle()
        await("the background work") {
            // A worker's answer is still on its way when its thread ends, and may start another.
            val wasWorking = isWorking()
            pass(0)
            !wasWorking && !isWorking() && !page.hasWork
        }
        compose.waitForIdle()
    }

    private fun isWorking() = Thread.getAllStackTraces().keys.any { it.name == "Warpline levels" }

    /** A short cut, for where the way there is not what is tested. */
    protected fun go(request: Request) {
        activity.arcade.send(request)
        settle()
    }

    /** Taps the control that makes [request], scrolling to it if need be. */
    protected fun tap(request: Request) {
        page.tools.find { it.request == request }?.let { return tap(it) }
        when (page.content) {
            is Content.Menu -> tap(items.first { it.control.request == request })
            is Content.Play -> tap((play.outcome?.controls ?: play.tools).single { it.request == request })
            else -> tapInList(hasContentDescription(tiles.first { it.request == request }.description))
        }
    }

    protected fun tap(item: MenuItem) =
        tapInList(listOfNotNull(item.control.label, item.detail).map(::hasText).reduce(SemanticsMatcher::and))

    protected fun tap(control: Control) = tap(hasText(control.label) or hasContentDescription(control.label))

    /** With a look at the page before and after, or the game would take it for half of a double tap. */
    protected fun tap(target: SemanticsMatcher) {
        pass(LOOK_MS)
        compose.onAllNodes(target and hasClickAction())[0].performClick()
        settle()
        pass(LOOK_MS)
    }

    private fun tapInList(target: SemanticsMatcher) {
        compose.onNode(hasScrollToNodeAction()).performScrollToNode(target)
        tap(target)
    }

    protected fun goHome() {
        while (page.screen != Screen.Home) tap(assertNotNull(page.back))
    }

    protected fun openFromMore(screen: Screen) {
        goHome()
        tap(Request.Show(Screen.More))
        tap(Request.Show(screen))
    }

    protected fun openPack(pack: String) {
        if (pack == "guardians") return openFromMore(Screen.Levels(pack))
        goHome()
        tap(Request.Show(Screen.Packs))
        tap(Request.Show(Screen.Levels(pack)))
    }

    /** Asks for help, and gives the note that is then on the screen. */
    protected fun help(command: Command): String {
        val before = hints()
        tap(Request.Play(command))
        await("the help") { hints() > before }
        settle()
        return assertNotNull(play.note).also { compose.onNode(hasText(it)).assertExists() }
    }

    private fun hints() = verify(assertNotNull(game.transcript())).hints

    protected fun openLevel(pack: String, number: Int) {
        openPack(pack)
        tap(Request.Open(pack, number.toUInt()))
    }

    /** The page is laid out again after every event, as on a phone. */
    protected fun fingers() = Fingers(board, afterEachEvent = compose::waitForIdle)

    protected fun plan(): List<Sample> = game.planSamples(SystemClock.uptimeMillis())

    protected fun draw(samples: List<Sample>) {
        fingers().play(samples, batch = 8)
        pass(50)
        settle()
    }

    /** Draws in the editor, through cells such as "11 12 22", and gives what is then said of the draft. */
    protected fun sketch(vararg strokes: String): String {
        for (stroke in strokes) {
            pass(LOOK_MS)
            val spots = stroke.split(' ').map { Spot(it[0].digitToInt(), it[1].digitToInt()) }
            val places = spots.map { spot -> game.places().single { it.spot == spot } }
            val phases = listOf(Phase.DOWN) + List(places.size - 1) { Phase.MOVE } + Phase.UP
            val samples = phases.zip(places + places.last()) { phase, at ->
                Sample(0, phase, at.x + at.width / 2.0, at.y + at.height / 2.0, SystemClock.uptimeMillis())
            }
            draw(samples)
        }
        return verdict()
    }

    protected fun verdict(): String {
        await("the editor's answer") { pass(16).run { play.note?.endsWith("…") == false } }
        settle()
        return assertNotNull(play.note).also { compose.onNode(hasText(it)).assertExists() }
    }

    protected fun win(): Outcome {
        draw(plan())
        return shownOutcome()
    }

    /** Wastes a stroke, and lifts in the middle of every long one: the scorecard at its longest. */
    protected fun winOverPar(): Outcome {
        val best = game.plan()
        val halves = best.flatMap { if (it.size > 3) listOf(it.take(2), it.drop(1)) else listOf(it) }
        for (stroke in listOf(halves.first(), halves.first().take(1)) + halves) {
            game.command(Command.Grab(stroke.first()))
            for ((from, to) in stroke.zipWithNext()) game.command(Command.Step(direction(from, to)))
            game.command(Command.Lift)
        }
        go(Request.Refresh)
        return shownOutcome()
    }

    /** Stops at the second stroke before any frame, since Robolectric runs an animation to its end at once. */
    protected fun startReplay() {
        game.command(Command.ShowPar)
        game.work()
        go(Request.Play(Command.ShowNext))
    }

    protected fun shownOutcome(): Outcome = assertNotNull(play.outcome).also {
        compose.onNode(hasText(it.title) and SemanticsMatcher.keyIsDefined(LiveRegion)).assertExists()
        compose.onNode(hasText(it.detail)).assertExists()
    }

    protected fun direction(from: Spot, to: Spot) = when {
        to.row < from.row -> Direction.NORTH
        to.row > from.row -> Direction.SOUTH
        to.col < from.col -> Direction.WEST
        else -> Direction.EAST
    }
}
