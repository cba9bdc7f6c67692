#pragma once

#include "core/base/Platform.h"

#include <QFile>

namespace lan::test {

/// Windows has no such bits: there, the folder's access list decides.
inline bool hasBitsForOthersToRead(const QString &path)
{
    return thisPlatform != Platform::Windows &&
           QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

} // namespace lan::test
