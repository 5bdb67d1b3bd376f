import EaselArguments
import EaselPreviews
import Foundation

/// Draws previews, writes their pictures, and keeps the report of what became of each.
@MainActor
struct PictureWriter {
  let destination: Destination
  let inputs: Set<FileIdentity>
  let console: Console
  private(set) var report: Report = Report()

  init(destination: Destination, inputs: Set<FileIdentity>, console: Console) {
    self.destination = destination
    self.inputs = inputs
    self.console = console
  }

  mutating func write(_ groups: [LoadedPreviews]) throws {
    let previews = groups.flatMap(\.previews)
    guard previews.count > 1 && !destination.takesMany else {
      for group in groups { _ = draw(group, writing: true) }
      return
    }
    guard destination.format == .pdf else {
      throw UsageError(
        "there are \(previews.count) previews (\(previews.listOfNames)); choose one with --preview, or write to a folder with -o FOLDER/"
      )
    }
    guard groups.count == 1 else {
      throw UsageError(
        "one PDF holds the previews of one target; choose it with --target, or write to a folder with -o FOLDER/"
      )
    }
    // Pages are first drawn one by one, so that one that fails can be left out.
    let pages = draw(groups[0], writing: false)
    guard !pages.isEmpty else { return }
    try destination.write(
      groups[0].team.leader.draw(pages), stem: "", sparing: inputs, console: console)
  }

  /// Gives the previews that have a picture.
  private mutating func draw(_ group: LoadedPreviews, writing: Bool) -> [PlannedPreview] {
    defer { group.team.stop() }
    var drawn: [PlannedPreview] = []
    group.draw { preview, entry, contents in
      var entry = entry
      for warning in entry.warnings { console.warning(warning, about: preview.label) }
      do {
        if let contents {
          if writing {
            try destination.write(contents, stem: preview.stem, sparing: inputs, console: console)
          }
          entry.pictures = [destination.path(stem: preview.stem)].compactMap { $0 }
          drawn.append(preview)
        }
      } catch {
        entry.status = .failed
        entry.causes.append(Cause(file: preview.file, line: preview.line, message: "\(error)"))
      }
      tell(of: entry, label: preview.label)
      report.previews.append(entry)
    }
    return drawn
  }

  private func tell(of entry: Report.Entry, label: String) {
    guard let first = entry.causes.first, let last = entry.causes.last else { return }
    let more = entry.causes.count > 1 ? " (and \(entry.causes.count - 1) more)" : ""
    if entry.status == .partial {
      console.warning("\(label) is partial: \(first)\(more)")
    } else if !entry.pictures.isEmpty {
      console.error("\(label) has nothing but placeholders: \(first)\(more)")
    } else {
      let isAtPreview = last.line == entry.line && entry.file.hasSuffix(last.file)
      console.error("\(label): \(isAtPreview ? last.message : last.description)\(more)")
    }
  }
}
