#pragma once

#include "core/client/host/HostClient.h"

#include <QTimer>

class QLabel;

namespace lan {

/// Replaces a label's text while no other computer reaches this one's host. The label owns it.
class ReachabilityNote : public QObject
{
    Q_OBJECT

public:
    /// See LocalHost::askIfReached().
    using Question = std::function<void(QObject *, const Callback<bool> &)>;

    ReachabilityNote(QLabel *label, quint16 port, Question isReached,
                     std::chrono::milliseconds patience = std::chrono::seconds(15));

private:
    void present(bool isReached);

    QLabel *m_label;
    QString m_usualText;
    QString m_note;
    QTimer m_timer;
};

} // namespace lan
