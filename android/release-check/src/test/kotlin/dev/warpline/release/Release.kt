package dev.warpline.release

import com.android.tools.build.bundletool.commands.DumpCommand
import dev.warpline.core.Game
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.PrintStream
import java.lang.reflect.Modifier
import java.util.zip.ZipFile

val repository = File(System.getProperty("warpline.repository"))
private val dist = repository.resolve("dist")

val crateVersion = repository.resolve("Cargo.lock").readText()
    .substringAfter("name = \"warpline\"\nversion = \"").substringBefore('"')

val apkFile = dist.resolve("warpline.apk")
val apk = unzip(apkFile)
val aar = unzip(published("warpline", "aar"))
val bundleFile = dist.resolve("warpline.aab")

fun published(artifact: String, extension: String, classifier: String? = null): File {
    val name = listOfNotNull(artifact, crateVersion, classifier).joinToString("-")
    return dist.resolve("maven/dev/warpline/$artifact/$crateVersion/$name.$extension")
}

fun dumpBundle(part: DumpCommand.DumpTarget): String {
    val text = ByteArrayOutputStream()
    DumpCommand.builder().setBundlePath(bundleFile.toPath()).setDumpTarget(part).setOutputStream(PrintStream(text))
        .build().execute()
    return text.toString()
}

/** The generated classes, as they were before minifying. */
val bindings: List<Class<*>> = classesBeside(Game::class.java)

fun classesBeside(member: Class<*>): List<Class<*>> =
    unzip(File(member.protectionDomain.codeSource.location.toURI())).keys
        .filter { it.endsWith(".class") && !it.startsWith("META-INF") }
        .map { Class.forName(it.removeSuffix(".class").replace('/', '.'), false, member.classLoader) }

val Class<*>.nativeMethods: List<String>
    get() = declaredMethods.filter { Modifier.isNative(it.modifiers) }.map { it.name }

fun unzip(file: File): Map<String, ByteArray> =
    ZipFile(file).use { zip -> zip.entries().toList().associate { it.name to zip.getInputStream(it).readBytes() } }
