package dev.warpline.view

import android.os.Parcel
import android.os.Parcelable
import android.provider.Settings
import android.util.SparseArray
import dev.warpline.core.Command
import dev.warpline.core.Direction
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.strokes
import java.io.File
import java.io.IOException
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertTrue

class SavedStateTest : ViewFixture() {
    private val files: List<File> get() = activity.noBackupFilesDir.walk().filter(File::isFile).toList()

    @Test
    fun `a short game and its history pass through a parcel alone`() {
        Fingers(board).play(plan().strokes().first())
        val next = restored(parcelled().unpacked())
        assertEquals(game.lines(), next.game?.lines())
        assertTrue(next.send(Command.Undo))
        assertEquals(emptyList(), files)
    }

    @Test
    fun `a long game keeps the parcel small, and each of its saved states comes back whole, and again`() {
        doodle()
        val earlier = board.save() to parcelled()
        board.send(Command.Undo)
        val later = board.save() to parcelled()
        activity.cacheDir.deleteRecursively()
        for ((state, parcel) in listOf(earlier, later, earlier)) {
            assertTrue(parcel.dataSize() < 1_000, "a parcel of ${parcel.dataSize()} bytes")
            assertContentEquals(state, restored(parcel.unpacked()).save())
        }
        assertEquals(emptyList(), errors)
    }

    @Test
    fun `a game is written once, and the files from before a reboot are deleted`() {
        doodle()
        repeat(2) { saved() }
        val old = files.single()
        Settings.Global.putInt(activity.contentResolver, Settings.Global.BOOT_COUNT, 7)
        saved()
        assertEquals(listOf(false), files.map(old::equals))
    }

    @Test
    fun `a file that cannot be written is reported, and the game still outlives a rotation`() {
        doodle()
        activity.noBackupFilesDir.resolve("warpline-games").writeText("in the way")
        assertContentEquals(board.save(), restored(saved()).save())
        assertIs<IOException>(errors.single())
    }

    @Test
    fun `a file that has gone is reported`() {
        doodle()
        val parcel = parcelled()
        files.single().delete()
        restored(parcel.unpacked())
        assertIs<IOException>(errors.single())
    }

    /** Fills the undo history with aimless strokes. */
    private fun doodle() {
        board.load("tall", 50)
        val dots = game.plan().map { it.first() }
        val random = Random(1)
        repeat(1_500) {
            game.command(Command.Grab(dots.random(random)))
            repeat(40) { game.command(Command.Step(Direction.entries.random(random))) }
            game.command(Command.Lift)
        }
    }

    private fun saved(): SparseArray<Parcelable> =
        SparseArray<Parcelable>().also(board.apply { id = 1 }::saveHierarchyState)

    private fun parcelled(): Parcel = Parcel.obtain().apply { writeSparseArray(saved()) }

    @Suppress("DEPRECATION") // Its replacement needs API 33.
    private fun Parcel.unpacked(): SparseArray<Parcelable>? {
        setDataPosition(0)
        return readSparseArray(WarplineView::class.java.classLoader)
    }

    private fun restored(state: SparseArray<Parcelable>?): WarplineView = WarplineView(activity).apply {
        id = 1
        onError = { errors += it }
        restoreHierarchyState(state)
        show(this)
    }
}
