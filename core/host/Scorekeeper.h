#pragma once

#include "core/match/Catalogue.h"
#include "core/match/Evening.h"
#include "core/store/TableStore.h"

namespace lan {

/// Counts the finished games of this evening in which two or more of the table's players met, up to
/// the table's own. It is read from the stored games each time, so nothing can drift or be lost.
Result<Evening> eveningAt(const TableRecord &table, const QString &askerId, TableStore &store,
                          const Catalogue &games);

} // namespace lan
