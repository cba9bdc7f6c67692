#pragma once

#include "core/notation/Record.h"

#include <QMenu>

class QPushButton;

namespace lan {

/// Saves or copies a game in its notation, or copies the position on the board.
class ExportMenu : public QMenu
{
    Q_OBJECT

public:
    /// These are asked when the player has chosen.
    struct Source {
        std::function<Result<Record>()> record;
        std::function<QJsonObject()> shownState;
    };

    /// It becomes the menu of `button`.
    ExportMenu(QPushButton *button, const Notation &notation, Source source);

signals:
    /// What was done, or why it could not be.
    void reported(const QString &message);

private:
    void askWhereToSave(const Record &record);
    void save(const Record &record, const QString &path);
    void copy(const Record &record);
    QString fileNameFor(const Record &record) const;
    QString shownFen() const;

    Notation::Format m_format;
    Source m_source;
};

} // namespace lan
