import Foundation

struct Trail: Decodable, Identifiable {
  let name: String
  let kilometres: Double
  /// In metres, at equal steps along the way.
  let heights: [Double]

  var id: String { name }

  var climb: Int {
    Int(zip(heights, heights.dropFirst()).reduce(0) { $0 + max(0, $1.1 - $1.0) })
  }

  static let all: [Trail] = {
    guard let file = Bundle.main.url(forResource: "trails", withExtension: "json"),
      let trails = try? JSONDecoder().decode([Trail].self, from: Data(contentsOf: file))
    else { fatalError("trails.json is missing or damaged") }
    return trails
  }()
}
