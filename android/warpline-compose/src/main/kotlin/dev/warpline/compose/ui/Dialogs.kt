package dev.warpline.compose.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.produceState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.DialogProperties
import dev.warpline.core.Notice
import dev.warpline.core.Request
import kotlinx.coroutines.delay

@Composable
internal fun NoticeDialog(notice: Notice, send: (Request) -> Unit, leading: @Composable () -> Unit = {}) = AlertDialog(
    onDismissRequest = { send(notice.control.request) },
    confirmButton = { TextButton({ send(notice.control.request) }) { Text(notice.control.label) } },
    modifier = Modifier.padding(horizontal = 16.dp),
    text = {
        Row(
            Modifier.verticalScroll(rememberScrollState()),
            Arrangement.spacedBy(20.dp),
            Alignment.CenterVertically,
        ) {
            leading()
            Text(notice.text, style = MaterialTheme.typography.bodyLarge)
        }
    },
    textContentColor = MaterialTheme.colorScheme.onSurface,
    properties = DialogProperties(dismissOnClickOutside = false),
)

/** Most work is over in a moment, and should not flash a dialog. */
@Composable
internal fun BusyDialog(busy: Notice, send: (Request) -> Unit) {
    val isSlow by produceState(false) {
        delay(250)
        value = true
    }
    if (isSlow) NoticeDialog(busy, send) { CircularProgressIndicator() }
}
