internal import CEaselKernels
import Foundation

/// What a picture is drawn with. No choice of it changes a byte.
package struct Engine: Sendable {
  private static let machineCores: Int = ProcessInfo.processInfo.activeProcessorCount

  /// Foundation knows a container's share of the machine, and not what `taskset` allows.
  package static var cores: Int {
    easelAllowedCores() > 0 ? min(Int(easelAllowedCores()), machineCores) : machineCores
  }

  package var kernels: Kernels
  package var threads: Int

  package init(kernels: Kernels = Kernels.available[0], threads: Int = cores) {
    (self.kernels, self.threads) = (kernels, threads)
  }
}
