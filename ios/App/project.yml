# XcodeGen turns this into Warpline.xcodeproj: see scripts/ios.
name: Warpline
options:
  deploymentTarget:
    iOS: "16.0"
packages:
  Warpline:
    path: ..
settings:
  base:
    SWIFT_VERSION: "6.0"
    # scripts/ios sets this variable to the version in the root Cargo.toml.
    MARKETING_VERSION: ${WARPLINE_VERSION}
    CURRENT_PROJECT_VERSION: $(MARKETING_VERSION)
    # A setting of our own, so that one value on the command line gives each target its id.
    WARPLINE_BUNDLE_ID: dev.warpline.app
targets:
  WarplineApp:
    type: application
    platform: iOS
    sources:
      - path: Sources
      - path: Assets.xcassets
      # iOS and the App Store take the app's languages from its .lproj folders.
      - path: Languages
      - path: ../Sources/WarplineUI/PrivacyInfo.xcprivacy
        buildPhase: resources
    dependencies:
      - package: Warpline
        product: WarplineUI
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(WARPLINE_BUNDLE_ID)
        INFOPLIST_FILE: Info.plist
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        TARGETED_DEVICE_FAMILY: "1,2"
        CODE_SIGN_STYLE: Automatic
    scheme:
      testTargets:
        - WarplineUITests
  WarplineUITests:
    type: bundle.ui-testing
    platform: iOS
    sources:
      - path: UITests
    dependencies:
      - target: WarplineApp
      - package: Warpline
        product: WarplineTesting
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(WARPLINE_BUNDLE_ID).uitests
        GENERATE_INFOPLIST_FILE: "YES"
