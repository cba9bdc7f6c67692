#pragma once

#include "core/client/OwnRecord.h"
#include "ui/kit/GameLook.h"

#include <QWidget>

class QHBoxLayout;

namespace lan {

/// On Home: the player's wins in each game that they have played to its end.
class RecordStrip : public QWidget
{
    Q_OBJECT

public:
    RecordStrip(const OwnRecord &record, const Looks &looks);

    /// Hides itself while there is nothing to tell.
    void refresh();

private:
    static QWidget *cell(const QString &game, OwnRecord::Tally tally);

    const OwnRecord &m_record;
    const Looks &m_looks;
    QHBoxLayout *m_cells;
};

} // namespace lan
