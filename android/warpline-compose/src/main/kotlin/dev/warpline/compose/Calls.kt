package dev.warpline.compose

import android.util.Log
import dev.warpline.core.Canceller
import dev.warpline.core.WarplineException
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.withContext

/** Makes a [call] that blocks, and stops its search if the coroutine is cancelled. */
internal suspend fun <T> inBackground(dispatcher: CoroutineDispatcher, call: (Canceller) -> T): T =
    // The first call loads the native library. This thread also stays free to cancel, however busy the others are.
    withContext(Dispatchers.IO) {
        val canceller = Canceller()
        try {
            async(dispatcher) { runCatching { call(canceller) } }.await()
        } finally {
            canceller.cancel()
        }
    }.getOrThrow()

/** For `reporting`, which takes a coroutine's cancellation for a failure, as both are `IllegalStateException`s. */
internal fun log(failure: Exception) {
    if (failure is CancellationException) throw failure
    Log.e("Warpline", "A call to the game failed", failure)
}

/** For a board or a worker, which may outlast its arcade by a moment. */
internal fun logUnlessClosed(failure: Exception) {
    if (failure !is WarplineException.Closed) log(failure)
}
