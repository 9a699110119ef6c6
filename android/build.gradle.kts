import com.android.build.api.dsl.LibraryExtension
import org.gradle.api.tasks.testing.logging.TestExceptionFormat
import org.jetbrains.dokka.gradle.DokkaExtension
import org.jetbrains.kotlin.gradle.dsl.JvmTarget
import org.jetbrains.kotlin.gradle.tasks.KotlinCompile

plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.android.library) apply false
    alias(libs.plugins.dokka) apply false
    alias(libs.plugins.kotlin.compose) apply false
    alias(libs.plugins.kotlin.jvm) apply false
}

apply(from = "gradle/version.gradle.kts")

val repository: Directory = layout.projectDirectory.dir("..")

subprojects {
    version = rootProject.version

    tasks.withType<KotlinCompile>().configureEach {
        compilerOptions.allWarningsAsErrors = true
        compilerOptions.jvmTarget = JvmTarget.JVM_11
    }

    plugins.withId("com.android.library") { setUpAndroidLibrary() }
    plugins.withId("maven-publish") { afterEvaluate { setUpPublication() } }

    // Every test runs on the real Rust library, built for this computer.
    tasks.withType<Test>().configureEach {
        inputs.file(repository.file("target/debug/${System.mapLibraryName("warpline")}"))
        systemProperty("jna.library.path", repository.dir("target/debug").asFile)
        systemProperty("warpline.repository", repository.asFile)
        jvmArgs("--enable-native-access=ALL-UNNAMED", "-XX:+UseParallelGC", "-XX:TieredStopAtLevel=1")
        // Robolectric reaches into the JDK for file descriptors.
        jvmArgs("--add-opens=java.base/java.io=ALL-UNNAMED", "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED")
        maxHeapSize = "3g"
        testLogging {
            events("passed", "skipped", "failed")
            exceptionFormat = TestExceptionFormat.FULL
        }
    }
}

fun Project.setUpAndroidLibrary() = extensions.configure<LibraryExtension> {
    val lowestApi = providers.gradleProperty("warpline.minSdk").get().toInt()
    compileSdk = 36
    defaultConfig.minSdk = lowestApi
    testOptions {
        targetSdk = 36
        unitTests.isIncludeAndroidResources = true
        unitTests.all { it.systemProperty("robolectric.enabledSdks", (lowestApi..36).joinToString(",")) }
    }
    sourceSets["test"].kotlin.directories += "../fixtures"
    lint {
        lintConfig = rootDir.resolve("lint.xml")
        warningsAsErrors = true
        ignoreTestSources = true
    }
    publishing.singleVariant("release") { withSourcesJar() }
}

fun Project.setUpPublication() = extensions.configure<PublishingExtension> {
    val artifact = if (name.startsWith("warpline")) name else "warpline-$name"
    repositories.maven(repository.dir("dist/maven"))
    val publication = publications.create<MavenPublication>("release") {
        artifactId = artifact
        pom.name = artifact
        pom.description = description
        pom.licenses { for (id in listOf("MIT", "Apache-2.0")) license { name = id } }
    }
    components.matching { it.name in setOf("release", "java") }.all { publication.from(this) }
    extensions.findByType<DokkaExtension>()?.apply {
        moduleName = artifact
        // Or it fetches other libraries' indexes, to link to them.
        dokkaPublications.configureEach { offlineMode = true }
        dokkaGeneratorIsolation = ProcessIsolation {
            maxHeapSize = "2g"
            jvmArgs.addAll("-XX:+UseParallelGC", "-XX:TieredStopAtLevel=1")
        }
        val docsJar by tasks.registering(Jar::class) {
            archiveClassifier = "javadoc"
            from(tasks.named("dokkaGeneratePublicationHtml"))
        }
        publication.artifact(docsJar)
    }
}

val ktlint: Configuration by configurations.creating {
    attributes.attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED))
}
val framework: Configuration by configurations.creating { isTransitive = false }

dependencies {
    ktlint(libs.ktlint)
    framework(libs.android.all)
}

for ((name, flags) in mapOf("ktlint" to emptyList(), "ktlintFormat" to listOf("--format"))) {
    tasks.register<JavaExec>(name) {
        group = "verification"
        description = if (flags.isEmpty()) "Checks the Kotlin's style." else "Mends the Kotlin's style."
        classpath = ktlint
        mainClass = "com.pinterest.ktlint.Main"
        jvmArgs("-XX:TieredStopAtLevel=1")
        args(flags + listOf("--relative", "**/*.kt", "**/*.kts", "!**/build/**"))
    }
}

tasks.register<Sync>("fetchFramework") {
    description = "Downloads the Android framework, from which the scripts cut a stand-in SDK."
    from(framework)
    into(layout.buildDirectory.dir("framework"))
}

tasks.register<Sync>("gatherNotices") {
    description = "Gathers the licences that go wherever the Rust does."
    from(repository.files("LICENSE-APACHE", "LICENSE-MIT", "rust-core/notices.txt", "android/notices-android.txt"))
    into(layout.buildDirectory.dir("notices"))
}
