#include "ui/shell/room/ReachabilityNote.h"

#include "core/net/Reachability.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"

namespace lan {

ReachabilityNote::ReachabilityNote(QLabel *label, quint16 port, Question isReached,
                                   std::chrono::milliseconds patience)
    : QObject(label),
      m_label(label),
      m_usualText(label->text()),
      m_note(tr("No other computer has reached this one yet. Does a friend have LAN Games open, "
                "and see no table?") +
             ' ' + Reachability::likelyCause(Reachability::firewallOn(thisPlatform), port))
{
    connect(&m_timer, &QTimer::timeout, this, [this, ask = std::move(isReached)] {
        m_timer.setInterval(std::chrono::seconds(1));
        ask(this, [this](const Result<bool> &answer) { present(answer && *answer); });
    });
    m_timer.start(patience);
}

void ReachabilityNote::present(bool isReached)
{
    if (isReached)
        m_timer.stop();
    const QString &text = isReached ? m_usualText : m_note;
    if (m_label->text() == text)
        return;
    m_label->setText(text);
    setTone(m_label, isReached ? Tone::Muted : Tone::Danger);
    // It may hold a command to copy.
    m_label->setTextInteractionFlags(isReached ? Qt::NoTextInteraction : Qt::TextSelectableByMouse);
    announce(m_label, text, Pending::Replace);
}

} // namespace lan
