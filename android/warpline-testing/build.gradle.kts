plugins {
    alias(libs.plugins.android.library)
    alias(libs.plugins.dokka)
    `maven-publish`
}

description = "Wins a Warpline level by touch in an app's own UI tests."

android.namespace = "dev.warpline.testing"

kotlin.explicitApi()

dependencies {
    api(project(":warpline"))
    implementation(libs.core)
    implementation(libs.test.monitor)
    // Whoever calls the functions for Compose has it already, and an app of views should not get it.
    compileOnly(platform(libs.compose.bom))
    compileOnly(libs.compose.test)
}
