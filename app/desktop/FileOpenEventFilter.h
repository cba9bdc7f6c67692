#pragma once

#include <QObject>

namespace lan {

/// macOS passes a file or a link that the user opens as an event, and not as an argument.
class FileOpenEventFilter : public QObject
{
    Q_OBJECT

public:
    FileOpenEventFilter();

signals:
    void fileOpened(const QString &path);
    void linkOpened(const QString &link);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace lan
