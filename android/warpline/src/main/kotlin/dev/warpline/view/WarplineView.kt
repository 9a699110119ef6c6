package dev.warpline.view

import android.annotation.SuppressLint
import android.content.Context
import android.content.res.Configuration
import android.graphics.Canvas
import android.graphics.Rect
import android.os.Parcelable
import android.os.SystemClock
import android.util.AttributeSet
import android.util.Log
import android.view.KeyEvent
import android.view.MotionEvent
import android.view.View
import androidx.core.content.ContextCompat
import androidx.core.graphics.withScale
import androidx.core.view.ViewCompat
import dev.warpline.core.Command
import dev.warpline.core.Figure
import dev.warpline.core.Frame
import dev.warpline.core.Game
import dev.warpline.core.GameEvent
import dev.warpline.core.GameOptions
import dev.warpline.core.Level
import dev.warpline.core.Sample
import dev.warpline.core.Status
import dev.warpline.core.Style
import dev.warpline.core.WarplineException
import dev.warpline.core.WarplineTheme
import dev.warpline.core.commandForKey

/**
 * A playable board, for either puzzle. It passes touches, keys and screen-reader actions to a [Game],
 * and paints what comes back. Use it from the main thread.
 *
 * Give the view an id, and a level that it loaded outlives rotation and process death.
 */
public class WarplineView @JvmOverloads constructor(context: Context, attrs: AttributeSet? = null) :
    View(context, attrs) {
    /** Hears of the counts, and of what to tell the player, whenever they change. */
    public var onStatus: (Status) -> Unit = {}

    /** Hears of each grab, join, cut, stroke, undo, redo, restart and hint, and of the win. */
    public var onEvent: (GameEvent) -> Unit = {}

    /** Hears of a board that cannot be loaded and of a call that failed. The view carries on. */
    public var onError: (Exception) -> Unit = { Log.e("Warpline", "A call to the game failed", it) }

    /** What [onStatus] last heard. */
    public var status: Status? = null
        private set

    /** Colours, letters, haptics and motion. It starts from the XML attributes. */
    public var style: Style = context.styleFrom(attrs)
        set(value) {
            field = value
            withGame { setStyle(value) }
            refresh()
        }

    /** The colours of everything that is painted. It is part of the [style]. */
    public var theme: WarplineTheme?
        get() = style.theme
        set(value) {
            style = style.copy(theme = value)
        }

    /** Whether the board makes sounds. Like [isZoomAllowed] and [locale], it holds for every level that is loaded. */
    public var hasSound: Boolean = false
        set(value) {
            field = value
            changeOptions { copy(sound = value) }
        }

    /** Whether two fingers, keys and screen readers can zoom. With no choice, they can where cells are too small. */
    public var isZoomAllowed: Boolean? = null
        set(value) {
            field = value
            changeOptions { copy(zoom = value) }
        }

    /** Language tags such as `fr-CA,pt-BR`, the favourite first, in place of the phone's. */
    public var locale: String? = null
        set(value) {
            field = value
            changeOptions { copy(locale = value) }
        }

    /** The game on show. One that you set yourself keeps its options, and is yours to close. */
    public var game: Game?
        get() = shown
        set(value) {
            if (value !== shown) show(value, owned = false)
        }

    private var shown: Game? = null
    private var ownsGame = false
    private var isInView = false
    private val layers = mutableListOf<List<Figure>>()
    private val painter = FigurePainter()
    private val worker = Worker { onError(it) }
    private val sounds = Sounds(context, worker)
    private val accessibility = BoardAccessibility(this)
    private var frameIsDue = false
    private val nextFrame = Runnable {
        frameIsDue = false
        advance(emptyList())
    }

    /** Pixels to one of the game's units, which are dp. */
    internal val density: Float get() = resources.displayMetrics.density

    init {
        isFocusable = true
        foreground = ContextCompat.getDrawable(context, R.drawable.warpline_focus)
        ViewCompat.setAccessibilityDelegate(this, accessibility)
        if (!isInEditMode) loadFrom(attrs)
    }

    /** Starts [level]. */
    public fun load(level: Level): Unit = show(Game(level), owned = true)

    /** Starts a built-in level, counted from 1. Throws [WarplineException.Invalid] if there is none such. */
    public fun load(pack: String, number: Int): Unit = Level.builtIn(pack, number.toUInt()).use(::load)

    /** Starts a board file or a level code once a solution is found, or tells [onError] why not. Par comes later. */
    public fun load(board: String): Unit = load(LevelSource.Text(board))

    /** Finds a daily or any other [source] in the background, then starts it or tells [onError] why not. */
    public fun load(source: LevelSource): Unit = worker.load(source) { show(it, owned = true) }

    /** The game with its undo history, for [restore]. */
    public fun save(): ByteArray? = withGameNow { state() }

    /** Goes on from what [save] gave. Throws [WarplineException.Invalid] for any other bytes. */
    public fun restore(state: ByteArray): Unit = show(Game.restore(state), owned = true)

    /** Undoes, restarts, hints and so on. False if [command] did nothing. */
    public fun send(command: Command): Boolean = (withGameNow { command(command) } == true).also { refresh() }

    /** Shows what has changed, after a call made on the [game] itself. */
    public fun refresh() {
        loadOrReleaseSounds()
        askForFrame()
    }

    private fun changeOptions(change: GameOptions.() -> GameOptions) {
        withGame { setOptions(options().change()) }
        accessibility.invalidatePlaces()
        refresh()
    }

    private fun followSystem() {
        withGame { setSystem(context.systemSettings) }
        askForFrame()
    }

    private fun askForFrame() {
        if (!frameIsDue) postOnAnimation(nextFrame)
        frameIsDue = true
    }

    private fun show(game: Game?, owned: Boolean) {
        worker.cancelLoading()
        withGame { if (ownsGame) use(Game::end) else setInView(false, SystemClock.uptimeMillis()) }
        shown = game
        ownsGame = owned
        status = null
        layers.clear()
        invalidate()
        accessibility.invalidatePlaces()
        withGameNow {
            setStyle(style)
            setSystem(context.systemSettings)
            if (owned) setOptions(GameOptions(hasSound, isZoomAllowed, this@WarplineView.locale))
        }
        loadOrReleaseSounds()
        fit()
    }

    private fun loadOrReleaseSounds() =
        if (isAttachedToWindow && withGame { options().sound } == true) sounds.load() else sounds.release()

    private fun fit() {
        if (width == 0 || height == 0) return
        withGameNow { resize(width.toDouble() / density, height.toDouble() / density) }
        advance(emptyList())
    }

    private fun advance(samples: List<Sample>) {
        val game = shown ?: return
        val frame = withGame { frame(samples, SystemClock.uptimeMillis()) } ?: return
        keepLayers(frame)
        if (frame.animating) askForFrame()
        if (frame.hasWork) worker.run(game::work, then = ::askForFrame)
        frame.haptic?.let { ViewCompat.performHapticFeedback(this, it.feedback) }
        frame.cue?.let(sounds::play)
        accessibility.follow(frame)
        // Listeners come last, since they may load another game.
        frame.status?.let {
            status = it
            onStatus(it)
        }
        frame.events.forEach(onEvent)
    }

    private fun keepLayers(frame: Frame) {
        val count = frame.layerCount.toInt()
        if (frame.layers.isEmpty() && count == layers.size) return
        while (layers.size < count) layers.add(emptyList())
        layers.subList(count, layers.size).clear()
        for (layer in frame.layers) layers[layer.index.toInt()] = layer.figures
        invalidate()
    }

    internal fun <T> withGame(call: Game.() -> T): T? = reporting(onError) { shown?.call() }

    /** Only a frame carries the time, and a round's clock must be read for whatever comes between frames. */
    private fun <T> withGameNow(call: Game.() -> T): T? = withGame {
        setInView(isInView, SystemClock.uptimeMillis())
        call()
    }

    override fun onVisibilityAggregated(isVisible: Boolean) {
        super.onVisibilityAggregated(isVisible)
        isInView = isVisible
        withGameNow {}
        // The animation setting is no part of the configuration, and is changed while the app is away.
        if (isVisible) followSystem()
    }

    override fun onConfigurationChanged(newConfig: Configuration): Unit = followSystem()

    override fun onDraw(canvas: Canvas) {
        if (isInEditMode) return painter.paint(canvas, stillBoard(style, context.prefersDark), width, height)
        // A zoomed board reaches past the view, and not every parent clips its children.
        canvas.clipRect(0, 0, width, height)
        canvas.withScale(density, density) { layers.forEach { painter.paint(this, it) } }
    }

    /** Fills the room that it is given, and is square where that is endless, as in a scrolling parent. */
    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val side = maxOf(getDefaultSize(minimumWidth, widthSpec), getDefaultSize(minimumHeight, heightSpec))
        setMeasuredDimension(resolveSize(side, widthSpec), resolveSize(side, heightSpec))
    }

    override fun onSizeChanged(width: Int, height: Int, oldWidth: Int, oldHeight: Int) {
        // The ring lies where the Back gesture starts.
        ViewCompat.setSystemGestureExclusionRects(this, listOf(Rect(0, 0, width, height)))
        fit()
    }

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        loadOrReleaseSounds()
        fit()
    }

    override fun onDetachedFromWindow() {
        withGame { command(Command.Cancel) }
        removeCallbacks(nextFrame)
        frameIsDue = false
        sounds.release()
        super.onDetachedFromWindow()
    }

    @SuppressLint("ClickableViewAccessibility") // Each spot has its own actions instead.
    override fun onTouchEvent(event: MotionEvent): Boolean {
        if (event.actionMasked == MotionEvent.ACTION_DOWN) {
            if (!isEnabled || shown == null) return false
            parent?.requestDisallowInterceptTouchEvent(true)
        }
        advance(event.toSamples(density, width, height))
        return true
    }

    override fun onKeyDown(keyCode: Int, event: KeyEvent): Boolean =
        commandForKey(event.toKeyStroke())?.let(::send) == true || super.onKeyDown(keyCode, event)

    override fun dispatchHoverEvent(event: MotionEvent): Boolean =
        accessibility.dispatchHoverEvent(event) || super.dispatchHoverEvent(event)

    override fun onSaveInstanceState(): Parcelable {
        val saved = SavedGame(super.onSaveInstanceState() ?: BaseSavedState.EMPTY_STATE)
        if (ownsGame) withGameNow { saved.keep(state(), context) }
        return saved
    }

    override fun onRestoreInstanceState(state: Parcelable?) {
        val saved = state as? SavedGame
        super.onRestoreInstanceState(saved?.superState)
        reporting(onError) { saved?.game()?.let(::restore) }
    }
}
