package dev.warpline.compose.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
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
import androidx.compose.material3.MaterialTheme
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

/** The board gets all the room that is left. A change of size would cancel a stroke, so only a win makes one. */
@Composable
internal fun PlayScreen(page: Page, play: Content.Play, arcade: WarplineArcade, inFront: Boolean) = BoxWithConstraints {
    val topBar = @Composable { TopBar(page, arcade::tap) { ShareButton(page, arcade) } }
    // A phone has no width to spare.
    val margin = if (minOf(maxWidth, maxHeight) < 600.dp) 0.dp else 20.dp
    // Room for a reason, kept from the start. A short screen gives less, and the words shrink.
    val wordsHeight = (maxHeight * 0.17f).coerceAtMost(128.dp.scaledWithText()).coerceAtLeast(108.dp)
    val (outcome, height) = play.outcome to maxHeight
    val card = outcome?.card
    val header = @Composable { modifier: Modifier ->
        Column(modifier, Arrangement.spacedBy(8.dp), Alignment.CenterHorizontally) {
            if (card == null) Stats(play.stats)
            play.lesson?.let {
                Box(Modifier.heightIn(max = height * 0.16f)) { Words(it, MaterialTheme.typography.bodyMedium) }
            }
        }
    }
    if (maxWidth > maxHeight) {
        val panel = Modifier.width((maxWidth / 2).coerceAtMost(400.dp))
        val sides = Modifier.padding(horizontal = 12.dp + margin)
        Row {
            if (card != null) {
                Column(panel.fillMaxHeight()) {
                    topBar()
                    Box(Modifier.weight(1f), Alignment.Center) { WinPanel(page, outcome, card, arcade, sides) }
                }
            } else {
                Column(panel.verticalScroll(rememberScrollState()).heightIn(min = height), Arrangement.SpaceBetween) {
                    topBar()
                    Column(sides, Arrangement.spacedBy(margin)) {
                        header(Modifier)
                        // Beside the board, a lesson can have the room of a note that is not there.
                        Footer(play, if (play.lesson != null && play.note == null) 0.dp else wordsHeight, arcade::tap)
                    }
                    Spacer(Modifier.height(margin * 3))
                }
            }
            Board(arcade, inFront, Modifier.weight(1f).fillMaxHeight().padding(margin))
        }
    } else {
        val strip = Modifier.widthIn(max = 560.dp).padding(horizontal = 12.dp)
        val foot = strip.padding(bottom = margin)
        Column(horizontalAlignment = Alignment.CenterHorizontally) {
            topBar()
            header(strip)
            Board(arcade, inFront, Modifier.weight(1f).fillMaxWidth().padding(margin, 4.dp + margin))
            if (card != null) {
                WinPanel(page, outcome, card, arcade, foot.heightIn(max = height * 0.58f))
            } else {
                Footer(play, wordsHeight, arcade::tap, foot)
            }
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
