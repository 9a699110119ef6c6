// swift-tools-version: 6.0

import PackageDescription

// The example sees only what `scripts/swift-package` makes: by its git URL, or else in dist/.
let warpline: Package.Dependency =
    Context.environment["WARPLINE_URL"].map { .package(url: $0, from: "0.2.0") }
    ?? .package(path: "../../dist/Warpline")

let package = Package(
    name: "Gazette",
    platforms: [.iOS(.v16)],
    dependencies: [warpline],
    targets: [
        .target(
            name: "GazetteModel",
            dependencies: [.product(name: "WarplineKit", package: "Warpline")],
            resources: [.copy("gazette.pack")]
        ),
        .testTarget(
            name: "GazetteModelTests",
            dependencies: ["GazetteModel", .product(name: "WarplineTesting", package: "Warpline")]
        ),
    ]
)

#if !os(Linux)
    package.products = [.library(name: "GazetteUI", targets: ["GazetteUI"])]
    package.targets += [
        .target(
            name: "GazetteUI",
            dependencies: ["GazetteModel", .product(name: "WarplineUI", package: "Warpline")]
        )
    ]
#endif
