#include "ui/shell/widgets/Tiles.h"

#include "ui/kit/scene/Painting.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/Icons.h"
#include "ui/kit/theme/Widgets.h"

#include <QKeyEvent>
#include <QTimer>

#include <utility>

namespace lan {
namespace {

QString factsOf(const GameUi &ui)
{
    const GameInfo game = ui.game().info();
    const QString players =
        game.minPlayers == game.maxPlayers
            ? Tile::tr("%n players", nullptr, game.maxPlayers)
            : Tile::tr("%1–%2 players").arg(game.minPlayers).arg(game.maxPlayers);
    const int usual = ui.typicalMinutes();
    int shortest = usual;
    for (const Preset &preset : ui.presets())
        if (preset.minutes > 0)
            shortest = qMin(shortest, preset.minutes);
    const QString minutes =
        shortest < usual ? QString("%1–%2").arg(shortest).arg(usual) : QString::number(usual);
    return Tile::tr("%1 · %2 min").arg(players, minutes);
}

void paintRounded(QPainter &painter, const QRectF &rect, const QPixmap &pixmap, qreal radius)
{
    const PainterScope scope(painter, rect.topLeft());
    painter.fillPath(roundedPath({{}, rect.size()}, radius), QBrush(pixmap));
}

} // namespace

Tile::Tile(const QString &title, const QString &subtitle)
{
    setText(title);
    setAccessibleDescription(subtitle);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void Tile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal lift = underMouse() && !isDown() ? 2 : 0;
    const QRectF face = QRectF(rect()).adjusted(5, 6 - lift, -5, -8 - lift);
    paintShadow(painter, roundedPath(face, radius::card), 4, {0, 2 + lift}, 0.2);
    paintFace(painter, face);
    const auto ring = [&](qreal out, const QPen &pen) {
        painter.strokePath(roundedPath(face.adjusted(-out, -out, out, out), radius::card + out),
                           pen);
    };
    if (isChecked())
        ring(1.5, QPen(theme().accent, 3));
    if (hasFocus())
        ring(3.5, QPen(theme().text, 3));
}

void Tile::keyPressEvent(QKeyEvent *event)
{
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // A checked tile passes the key on to the page, which confirms the choice.
    if (isChecked() && (enters || event->key() == Qt::Key_Space))
        event->ignore();
    else if (enters)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

ChoiceTile::ChoiceTile(const QString &title, const QString &subtitle, QString picture,
                       QColor colour)
    : Tile(title, subtitle), m_picture(std::move(picture)), m_colour(colour)
{
}

void ChoiceTile::paintFace(QPainter &painter, const QRectF &face)
{
    QLinearGradient light(face.topRight(), face.bottomLeft());
    light.setStops({{0, m_colour.lighter(underMouse() ? 132 : 122)}, {0.7, m_colour}});
    painter.fillPath(roundedPath(face, radius::card), light);

    const qreal side = qMin(face.height() - 2 * space::large, face.width() * 0.34);
    const QRectF art(face.right() - side - space::medium, face.center().y() - side / 2, side, side);
    paintIcon(painter, art, m_picture);

    const QRectF words(QPointF(face.left() + 20, face.center().y() - 38),
                       QPointF(art.left() - space::tiny, face.bottom() - space::narrow));
    painter.setPen(Qt::white);
    painter.setFont(lan::font(Type::Title));
    paintFittedText(painter, {words.topLeft(), QSizeF(words.width(), 32)}, text(),
                    Qt::AlignLeft | Qt::AlignVCenter);
    painter.setFont(lan::font(Type::Body));
    paintFittedText(painter, words.adjusted(0, 36, 0, 0), accessibleDescription(),
                    Qt::AlignLeft | Qt::TextWordWrap);
}

GameTile::GameTile(const GameUi &ui) : Tile(ui.game().info().name, factsOf(ui)), m_ui(ui)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GameTile::paintArt(QPainter &painter, const QRectF &face, const QRect &art)
{
    painter.fillPath(roundedPath(face, radius::card), theme().surface);
    if (std::exchange(m_defersArt, false))
        return QTimer::singleShot(0, this, [this] { update(); });
    if (m_art.deviceIndependentSize().toSize() != art.size() || m_artIsDark != theme().dark) {
        m_art = gameArt(m_ui, art.size(), devicePixelRatio());
        m_artIsDark = theme().dark;
    }
    painter.save();
    painter.setClipRect(art);
    paintRounded(painter, face, m_art, radius::card);
    painter.restore();
}

void GameTile::paintSmallFace(QPainter &painter, const QRectF &face)
{
    const bool isLow = face.width() > 2 * face.height();
    const int nameHeight = face.width() < 130 ? 32 : 24;
    const QRectF art = isLow ? QRectF(face.topLeft(), QSizeF(0.4 * face.width(), face.height()))
                             : face.adjusted(0, 0, 0, -nameHeight);
    paintArt(painter, face, art.toRect());
    QFont smallFont = lan::font(Type::Strong);
    smallFont.setPixelSize(lan::font(Type::Caption).pixelSize());
    painter.setFont(smallFont);
    const QRectF name = isLow ? face.adjusted(art.width() + space::narrow, 0, -3, 0)
                              : face.adjusted(3, art.height(), -3, 0);
    const int flags = isLow ? Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap
                            : Qt::AlignHCenter | Qt::AlignVCenter | Qt::TextWordWrap;
    paintFittedText(painter, name, text(), flags);
}

void GameTile::paintFace(QPainter &painter, const QRectF &face)
{
    constexpr int wordsHeight = 52;
    constexpr int wordsWidth = 170;
    const bool isTall = face.height() >= 2.2 * wordsHeight && face.width() >= 0.85 * wordsWidth;
    const bool isWide =
        face.width() >= wordsWidth + face.height() && face.width() > 2.2 * face.height();
    painter.setPen(theme().text);
    if (!isTall && !isWide)
        return paintSmallFace(painter, face);
    const QSizeF artSize =
        isWide ? QSizeF(qMin(face.width() - wordsWidth, face.height() * 16 / 9), face.height())
               : QSizeF(face.width(), face.height() - wordsHeight);
    const QRect art = QRectF(face.topLeft(), artSize).toRect();
    paintArt(painter, face, art);

    const QPointF corner = isWide ? QPointF(art.right(), face.center().y() - 20)
                                  : QPointF(face.left(), art.bottom() + 7);
    const QRectF words(corner.x() + space::medium, corner.y(),
                       face.right() - corner.x() - 2 * space::medium, 21);
    painter.setFont(lan::font(Type::Heading));
    paintFittedText(painter, words, text(), Qt::AlignLeft | Qt::AlignVCenter);
    painter.setPen(theme().mutedText);
    painter.setFont(lan::font(Type::Caption));
    paintFittedText(painter, words.translated(0, 19), accessibleDescription(),
                    Qt::AlignLeft | Qt::AlignVCenter);
}

QPixmap gameArt(const GameUi &ui, QSize size, qreal pixelRatio)
{
    QPixmap art(size * pixelRatio);
    art.setDevicePixelRatio(pixelRatio);
    art.fill(theme().sunken);
    QRectF whole({}, QSizeF(16, 9).scaled(size, Qt::KeepAspectRatioByExpanding));
    whole.moveCenter(QRectF({}, size).center());
    QPainter painter(&art);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    ui.paintTile(painter, whole);
    return art;
}

QWidget *makeRoundedPicture(const QPixmap &pixmap, QSize size, qreal radius)
{
    return makePicture(size, [=](QPainter &painter, const QRectF &rect) {
        paintRounded(painter, rect, pixmap, radius);
    });
}

QWidget *makeGameStrip(const QPixmap &picture, QSize size, const QStringList &lines,
                       QLayout *buttons)
{
    QVBoxLayout *text =
        makeColumn({layoutStretch, makeElidedLabel(lines.first(), Type::Strong)}, 1);
    for (const QString &line : lines.sliced(1))
        text->addWidget(makeElidedLabel(line, Type::Caption, Tone::Muted));
    text->addStretch(1);
    return makeCardRow(
        makeRow({makeRoundedPicture(picture, size, 6), {text, 1}, buttons}, space::medium));
}

} // namespace lan
