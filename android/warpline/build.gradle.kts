plugins {
    alias(libs.plugins.android.library)
    alias(libs.plugins.dokka)
    `maven-publish`
}

description = "A playable Warpline board as an Android View, with the core built for each ABI."

android {
    namespace = "dev.warpline.view"
    resourcePrefix = "warpline_"
    defaultConfig.consumerProguardFiles("consumer-rules.pro")
    // Cargo has stripped them already.
    packaging.jniLibs.keepDebugSymbols += "**/*.so"
}

kotlin.explicitApi()

dependencies {
    api(project(":bindings"))
    implementation(libs.core)
    implementation(libs.customview)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.jna)
    testImplementation(libs.kotlin.test)
    testImplementation(libs.robolectric)
}

@UntrackedTask(because = "Cargo knows what is stale")
abstract class BuildRust : DefaultTask() {
    @get:Internal abstract val script: RegularFileProperty

    @get:Input abstract val minSdk: Property<Int>

    @get:Internal abstract val sdk: DirectoryProperty

    @get:OutputDirectory abstract val libraries: DirectoryProperty

    @get:Inject abstract val processes: ExecOperations

    @TaskAction
    fun build() {
        val newestNdk = sdk.dir("ndk").get().asFile.listFiles()?.filter(File::isDirectory)?.maxOrNull()
        processes.exec {
            environment("ANDROID_NDK_HOME", System.getenv("ANDROID_NDK_HOME") ?: newestNdk ?: "")
            commandLine(script.get(), libraries.get(), minSdk.get())
        }
    }
}

abstract class CopyNotices : DefaultTask() {
    @get:InputFiles abstract val notices: ConfigurableFileCollection

    @get:OutputDirectory abstract val assets: DirectoryProperty

    @get:Inject abstract val files: FileSystemOperations

    @TaskAction
    fun copy() {
        files.sync {
            from(notices)
            into(assets.dir("warpline"))
        }
    }
}

androidComponents.onVariants { variant ->
    val title = variant.name.replaceFirstChar(Char::uppercase)
    val copyNotices = tasks.register<CopyNotices>("copy${title}Notices") {
        notices.from(rootProject.tasks.named("gatherNotices"))
    }
    variant.sources.assets?.addGeneratedSourceDirectory(copyNotices, CopyNotices::assets)
    val buildRust = tasks.register<BuildRust>("build${title}Rust") {
        script = rootDir.resolveSibling("scripts/lib/android-native")
        minSdk = variant.minSdk.apiLevel
        sdk = androidComponents.sdkComponents.sdkDirectory
    }
    variant.sources.jniLibs?.addGeneratedSourceDirectory(buildRust, BuildRust::libraries)
}
