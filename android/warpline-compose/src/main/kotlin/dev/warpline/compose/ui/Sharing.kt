package dev.warpline.compose.ui

import android.content.Context
import android.content.Intent
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.platform.LocalContext
import dev.warpline.compose.WarplineArcade
import dev.warpline.core.Page
import dev.warpline.core.Share

/** Shows nothing unless [page] has something to share. */
@Composable
internal fun ShareButton(page: Page, arcade: WarplineArcade) {
    val share = page.share ?: return
    val context = LocalContext.current
    IconButton({ if (arcade.takesTaps) context.openShareSheet(share) }) { Icon(shareIcon, share.label) }
}

internal fun Context.openShareSheet(share: Share) {
    val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, share.text)
    startActivity(Intent.createChooser(message, share.label))
}
