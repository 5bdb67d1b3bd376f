import EaselShapes
import SwiftUI

private struct Sample<Content: View>: View {
  let title: String
  @ViewBuilder let content: Content

  var body: some View {
    VStack {
      content.frame(width: 84, height: 84)
      Text(title).font(.caption)
    }
  }
}

private struct Droplets: View {
  var body: some View {
    Canvas { context, size in
      var liquid: GraphicsContext = context
      liquid.addFilter(.alphaThreshold(min: 0.5, color: .teal))
      liquid.addFilter(.blur(radius: 7))
      liquid.drawLayer { layer in
        for (x, y) in [(24.0, 26.0), (56, 44), (26, 66)] {
          if let drop = layer.resolveSymbol(id: "drop") {
            layer.draw(drop, at: CGPoint(x: x, y: y))
          }
        }
      }
      context.draw(Text("H₂O").font(.caption.bold()), at: CGPoint(x: 56, y: 44))
    } symbols: {
      Circle().frame(width: 36, height: 36).tag("drop")
    }
  }
}

#Preview("effects") {
  let photo: some View = Image("Dunes").resizable().scaledToFill().frame(width: 84, height: 84)
    .clipped()
  LazyVGrid(columns: [GridItem(.adaptive(minimum: 100))], spacing: 18) {
    Sample(title: "angular") {
      Ring().fill(AngularGradient(colors: [.red, .yellow, .blue, .red], center: .center))
    }
    Sample(title: "elliptical") { EllipticalGradient(colors: [.white, .purple]).frame(height: 50) }
    Sample(title: "Color.gradient") { Squircle().fill(.blue.gradient) }
    Sample(title: "shadow") { Heart().fill(.pink).shadow(radius: 5, y: 5) }
    Sample(title: "blur") { Star().fill(.orange).blur(radius: 4) }
    Sample(title: "mask") { photo.mask { Text("Aa").font(.system(size: 54, weight: .black)) } }
    Sample(title: "ImagePaint") { Flower().fill(.image(Image("Dunes"), scale: 0.2)) }
    Sample(title: "difference") {
      photo.overlay { Gear().fill(.white).blendMode(.difference) }.compositingGroup()
    }
    Sample(title: "grayscale") { photo.grayscale(1) }
    Sample(title: "hueRotation") { photo.hueRotation(.degrees(120)) }
    Sample(title: "rotation3DEffect") {
      photo.rotation3DEffect(.degrees(45), axis: (x: 0, y: 1, z: 0))
    }
    Sample(title: "Canvas filters") { Droplets() }
    Sample(title: "inverse clip") {
      Canvas { context, size in
        let frame: CGRect = CGRect(origin: .zero, size: size)
        context.clip(to: Star().path(in: frame.insetBy(dx: 8, dy: 8)), options: .inverse)
        context.fill(
          Path(frame),
          with: .conicGradient(
            Gradient(colors: [.mint, .indigo, .mint]), center: CGPoint(x: 42, y: 42)))
      }
    }
    Sample(title: "template") {
      Image(uiImage: UIImage(systemName: "bell.fill") ?? UIImage()).resizable().scaledToFit()
        .foregroundStyle(.green)
    }
    Sample(title: "tiles") {
      Image("Dunes").resizable(resizingMode: .tile).frame(width: 240, height: 240).scaleEffect(0.35)
    }
  }
  .padding()
}
