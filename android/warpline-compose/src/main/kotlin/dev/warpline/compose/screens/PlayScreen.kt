package dev.warpline.compose.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.warpline.compose.BoardView
import dev.warpline.compose.WarplineArcade
import dev.warpline.compose.logUnlessClosed
import dev.warpline.compose.ui.ShareButton
import dev.warpline.compose.ui.TopBar
import dev.warpline.compose.ui.scaledWithText
import dev.warpline.core.Content
import dev.warpline.core.Page
import dev.warpline.core.Request

/** The board gets all the room that is left. Nothing around it changes size, for that would cancel a stroke. */
@Composable
internal fun PlayScreen(page: Page, play: Content.Play, arcade: WarplineArcade, inFront: Boolean) = BoxWithConstraints {
    val topBar = @Composable { TopBar(page, arcade::tap) { ShareButton(page, arcade) } }
    // A phone has no width to spare.
    val margin = if (minOf(maxWidth, maxHeight) < 600.dp) 0.dp else 20.dp
    // Room for a scorecard, kept from the start. A short screen gives less, and the words shrink.
    val wordsHeight = (maxHeight * 0.17f).coerceAtMost(128.dp.scaledWithText()).coerceAtLeast(108.dp)
    if (maxWidth > maxHeight) {
        val panel = Modifier.width((maxWidth / 2).coerceAtMost(400.dp))
        val panelHeight = maxHeight
        Row {
            Column(panel.verticalScroll(rememberScrollState()).heightIn(min = panelHeight), Arrangement.SpaceBetween) {
                topBar()
                Column(Modifier.padding(horizontal = 12.dp + margin), Arrangement.spacedBy(margin)) {
                    Stats(play.stats)
                    Footer(play, wordsHeight, arcade::tap)
                }
                Spacer(Modifier.height(margin * 3))
            }
            Board(arcade, inFront, Modifier.weight(1f).fillMaxHeight().padding(margin))
        }
    } else {
        val strip = Modifier.widthIn(max = 560.dp).padding(horizontal = 12.dp)
        Column(horizontalAlignment = Alignment.CenterHorizontally) {
            topBar()
            Stats(play.stats, strip)
            Board(arcade, inFront, Modifier.weight(1f).fillMaxWidth().padding(margin, 4.dp + margin))
            Footer(play, wordsHeight, arcade::tap, strip.padding(bottom = margin))
        }
    }
}

@Composable
private fun Board(arcade: WarplineArcade, inFront: Boolean, modifier: Modifier) = BoardView(modifier) {
    onStatus = { arcade.send(Request.Refresh) }
    onError = ::logUnlessClosed
    // A frame has only what changed since the last, so two views cannot share a game.
    game = arcade.game.takeIf { inFront }
    // Reading the revision makes this run again after every request.
    arcade.revision.run { refresh() }
}
