#include "ui/shell/widgets/Banner.h"

#include "ui/shell/widgets/AccessibleAnnouncer.h"

#include <QEvent>

namespace lan {

Banner::Banner(QWidget *parent, int top) : QFrame(parent), m_top(top)
{
    setProperty("role", "banner");
    setLayout(makeRow({{m_label, 1}, m_choices, m_close}));
    layout()->setContentsMargins(space::large, space::narrow, space::medium, space::narrow);
    hide();
    parent->installEventFilter(this);

    m_expiry.setSingleShot(true);
    connect(m_close, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_close, &QPushButton::clicked, this, &Banner::dismissed);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        present(m_wording(int((m_deadline.remainingTime() + 999) / 1000)));
        if (m_deadline.hasExpired())
            m_ticker.stop();
    });
}

void Banner::showMessage(const QString &text)
{
    m_ticker.stop();
    m_expiry.stop();
    m_close->hide();
    clearLayout(m_choices);
    present(text);
    announce(this, text, Pending::Replace);
}

void Banner::warn(const QString &text)
{
    constexpr int readingTimeMs = 9000;
    warnUntilClosed(text);
    m_expiry.start(readingTimeMs);
}

void Banner::warnUntilClosed(const QString &text)
{
    showMessage(text);
    m_close->show();
    place();
}

void Banner::ask(const QString &text, const std::vector<Choice> &choices)
{
    warnUntilClosed(text);
    for (const Choice &choice : choices) {
        QPushButton *button = makeButton(choice.label);
        connect(button, &QPushButton::clicked, this, choice.take);
        m_choices->addWidget(button);
        button->show();
    }
    place();
}

void Banner::countDown(int ms, std::function<QString(int)> wording)
{
    constexpr int tickMs = 250;
    m_wording = std::move(wording);
    m_deadline.setRemainingTime(ms);
    showMessage(m_wording((ms + 999) / 1000));
    m_ticker.start(tickMs);
}

QString Banner::text() const { return isHidden() ? QString() : m_label->text(); }

void Banner::present(const QString &text)
{
    static qint64 shownCount = 0;
    if (isHidden()) {
        m_shownAt = ++shownCount;
        move(x(), m_top);
    }
    m_label->setText(text);
    setVisible(!text.isEmpty());
    raise();
    place();
}

void Banner::place()
{
    constexpr int widest = 620;
    const int wanted =
        m_label->fontMetrics().horizontalAdvance(m_label->text()) + (m_close->isHidden() ? 34 : 84);
    const int choices = m_choices->isEmpty() ? 0 : m_choices->sizeHint().width() + space::medium;
    const int room = parentWidget()->width() - m_rightMargin(parentWidget()->width());
    const int width = std::min({wanted + choices, widest + choices, room - 2 * space::huge});
    setGeometry((room - width) / 2, qMax(y(), m_top), width, qMax(40, heightForWidth(width)));
    stack();
}

void Banner::stack()
{
    auto banners = parentWidget()->findChildren<Banner *>(Qt::FindDirectChildrenOnly);
    banners.removeIf([](const Banner *banner) { return banner->isHidden(); });
    std::ranges::sort(banners, {}, [](const Banner *banner) {
        return std::pair(banner->m_top, banner->m_shownAt);
    });
    int free = 0;
    for (Banner *banner : std::as_const(banners)) {
        // Never up, so that no button slips from under the pointer.
        banner->move(banner->x(), qMax(free, banner->y()));
        free = banner->geometry().bottom() + space::narrow;
    }
}

bool Banner::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace lan
