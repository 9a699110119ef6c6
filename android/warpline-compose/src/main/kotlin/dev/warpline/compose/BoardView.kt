package dev.warpline.compose

import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.viewinterop.AndroidView
import dev.warpline.view.WarplineView

/** A [WarplineView] that gets every finger. [update] runs again when any state that it read changes. */
@Composable
internal fun BoardView(modifier: Modifier, update: WarplineView.() -> Unit) {
    val context = LocalContext.current
    val board = remember { WarplineView(context) }
    AndroidView({ board }, modifier.passTouchesTo(board), update = update)
}
