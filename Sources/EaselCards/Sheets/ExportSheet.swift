import EaselExport

struct ExportSheet: View {
  private static let formats: [ExportFormat] = [.png, .jpeg, .svg, .pdf]

  let editor: CardEditor
  let pictures: URL
  @State private var format: ExportFormat = .png
  @State private var dotsPerInch: Int = 300
  @State private var path: String = ""
  @State private var outcome: (words: String, isFailure: Bool)?
  @State private var isWorking: Bool = false
  @State private var asksToReplace: Bool = false

  private var file: URL {
    URL(filePath: (path as NSString).expandingTildeInPath, relativeTo: pictures)
  }

  var body: some View {
    Dialog(title: "Export", closeTitle: "Close", width: 460) {
      Picker("Format", selection: $format) {
        ForEach(Self.formats, id: \.self) { Text($0.rawValue.uppercased()) }
      }
      Picker("Resolution", selection: $dotsPerInch) {
        ForEach([72, 150, 300, 600], id: \.self) { Text("\($0) DPI") }
      }
      Text(size).font(.footnote).foregroundStyle(.secondary)
      TextField("File", text: $path).textFieldStyle(.roundedBorder)
      Text(isWorking ? "Exporting…" : outcome?.words ?? " ").font(.footnote).fixedSize(
        horizontal: false, vertical: true
      )
      .foregroundStyle(outcome?.isFailure == true && !isWorking ? Color.red : .secondary)
    } buttons: {
      Group {
        Button("Save to Photos") { save(to: nil) }
        Button("Export") {
          if ExportFormat(pathExtension: file.pathExtension) == nil {
            path += ".\(format.pathExtension)"
          }
          if FileManager.default.fileExists(atPath: file.path) {
            asksToReplace = true
          } else {
            save(to: file)
          }
        }
        .buttonStyle(.borderedProminent).keyboardShortcut(.defaultAction).disabled(path.isEmpty)
      }
      .disabled(isWorking)
    }
    .pickerStyle(.segmented)
    .onAppear { path = pictures.appending(path: "\(editor.folder.name).png").path }
    .onChange(of: path) { format = ExportFormat(pathExtension: file.pathExtension) ?? format }
    .onChange(of: format) {
      guard let old = ExportFormat(pathExtension: file.pathExtension), old != format else { return }
      path = (path as NSString).deletingPathExtension + ".\(format.pathExtension)"
    }
    .alert("Replace “\(file.lastPathComponent)”?", isPresented: $asksToReplace) {
      Button("Replace", role: .destructive) { save(to: file) }
    } message: {
      Text("A file of that name is already there.")
    }
  }

  private var size: String {
    func pixels(_ points: Double) -> Int {
      Int((points * Double(dotsPerInch) / 72 - 1e-6).rounded(.up))
    }
    return format == .svg || format == .pdf
      ? "Shapes and text stay sharp at any size. The resolution is for shadows."
      : "\(pixels(editor.card.width)) × \(pixels(editor.card.height)) pixels"
  }

  /// With no file, it goes to Photos under a new name.
  private func save(to file: URL?) {
    isWorking = true
    Task {
      let print = CardPrint(editor.card, in: editor.folder)
      let options = print.options(dotsPerInch: Double(dotsPerInch))
      do {
        if let file { try await print.view.export(to: file, options: options) }
        let place: URL =
          if let file { file } else {
            try await print.view.saveToPhotos(as: format, options: options)
          }
        let caveat =
          print.unreadable.isEmpty ? "" : " A photo is missing, and shows as a placeholder."
        outcome = ("Saved as \(place.path).\(caveat)", !caveat.isEmpty)
      } catch {
        outcome = ("Not exported: \(error).", true)
      }
      isWorking = false
    }
  }
}
