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
        SubviewReader(
          of: content.environment(\.sections.marginStyle, .list).lazyContent(
            along: .vertical, pinning: [])
        ) {
          members in
          ForEach(SectionConfiguration.all(in: members)) { section in
            if section.header.isEmpty && section.footer.isEmpty
              && section.content.allSatisfy(\.isPlaceholder)
            {
              section.content
            } else {
              view(of: section)
            }
          }
        }
      }
      .frame(maxWidth: .infinity).padding(.horizontal, list.look == .insetGrouped ? 20 : 0)
      .padding(.vertical, list.look == .plain ? 0 : 12)
    }
    .background(ground)
  }

  private func view(of section: SectionConfiguration) -> some View {
    let last = section.content.last { $0.element.traits.omittedItems?.itemCount != 0 }
    return VStack(alignment: .leading, spacing: 0) {
      ForEach(section.header) {
        $0.padding(.horizontal, 20).padding(.top, list.look == .plain ? 20 : 6).padding(.bottom, 6)
      }
      VStack(spacing: list.rowSpacing) {
        ForEach(section.content) { row in
          if row.isPlaceholder {
            row
          } else {
            ListRow(member: row, selection: selection, isLast: row.id == last?.id)
          }
        }
      }
      .cornerRadius(list.look == .insetGrouped ? 10 : 0)
      ForEach(section.footer) { $0.padding(.horizontal, 20).padding(.top, 6) }
    }
  }
}

private struct ListRow: View {
  let member: Subview
  let selection: RowSelection?
  let isLast: Bool
  @Environment(\.list) private var list: ListSettings

  var body: some View {
    let options = member.element.traits[RowOptions.self]
    let insets =
      options.insets ?? EdgeInsets(top: 6, leading: 20, bottom: 6, trailing: 20)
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
      if !options.hidesSeparator && list.rowSpacing == 0 && (!isLast || list.look == .plain) {
        Divider().overlay(options.separatorTint ?? .clear).padding(.leading, insets.leading)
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
