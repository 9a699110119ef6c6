import Foundation
import WarplineCore

/// Trouble with a ``WarplineGame``'s save.
public enum AutosaveError: LocalizedError, Equatable {
    /// The file is there but cannot be opened. It is left as it is, and the game does not start.
    case unreadable(file: URL, reason: String)
    /// The file is damaged, or from a later version. Its bytes are in `copy`, and the round is new.
    case setAside(copy: URL, reason: String)
    /// The last change is not on disk. The next one tries again.
    case notSaved(file: URL, reason: String)

    public var errorDescription: String? {
        switch self {
        case .unreadable(let file, let reason): "\(file.path) cannot be read: \(reason)"
        case .setAside(let copy, let reason): "A save was set aside as \(copy.path): \(reason)"
        case .notSaved(let file, let reason): "\(file.path) cannot be written: \(reason)"
        }
    }
}

/// The file that keeps one round.
struct Autosave {
    let file: URL

    init(folder: URL, name: String) {
        file = folder.appendingPathComponent(name + ".json", isDirectory: false)
    }

    /// The saved game, if there is one. One that the library refuses is copied before it is lost.
    func read() throws -> (game: Game?, trouble: AutosaveError?) {
        let state: Data
        do {
            state = try Data(contentsOf: file)
        } catch {
            if isAbsent(after: error) { return (nil, nil) }
            throw AutosaveError.unreadable(file: file, reason: error.reason)
        }
        do {
            return (try Game.restore(state: state), nil)
        } catch {
            let copy = file.appendingPathExtension("damaged-" + fingerprint(state))
            try Self.write(state, to: copy)
            return (nil, .setAside(copy: copy, reason: error.reason))
        }
    }

    func write(_ state: Data) throws(AutosaveError) {
        try Self.write(state, to: file)
    }

    /// A folder that may not be searched also makes its files seem absent.
    private func isAbsent(after error: any Error) -> Bool {
        (error as? CocoaError)?.code != .fileReadNoPermission
            && !FileManager.default.fileExists(atPath: file.path)
    }

    private static func write(_ bytes: Data, to file: URL) throws(AutosaveError) {
        do {
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try bytes.write(to: file, options: .atomic)
        } catch {
            throw .notSaved(file: file, reason: error.reason)
        }
    }
}

/// FNV-1a, for names of files. Swift's own hashes differ from launch to launch.
func fingerprint(_ bytes: some Sequence<UInt8>) -> String {
    let hash: UInt64 = bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    return String(hash, radix: 16)
}
