// Tests of the files in dist/, which `scripts/android bundle` writes.

plugins {
    alias(libs.plugins.kotlin.jvm)
}

java.targetCompatibility = JavaVersion.VERSION_11

dependencies {
    testImplementation(project(":bindings"))
    testImplementation(libs.apksig)
    testImplementation(libs.bundletool)
    testImplementation(libs.dexlib)
    testImplementation(libs.jelf)
    testImplementation(libs.jna)
    testImplementation(libs.kotlin.test)
}

tasks.test {
    inputs.dir(rootDir.resolveSibling("dist"))
    inputs.file(rootDir.resolveSibling("rust-core/notices.txt"))
    inputs.files(rootDir.resolveSibling("Cargo.lock"), rootDir.resolveSibling("docs/android.md"))
}
