#pragma once

#include "core/match/Notation.h"

namespace lan {

/// One game of a PGN or PDN file.
struct Record {
    std::vector<Tag> tags;
    Transcript transcript;
    std::string result = "*";

    /// Empty if the tag is absent or says that its value is unknown.
    QString text(std::string_view tagName) const;
};

/// The record of a table, from its state as a host sends it. `began` is Unix time in ms.
Result<Record> recordOfTable(const Notation &notation, const QJsonObject &state, qint64 began);

/// Appends the export form: the Seven Tag Roster, the other tags, and the moves in short lines.
void writeRecord(std::string &out, const Record &record);

} // namespace lan
