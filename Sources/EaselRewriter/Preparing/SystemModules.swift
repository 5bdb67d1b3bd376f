/// The modules that come with a toolchain or an SDK.
enum SystemModules {
  static let everywhere: Set<String> = [
    "Swift", "Foundation", "CoreFoundation", "Dispatch", "Distributed", "Observation",
    "RegexBuilder", "Synchronization", "_Concurrency", "_StringProcessing",
  ]

  static let linuxOnly: Set<String> = [
    "Glibc", "FoundationEssentials", "FoundationInternationalization", "FoundationNetworking",
    "FoundationXML",
  ]

  /// `canImport` finds these on iOS, so the code that it guards is the code that the phone runs.
  static let iOSOnly: Set<String> = [
    "ARKit", "AVFAudio", "AVFoundation", "AVKit", "Accelerate", "Accessibility", "ActivityKit",
    "AdServices", "AdSupport", "AlarmKit", "AppClip", "AppIntents", "AppTrackingTransparency",
    "AudioToolbox", "AuthenticationServices", "BackgroundTasks", "CFNetwork", "CallKit", "CarPlay",
    "Charts", "CloudKit", "CommonCrypto", "Compression", "Contacts", "ContactsUI", "CoreAudio",
    "CoreBluetooth", "CoreData", "CoreHaptics", "CoreImage", "CoreLocation", "CoreLocationUI",
    "CoreML", "CoreMedia", "CoreMotion", "CoreNFC", "CoreServices", "CoreSpotlight",
    "CoreTelephony", "CoreText", "CoreVideo", "CryptoKit", "Darwin", "DeveloperToolsSupport",
    "DeviceActivity", "DeviceCheck", "EventKit", "EventKitUI", "FamilyControls",
    "FoundationModels", "GameController", "GameKit", "GameplayKit", "GroupActivities", "HealthKit",
    "HealthKitUI", "HomeKit", "ImageIO", "ImagePlayground", "Intents", "IntentsUI",
    "JavaScriptCore", "LinkPresentation", "LocalAuthentication", "ManagedSettings", "MapKit",
    "MediaPlayer", "MessageUI", "Messages", "Metal", "MetalKit", "MetricKit",
    "MobileCoreServices", "MultipeerConnectivity", "MusicKit", "NaturalLanguage", "Network",
    "NetworkExtension", "OSLog", "ObjectiveC", "PDFKit", "PassKit", "PencilKit", "Photos",
    "PushKit", "QuartzCore", "QuickLook", "RealityKit", "ReplayKit", "SQLite3", "SafariServices",
    "SceneKit", "Security", "ShazamKit", "Speech", "SpriteKit", "StoreKit", "SwiftData",
    "SwiftUICore", "Symbols", "System", "SystemConfiguration", "TipKit", "Translation",
    "UserNotifications", "UserNotificationsUI", "Vision", "VisionKit", "WatchConnectivity",
    "WeatherKit", "WebKit", "WidgetKit", "os", "simd",
  ]
}
