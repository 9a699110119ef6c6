# XcodeGen turns this into Example.xcodeproj: see scripts/ios.
name: Example
options:
  deploymentTarget:
    iOS: "16.0"
packages:
  Gazette:
    path: .
targets:
  GazetteApp:
    type: application
    platform: iOS
    sources:
      - path: App
    dependencies:
      - package: Gazette
        product: GazetteUI
    settings:
      base:
        SWIFT_VERSION: "6.0"
        MARKETING_VERSION: ${WARPLINE_VERSION}
        CURRENT_PROJECT_VERSION: $(MARKETING_VERSION)
        PRODUCT_BUNDLE_IDENTIFIER: dev.warpline.example
        GENERATE_INFOPLIST_FILE: "YES"
        INFOPLIST_KEY_CFBundleDisplayName: Gazette
        INFOPLIST_KEY_UIApplicationSceneManifest_Generation: "YES"
        INFOPLIST_KEY_UILaunchScreen_Generation: "YES"
        ASSETCATALOG_COMPILER_APPICON_NAME: ""
    scheme: {}
