#pragma once

#include <QColor>
#include <QFont>

namespace lan {

/// Every text colour has a contrast of at least 4.5:1 on `window`, `surface` and `sunken`.
struct Theme {
    bool dark = false;
    QColor window;
    QColor surface; ///< Cards and panels.
    QColor sunken;  ///< Fields, and rows inside a card.
    QColor outline;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor danger;
    QColor success;
    QColor notice;    ///< The background of a banner.
    QColor highlight; ///< Marks the last move and the win on a board.
};

enum class ThemeChoice { System, Light, Dark };

/// Read it when painting, not before: it can change at any time.
const Theme &theme();
/// Restyles the whole application; widgets then get a StyleChange event.
void applyTheme(ThemeChoice choice);

enum class Type { Caption, Body, Strong, Heading, Title, Display };
QFont font(Type type);
/// For text on a board, which is scaled with it.
QFont sceneFont(qreal size, QFont::Weight weight = QFont::Medium);

namespace space {
inline constexpr int tiny = 4;
inline constexpr int narrow = 8;
inline constexpr int medium = 12;
inline constexpr int large = 16;
inline constexpr int huge = 24;
} // namespace space

namespace radius {
inline constexpr int control = 9;
inline constexpr int card = 14;
} // namespace radius

QColor withAlpha(QColor colour, qreal alpha);
/// `share` 0 is `from`, and 1 is `to`.
QColor mix(const QColor &from, const QColor &to, qreal share);
/// The WCAG 2 contrast ratio, from 1 to 21.
qreal contrast(const QColor &a, const QColor &b);
/// Near black or white, whichever has more contrast with `ground`.
QColor textColourOn(const QColor &ground);

} // namespace lan
