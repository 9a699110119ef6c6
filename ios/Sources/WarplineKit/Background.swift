import Foundation
import WarplineCore

/// Runs a call that blocks, such as reading or generating a level, on a thread of its own.
///
/// Cancelling the task cancels the `Canceller` that `work` is given.
///
///     let level = try await inBackground { try Level.parse(text: board, canceller: $0) }
public func inBackground<Value: Sendable>(
    _ work: @escaping @Sendable (Canceller) throws -> Value
) async throws -> Value {
    let canceller = try Canceller()
    return try await withTaskCancellationHandler {
        try await withCheckedThrowingContinuation { continuation in
            let thread = Thread { continuation.resume(with: Result { try work(canceller) }) }
            // iOS gives a thread 512 KiB, a quarter of what Rust code is written to expect.
            thread.stackSize = 8 << 20
            thread.start()
        }
    } onCancel: {
        try? canceller.cancel()
    }
}

/// Runs a job in the background once for each request. Runs may overlap, so that a hint need not
/// wait for a proof.
@MainActor
final class Worker {
    private let job: @Sendable () throws -> Void
    private var unfinished = 0
    /// It ends once every run so far has.
    private(set) var running: Task<Void, Never>?

    init(job: @escaping @Sendable () throws -> Void) {
        self.job = job
    }

    /// Runs the job, and reports how it ended.
    func request(then finished: @escaping @MainActor ((any Error)?) -> Void) {
        unfinished += 1
        running = Task { [earlier = running] in
            do {
                try await inBackground { [job] _ in try job() }
                finished(nil)
            } catch {
                finished(error)
            }
            await earlier?.value
            unfinished -= 1
            if unfinished == 0 { running = nil }
        }
    }
}
