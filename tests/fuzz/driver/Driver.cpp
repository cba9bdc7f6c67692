#include "tests/fuzz/Targets.h"

#include <QtGlobal>

/// libFuzzer's entry. LAN_FUZZ_TARGET names the reader.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const lan::fuzz::Target target =
        lan::fuzz::targets().at(qgetenv("LAN_FUZZ_TARGET").toStdString());
    target(QByteArray(data, qsizetype(size)));
    return 0;
}
