#pragma once

#include <QString>

#include <cstdio>
#include <string_view>

namespace lan {

bool isTerminal(std::FILE *stream);
/// A file or a pipe gets these very bytes on every system. False if they could not be written.
bool writeUtf8(std::FILE *stream, std::string_view text);
/// Names the cause on stderr. On Windows a program that has none shows a message box.
[[noreturn]] void exitWithError(const QString &cause, int status);

} // namespace lan
