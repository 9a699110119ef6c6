pluginManagement {
    repositories {
        mavenCentral()
        google()
    }
}

check(!System.getProperty("os.name").startsWith("Windows")) {
    "Warpline builds its Rust with Bash scripts, which do not run on Windows. Clone and build it inside WSL."
}

dependencyResolutionManagement {
    repositoriesMode = RepositoriesMode.FAIL_ON_PROJECT_REPOS
    repositories {
        mavenCentral()
        google()
    }
}

rootProject.name = "warpline-android"

include(":bindings", ":warpline", ":warpline-compose", ":warpline-jvm", ":warpline-testing", ":app", ":release-check")
