plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
    // Only to choose the Kotlin compiler's version.
    alias(libs.plugins.kotlin.jvm) apply false
}

// The example follows the library's version. Your app would name one.
apply(from = "../gradle/version.gradle.kts")

android {
    namespace = "com.example.puzzle"
    compileSdk = 36
    defaultConfig {
        minSdk = 30
        targetSdk = 36
        ndk.abiFilters += listOf("arm64-v8a", "x86_64")
    }
    buildFeatures.compose = true
    testOptions.unitTests.isIncludeAndroidResources = true
}

kotlin.compilerOptions.allWarningsAsErrors = true

dependencies {
    implementation("dev.warpline:warpline-compose:$version")
    implementation(libs.activity.compose)

    testImplementation("dev.warpline:warpline-testing:$version")
    // The AAR's native libraries are for phones, and Robolectric runs on this computer.
    testImplementation("dev.warpline:warpline-jvm:$version")
    testImplementation(libs.compose.test)
    testImplementation(libs.kotlin.test)
    testImplementation(libs.robolectric)
}

tasks.withType<Test>().configureEach {
    inputs.file("../../docs/android.md")
    maxHeapSize = "2g"
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-XX:TieredStopAtLevel=1")
    jvmArgs("--add-opens=java.base/java.io=ALL-UNNAMED", "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED")
    testLogging.events("passed", "skipped", "failed")
    testLogging.setExceptionFormat("full")
}
