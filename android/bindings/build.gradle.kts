// The generated Kotlin, as a plain JVM library: the phone and the desktop tests run the same classes.

plugins {
    alias(libs.plugins.dokka)
    alias(libs.plugins.kotlin.jvm)
    `maven-publish`
}

description = "The Kotlin API of Warpline's core: levels, games, packs, transcripts and the engine."

val repository: File = rootDir.parentFile

// Cargo knows what is stale, so these always run.
val generateBindings by tasks.registering(Exec::class) {
    description = "Builds the Rust for this computer and generates the Kotlin that calls it."
    commandLine(repository.resolve("scripts/bindings"))
}
val buildOptimisedLibrary by tasks.registering(Exec::class) {
    description = "Builds the Rust for this computer as a release."
    mustRunAfter(generateBindings)
    commandLine(repository.resolve("scripts/bindings"), "--release")
}

java {
    sourceCompatibility = JavaVersion.VERSION_11
    targetCompatibility = JavaVersion.VERSION_11
    withSourcesJar()
}

kotlin {
    compilerOptions.freeCompilerArgs.add("-Xjdk-release=11")
    sourceSets["main"].kotlin.srcDir(files(repository.resolve("target/bindings/kotlin")).builtBy(generateBindings))
}

dependencies {
    // JNA comes as a jar for the desktop and as an AAR for Android, so the user of these classes chooses.
    compileOnly(libs.jna)

    testImplementation(libs.gson)
    testImplementation(libs.jna)
    testImplementation(libs.kotlin.test)
}

tasks.test {
    inputs.dir(repository.resolve("rust-core/tests"))
}

tasks.register<JavaExec>("benchmark") {
    group = "verification"
    description = "Times a drag frame against a call that does nothing."
    dependsOn(buildOptimisedLibrary)
    classpath = sourceSets["test"].runtimeClasspath
    mainClass = "dev.warpline.core.DragFrameBenchmarkKt"
    systemProperty("jna.library.path", repository.resolve("target/release"))
    jvmArgs("--enable-native-access=ALL-UNNAMED")
}
