package dev.warpline.release

import org.jf.dexlib2.Opcodes
import org.jf.dexlib2.dexbacked.DexBackedDexFile
import org.jf.dexlib2.writer.io.MemoryDataStore
import org.jf.dexlib2.writer.pool.DexPool
import java.util.zip.DeflaterInputStream
import kotlin.math.abs
import kotlin.test.Test
import kotlin.test.assertTrue

/** What the view adds to a minified app: the native libraries of one ABI, the classes that R8 keeps, and notices. */
class SizeTest {
    @Test
    fun `the manual's sizes are within a twentieth of the APK's`() {
        val manual = repository.resolve("docs/android.md").readLines()
        val shared = apk.filterKeys { it.startsWith("assets/warpline/") }.values + listOf(keptClasses())
        val measured = listOf("arm64-v8a", "x86_64").associateWith { abi ->
            val files = apk.filterKeys { it.startsWith("lib/$abi/") && "androidx" !in it }.values + shared
            listOf(files.sumOf(::compressedSize) / 1000, files.sumOf { it.size } / 1000)
        }
        for ((abi, sizes) in measured) {
            val row = manual.single { it.startsWith("| `$abi` |") }
            val stated = Regex("""([\d,]+) KB""").findAll(row).map {
                it.groupValues[1].replace(",", "").toInt()
            }.toList()
            assertTrue(sizes.indices.all { abs(sizes[it] - stated[it]) <= sizes[it] / 20 }, "They are $measured KB")
        }
    }

    private fun keptClasses(): ByteArray {
        val pool = DexPool(Opcodes.forApi(30))
        DexBackedDexFile(null, apk.getValue("classes.dex")).classes
            .filter { it.type.startsWith("Ldev/warpline/core/") || it.type.startsWith("Lcom/sun/jna/") }
            .forEach(pool::internClass)
        return MemoryDataStore().also(pool::writeTo).data
    }

    private fun compressedSize(file: ByteArray): Int = DeflaterInputStream(file.inputStream()).readBytes().size
}
