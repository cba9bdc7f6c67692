#pragma once

#include <QString>

namespace lan {

/// While it lives, a QApplication that finds no display ends the program with one sentence. Qt
/// itself would abort.
class DisplayGuard
{
public:
    /// Qt's own reason takes the place of %1.
    explicit DisplayGuard(const QString &sentence);
    ~DisplayGuard();
    Q_DISABLE_COPY_MOVE(DisplayGuard)
};

} // namespace lan
