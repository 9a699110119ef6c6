package dev.warpline.compose

import android.content.Context
import android.net.Uri
import android.util.Log
import dev.warpline.core.decodeText

/** Far more than the game imports, so a file that is cut here is refused as too long, and never read in part. */
private const val MOST_BYTES = 1 shl 20

/** The text of another app's [file], or null if it cannot be read. It may wait for a download. */
internal fun Context.readShared(file: Uri): String? = try {
    contentResolver.openInputStream(file)?.buffered()?.use { stream ->
        val bytes = generateSequence { stream.read().takeIf { it >= 0 }?.toByte() }
        decodeText(bytes.take(MOST_BYTES).toList().toByteArray())
    }
} catch (failure: Exception) {
    // The other app chooses what is thrown.
    Log.w("Warpline", "A shared file could not be read", failure)
    null
}
