package dev.warpline.release

import com.sun.jna.Platform
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class ArtifactsTest {
    /** Each artifact that has code, with a name that its sources and its reference must have. */
    private val names = mapOf(
        "warpline" to "WarplineView",
        "warpline-bindings" to "PlayableBoard",
        "warpline-compose" to "rememberWarplineGame",
        "warpline-testing" to "winByTouch",
    )

    @Test
    fun `each POM has a name, a description and both licences`() {
        for (artifact in names.keys + "warpline-jvm") {
            val pom = published(artifact, "pom").readText()
            for (name in listOf(artifact, "MIT", "Apache-2.0")) assertContains(pom, "<name>$name</name>")
            assertContains(pom, Regex("<description>.*Warpline.*</description>"))
        }
    }

    @Test
    fun `each has its sources and its API reference`() {
        for ((artifact, name) in names) {
            for ((classifier, extension) in mapOf("sources" to ".kt", "javadoc" to ".html")) {
                val files = unzip(published(artifact, "jar", classifier)).filterKeys { it.endsWith(extension) }
                assertTrue(files.values.any { name in it.decodeToString() }, "$artifact's $classifier lack $name")
            }
        }
    }

    @Test
    fun `an app of views gets no Compose, even in its tests`() {
        for (metadata in listOf("pom", "module")) {
            for (artifact in listOf("warpline", "warpline-bindings", "warpline-jvm", "warpline-testing")) {
                assertFalse("compose" in published(artifact, metadata).readText(), "$artifact's $metadata")
            }
            assertContains(published("warpline-compose", metadata).readText(), "androidx.compose")
        }
    }

    @Test
    fun `the notices go wherever the Rust does`() {
        val jvm = unzip(published("warpline-jvm", "jar"))
        assertContains(jvm, "${Platform.RESOURCE_PREFIX}/${System.mapLibraryName("warpline")}")
        val crates = repository.resolve("rust-core/notices.txt").readText()
        for ((files, folder) in listOf(aar to "assets", apk to "assets", jvm to "META-INF")) {
            assertEquals(crates, files.getValue("$folder/warpline/notices.txt").decodeToString())
            assertContains(files.getValue("$folder/warpline/notices-android.txt").decodeToString(), "JNA")
            assertContains(files, "$folder/warpline/LICENSE-APACHE")
        }
    }

    @Test
    fun `the three AARs ask for the same minSdk`() {
        val asked = listOf("warpline", "warpline-compose", "warpline-testing").map { artifact ->
            val manifest = unzip(published(artifact, "aar")).getValue("AndroidManifest.xml").decodeToString()
            manifest.substringAfter("minSdkVersion=\"").substringBefore('"').toInt()
        }
        assertEquals(1, asked.distinct().size, "$asked")
    }
}
