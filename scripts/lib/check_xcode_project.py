"""Checks, without Xcode, that the iOS project's files parse and name only what exists.

Takes Package.swift, the app's and the example's project.yml and the root Cargo.toml, each turned
into JSON. Run it with the environment that XcodeGen gets.
"""

import json
import os
import plistlib
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

IOS = Path(__file__).resolve().parents[2] / "ios"
APP = IOS / "App"
EXAMPLE = IOS / "Example"
ASSETS = APP / "Assets.xcassets"
LANGUAGES = IOS.parent / "rust-core" / "languages"
XCODE_SETTINGS = {"EXECUTABLE_NAME"}

Json = dict[str, Any]


def missing(path: Path) -> Iterator[str]:
    if not path.exists():
        yield f"{path} does not exist"


def package_faults(package: Json) -> Iterator[str]:
    for target in package["targets"]:
        if target["type"] != "binary":
            folder = IOS / "Sources" / target["name"]
            yield from missing(folder)
            for resource in target["resources"]:
                yield from missing(folder / resource["path"])


def project_faults(project: Json, package: Json, version: str) -> Iterator[str]:
    products = {product["name"] for product in package["products"]}
    for local in project["packages"].values():
        yield from missing(APP / local["path"] / "Package.swift")
    for target in project["targets"].values():
        for source in target["sources"]:
            yield from missing(APP / source["path"])
        needs = target["dependencies"]
        named = [need["target"] for need in needs if "target" in need]
        for name in named + target.get("scheme", {}).get("testTargets", []):
            if name not in project["targets"]:
                yield f"project.yml has no target {name}"
        for need in needs:
            if "package" in need and (
                need["package"] not in project["packages"] or need["product"] not in products
            ):
                yield f"package {need['package']} has no product {need['product']}"
        if target["type"] == "application":
            settings = project["settings"]["base"] | target["settings"]["base"]
            info = plistlib.loads((APP / settings["INFOPLIST_FILE"]).read_bytes())
            yield from app_faults(info, settings)
            yield from version_faults(info, settings, version)
            yield from language_faults(target)


def example_faults(project: Json) -> Iterator[str]:
    for target in project["targets"].values():
        for source in target["sources"]:
            yield from missing(EXAMPLE / source["path"])
        for need in target["dependencies"]:
            package = EXAMPLE / project["packages"][need["package"]]["path"]
            yield from missing(package / "Sources" / need["product"])


def expanded(value: str, settings: Json) -> str:
    """Fills in ${VARIABLE} as XcodeGen does, and $(SETTING) as Xcode does."""
    value = re.sub(r"\$\{(\w+)\}", lambda name: os.environ.get(name[1], name[0]), value)
    return re.sub(r"\$\((\w+)\)", lambda name: expanded(settings.get(name[1], ""), settings), value)


def version_faults(info: Json, settings: Json, version: str) -> Iterator[str]:
    if not re.fullmatch(r"\d+\.\d+\.\d+", version):
        yield f"the App Store takes a version of three numbers, and Cargo.toml has {version}"
    for key in ("CFBundleShortVersionString", "CFBundleVersion"):
        if (found := expanded(info[key], settings)) != version:
            yield f"the app's {key} is {found}, and Cargo.toml has {version}"


def language_faults(target: Json) -> Iterator[str]:
    # Only a folder with a file in it reaches the bundle.
    folders = [APP / source["path"] for source in target["sources"]]
    files = [file for folder in folders for file in folder.glob("*.lproj/InfoPlist.strings")]
    declared = sorted(file.parent.stem for file in files)
    translated = sorted(folder.name for folder in LANGUAGES.iterdir() if folder.is_dir())
    if declared != translated:
        yield f"the app has .lproj folders for {declared}, and the game has {translated}"


def app_faults(info: Json, settings: Json) -> Iterator[str]:
    for name in re.findall(r"\$\((\w+)\)", f"{info} {settings}"):
        if name not in settings.keys() | XCODE_SETTINGS:
            yield f"the build setting {name} is used and never set"
    yield from missing(ASSETS / f"{info['UILaunchScreen']['UIColorName']}.colorset/Contents.json")

    icons = ASSETS / f"{settings['ASSETCATALOG_COMPILER_APPICON_NAME']}.appiconset"
    for image in json.loads((icons / "Contents.json").read_bytes())["images"]:
        header = (icons / image["filename"]).read_bytes()[16:26]
        # The App Store refuses an icon with an alpha channel.
        if struct.unpack(">IIBB", header) != (1024, 1024, 8, 2):
            yield f"{image['filename']} is not a 1024x1024 RGB picture without alpha"


def closure_faults() -> Iterator[str]:
    """SwiftUI may call these closures off the main thread: see OnMainActor.swift."""
    for path in [*(IOS / "Sources/WarplineUI").rglob("*.swift"), *EXAMPLE.glob("Sources/*/*.swift")]:
        source = path.read_text(encoding="utf-8")
        is_lazy = re.search(r"\b(Lazy[VH]\w+|List) ?[({]", source)
        views = "Canvas|GeometryReader" + ("|ForEach" if is_lazy else "")
        for view in re.findall(rf"\b({views}) ?(?=[({{])(?![^{{]*{{\s*@Sendable)", source):
            yield f"{path.name} gives {view} a closure that is not @Sendable"


def name_faults() -> Iterator[str]:
    """An app imports our names beside Apple's, and could not use a name that both have."""

    def types(pattern: str) -> set[str]:
        source = "\n".join(path.read_text(encoding="utf-8") for path in IOS.glob(pattern))
        declaration = r"^(?:@\w+ )*(?:public|open) (?:final )?(?:struct|enum|class|protocol) (\w+)"
        return set(re.findall(declaration, source, re.MULTILINE))

    for name in sorted(types("Sources/*/*.swift") & types("StandIns/*.swiftinterface")):
        yield f"the package and one of Apple's frameworks both have a type {name}"


def main() -> None:
    package, project, example, cargo = (json.loads(Path(name).read_bytes()) for name in sys.argv[1:])
    version = cargo["workspace"]["package"]["version"]
    for manifest in (IOS / "Sources").rglob("*.xcprivacy"):
        plistlib.loads(manifest.read_bytes())
    for contents in ASSETS.rglob("Contents.json"):
        json.loads(contents.read_bytes())
    faults = [
        *package_faults(package),
        *project_faults(project, package, version),
        *example_faults(example),
        *closure_faults(),
        *name_faults(),
    ]
    if faults:
        sys.exit("\n".join(f"error: {fault}" for fault in faults))


if __name__ == "__main__":
    main()
