import Testing

@testable import EaselPreviews

@Suite struct ReportTests {
  func entry(_ status: Report.Status, _ causes: Cause...) -> Report.Entry {
    let origin = PreviewOrigin.macro(fileID: "A.swift", line: 0, column: 0)
    var planner = PreviewPlanner()
    let site = PreviewSite(origin: origin, file: "A.swift", line: 1)
    var entry = Report.Entry(planner.plan(site, names: [nil], target: "App")[0])
    entry.status = status
    entry.causes = causes
    return entry
  }

  @Test func theSummaryRanksCausesByThePreviewsThatTheyCost() {
    let chart = Cause(file: "A.swift", line: 2, message: "no Chart")
    let map = Cause(file: "A.swift", line: 3, message: "no Map")
    let pin = Cause(file: "B.swift", line: 4, missing: "Pin", root: map)
    var report = Report()
    report.previews = [
      entry(.complete), entry(.partial, chart, chart, chart), entry(.partial, map),
      entry(.failed, pin),
    ]
    #expect(
      report.summary == """
        4 previews: 1 complete, 2 partial, 1 failed
            2  no Map (A.swift:3)
            1  no Chart (A.swift:2)
        """)
  }
}
