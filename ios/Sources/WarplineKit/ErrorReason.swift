import Foundation
import WarplineCore

extension WarplineError {
    /// The cause, in English. `localizedDescription` also spells out the type and the case.
    public var reason: String {
        switch self {
        case .Invalid(let reason), .Unsolvable(let reason), .TooHard(let reason),
            .Internal(let reason):
            reason
        case .Cancelled, .Closed: localizedDescription
        }
    }
}

extension Error {
    package var reason: String { (self as? WarplineError)?.reason ?? localizedDescription }
}
