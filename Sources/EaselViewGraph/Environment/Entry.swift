/// Declares a value of `EnvironmentValues` or `ContainerValues`, with its default.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "EaselMacros", type: "EntryMacro")
