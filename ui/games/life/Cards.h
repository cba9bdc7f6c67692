#pragma once

#include "core/games/life/Types.h"
#include "ui/games/life/Props.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace lan::life {

/// What a career, salary or house card says.
struct CardFace {
    SquareType icon = SquareType::Payday;
    QString title;
    QString detail;
    int merit = 0;                  ///< What it is worth, beside the others of its deck.
    std::optional<Prop> house = {}; ///< Drawn instead of the icon.
};

/// A square's story, as it is told to one player or to nobody in particular.
struct Story {
    Square square;
    QString heading;
    QString outcome; ///< "+$5,000", or what happens instead.
    int sign = 0;    ///< Whether that is good or bad.
};

class Cards
{
    Q_DECLARE_TR_FUNCTIONS(LifeCards)

public:
    static constexpr QSizeF storySize{760, 58};

    static CardFace faceOf(const Options &options, PendingType deck, const Id &id);
    static Story storyOf(const View &view, const Square &square, std::optional<Seat> seat);
    /// "+$5,000"; "−$5,000".
    static QString signedMoney(int amount);

    static void paintFace(QPainter &painter, const QRectF &rect, const CardFace &face, int number,
                          bool enabled);
    static void paintBack(QPainter &painter, const QRectF &rect, PendingType deck);
    static void paintStory(QPainter &painter, const QRectF &rect, const Story &story);
    /// `rect` is the board, which points along `heading`; the post stands under it.
    static void paintSignpost(QPainter &painter, const QRectF &rect, const QString &label,
                              qreal heading, std::optional<int> number);
};

/// One line or, with Qt::TextWordWrap, several, shrunk to fit.
void paintWords(QPainter &painter, const QRectF &rect, const QString &words, qreal size,
                const QColor &ink, bool bold = false, int flags = Qt::AlignCenter);
/// A raised card in the theme's surface colour. Its shadow reaches 8 beyond it.
void paintPlate(QPainter &painter, const QRectF &rect);

} // namespace lan::life
