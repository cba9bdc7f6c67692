#include "tests/fuzz/Targets.h"

#include <QCoreApplication>

/// libFuzzer's entry. LAN_FUZZ_TARGET names the reader.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const lan::fuzz::Target target =
        lan::fuzz::targets().at(qgetenv("LAN_FUZZ_TARGET").toStdString());
    static int argumentCount = 0;
    static const auto *application = new QCoreApplication(argumentCount, nullptr);
    target(QByteArray(data, qsizetype(size)));
    // Registered last, so that it goes before the statics that the target has made.
    [[maybe_unused]] static const int registered = std::atexit([] { delete application; });
    return 0;
}
