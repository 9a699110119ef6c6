// swift-tools-version: 6.0

import PackageDescription

let package = Package(
    name: "WarplineUI",
    platforms: [.iOS(.v16), .macOS(.v13)],
    products: [
        .library(name: "WarplineKit", targets: ["WarplineKit"]),
        .library(name: "WarplineTesting", targets: ["WarplineTesting"]),
    ],
    targets: [
        // Generated from the Rust library.
        .target(name: "WarplineCore", dependencies: ["WarplineFFI"]),
        // Everything that needs only Foundation, and so is tested on any machine.
        .target(name: "WarplineKit", dependencies: ["WarplineCore"]),
        .target(name: "WarplineTesting", dependencies: ["WarplineCore", "WarplineKit"]),
    ]
)

// `scripts/test swift` sets these, to run the tests and to read the manifest as Xcode does.
let isUnderTest = Context.environment["WARPLINE_MANIFEST"] == "tests"
#if os(Linux)
    let isForIOS = Context.environment["WARPLINE_MANIFEST"] == "ios"
#else
    let isForIOS = !isUnderTest
#endif

if isForIOS {
    package.products += [.library(name: "WarplineUI", targets: ["WarplineUI"])]
    package.targets += [
        .binaryTarget(name: "WarplineFFI", path: "WarplineFFI.xcframework"),
        .target(
            name: "WarplineUI",
            dependencies: ["WarplineCore", "WarplineKit"],
            resources: [.copy("PrivacyInfo.xcprivacy"), .copy("ThirdPartyNotices.txt")]
        ),
    ]
} else {
    // A pkg-config file finds the Rust library, since a dependency may have no linker flags.
    let library = Context.packageDirectory + "/Sources/WarplineFFI/warpline.pc"
    package.targets += [.systemLibrary(name: "WarplineFFI", pkgConfig: library)]
}

if isUnderTest {
    package.targets += [
        .testTarget(name: "WarplineKitTests", dependencies: ["WarplineKit", "WarplineTesting"])
    ]
}
