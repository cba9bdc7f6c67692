#pragma once

namespace lan {

/// Lets SIGINT and SIGTERM, or on Windows Ctrl+C and the closing of the console, end the event
/// loop, so that the database is synced and closed.
void quitOnSignals();

} // namespace lan
