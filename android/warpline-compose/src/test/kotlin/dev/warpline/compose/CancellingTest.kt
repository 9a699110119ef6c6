package dev.warpline.compose

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import dev.warpline.core.Level
import dev.warpline.core.Puzzle
import dev.warpline.core.WarplineException
import dev.warpline.core.liveGames
import dev.warpline.testing.strokeByTouch
import dev.warpline.view.LevelSource
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import java.util.concurrent.CompletableFuture
import java.util.concurrent.CountDownLatch
import java.util.concurrent.TimeUnit
import kotlin.test.Test
import kotlin.test.assertIs
import kotlin.test.assertTrue

class CancellingTest : HostFixture() {
    @Test
    fun `a game that is left is freed, and a search that is left is stopped`() {
        var isShown by mutableStateOf(true)
        show { if (isShown) WarplineBoard(rememberWarplineGame(LevelSource.BuiltIn("torus", 1))) }
        compose.strokeByTouch()
        val live = liveGames()
        change { isShown = false }
        assertTrue(liveGames() < live)

        val hasBegun = CountDownLatch(1)
        val ending = CompletableFuture<Throwable>()
        val job = CoroutineScope(Dispatchers.Default).launch {
            inBackground(Dispatchers.IO) { canceller ->
                hasBegun.countDown()
                val endless = runCatching { while (true) Level.daily("2027-01-04", Puzzle.WARPS, canceller).close() }
                ending.complete(endless.exceptionOrNull())
            }
        }
        hasBegun.await()
        job.cancel()
        assertIs<WarplineException.Cancelled>(ending.get(2, TimeUnit.MINUTES))
    }
}
