// Linked into every program that MinGW builds. There, a thread_local's destructor runs after its
// memory has been freed, so Qt's compiled regular expressions would crash a thread as it ends.
#include <QByteArray>

namespace {

void turnOffRegexJit() { qputenv("QT_ENABLE_REGEXP_JIT", "0"); }

} // namespace

Q_CONSTRUCTOR_FUNCTION(turnOffRegexJit)
