package dev.warpline.compose.screens

import android.content.ClipboardManager
import android.content.ContentResolver
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Button
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplineArcade
import dev.warpline.compose.ui.TopBar
import dev.warpline.compose.ui.icon
import dev.warpline.compose.ui.muted
import dev.warpline.compose.ui.openShareSheet
import dev.warpline.compose.ui.shareIcon
import dev.warpline.compose.ui.tickIcon
import dev.warpline.core.Content
import dev.warpline.core.Glyph
import dev.warpline.core.Page
import dev.warpline.core.Request

/** A box to paste a level or progress into, below the way to share this phone's progress if there is one. */
@Composable
internal fun ImportScreen(page: Page, form: Content.Import, arcade: WarplineArcade) = Column {
    val share = page.share
    val context = LocalContext.current
    var text by rememberSaveable { mutableStateOf("") }

    fun enter(entered: String) {
        if (entered.length > form.maxLength.toInt()) arcade.send(Request.Import(entered)) else text = entered
    }

    fun paste() {
        if (!arcade.takesTaps) return
        val item = context.getSystemService(ClipboardManager::class.java)?.primaryClip?.getItemAt(0) ?: return
        // Android would read a copied file here, on the main thread, whatever its size.
        val file = item.uri?.takeIf { item.text == null && it.scheme == ContentResolver.SCHEME_CONTENT }
        if (file == null) enter(item.coerceToText(context).toString()) else arcade.importFile(file)
    }
    TopBar(page, arcade::tap)
    Column(
        Modifier.align(Alignment.CenterHorizontally).widthIn(max = 640.dp).imePadding()
            .verticalScroll(rememberScrollState()).padding(horizontal = 16.dp, vertical = 8.dp),
        Arrangement.spacedBy(14.dp),
    ) {
        Text(form.prompt, color = muted)
        if (share != null) {
            val wide = Modifier.fillMaxWidth().heightIn(min = 52.dp)
            Button({ if (arcade.takesTaps) context.openShareSheet(share) }, wide) {
                Icon(shareIcon, contentDescription = null, Modifier.padding(end = 8.dp))
                Text(share.label, textAlign = TextAlign.Center)
            }
        }
        OutlinedTextField(
            value = text,
            onValueChange = ::enter,
            modifier = Modifier.fillMaxWidth(),
            textStyle = MaterialTheme.typography.bodyLarge.copy(fontFamily = FontFamily.Monospace),
            placeholder = { Text(form.placeholder, fontFamily = FontFamily.Monospace) },
            keyboardOptions = KeyboardOptions(autoCorrectEnabled = false),
            minLines = 5,
            maxLines = 12,
            shape = MaterialTheme.shapes.large,
        )
        FlowRow(
            horizontalArrangement = Arrangement.spacedBy(10.dp),
            verticalArrangement = Arrangement.spacedBy(10.dp),
        ) {
            val button = Modifier.weight(1f).heightIn(min = 52.dp)
            OutlinedButton(::paste, button) {
                Labelled(Glyph.PASTE.icon, form.pasteLabel)
            }
            Button({ arcade.tap(Request.Import(text)) }, button, text.isNotBlank()) {
                Labelled(if (share == null) Glyph.PLAY.icon else tickIcon, form.openLabel)
            }
        }
    }
}

@Composable
private fun Labelled(icon: ImageVector, label: String) {
    Icon(icon, contentDescription = null, Modifier.padding(end = 8.dp))
    Text(label, maxLines = 1, softWrap = false)
}
