package dev.warpline.view

import android.content.Context
import android.os.Parcel
import android.os.Parcelable
import android.provider.Settings
import android.view.View
import androidx.annotation.RestrictTo
import java.io.File
import java.util.UUID
import java.util.zip.DeflaterInputStream
import java.util.zip.InflaterInputStream

/** All of a process's parcels share 1 MB, and Android advises 50 KB for an activity's whole state. */
private const val MOST_IN_PARCEL = 8 shl 10

/**
 * What a board keeps over rotation and process death. A long game waits in a file.
 *
 * @suppress
 */
@RestrictTo(RestrictTo.Scope.LIBRARY_GROUP)
public class SavedGame : View.BaseSavedState {
    private var packed: ByteArray? = null
    private var path: String? = null

    public constructor(superState: Parcelable) : super(superState)

    private constructor(parcel: Parcel) : super(parcel) {
        packed = parcel.createByteArray()
        path = parcel.readString()
    }

    /** If the file cannot be written this throws, and the game still outlives a rotation. */
    public fun keep(game: ByteArray, context: Context) {
        val bytes = DeflaterInputStream(game.inputStream()).use { it.readBytes() }
        packed = bytes
        if (bytes.size <= MOST_IN_PARCEL) return
        // Named by its content, since any earlier state may yet be restored, and more than once.
        val file = context.folderForThisBoot().resolve(UUID.nameUUIDFromBytes(bytes).toString())
        if (file.length() < bytes.size) file.writeBytes(bytes)
        path = file.path
    }

    public fun game(): ByteArray? = (packed ?: path?.let { File(it).readBytes() })?.let { bytes ->
        InflaterInputStream(bytes.inputStream()).use { it.readBytes() }
    }

    override fun writeToParcel(parcel: Parcel, flags: Int) {
        super.writeToParcel(parcel, flags)
        parcel.writeByteArray(packed?.takeIf { it.size <= MOST_IN_PARCEL })
        parcel.writeString(path)
    }

    public companion object CREATOR : Parcelable.Creator<SavedGame> {
        override fun createFromParcel(parcel: Parcel): SavedGame = SavedGame(parcel)

        override fun newArray(size: Int): Array<SavedGame?> = arrayOfNulls(size)
    }
}

/** Not in the cache, which Android may clear. No saved state outlives a reboot, so older folders can go. */
private fun Context.folderForThisBoot(): File {
    val all = noBackupFilesDir.resolve("warpline-games")
    val folder = all.resolve(Settings.Global.getInt(contentResolver, Settings.Global.BOOT_COUNT, 0).toString())
    all.listFiles()?.filter { it != folder }?.forEach(File::deleteRecursively)
    return folder.apply { mkdirs() }
}
