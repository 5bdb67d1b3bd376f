import EaselUI
import Testing

@Suite struct UTTypeTests {
  @Test func conformanceFollowsTheHierarchy() {
    #expect(UTType.png.supertypes == [.image, .data, .content, .item])
    #expect(UTType.swiftSource.conforms(to: .text) && UTType.png.conforms(to: .png))
    #expect(!UTType.png.isSubtype(of: .png) && UTType.image.isSupertype(of: .jpeg))
    #expect(!UTType.image.conforms(to: .png) && !UTType.folder.conforms(to: .data))
  }

  @Test func typesAreFoundByTheirTags() {
    #expect(UTType(filenameExtension: "JPG") == .jpeg && UTType(mimeType: "image/png") == .png)
    #expect(UTType("com.adobe.pdf") == .pdf && UTType("com.example.none") == nil)
    #expect(UTType.jpeg.preferredFilenameExtension == "jpeg")
    #expect(UTType.commaSeparatedText.preferredMIMEType == "text/csv")
    #expect(UTType(filenameExtension: "") == nil && UTType(mimeType: "png") == nil)
  }

  @Test func anUnknownExtensionGivesADynamicType() throws {
    let type = try #require(UTType(filenameExtension: "xyzzy"))
    #expect(type.isDynamic && type.conforms(to: .data))
    #expect(type.preferredFilenameExtension == "xyzzy")
  }

  @Test func aProgramDeclaresItsOwnTypes() {
    let own = UTType(exportedAs: "com.example.Recipe", conformingTo: .json)
    #expect(own.identifier == "com.example.Recipe" && own.conforms(to: .text))
    #expect(UTType("com.example.recipe") == own)
    #expect(UTType(importedAs: "public.png").conforms(to: .image))
  }
}
