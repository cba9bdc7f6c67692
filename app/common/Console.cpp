#include "app/common/Console.h"

#include <cstdlib>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace lan {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(std::FILE *stream)
{
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

} // namespace

bool isTerminal(std::FILE *stream)
{
    // isatty() also holds for NUL.
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

bool writeUtf8(std::FILE *stream, std::string_view text)
{
    if (!isTerminal(stream)) {
        // Otherwise each line would end with CR LF.
        _setmode(_fileno(stream), _O_BINARY);
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
    }
    // A console would read bytes in its own code page.
    const QString wide = QString::fromUtf8(text.data(), qsizetype(text.size()));
    DWORD written = 0;
    return WriteConsoleW(handleOf(stream), wide.utf16(), DWORD(wide.size()), &written, nullptr) !=
           0;
}

#else

bool isTerminal(std::FILE *stream) { return isatty(fileno(stream)) != 0; }

bool writeUtf8(std::FILE *stream, std::string_view text)
{
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

#endif

void exitWithError(const QString &cause, int status)
{
#ifdef Q_OS_WIN
    if (GetFileType(handleOf(stderr)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, cause.toStdWString().c_str(), L"LAN Games", MB_ICONERROR);
        std::_Exit(status);
    }
#endif
    writeUtf8(stderr, cause.toStdString() + '\n');
    std::fflush(stderr);
    // Qt may be half started, and then cannot be shut down.
    std::_Exit(status);
}

} // namespace lan
