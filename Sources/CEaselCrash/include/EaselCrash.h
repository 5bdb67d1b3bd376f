// Says where a process was when it crashed. Swift's own backtraces take seconds to make.
#pragma once

/// From now on, a crash writes these lines to `descriptor` before it ends the process:
///
///     frame OFFSET LIBRARY    for each call, from the innermost; OFFSET is hexadecimal
///     message TEXT            what the Swift runtime said, to the end of the output
void easelReportCrashes(int descriptor);
