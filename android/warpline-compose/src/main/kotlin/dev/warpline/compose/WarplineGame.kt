package dev.warpline.compose

import android.content.Context
import android.view.AbsSavedState
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.graphics.Color
import dev.warpline.compose.ui.toColor
import dev.warpline.core.Command
import dev.warpline.core.Game
import dev.warpline.core.GameEvent
import dev.warpline.core.GameOptions
import dev.warpline.core.Level
import dev.warpline.core.RoundResult
import dev.warpline.core.Status
import dev.warpline.core.Style
import dev.warpline.view.LevelSource
import dev.warpline.view.SavedGame
import dev.warpline.view.WarplineView
import dev.warpline.view.reporting
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableSharedFlow
import kotlinx.coroutines.flow.asSharedFlow

/**
 * One level in play, from [rememberWarplineGame]. Its properties are Compose state. Use it from the main thread.
 * Until it has loaded they are null or empty, and commands do nothing.
 */
@Stable
public class WarplineGame internal constructor(
    /** What is being played. */
    public val source: LevelSource,
    private val autosave: Autosave?,
    isLoading: Boolean = true,
) {
    /** True until there is a [level], or an [error] in its place. */
    public var isLoading: Boolean by mutableStateOf(isLoading)
        private set

    /** Why there is no [level]; or, beside one, the last save or call that failed. It is also logged. */
    public var error: Exception? by mutableStateOf(null)
        private set

    /** The level, for its code, par and pictures. */
    public var level: Level? by mutableStateOf(null)
        private set

    /** Strokes, par, what is left to do, what can be undone, and a note for the player. */
    public var status: Status? by mutableStateOf(null)
        private set

    /** The score, while the round stands won. */
    public var result: RoundResult? by mutableStateOf(null)
        private set

    /** The round up to its last stroke or command, for `verify` or [LevelSource.Transcript]. */
    public var transcript: String? by mutableStateOf(null)
        private set

    /** The colour of each line as the board last painted it, in the order of the result's lines. */
    public var colours: List<Color> by mutableStateOf(emptyList())
        private set

    private val heard = MutableSharedFlow<GameEvent>(extraBufferCapacity = Int.MAX_VALUE)

    /** What happens on the board from now on. Unlike [result], a win is not told again after a rotation. */
    public val events: Flow<GameEvent> = heard.asSharedFlow()

    private var core: Game? by mutableStateOf(null)
    private var board: WarplineView? = null

    /** Compose may ask for the saved state after it has let the game go. */
    private var partingState: ByteArray? = null

    /** Takes back a stroke, or a restart. */
    public fun undo(): Boolean = send(Command.Undo)

    /** Makes an undone stroke again. */
    public fun redo(): Boolean = send(Command.Redo)

    /** Clears the board, which [undo] brings back. After a win, it begins a new round. */
    public fun restart(): Boolean = send(Command.Restart)

    /** Gives a reason in the status's note, and on a second call draws its step. The round can then earn no star. */
    public fun hint(): Boolean = send(Command.Hint)

    /** Shows the next stroke of a best plan. That is a hint too. */
    public fun strokeHint(): Boolean = send(Command.StrokeHint)

    /** Any command, such as `Command.ShowPar`. False if it did nothing. */
    public fun send(command: Command): Boolean {
        // The view reads the round's clock first.
        val hasActed = board?.takeIf { it.game != null }?.send(command) ?: (withGame { command(command) } == true)
        if (hasActed) record()
        return hasActed
    }

    internal suspend fun load() {
        if (core != null) return
        val kept = autosave?.let { reporting(::report) { inBackground(Dispatchers.IO) { _ -> it.read() } } }
        begin(kept ?: reporting(::report) { inBackground(Dispatchers.IO, source::game) })
    }

    /** At once, so that a rotation shows no loading. */
    internal fun restore(saved: SavedGame) {
        reporting(::report) { saved.game()?.let { Game.restore(it) } ?: autosave?.read() }?.let(::begin)
    }

    /** Empty if the autosave has the round, since another screen may play on from there. */
    internal fun save(context: Context): SavedGame = SavedGame(AbsSavedState.EMPTY_STATE).also { saved ->
        val state = if (core == null) partingState else stateUnlessAutosaved()
        if (state != null) reporting(::report) { saved.keep(state, context) }
    }

    internal fun close() {
        partingState = stateUnlessAutosaved()
        board?.game = null
        board = null
        withGame { use(Game::end) }
        core = null
    }

    private fun moveTo(view: WarplineView) {
        board?.game = null
        board = view
        view.onError = ::report
        view.onStatus = { status = it }
        view.onEvent = { event ->
            if (event is GameEvent.Proof) withGame { level = level() }
            // The others come in the middle of a stroke.
            if (event !in setOf(GameEvent.Grab, GameEvent.Join, GameEvent.Cut, GameEvent.Refused)) record()
            heard.tryEmit(event)
        }
    }

    internal fun showOn(view: WarplineView, style: Style, options: GameOptions) {
        if (board !== view) moveTo(view)
        withGame { if (options() != options) setOptions(options) }
        if (view.style != style) view.style = style
        view.game = core
        view.refresh()
        publish()
    }

    private fun begin(game: Game?) {
        level = reporting(::report) { game?.level() }
        core = game
        publish()
        isLoading = false
    }

    private fun publish() = withGame {
        status = status()
        result = result()
        transcript = transcript()
        colours = colours().map { it.toColor() }
    }

    private fun record() {
        publish()
        if (autosave != null) stateUnlessAutosaved()
    }

    private fun stateUnlessAutosaved(): ByteArray? {
        val state = board?.save() ?: withGame { state() } ?: return null
        val isAutosaved = autosave != null && reporting(::report) { autosave.write(state) } != null
        return state.takeUnless { isAutosaved }
    }

    private fun <T> withGame(call: Game.() -> T): T? = reporting(::report) { core?.call() }

    private fun report(failure: Exception) {
        log(failure)
        error = failure
    }
}
