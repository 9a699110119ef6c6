import Foundation
import WarplineCore

extension Now {
    /// This moment, by the clock that also stamps touches.
    public static func current() -> Now {
        Now(
            uptimeMs: milliseconds(ProcessInfo.processInfo.systemUptime),
            unixMs: milliseconds(Date().timeIntervalSince1970),
            utcOffsetMinutes: Int32(TimeZone.autoupdatingCurrent.secondsFromGMT() / 60))
    }
}

func milliseconds(_ seconds: TimeInterval) -> Int64 {
    Int64((seconds * 1000).rounded())
}

/// The app's languages, the favourite first. That one carries the phone's region and first weekday,
/// which iOS keeps apart from the language, and by which the game lays out dates.
func localeTags(
    languages: [String] = Locale.preferredLanguages,
    region: Locale.Region? = Locale.autoupdatingCurrent.region,
    firstWeekday: Int = Calendar.autoupdatingCurrent.firstWeekday
) -> [String] {
    let language = (languages.first ?? "und").components(separatedBy: "-u-")[0]
    let weekday = ["sat", "sun", "mon", "tue", "wed", "thu", "fri"][firstWeekday % 7]
    let place = region.map { "-rg-\($0.identifier.lowercased())zzzz" } ?? ""
    return ["\(language)-u-fw-\(weekday)\(place)"] + languages.dropFirst()
}

extension Locale {
    /// The languages to speak in a view that has this locale. Unless the host has chosen it, those
    /// are the phone's: the default locale has only languages into which the host is translated.
    package func languages(
        unchosen: Locale = .current, phone: [String] = Locale.preferredLanguages
    ) -> [String] {
        identifier == unchosen.identifier ? phone : [identifier(.bcp47)] + phone
    }
}

/// Makes a folder for saves in Application Support, which iOS backs up and never purges.
public func saveFolder(named name: String) throws -> URL {
    let support = try FileManager.default.url(
        for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: true)
    let folder = support.appendingPathComponent(name, isDirectory: true)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return folder
}

extension URL {
    /// One spelling for a file, through any links, whether or not it exists yet.
    var canonicalPath: String {
        let file = standardizedFileURL
        if FileManager.default.fileExists(atPath: file.path) || file.pathComponents.count < 2 {
            return file.resolvingSymlinksInPath().path
        }
        return file.deletingLastPathComponent().canonicalPath + "/" + file.lastPathComponent
    }
}
