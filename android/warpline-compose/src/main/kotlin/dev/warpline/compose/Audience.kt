package dev.warpline.compose

import androidx.compose.runtime.mutableStateListOf

/** The screens that show one arcade. There may be several, as when one activity gives way to another. */
internal class Audience(private val onWatched: (Boolean) -> Unit) {
    private val screens = mutableStateListOf<Any>()
    private val watching = mutableSetOf<Any>()

    val isWatching: Boolean get() = watching.isNotEmpty()

    /** The board and the dialogs go to one screen: the last to be resumed, of those that still are. */
    fun isInFront(screen: Any): Boolean = screens.lastOrNull().let { it == null || it === screen }

    fun join(screen: Any) = screens.add(0, screen)

    fun leave(screen: Any) = screens.remove(screen)

    fun setWatching(screen: Any, isWatching: Boolean) {
        if (isWatching) watching += screen else watching -= screen
        watching.lastOrNull()?.let { if (screens.remove(it)) screens += it }
        onWatched(this.isWatching)
    }
}
