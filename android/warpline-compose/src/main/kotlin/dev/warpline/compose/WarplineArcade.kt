package dev.warpline.compose

import android.content.Context
import android.content.Intent
import android.net.Uri
import android.os.Handler
import android.os.Looper
import androidx.annotation.VisibleForTesting
import androidx.compose.runtime.Composable
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.platform.LocalView
import androidx.core.content.IntentCompat
import androidx.lifecycle.ViewModelStoreOwner
import androidx.lifecycle.findViewTreeViewModelStoreOwner
import dev.warpline.core.Arcade
import dev.warpline.core.Game
import dev.warpline.core.Pack
import dev.warpline.core.Page
import dev.warpline.core.Request
import dev.warpline.core.WarplineException
import dev.warpline.core.WarplineTheme
import dev.warpline.view.prefersDark
import dev.warpline.view.prefersReducedMotion
import dev.warpline.view.reporting
import java.io.File
import kotlin.concurrent.thread

private const val WORK_THREAD = "Warpline levels"

/** [WarplineArcade.of] for the activity or the fragment that this is composed in. */
@Composable
public fun rememberWarplineArcade(packs: List<Pack> = emptyList(), saveFolder: File? = null): WarplineArcade {
    val context = LocalContext.current
    val owner = checkNotNull(LocalView.current.findViewTreeViewModelStoreOwner()) {
        "The whole game needs a ViewModelStoreOwner, such as a ComponentActivity"
    }
    return remember(owner, packs, saveFolder) { WarplineArcade.of(owner, context, packs, saveFolder) }
}

/** The state of the whole game, which [WarplineApp] shows. Use it from the main thread. */
@Stable
public class WarplineArcade internal constructor(
    context: Context,
    private val folder: File,
    private var packs: List<Pack>,
) {
    private val phone = context.applicationContext
    private val main = Handler(Looper.getMainLooper())
    private val refresh = Runnable { send(Request.Refresh) }
    private var isOpen = true
    private var arcade = Arcade.open(folder.path, now(), packs)

    internal var theme: WarplineTheme? = null
        private set

    internal val audience = Audience { isWatched -> send(if (isWatched) Request.Resume else Request.Pause) }

    /** A handle to whichever game is in hand. */
    public var game: Game by mutableStateOf(arcade.game())
        private set

    /** What is on show. It is Compose state. */
    public var page: Page by mutableStateOf(arcade.send(Request.Refresh, now()).also(::schedule))
        private set

    /**
     * A web address of yours for shared links to begin with, in place of `warpline:`.
     * Throws [WarplineException.Invalid] unless it starts with `https://`.
     */
    public var linkAddress: String? = null
        set(address) {
            arcade.setLinkAddress(address)
            field = address
            send(Request.Refresh)
        }

    /** Rises with each request, which may change the board and leave the page as it was. */
    internal var revision: Int by mutableIntStateOf(0)
        private set

    /** Whether a tap is meant for this page. A button that sends no request asks first. */
    internal val takesTaps: Boolean get() = reporting(::log) { arcade.takesTaps(now()) } == true

    init {
        begin(context)
    }

    /** Goes where a link of yours leads, such as to `Request.Daily`. */
    public fun send(request: Request): Unit = show { arcade.send(request, now()) }

    /** Opens the level, the round or the progress that an [intent] shares or links to, and ignores any other. */
    public fun openShared(intent: Intent) {
        if (intent.action == Intent.ACTION_VIEW) return send(Request.OpenLink(intent.dataString.orEmpty()))
        if (intent.action != Intent.ACTION_SEND) return
        val text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.toString().orEmpty()
        val file = IntentCompat.getParcelableExtra(intent, Intent.EXTRA_STREAM, Uri::class.java)
        if (file == null) send(Request.Import(text)) else importFile(file, text)
    }

    /** For a control. The game drops a tap that was meant for the control that was there before. */
    internal fun tap(request: Request) = show { arcade.tap(request, now()) }

    /** Imports the text of [file]. If it cannot be read, the game answers for the [text] that came with it. */
    internal fun importFile(file: Uri, text: String = "") {
        thread(name = WORK_THREAD, isDaemon = true) {
            val request = Request.Import(phone.readShared(file) ?: text)
            main.post { send(request) }
        }
    }

    /** Takes on [theme], and the language and the settings that [context] has. */
    internal fun dress(context: Context, theme: WarplineTheme?) = show {
        this.theme = theme
        arcade.setTheme(theme)
        arcade.setLocale(context.localeTags())
        arcade.send(Request.System(context.prefersDark, context.prefersReducedMotion), now())
    }

    /** The tag of the language that the page is in. */
    internal fun language(): String = reporting(::log, game::locale) ?: "en"

    /** An arcade takes its packs as it opens, so other packs need another, which goes on from the save. */
    internal fun usePacks(context: Context, packs: List<Pack>) {
        if (packs.names() == this.packs.names()) return
        send(Request.Pause)
        arcade.end()
        val opened = runCatching { Arcade.open(folder.path, now(), packs).also { this.packs = packs } }
        arcade = opened.getOrElse { Arcade.open(folder.path, now(), this.packs) }
        game = arcade.game()
        arcade.setLinkAddress(linkAddress)
        begin(context)
        opened.getOrThrow()
    }

    /** A new arcade takes itself to be in view. */
    private fun begin(context: Context) {
        dress(context, theme)
        if (!audience.isWatching) send(Request.Pause)
    }

    // The handles are left to the garbage collector, since the board or a worker may still be using them.
    internal fun close() {
        isOpen = false
        main.removeCallbacks(refresh)
        reporting(::log, arcade::end)
    }

    private inline fun show(nextPage: () -> Page) {
        if (!isOpen) return
        reporting(::log) { page = nextPage().also(::schedule) }
        revision++
    }

    private fun schedule(page: Page) {
        main.removeCallbacks(refresh)
        page.refreshMs?.let { main.postDelayed(refresh, it.toLong()) }
        if (page.hasWork) {
            val asking = arcade
            thread(name = WORK_THREAD, isDaemon = true) {
                reporting(::logUnlessClosed, asking::work)
                main.post { refresh.run() }
            }
        }
    }

    public companion object {
        /** Milliseconds since 1970. A test sets it to choose the date, and so the daily puzzle. */
        @VisibleForTesting
        public var wallClock: () -> Long = System::currentTimeMillis

        /**
         * The process's one arcade for [saveFolder], which is `filesDir/warpline` by default. It outlives rotation,
         * and ends with the last [owner] that asked for it. It has the [packs] that were last asked for.
         * Throws [WarplineException.Invalid] if two of them have one title.
         */
        public fun of(
            owner: ViewModelStoreOwner,
            context: Context,
            packs: List<Pack> = emptyList(),
            saveFolder: File? = null,
        ): WarplineArcade {
            val folder = (saveFolder ?: context.filesDir.resolve("warpline")).apply { mkdirs() }.canonicalFile
            return owner.lease(folder) { WarplineArcade(context, folder, packs) }.apply { usePacks(context, packs) }
        }
    }
}

/** A pack that is read again, as after a rotation, is another object. */
private fun List<Pack>.names() = map { Triple(it.id, it.title, it.levels) }
