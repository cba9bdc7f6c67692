#pragma once

#include <QLockFile>

namespace lan {

/// Takes a lock file, unless a running program holds it.
bool claim(QLockFile &lock);
/// After claim() has failed. In a folder that cannot be written to, a lock is only left over.
bool isHeldByAnother(const QLockFile &lock);

} // namespace lan
