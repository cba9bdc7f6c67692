#pragma once

#include "ui/kit/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <functional>

namespace lan {

// These always show their text as plain text, because it may come from a player.

enum class Tone { Normal, Muted, Danger, Accent };
enum class Emphasis { Normal, Primary, Quiet, Danger };

QLabel *makeLabel(const QString &text, Type type = Type::Body, Tone tone = Tone::Normal);
/// A label with word wrap.
QLabel *makeParagraph(const QString &text, Type type = Type::Body, Tone tone = Tone::Muted);
/// One line, which ends in an ellipsis when it does not fit.
QLabel *makeElidedLabel(const QString &text, Type type = Type::Body, Tone tone = Tone::Normal);
void setTone(QLabel *label, Tone tone);

/// A click does not take the focus from the board.
QPushButton *makeButton(const QString &text, Emphasis emphasis = Emphasis::Normal,
                        const QString &icon = {});
/// Shows only the icon; `purpose` is its tool tip and its accessible name.
QPushButton *makeIconButton(const QString &icon, const QString &purpose);
void setPlainText(QAbstractButton *button, const QString &text);
void setPlainToolTip(QWidget *widget, const QString &text);
/// Disables the control with this as its tool tip; empty enables it.
void setDisabledReason(QWidget *control, const QString &reason);

QFrame *makeCard(QLayout *content, int margin = space::large);
/// A row with a sunken background, inside a card.
QFrame *makeCardRow(QLayout *content);
QWidget *makeContainer(QLayout *content);
QScrollArea *makeScrollArea(QLayout *content);
QWidget *makePicture(QSize size, std::function<void(QPainter &, const QRectF &)> drawing);

struct LayoutPart {
    LayoutPart(QWidget *widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    LayoutPart(QLayout *layout, int stretch = 0) : layout(layout), stretch(stretch) {}
    LayoutPart() = default;

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 1;
};
inline const LayoutPart layoutStretch; ///< Fills the remaining space.

QHBoxLayout *makeRow(std::initializer_list<LayoutPart> parts, int spacing = space::narrow);
QVBoxLayout *makeColumn(std::initializer_list<LayoutPart> parts, int spacing = space::narrow);
/// Keeps a page's content in the middle of a large window.
QLayout *centredPage(QLayout *content, QSize largest);
/// Safe to call from a signal of one of the widgets.
void clearLayout(QLayout *layout);

} // namespace lan
