plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
}

fun setting(name: String): String? = providers.environmentVariable(name).orNull

/** 1.2.3 is 1002003, so that a later version has a higher code. */
fun versionCodeOf(name: String): Int {
    val numbers = requireNotNull(Regex("""(\d{1,3})\.(\d{1,3})\.(\d{1,3})([-+].+)?""").matchEntire(name)) {
        "The version must be three numbers below 1000, such as 1.2.3, and is $name"
    }
    return numbers.groupValues.slice(1..3).fold(0) { code, number -> code * 1000 + number.toInt() }
}

android {
    namespace = "dev.warpline.app"
    compileSdk = 36
    defaultConfig {
        applicationId = "dev.warpline.app"
        minSdk = 30
        targetSdk = 36
        versionCode = versionCodeOf(version.toString())
        versionName = version.toString()
        // JNA brings ABIs that the Rust is not built for.
        ndk.abiFilters += listOf("arm64-v8a", "x86_64")
    }
    val ownKey = setting("WARPLINE_KEYSTORE")?.let { keystore ->
        signingConfigs.create("own") {
            storeFile = rootDir.parentFile.resolve(keystore)
            storePassword = setting("WARPLINE_KEYSTORE_PASSWORD")
            keyAlias = setting("WARPLINE_KEY_ALIAS")
            keyPassword = setting("WARPLINE_KEY_PASSWORD") ?: storePassword
        }
    }
    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"))
        signingConfig = ownKey ?: signingConfigs["debug"]
    }
    // They come stripped, and stripping again would need the NDK.
    packaging.jniLibs.keepDebugSymbols += "**/*.so"
    // Compressed, for a smaller download.
    packaging.dex.useLegacyPackaging = true
    packaging.jniLibs.useLegacyPackaging = true
    // The player may choose any language, not only those that the phone had when a store installed the app.
    bundle.language.enableSplit = false
    buildFeatures.compose = true
    testOptions.unitTests.isIncludeAndroidResources = true
    sourceSets["test"].kotlin.directories += "../fixtures"
    lint {
        lintConfig = rootDir.resolve("lint.xml")
        warningsAsErrors = true
        checkDependencies = true
        ignoreTestSources = true
        // The `lint` task makes these checks and all the others.
        checkReleaseBuilds = false
        textReport = true
    }
}

// A store sends one ABI and compresses the download itself, so its libraries can be loaded in place.
androidComponents.onVariants { it.packaging.jniLibs.useLegacyPackagingFromBundle = false }

dependencies {
    implementation(project(":warpline-compose"))
    implementation(libs.activity.compose)

    testImplementation(libs.compose.test)
    testImplementation(libs.jna)
    testImplementation(libs.kotlin.test)
    testImplementation(libs.robolectric)
}
