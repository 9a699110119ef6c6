package com.example.puzzle

import android.content.Context
import android.graphics.Bitmap
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import dev.warpline.core.Level
import dev.warpline.core.Style
import dev.warpline.view.toBitmap

/** Shares the empty board, which gives nothing away. */
fun Context.sharePicture(level: Level, caption: String) {
    val bitmap = level.picture(Style(dark = false, theme = Brand)).toBitmap(1080)
    val file = cacheDir.resolve("pictures").apply { mkdirs() }.resolve("loop.png")
    file.outputStream().use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }
    val picture = FileProvider.getUriForFile(this, "$packageName.pictures", file)
    ShareCompat.IntentBuilder(this).setType("image/png").setStream(picture).setText(caption).startChooser()
}
