package dev.warpline.view

import android.os.Handler
import android.os.Looper
import androidx.annotation.RestrictTo
import dev.warpline.core.Canceller
import dev.warpline.core.Game
import dev.warpline.core.WarplineException
import java.io.IOException
import java.util.concurrent.Executors

/** Makes the calls that block off the main thread, and answers on it. */
internal class Worker(private val onError: (Exception) -> Unit) {
    private val main = Handler(Looper.getMainLooper())
    private var loading: Canceller? = null

    fun run(work: () -> Unit, then: () -> Unit) = threads.execute {
        reporting({ if (!it.meansGameIsGone) main.post { onError(it) } }, work)
        main.post(then)
    }

    /** Only the latest source is answered for. */
    fun load(source: LevelSource, then: (Game) -> Unit) {
        cancelLoading()
        val canceller = Canceller().also { loading = it }
        threads.execute {
            val game = reporting({ main.post { if (loading === canceller) onError(it) } }) { source.game(canceller) }
            main.post { if (loading === canceller) game?.let(then) else game?.close() }
        }
    }

    fun cancelLoading() {
        loading?.use(Canceller::cancel)
        loading = null
    }

    private companion object {
        val threads = Executors.newCachedThreadPool { Thread(it, "Warpline").apply { isDaemon = true } }
    }
}

private val Exception.meansGameIsGone
    get() = this is WarplineException.Closed || this is WarplineException.Cancelled || this is IllegalStateException

/**
 * Makes a call into Rust or to a file, and gives null if it failed.
 *
 * @suppress
 */
@RestrictTo(RestrictTo.Scope.LIBRARY_GROUP)
public inline fun <T> reporting(onError: (Exception) -> Unit, call: () -> T): T? = try {
    call()
} catch (failure: WarplineException) {
    onError(failure)
    null
} catch (closed: IllegalStateException) {
    // How the bindings answer a call after close().
    onError(closed)
    null
} catch (failure: IOException) {
    onError(failure)
    null
}
