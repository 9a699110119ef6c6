plugins {
    alias(libs.plugins.android.library)
    alias(libs.plugins.dokka)
    alias(libs.plugins.kotlin.compose)
    `maven-publish`
}

description = "Warpline for Jetpack Compose: a board with saveable state, pictures, and the whole game as one screen."

android {
    namespace = "dev.warpline.compose"
    buildFeatures.compose = true
}

kotlin.explicitApi()

dependencies {
    api(project(":warpline"))
    api(platform(libs.compose.bom))
    api(libs.compose.material3)
    implementation(libs.activity.compose)
    implementation(libs.core)

    testImplementation(project(":warpline-testing"))
    testImplementation(libs.compose.test)
    testImplementation(libs.jna)
    testImplementation(libs.kotlin.test)
    testImplementation(libs.robolectric)
}
