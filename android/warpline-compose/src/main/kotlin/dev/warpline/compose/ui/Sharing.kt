package dev.warpline.compose.ui

import android.content.Context
import android.content.Intent
import android.graphics.Bitmap
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.platform.LocalContext
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import dev.warpline.compose.WarplineArcade
import dev.warpline.compose.log
import dev.warpline.core.Page
import dev.warpline.core.Share
import dev.warpline.core.SharedCard
import dev.warpline.view.reporting
import dev.warpline.view.toBitmap

/** Shows nothing unless [page] has something to share. */
@Composable
internal fun ShareButton(page: Page, arcade: WarplineArcade) {
    val share = page.share ?: return
    val context = LocalContext.current
    share.card?.let { card ->
        IconButton({ if (arcade.takesTaps) context.shareCard(card) }) { Icon(pictureIcon, card.label) }
    }
    IconButton({ if (arcade.takesTaps) context.openShareSheet(share) }) { Icon(shareIcon, share.label) }
}

internal fun Context.openShareSheet(share: Share) {
    val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, share.text)
    startActivity(Intent.createChooser(message, share.label))
}

/** A class of its own, so that it does not clash with the host's provider. */
internal class CardProvider : FileProvider()

private const val CARD_WIDTH = 1080

private fun Context.shareCard(card: SharedCard) = reporting(::log) {
    val file = cacheDir.resolve("warpline-cards").apply { mkdirs() }.resolve("warpline.png")
    file.outputStream().use { card.picture.toBitmap(CARD_WIDTH).compress(Bitmap.CompressFormat.PNG, 100, it) }
    val picture = FileProvider.getUriForFile(this, "$packageName.warpline.cards", file)
    val message = ShareCompat.IntentBuilder(this).setType("image/png").setStream(picture)
    startActivity(message.setChooserTitle(card.label).createChooserIntent())
}
