import SwiftUI

#Preview("type-styles") {
  VStack(alignment: .leading) {
    Text("Large title").font(.largeTitle.bold())
    Text("A gradient").font(.system(size: 40, weight: .heavy, design: .rounded))
      .foregroundStyle(
        .linearGradient(colors: [.pink, .indigo], startPoint: .leading, endPoint: .trailing))
    Text("Serif: office, waffle").font(.system(.title2, design: .serif).italic())
    Text("Some **bold**, *italic*, ~~struck~~ and `code`.")
    Text("Joined ").foregroundColor(.red) + Text("styles").underline()
      + Text("2").font(.caption).baselineOffset(7)
    Text(
      "\(1_234_567) stars \(Image(systemName: "star.fill")), \(4.25, specifier: "%.1f") or \(0.85, format: .percent)"
    )
    Text("TRACKED").tracking(6).font(.headline)
    Text(
      "A long paragraph wraps at the edge of its frame, and its lines can be centred and spaced apart."
    )
    .multilineTextAlignment(.center).lineSpacing(6).border(.quaternary)
    Text(
      "With a limit of two lines, a paragraph that goes on for longer than it should ends in an ellipsis."
    ).lineLimit(2)
    Text("/a/long/path/that/loses/its/middle/before/its/name.swift").lineLimit(1).truncationMode(
      .middle)
    Text("This title shrinks until it fits on one line").font(.title).lineLimit(1)
      .minimumScaleFactor(0.3)
    HStack(alignment: .firstTextBaseline) {
      Text("42").font(.system(size: 54, weight: .thin))
      Text("on one baseline").foregroundStyle(.secondary)
    }
    Label("Favourites", systemImage: "heart.fill")
  }
  .padding()
}

#Preview("scripts") {
  VStack(alignment: .leading, spacing: 14) {
    Text("English, العربية 123 and עברית.")
    Text("नमस्ते दुनिया, क्षत्रिय")
    Text("日本語の文章は、単語の間に空白がなくても折り返されます。")
    Text("ภาษาไทยเขียนติดกันโดยไม่เว้นวรรคระหว่างคำจึงต้องใช้พจนานุกรม")
    Text("한국어 🇯🇵 🇧🇷 👨‍👩‍👧‍👦 👍🏽 ❤️ 1️⃣ ★")
    HStack {
      Image(systemName: "globe")
      Text("مرحبا بالعالم، هذا نص من Easel يلتف على سطرين.")
      Spacer()
    }
    .padding(.leading, 20).background(.yellow.opacity(0.3))
    .environment(\.layoutDirection, .rightToLeft)
  }
  .font(.title2)
  .padding()
}
