package dev.warpline.compose

import android.os.Bundle
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.Saver
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.platform.LocalInspectionMode
import androidx.core.os.BundleCompat
import dev.warpline.view.LevelSource
import dev.warpline.view.SavedGame

/**
 * A game of [source], which loads off the main thread and outlives rotation and process death, with its undo
 * history. Another source gives another game. Leaving the composition stops the loading and frees the game.
 *
 * @param autosave Whether the round is also kept in the app's files after each stroke, so that the same source
 * goes on from there on any later day.
 */
@Composable
public fun rememberWarplineGame(source: LevelSource, autosave: Boolean = false): WarplineGame {
    val context = LocalContext.current
    if (LocalInspectionMode.current) return remember { WarplineGame(source, null, isLoading = false) }

    fun create() = WarplineGame(source, Autosave(context, source).takeIf { autosave })

    // Compose does not know what a restored value was made for, and the source may since have changed.
    val saver = Saver<WarplineGame, Bundle>(
        save = { game -> Bundle().apply { putParcelable(game.source.storedName(), game.save(context)) } },
        restore = { bundle ->
            bundle.classLoader = SavedGame::class.java.classLoader
            BundleCompat.getParcelable(bundle, source.storedName(), SavedGame::class.java)?.let { saved ->
                create().apply { restore(saved) }
            }
        },
    )
    val game = rememberSaveable(source, autosave, saver = saver, init = ::create)
    DisposableEffect(game) { onDispose(game::close) }
    LaunchedEffect(game) { game.load() }
    return game
}
