package dev.warpline.compose

import android.content.Context
import dev.warpline.core.Game
import dev.warpline.core.Level
import dev.warpline.view.LevelSource
import java.io.File
import java.io.IOException
import java.util.UUID

/** The file that keeps the round of one source from one launch to the next. */
internal class Autosave(private val context: Context, private val source: LevelSource) {
    private val file: File by lazy { context.filesDir.resolve("warpline-rounds").resolve(source.storedName()) }

    /** A file that cannot be used is set aside, so that the next round does not overwrite it. */
    fun read(): Game? = try {
        file.takeIf(File::exists)?.let { Game.restore(it.readBytes()) }
    } catch (damaged: Exception) {
        file.renameTo(File("$file.damaged"))
        throw damaged
    }

    /** By renaming, so that a kill leaves the old round or the new. */
    fun write(state: ByteArray) {
        file.parentFile?.mkdirs()
        val fresh = File("$file.new").apply { writeBytes(state) }
        if (!fresh.renameTo(file)) throw IOException("$file could not be replaced")
    }
}

/** The same in every process and every release, since files bear it. */
internal fun LevelSource.storedName(): String {
    val identity = when (this) {
        is LevelSource.Daily -> "daily ${puzzle.name} $date"

        is LevelSource.BuiltIn -> "built-in $pack $number"

        // By its code, since a later edition of the pack may have another level there.
        is LevelSource.InPack -> "level ${if (number.toUInt() in 1u..pack.levels) level().use(Level::code) else ""}"

        is LevelSource.Text -> "level $text"

        is LevelSource.Transcript -> "transcript $transcript"
    }
    return UUID.nameUUIDFromBytes(identity.toByteArray()).toString()
}
