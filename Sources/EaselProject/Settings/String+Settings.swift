extension String {
  /// As Xcode and SwiftPM name a module: `My App-2` becomes `My_App_2`.
  var asIdentifier: String {
    let name = String(map { $0.isLetter || $0.isNumber ? $0 : "_" })
    return name.first?.isNumber == true ? "_" + name : name
  }

  /// Splits a list of flags or paths at the spaces that are neither quoted nor escaped.
  var settingWords: [String] {
    var words = [""]
    var quote: Character?
    var isEscaped = false
    for character in self {
      if isEscaped {
        words[words.count - 1].append(character)
        isEscaped = false
      } else if character == "\\" {
        isEscaped = true
      } else if character == quote {
        quote = nil
      } else if quote == nil, character == "\"" || character == "'" {
        quote = character
      } else if quote == nil, character.isWhitespace {
        words.append("")
      } else {
        words[words.count - 1].append(character)
      }
    }
    return words.filter { !$0.isEmpty }
  }

  /// Applies what follows a colon in a reference such as `$(PRODUCT_NAME:lower)`.
  func applying(settingOperator name: Substring) -> String {
    switch name {
    case "lower": lowercased()
    case "upper": uppercased()
    case "identifier", "c99extidentifier": asIdentifier
    case "rfc1034identifier":
      String(map { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "-" })
    case "base": fileStem
    case "file": fileName
    case "dir": parentFolder + "/"
    case _ where name.hasPrefix("default=") && isEmpty: String(name.trimmingPrefix("default="))
    default: self
    }
  }
}
