#include "app/desktop/FileOpenEventFilter.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace lan {

FileOpenEventFilter::FileOpenEventFilter() { qApp->installEventFilter(this); }

bool FileOpenEventFilter::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    const QUrl url = static_cast<QFileOpenEvent *>(event)->url();
    if (url.isLocalFile())
        emit fileOpened(url.toLocalFile());
    else
        emit linkOpened(url.toString(QUrl::FullyEncoded));
    return true;
}

} // namespace lan
