#include "ui/shell/play/AwayCard.h"

#include "core/table/TableEvent.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/panels/GameLog.h"
#include "ui/shell/panels/LogText.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"

#include <QEvent>

#include <algorithm>
#include <array>

namespace lan {
namespace {

/// By its text, which is all that a state's log keeps of a table's event.
bool isNoticeAbout(const QString &text, const QString &username)
{
    using enum TableEvent::Kind;
    return std::ranges::any_of(
        std::array{TurnSkipped, BotTookOver, TimeRanOut},
        [&](TableEvent::Kind kind) { return text == describe(TableEvent{kind, username}); });
}

bool isUndoNotice(const QString &text, const Roster &players)
{
    return std::ranges::any_of(players, [&](const SeatedPlayer &player) {
        return text == describe(TableEvent{TableEvent::Kind::MoveUndone, player.username});
    });
}

} // namespace

void AwayNews::note(const LogEntry &entry, const Roster &players, const std::vector<Seat> &seats)
{
    m_isShared = seats.size() > 1;
    LogEntry line = entry;
    bool isNews = false;
    for (const Seat seat : seats) {
        if (const auto change = entry.cash.find(seat); change != entry.cash.end()) {
            m_cash[seat] += change->second;
            isNews = true;
            // Rent that another player paid is a gain here.
            if (!m_isShared && qAbs(change->second) == qAbs(entry.money))
                line.money = change->second;
        }
        isNews = isNews || std::ranges::count(entry.affected, seat) > 0 ||
                 (entry.isNotice && (isNoticeAbout(entry.text, players[seat].username) ||
                                     isUndoNotice(entry.text, players)));
    }
    if (isNews && !line.text.isEmpty())
        m_lines.push_back(std::move(line));
    constexpr std::size_t mostLines = 500;
    if (m_lines.size() > mostLines)
        m_lines.erase(m_lines.begin());
}

QString AwayNews::summary(const Roster &players) const
{
    if (!m_isComplete)
        return tr("More happened than is listed here.");
    QStringList balances;
    for (const auto &[seat, amount] : m_cash)
        if (amount != 0 && players.has(seat))
            balances << (m_isShared
                             ? tr("%1: %2").arg(players[seat].username, signedMoneyText(amount))
                             : tr("Your cash: %1").arg(signedMoneyText(amount)));
    return balances.join(" · ");
}

AwayCard::AwayCard(QWidget *page, QWidget *log)
    : QFrame(page),
      m_log(log),
      m_lines(new GameLog(tr("While you were away"))),
      m_summary(makeParagraph({}, Type::Strong, Tone::Normal))
{
    QPushButton *close = makeIconButton("close", tr("Dismiss"));
    setProperty("role", "news");
    setLayout(
        makeColumn({makeRow({{makeElidedLabel(tr("While you were away"), Type::Strong), 1}, close}),
                    {m_lines, 1},
                    m_summary},
                   0));
    layout()->setContentsMargins(space::narrow, 2, space::tiny, space::tiny);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_lines->setMinimumHeight(1);
    hide();
    connect(close, &QPushButton::clicked, this, &AwayCard::dismissed);
    for (QWidget *moving = log; moving && moving != page; moving = moving->parentWidget())
        moving->installEventFilter(this);
}

void AwayCard::present(const AwayNews &news, const Roster &players)
{
    m_lines->setLines(news.lines(), players);
    m_summary->setText(news.summary(players));
    m_summary->setVisible(!m_summary->text().isEmpty());
    show();
    raise();
    place();

    constexpr int mostSpoken = 8;
    QStringList spoken;
    for (const LogEntry &line : news.lines())
        spoken << line.text;
    spoken = spoken.mid(qMax<qsizetype>(0, spoken.size() - mostSpoken));
    spoken.prepend(tr("While you were away"));
    spoken << m_summary->text();
    announce(this, spoken.join('\n').trimmed(), Pending::Replace);
}

bool AwayCard::eventFilter(QObject *, QEvent *event)
{
    if (!isHidden() && (event->type() == QEvent::Resize || event->type() == QEvent::Move))
        place();
    return false;
}

void AwayCard::place()
{
    const QWidget *card = m_log->parentWidget();
    const QRect room(card->mapTo(parentWidget(), QPoint()),
                     QSize(card->width(), m_log->geometry().bottom() + space::tiny));
    // The lines wrap at the final width before their height is asked for.
    resize(room.width(), parentWidget()->height());
    layout()->activate();
    const int wanted = height() - m_lines->height() + m_lines->fullHeight();
    // It grows upwards from a short log, so that the chat stays free.
    constexpr int tallestOverPlayers = 230;
    int fitted = qMin(wanted, qMax(room.height(), qMin(tallestOverPlayers, room.bottom())));
    // A strip of the log that shows a row or two is of no use.
    constexpr int leastOfLog = 80;
    if (room.height() - fitted < leastOfLog)
        fitted = qMax(fitted, room.height());
    setGeometry(room.left(), qMin(room.top(), room.bottom() - fitted), room.width(), fitted);
}

} // namespace lan
