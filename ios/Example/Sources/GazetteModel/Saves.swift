import Foundation

/// Where each level's round is kept.
public let saves = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)[
    0
]
.appendingPathComponent("Gazette")
