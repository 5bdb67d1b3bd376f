/// Who may receive a representation.
public struct TransferRepresentationVisibility: Equatable, Sendable {
  private let reach: Int

  public static let ownProcess: Self = Self(reach: 0)
  public static let team: Self = Self(reach: 1)
  public static let all: Self = Self(reach: 2)

  func includes(_ audience: Self) -> Bool { reach >= audience.reach }
}

extension TransferRepresentation {
  public func visibility(_ visibility: TransferRepresentationVisibility)
    -> some TransferRepresentation<Item>
  {
    ModifiedRepresentation(base: self) { $0.visibility = visibility }
  }

  /// Exports only the items for which `condition` holds.
  public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool)
    -> some TransferRepresentation<Item>
  {
    ModifiedRepresentation(base: self) { format in
      let canExport = format.canExport
      format.canExport = { canExport($0) && ($0 as? Item).map(condition) == true }
    }
  }

  public func suggestedFileName(_ fileName: String) -> some TransferRepresentation<Item> {
    suggestedFileName { _ in fileName }
  }

  public func suggestedFileName(_ fileName: @escaping @Sendable (Item) -> String?)
    -> some TransferRepresentation<Item>
  {
    ModifiedRepresentation(base: self) { $0.fileName = { ($0 as? Item).flatMap(fileName) } }
  }
}

private struct ModifiedRepresentation<Base: TransferRepresentation>: TransferRepresentation {
  typealias Item = Base.Item
  typealias Body = Never

  let base: Base
  let modify: @Sendable (inout _TransferFormat) -> Void

  func _formats(proxying outer: [ObjectIdentifier]) -> [_TransferFormat] {
    var formats = base._formats(proxying: outer)
    for index in formats.indices { modify(&formats[index]) }
    return formats
  }
}
