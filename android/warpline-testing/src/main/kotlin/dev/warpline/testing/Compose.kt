package dev.warpline.testing

import android.annotation.SuppressLint
import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.test.isRoot
import androidx.compose.ui.test.junit4.ComposeTestRule

/**
 * Waits for the one board on the screen to load and have its par, and wins it in the fewest strokes that finish from
 * there. It may be a `WarplineBoard`, or that of a `WarplineApp`.
 *
 * The touches enter by the window, so this throws an [AssertionError] if something covers the board.
 */
public fun ComposeTestRule.winByTouch(): Unit = player().win()

/** Makes only the next stroke of [winByTouch]. */
public fun ComposeTestRule.strokeByTouch() {
    player().stroke()
}

@SuppressLint("VisibleForTests") // This whole artifact is for tests.
private fun ComposeTestRule.player() = Player(
    roots = {
        onAllNodes(isRoot()).fetchSemanticsNodes(atLeastOneRootRequired = false)
            .map { (it.root as ViewRootForTest).view }
    },
    settle = ::waitForIdle,
)
