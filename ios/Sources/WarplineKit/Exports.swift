// So that a model or a server needs only `import WarplineKit`.
@_exported import WarplineCore
