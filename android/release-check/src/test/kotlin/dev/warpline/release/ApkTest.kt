package dev.warpline.release

import com.android.apksig.ApkVerifier
import com.sun.jna.Callback
import com.sun.jna.Native
import com.sun.jna.Structure
import org.jf.dexlib2.dexbacked.DexBackedDexFile
import org.jf.dexlib2.iface.ClassDef
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

class ApkTest {
    private val kept: Map<String, ClassDef> = apk.filterKeys { it.endsWith(".dex") }.values
        .flatMap { DexBackedDexFile(null, it).classes }
        .associateBy { it.type.removeSurrounding("L", ";").replace('/', '.') }

    @Test
    fun `it is signed, minified and under 6,500 KB`() {
        assertTrue(ApkVerifier.Builder(apkFile).build().verify().isVerified)
        assertFalse("dev.warpline.compose.screens.PlayScreenKt" in kept)
        assertTrue(apkFile.length() < 6_500_000, "${apkFile.length()} bytes")
    }

    @Test
    fun `it asks for no permission`() {
        val manifest = apk.getValue("AndroidManifest.xml").toString(Charsets.UTF_16LE)
        assertContains(manifest, "uses-feature")
        assertFalse("uses-permission" in manifest)
        // The manifest drops the one that AndroidX declares, so no code may be left that needs it.
        assertFalse("DYNAMIC_RECEIVER_NOT_EXPORTED" in apk.getValue("classes.dex").toString(Charsets.ISO_8859_1))
    }

    @Test
    fun `the bindings keep the names and the field order that JNA looks for`() {
        val structures = bindings.filter(Structure::class.java::isAssignableFrom)
        val callbacks = bindings.filter(Callback::class.java::isAssignableFrom)
        assertContains(structures.map { it.simpleName }, "RustBuffer")
        (structures + callbacks + bindings.filter { it.nativeMethods.isNotEmpty() }).forEach(::assertMembersKept)
        for (structure in structures.filter { it.isAnnotationPresent(Structure.FieldOrder::class.java) }) {
            assertContains(
                kept.getValue(structure.name).annotations.map {
                    it.type
                },
                "Lcom/sun/jna/Structure\$FieldOrder;",
            )
        }
    }

    @Test
    fun `JNA keeps every class that its native half names`() {
        val dispatcher = apk.getValue("lib/arm64-v8a/libjnidispatch.so").toString(Charsets.ISO_8859_1)
        val named = classesBeside(Native::class.java).filter { it.name.replace('.', '/') + '\u0000' in dispatcher }
        assertContains(named, Structure::class.java)
        named.forEach(::assertMembersKept)
    }

    @Test
    fun `the AAR hands the same keep rules to other apps`() {
        val rules = aar.getValue("proguard.txt").decodeToString()
        assertContains(rules, "-keep class com.sun.jna.**")
        assertContains(rules, "-keep class dev.warpline.core.**")
    }

    private fun assertMembersKept(original: Class<*>) {
        val minified = assertNotNull(kept[original.name], "${original.name} is gone")
        val members = (original.declaredFields.toList() + original.declaredMethods).filterNot { it.isSynthetic }
        val left = minified.fields.map { it.name } + minified.methods.map { it.name }
        assertEquals(emptyList(), members.map { it.name } - left.toSet(), original.name)
    }
}
