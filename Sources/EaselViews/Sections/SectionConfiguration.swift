/// The parts of one section of some content. Views outside any `Section` make one with their neighbours.
public struct SectionConfiguration: Identifiable {
  public struct ID: Hashable {
    fileprivate let section: ObjectIdentifier?
    /// The section before, which tells one run of loose rows from another.
    fileprivate let previous: ObjectIdentifier?
  }

  public let id: ID
  /// Those that were set on the `Section` itself.
  public let containerValues: ContainerValues
  private var parts: (header: [Subview], rows: [Subview], footer: [Subview]) = ([], [], [])

  public var header: SubviewsCollection { SubviewsCollection(parts.header) }
  public var content: SubviewsCollection { SubviewsCollection(parts.rows) }
  public var footer: SubviewsCollection { SubviewsCollection(parts.footer) }

  package static func all(in subviews: [Subview]) -> [SectionConfiguration] {
    subviews.reduce(into: []) { sections, subview in
      let part = subview.element.traits[SectionPart.self]
      if sections.isEmpty || sections.last?.id.section != part?.section {
        let id = ID(section: part?.section, previous: part == nil ? sections.last?.id.section : nil)
        let values = ContainerValues(
          of: subview.element.traits, skipping: part?.innerValueCount ?? .max)
        sections.append(SectionConfiguration(id: id, containerValues: values))
      }
      switch part?.role {
      case .header: sections[sections.count - 1].parts.header.append(subview)
      case .footer: sections[sections.count - 1].parts.footer.append(subview)
      case .row, nil: sections[sections.count - 1].parts.rows.append(subview)
      }
    }
  }

  private init(id: ID, containerValues: ContainerValues) {
    self.id = id
    self.containerValues = containerValues
  }
}

/// The sections of some content.
public struct SectionCollection: RandomAccessCollection {
  fileprivate let sections: [SectionConfiguration]

  public var startIndex: Int { sections.startIndex }
  public var endIndex: Int { sections.endIndex }

  public subscript(index: Int) -> SectionConfiguration { sections[index] }
}

/// The content of `Group(sections:transform:)`.
public nonisolated struct GroupSectionsOfContent<Sections: View, Content: View>: View {
  fileprivate let sections: Sections
  fileprivate let transform: (SectionCollection) -> Content

  @MainActor public var body: some View {
    SubviewReader(of: sections, policy: .movable) {
      transform(SectionCollection(sections: SectionConfiguration.all(in: $0)))
    }
  }
}

nonisolated extension Group {
  /// Makes a view from the sections of another.
  public init<Base: View, Result: View>(
    sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
  ) where Content == GroupSectionsOfContent<Base, Result> {
    self.init { GroupSectionsOfContent(sections: view, transform: transform) }
  }
}

/// The data of `ForEach(sections:content:)`.
public struct ForEachSectionCollection<Content: View>: RandomAccessCollection, SubviewSource {
  package let substitute: AnyView

  public var startIndex: Int { 0 }
  public var endIndex: Int { 0 }

  public subscript(index: Int) -> SectionConfiguration {
    preconditionFailure("only a ForEach can read these sections")
  }
}

nonisolated extension ForEach {
  /// A view for each section of another.
  public init<V: View>(
    sections view: V, @ViewBuilder content: @escaping (SectionConfiguration) -> Content
  )
  where Data == ForEachSectionCollection<Content>, ID == SectionConfiguration.ID, Content: View {
    let group = Group(sections: view) {
      ForEach<SectionCollection, ID, Content>($0, content: content)
    }
    self.init(ForEachSectionCollection(substitute: AnyView(group)), content: content)
  }
}
