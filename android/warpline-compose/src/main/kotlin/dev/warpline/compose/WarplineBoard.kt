package dev.warpline.compose

import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalInspectionMode
import dev.warpline.core.GameOptions
import dev.warpline.core.Style
import dev.warpline.core.WarplineTheme

/**
 * The playable board of [game], which is empty until that has loaded. Show a game on one board at a time.
 *
 * It fills the room that it is given, and is square where that is endless. A change of size cancels the stroke
 * in hand, so keep what is round it the same size during play.
 *
 * @param theme The colours, in place of those in [style].
 * @param style Letters, haptics, motion, and light or dark. By default it follows the phone.
 * @param options Sound, zoom, language and teaching.
 */
@Composable
public fun WarplineBoard(
    game: WarplineGame,
    modifier: Modifier = Modifier,
    theme: WarplineTheme? = null,
    style: Style = Style(),
    options: GameOptions = GameOptions(),
) {
    val look = style.copy(theme = theme ?: style.theme)
    if (LocalInspectionMode.current) return StillBoard(look, modifier)
    key(game) { BoardView(modifier) { game.showOn(this, look, options) } }
}
