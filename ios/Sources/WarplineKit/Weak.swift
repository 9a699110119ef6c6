/// A reference for a list or a table that must not keep its object alive.
struct Weak<Object: AnyObject> {
    weak var object: Object?
}
