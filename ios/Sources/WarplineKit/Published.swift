#if !canImport(Combine)
    /// Takes the place of Combine's wrapper on Linux, where nothing subscribes.
    @propertyWrapper
    struct Published<Value> {
        var wrappedValue: Value
    }
#endif
