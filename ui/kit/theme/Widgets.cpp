#include "ui/kit/theme/Widgets.h"

#include "ui/kit/input/InputGuard.h"
#include "ui/kit/theme/Icons.h"

#include <QApplication>
#include <QCursor>
#include <QPainter>
#include <QStyle>
#include <QTimer>

namespace lan {
namespace {

class ElidingLabel final : public QLabel
{
public:
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setPen(palette().color(foregroundRole()));
        painter.drawText(rect(), int(alignment() | Qt::TextSingleLine),
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
    }
};

/// Ignores clicks just after it is shown, or is enabled or moved under the pointer.
class GuardedButton final : public QPushButton
{
protected:
    bool event(QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::Show || ((type == QEvent::Move || type == QEvent::EnabledChange) &&
                                     isVisible() && rect().contains(mapFromGlobal(QCursor::pos()))))
            m_guard.delayClicks();
        const bool isPress =
            type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
        return (isPress && m_guard.ignoresClicks()) || QPushButton::event(event);
    }

    /// The style sheet's focus ring is hard to see on the accent colour, so this adds an inner one.
    void paintEvent(QPaintEvent *event) override
    {
        QPushButton::paintEvent(event);
        const bool isPrimary = property("role") == "primary";
        if (!hasFocus() || !(isPrimary || isChecked()))
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isPrimary ? theme().onAccent : theme().text, 2));
        painter.drawRoundedRect(rect().adjusted(3, 3, -3, -3), radius::control - 3,
                                radius::control - 3);
    }

private:
    InputGuard m_guard;
};

class PictureWidget final : public QWidget
{
public:
    explicit PictureWidget(std::function<void(QPainter &, const QRectF &)> drawing)
        : m_drawing(std::move(drawing))
    {
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_drawing(painter, rect());
    }

private:
    std::function<void(QPainter &, const QRectF &)> m_drawing;
};

QLabel *setUpLabel(QLabel *label, const QString &text, Type type, Tone tone)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font(type));
    setTone(label, tone);
    return label;
}

QFrame *makeFrame(QLayout *content, const char *role, int margin)
{
    auto *frame = new QFrame;
    frame->setProperty("role", role);
    content->setContentsMargins(margin, margin, margin, margin);
    frame->setLayout(content);
    return frame;
}

template <class Layout>
Layout *makeLayout(std::initializer_list<LayoutPart> parts, int spacing)
{
    auto *layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutPart &part : parts) {
        if (part.widget)
            layout->addWidget(part.widget, part.stretch);
        else if (part.layout)
            layout->addLayout(part.layout, part.stretch);
        else
            layout->addStretch(part.stretch);
    }
    return layout;
}

void emptyLayout(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            emptyLayout(item->layout());
        }
    }
}

QStringList identityOf(const QAbstractButton *button)
{
    return {button->text(), button->accessibleName(), button->accessibleDescription()};
}

/// Retries, because the list may be rebuilt again before its buttons are shown.
void focusSuccessor(const QStringList &identity, QWidget *list, const QWidget *page, int tries = 10)
{
    constexpr int pauseMs = 10;
    QTimer::singleShot(pauseMs, list, [=] {
        for (QAbstractButton *button : list->findChildren<QAbstractButton *>())
            if (page->hasFocus() && button->isVisible() && identityOf(button) == identity)
                button->setFocus();
        if (page->hasFocus() && tries > 1)
            focusSuccessor(identity, list, page, tries - 1);
    });
}

/// Once `list` is rebuilt, focuses the button that replaces `gone`. Until then, or if there is
/// none, the page has the focus.
void restoreFocus(const QAbstractButton *gone, QWidget *list)
{
    QWidget *page = list;
    while (page->parentWidget() && page->focusPolicy() == Qt::NoFocus)
        page = page->parentWidget();
    page->setFocus();
    focusSuccessor(identityOf(gone), list, page);
}

} // namespace

QLabel *makeLabel(const QString &text, Type type, Tone tone)
{
    return setUpLabel(new QLabel, text, type, tone);
}

QLabel *makeParagraph(const QString &text, Type type, Tone tone)
{
    QLabel *label = makeLabel(text, type, tone);
    label->setWordWrap(true);
    return label;
}

QLabel *makeElidedLabel(const QString &text, Type type, Tone tone)
{
    return setUpLabel(new ElidingLabel, text, type, tone);
}

void setTone(QLabel *label, Tone tone)
{
    constexpr std::array roles{"", "muted", "danger", "accent"};
    const QString role = roles.at(std::size_t(tone));
    if (label->property("role").toString() == role)
        return;
    label->setProperty("role", role);
    if (label->testAttribute(Qt::WA_WState_Polished))
        label->style()->polish(label);
}

QPushButton *makeButton(const QString &text, Emphasis emphasis, const QString &icon)
{
    constexpr std::array roles{"normal", "primary", "quiet", "danger"};
    auto *button = new GuardedButton;
    setPlainText(button, text);
    button->setProperty("role", roles.at(std::size_t(emphasis)));
    button->setFont(font(Type::Strong));
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    // So that Return presses it too.
    button->setAutoDefault(true);
    if (!icon.isEmpty()) {
        button->setIcon(lineIcon(icon));
        button->setIconSize({18, 18});
    }
    return button;
}

QPushButton *makeIconButton(const QString &icon, const QString &purpose)
{
    QPushButton *button = makeButton({}, Emphasis::Quiet, icon);
    button->setAccessibleName(purpose);
    setPlainToolTip(button, purpose);
    return button;
}

void setPlainText(QAbstractButton *button, const QString &text)
{
    button->setText(QString(text).replace('&', "&&"));
}

void setPlainToolTip(QWidget *widget, const QString &text)
{
    const auto markedUp = [](const QString &plain) {
        return plain.isEmpty() ? QString() : "<qt>" + plain.toHtmlEscaped() + "</qt>";
    };
    // With no description, a screen reader would get the tip with its tags.
    if (const QString description = widget->accessibleDescription();
        description.isEmpty() || markedUp(description) == widget->toolTip())
        widget->setAccessibleDescription(text);
    widget->setToolTip(markedUp(text));
}

void setDisabledReason(QWidget *control, const QString &reason)
{
    control->setEnabled(reason.isEmpty());
    control->setAccessibleDescription(reason);
    setPlainToolTip(control, reason);
}

QFrame *makeCard(QLayout *content, int margin) { return makeFrame(content, "card", margin); }

QFrame *makeCardRow(QLayout *content)
{
    QFrame *strip = makeFrame(content, "row", space::narrow);
    strip->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return strip;
}

QWidget *makeContainer(QLayout *content)
{
    auto *box = new QWidget;
    box->setProperty("role", "page");
    box->setLayout(content);
    return box;
}

QScrollArea *makeScrollArea(QLayout *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(makeContainer(content));
    return area;
}

QWidget *makePicture(QSize size, std::function<void(QPainter &, const QRectF &)> drawing)
{
    auto *picture = new PictureWidget(std::move(drawing));
    picture->setFixedSize(size);
    return picture;
}

QHBoxLayout *makeRow(std::initializer_list<LayoutPart> parts, int spacing)
{
    return makeLayout<QHBoxLayout>(parts, spacing);
}

QVBoxLayout *makeColumn(std::initializer_list<LayoutPart> parts, int spacing)
{
    return makeLayout<QVBoxLayout>(parts, spacing);
}

QLayout *centredPage(QLayout *content, QSize largest)
{
    constexpr int dominantStretch = 1000;
    QWidget *box = makeContainer(content);
    box->setMaximumSize(largest);
    QVBoxLayout *page = makeColumn(
        {layoutStretch,
         {makeRow({layoutStretch, {box, dominantStretch}, layoutStretch}, 0), dominantStretch},
         layoutStretch},
        0);
    page->setContentsMargins(space::huge, space::large, space::huge, space::huge);
    return page;
}

void clearLayout(QLayout *layout)
{
    const auto *focused = qobject_cast<QAbstractButton *>(QApplication::focusWidget());
    const bool wasVisible = focused && focused->isVisible();
    emptyLayout(layout);
    if (wasVisible && !focused->isVisible())
        restoreFocus(focused, layout->parentWidget());
}

} // namespace lan
