plugins {
    `java-library`
    `maven-publish`
}

val system = if (System.getProperty("os.name").startsWith("Mac")) "darwin" else "linux"
val processor = System.getProperty("os.arch").replace(Regex("amd64|x86_64"), "x86-64")

// The project's own tests take the build that they have already.
val isOptimised = !providers.gradleProperty("warpline.unoptimisedJvm").isPresent

description = "Warpline's core for a server or for Robolectric, built for $system-$processor."

java.targetCompatibility = JavaVersion.VERSION_11

dependencies {
    api(project(":bindings"))
    runtimeOnly(libs.jna)
}

tasks.jar {
    dependsOn(if (isOptimised) ":bindings:buildOptimisedLibrary" else ":bindings:generateBindings")
    val built = rootDir.resolveSibling(if (isOptimised) "target/release" else "target/debug")
    // JNA looks in this folder of the class path.
    into("$system-$processor") { from(built.resolve(System.mapLibraryName("warpline"))) }
    into("META-INF/warpline") { from(rootProject.tasks.named("gatherNotices")) }
}
