import EaselDrawing
import EaselRaster
import EaselUI

/// Takes each scene from a view to 4096×4096 pixels on one thread and on two.
@MainActor
enum ThreadsBenchmark {
  static func run() throws {
    let photo = Image(uiImage: try SamplePhoto.image(width: 400, height: 300))
    for scene in Scene.all {
      var pictures: [Int: Bitmap] = [:]
      var times: [Int: Double] = [:]
      for threads in (0..<12).map({ 1 + $0 % 2 }) {
        let time = try best(of: 2) {
          pictures[threads] = try scene.view(photo: photo, shift: 0).drawing(size: nil, scale: 4)
            .rasterized(scale: 4, engine: Engine(threads: threads))
        }
        times[threads] = min(time, times[threads] ?? time)
      }
      let one = times[1] ?? 0
      let two = times[2] ?? 0
      report(
        "%@: %.0f ms on one, %.0f ms on two, %.2f times as fast; %@ bytes", scene.name, one, two,
        one / two,
        pictures[1]?.data == pictures[2]?.data ? "identical" : "DIFFERENT")
    }
  }
}
