import EaselPreviews
import EaselReplacements
import EaselRows
import Foundation

/// Draws a picture for each row of a file. A row that fails is reported, and the rest go on.
@MainActor
final class Batch {
  private typealias Job = (line: Int, path: String)

  private let options: BatchOptions
  private let template: NameTemplate
  private let console: Console
  private let file: FileHandle
  /// The line of the row that took each path, by the path's digest. This is all that grows with the rows.
  private var taken: [UInt128: Int] = [:]
  private var counts: (read: Int, drawn: Int, skipped: Int, failed: Int) = (0, 0, 0, 0)

  init(_ options: BatchOptions, destination: Destination, console: Console) throws {
    self.options = options
    self.console = console
    template = try NameTemplate(destination)
    do { file = try Self.open(options.path) } catch {
      throw Failure("cannot read \(options.path): \(reason(for: error))")
    }
  }

  /// What comes through a pipe is kept in a file with no name, since it is read more than once.
  private static func open(_ path: String) throws -> FileHandle {
    let given =
      path == "-" ? .standardInput : try FileHandle(forReadingFrom: URL(filePath: path))
    if lseek(given.fileDescriptor, 0, SEEK_CUR) == 0 { return given }
    let place = FileManager.default.temporaryDirectory.appending(path: "easel-\(UUID())")
    _ = FileManager.default.createFile(
      atPath: place.path, contents: nil, attributes: [.posixPermissions: 0o600])
    let copy = try FileHandle(forUpdating: place)
    unlink(place.path)
    while let chunk = try given.read(upToCount: 1 << 16), !chunk.isEmpty {
      try copy.write(contentsOf: chunk)
    }
    return copy
  }

  func run(on team: PreviewTeam, sparing inputs: Set<FileIdentity>) throws {
    let reader = try reader(for: team.leader.rowKeys())
    let inputs = inputs.union(FileIdentity.all([options.path]))
    var ending: RowError?
    team.draw {
      do throws(RowError) { return try nextJob(from: reader) } catch {
        ending = error
        return nil
      }
    } finish: { job, outcome in
      do {
        let picture = try outcome.get()
        for warning in picture.reply.warnings {
          console.warning(warning, about: "\(options.path): line \(job.line)")
        }
        try Destination.write(picture.contents, to: job.path, sparing: inputs, console: console)
        counts.drawn += 1
      } catch {
        fail("\(error)".hasPrefix("line ") ? "\(error)" : "line \(job.line): \(error)")
      }
      console.progress(
        "\(counts.drawn) drawn, \(counts.skipped) already there, \(counts.failed) failed")
    }
    console.progress("")
    if let ending { throw Failure("\(options.path): \(ending)") }
    if counts.read == 0 { console.warning("it has no rows", about: options.path) }
    if counts.failed > 0 {
      throw Failure(
        "\(counts.failed) of \(counts.failed + counts.drawn + counts.skipped) rows failed")
    }
  }

  private func reader(for keys: RowKeys) throws(Failure) -> RowReader {
    let reader: RowReader
    do {
      reader = try RowReader(
        file, names: keys.all + template.columns.filter { !keys.all.contains($0) },
        required: keys.required + template.columns,
        options: options.reading)
    } catch {
      throw Failure("\(options.path): \(error)")
    }
    if let name = reader.missing(among: keys.required + template.columns).first {
      let columns = (reader.columns ?? []).map { "'\($0)'" }.joined(separator: ", ")
      let hint =
        template.columns.contains(name) ? "" : ". Only an optional property may have none"
      throw Failure("\(options.path) has no column '\(name)'; its columns are \(columns)\(hint)")
    }
    if reader.assumesWindows1252 {
      console.warning(
        "it is not UTF-8, so it is read as Windows-1252; if it is neither, name its --encoding",
        about: options.path)
    }
    return reader
  }

  /// Every shard names every row, so that all agree on which of two with one name is the error.
  private func nextJob(from reader: RowReader) throws(RowError) -> (Job, PreviewRequest)? {
    while let read = try reader.next() {
      counts.read += 1
      do throws(RowError) {
        let row = try read.get()
        let path = try claimPath(for: row)
        guard options.owns(counts.read) else { continue }
        guard options.skipsExisting && FileIdentity(path)?.isFolder == false else {
          return ((row.line, path), .drawRow(row))
        }
        counts.skipped += 1
      } catch {
        if options.owns(counts.read) { fail("\(error)") }
      }
    }
    return nil
  }

  private func claimPath(for row: Row) throws(RowError) -> String {
    let path = try template.path(for: row, number: counts.read)
    let digest = Digest([path]).value
    if let first = taken[digest] {
      throw RowError("its picture would be \(path), as is that of line \(first)", line: row.line)
    }
    taken[digest] = row.line
    if template.escapes(path) {
      throw RowError("\(path) leads through a link out of the output folder", line: row.line)
    }
    return path
  }

  private func fail(_ message: String) {
    counts.failed += 1
    console.error("\(options.path): \(message)")
  }
}
