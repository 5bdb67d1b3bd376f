import EaselPreviews
import Foundation

extension Bundle {
  /// Makes `folder` the main bundle. It must be called before anything asks for `Bundle.main`.
  ///
  /// Foundation takes the folder that holds the executable, whose path it lets a program change.
  static func moveMain(to folder: String) throws(Failure) {
    typealias PathGetter = @convention(c) () -> UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
    if let getter = unsafeBitCast(dlsym(nil, "_CFGetProcessPath"), to: PathGetter?.self) {
      getter().pointee = strdup("\(folder)/easel")
    }
    guard FileIdentity(Bundle.main.bundlePath) == FileIdentity(folder) else {
      throw Failure("this version of Foundation does not let Easel set the main bundle")
    }
  }
}
