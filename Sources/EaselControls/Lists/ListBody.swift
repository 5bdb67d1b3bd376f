/// Sorts a list's content into sections, and lays them out as the list's style says.
struct ListBody<Content: View>: View {
  let content: Content
  let selection: RowSelection?
  @Environment(\.list) private var list: ListSettings

  var body: some View {
    let ground =
      list.hidesBackground
      ? .clear : list.look == .plain ? .window : Color(uiColor: .systemGroupedBackground)
    ScrollView {
      VStack(alignment: .leading, spacing: list.sectionSpacing ?? (list.look == .plain ? 0 : 24)) {
        Members(
          of: content.environment(\.sections.marginStyle, .list).pinning([], along: .vertical)
        ) {
          members in
          ForEach(ListSection.all(in: members)) { view(of: $0) }
        }
      }
      .frame(maxWidth: .infinity).padding(.horizontal, list.look == .insetGrouped ? 20 : 0)
      .padding(.vertical, list.look == .plain ? 0 : 12)
    }
    .background(ground)
  }

  private func view(of section: ListSection) -> some View {
    VStack(alignment: .leading, spacing: 0) {
      ForEach(section.header) {
        $0.padding(.horizontal, 20).padding(.top, list.look == .plain ? 20 : 6).padding(.bottom, 6)
      }
      VStack(spacing: list.rowSpacing) {
        ForEach(section.rows) { row in
          ListRow(member: row, selection: selection, isLast: row.id == section.rows.last?.id)
        }
      }
      .cornerRadius(list.look == .insetGrouped ? 10 : 0)
      ForEach(section.footer) { $0.padding(.horizontal, 20).padding(.top, 6) }
    }
  }
}

/// Rows outside any `Section` make one with their neighbours.
private struct ListSection: Identifiable {
  struct ID: Hashable {
    let section: ObjectIdentifier?
    /// The section before, which tells one run of loose rows from another.
    let previous: ObjectIdentifier?
  }

  let id: ID
  var header: [Member] = []
  var rows: [Member] = []
  var footer: [Member] = []

  static func all(in members: [Member]) -> [ListSection] {
    members.reduce(into: []) { sections, member in
      let part = member.element.traits[SectionPart.self]
      if sections.isEmpty || sections.last?.id.section != part?.section {
        sections.append(
          ListSection(
            id: ID(section: part?.section, previous: part == nil ? sections.last?.id.section : nil))
        )
      }
      switch part?.role {
      case .header: sections[sections.count - 1].header.append(member)
      case .footer: sections[sections.count - 1].footer.append(member)
      case .row, nil: sections[sections.count - 1].rows.append(member)
      }
    }
  }
}

private struct ListRow: View {
  let member: Member
  let selection: RowSelection?
  let isLast: Bool
  /// The next row of the section, which shares a separator with this one.
  var next: Member?
  @Environment(\.list) private var list: ListSettings

  var body: some View {
    let options = member.element.traits[RowOptions.self]
    let insets =
      options.insets ?? EdgeInsets(top: 6, leading: 20, bottom: 6, trailing: 20)
    let separator = options.bottomSeparator.merged(
      with: next?.element.traits[RowOptions.self].topSeparator)
    let isSelected = member.tag.flatMap { selection?.contains($0) } == true
    HStack {
      member.frame(maxWidth: .infinity, alignment: .leading)
      member.element.traits[Badge.self]?.foregroundStyle(.secondary)
      if list.editMode?.wrappedValue.isEditing == true && !options.actions.isEmpty {
        Menu(
          content: { actions(options) },
          label: { Image(systemName: "ellipsis.circle").accessibilityLabel("Edit row") })
      }
    }
    .padding(insets).frame(minHeight: list.leastRowHeight)
    .background {
      options.background
        ?? AnyView(
          list.look == .plain ? Color.window : Color(uiColor: .secondarySystemGroupedBackground))
      if isSelected { Color(uiColor: .systemGray4) }
    }
    .overlay(alignment: .bottom) {
      if !separator.isHidden && list.rowSpacing == 0 && (!isLast || list.look == .plain) {
        Divider().overlay(separator.tint ?? .clear).padding(.leading, insets.leading)
      }
    }
    .contentShape(Rectangle())
    .simultaneousGesture(
      TapGesture().onEnded { if let tag = member.tag { selection?.choose(tag) } },
      including: selection == nil ? .subviews : .all
    )
    .contextMenu(isEnabled: !options.actions.isEmpty, actions(options))
  }

  private func actions(_ options: RowOptions) -> some View {
    ForEach(options.actions.indices, id: \.self) { options.actions[$0] }
  }
}
