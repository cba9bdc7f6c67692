#include "ui/games/life/Props.h"

#include "ui/kit/Theme.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace lan::life {
namespace {

/// Draws in a box from -50 to 50, with the light from the left.
class Builder
{
public:
    Builder(QPainter &painter, int variant) : m_painter(painter), m_variant(variant) {}

    void tree()
    {
        const QColor leaf =
            pick({0x4c9a45, 0x62ab48, 0x3f8c4b, 0x4c9a45, 0x79b347, 0xeba6bd, 0xe2a13c});
        shadow(36);
        box({-5, 8, 10, 32}, 0x7a5234);
        for (const QPointF at : {QPointF(-19, 0), QPointF(19, 0), QPointF(0, -19)})
            oval(at, 26, 25, leaf.darker(118));
        oval({-17, -4}, 21, 19, leaf);
        oval({1, -19}, 24, 23, leaf);
        oval({-8, -25}, 13, 11, leaf.lighter(116));
    }

    void fir()
    {
        shadow(28);
        box({-4, 22, 8, 18}, 0x6b472d);
        for (const qreal tier : {0, 1, 2}) {
            const qreal foot = 28 - 20 * tier;
            const qreal half = 32 - 7 * tier;
            shape({{-half, foot}, {0, foot - 40}, {half, foot}}, 0x35855a);
            shape({{0, foot}, {0, foot - 40}, {half, foot}}, 0x276b4a);
        }
    }

    void flowers()
    {
        const QColor petal = pick({0xffffff, 0xffd84d, 0xf5788f});
        for (const QPointF at : {QPointF(-28, 12), QPointF(4, -22), QPointF(26, 20)}) {
            box({at.x() - 2, at.y(), 4, 22}, 0x4c9a45);
            oval(at, 13, 12, petal);
            oval(at, 5, 5, 0xe89a2c);
        }
    }

    void sheep()
    {
        shadow(36);
        m_painter.scale(m_variant % 2 == 0 ? 1 : -1, 1);
        box({-20, 18, 7, 22}, 0x4a4046);
        box({12, 18, 7, 22}, 0x4a4046);
        for (const QPointF at : {QPointF(-17, 6), QPointF(15, 6), QPointF(0, -4), QPointF(0, 10)})
            oval(at, 20, 18, 0xfdfbf4);
        oval({34, -4}, 13, 11, 0x4a4046);
    }

    void hill()
    {
        dome(18, 44, -14, 0x6aae58);
        dome(-12, 48, -34, 0x83c464);
        for (const QPointF at : {QPointF(-22, -8), QPointF(-8, -18), QPointF(30, 6)})
            paintProp(m_painter, {Prop::Kind::Fir, at, 11});
    }

    void pond()
    {
        for (const auto &[grow, colour] : {std::pair(5.0, 0xe6d9a6), std::pair(0.0, 0x62bde6)}) {
            oval({-10, -4}, 36 + grow, 24 + grow, colour);
            oval({16, 10}, 30 + grow, 20 + grow, colour);
        }
        oval({-18, -8}, 14, 3, 0xb5e5f7);
        oval({14, 12}, 9, 5, 0xffffff);
        oval({21, 5}, 4, 4, 0xffffff);
        shape({{24, 3}, {30, 6}, {24, 7}}, 0xf09a2c);
    }

    void windmill()
    {
        shadow(30);
        shape({{-19, 40}, {-11, -14}, {11, -14}, {19, 40}}, 0xf3e7cf);
        shape({{7, 40}, {4, -14}, {11, -14}, {19, 40}}, 0xd6c6a6);
        shape({{-15, -13}, {0, -30}, {15, -13}}, 0xb5493a);
        door(-2, 9, 15);
        m_painter.translate(0, -14);
        m_painter.rotate(25 + m_variant % 40);
        for (int sail = 0; sail < 4; ++sail) {
            box({0, -1, 40, 2}, 0x6b472d);
            box({10, 1, 30, 9}, 0xfffaf0);
            m_painter.rotate(90);
        }
        oval({}, 3, 3, 0x6b472d);
    }

    void house()
    {
        shadow(46);
        box({16, -34, 9, 22}, 0x9a5a44);
        walls({-34, -4, 68, 44}, pick({0xfff1d6, 0xf9d5c4, 0xd7e9f5, 0xfbe7a1}));
        roof(-42, 42, -2, -36, pick({0xd2553f, 0x4d76ad, 0x8a5a8f}));
        windows({-26, 7, 50, 13}, 2, 1, 13);
        door(-1, 13, 25);
    }

    void college()
    {
        shadow(56);
        walls({-50, 2, 100, 38}, 0xc9684c);
        shape({{-54, 3}, {-45, -12}, {45, -12}, {54, 3}}, 0x51607a);
        windows({-45, 9, 90, 25}, 8, 2, 6);
        walls({-14, -26, 28, 66}, 0xdd8161);
        roof(-18, 18, -25, -47, 0x51607a);
        oval({0, -12}, 8, 8, 0xfffaf0);
        box({-0.7, -18, 1.4, 7}, 0x333333);
        box({0, -12.5, 5, 1.4}, 0x333333);
        flag({0, -46});
        door(0, 13, 22);
    }

    void office()
    {
        shadow(52);
        walls({8, -16, 36, 56}, 0xe0cdb0);
        windows({16, -9, 22, 42}, 2, 4, 8);
        walls({-38, -46, 48, 86}, pick({0x6d93bd, 0x7f8fa6, 0x5fa0a3}));
        box({-41, -50, 54, 5}, 0x44546b);
        windows({-32, -39, 35, 60}, 3, 5, 9);
        door(-15, 16, 13);
    }

    void chapel()
    {
        shadow(48);
        walls({-14, 4, 56, 36}, 0xf6efe2);
        shape({{-14, 5}, {-14, -14}, {36, -14}, {47, 5}}, 0xb0586a);
        windows({0, 13, 34, 17}, 3, 1, 7);
        walls({-38, -20, 28, 60}, 0xfffdf6);
        roof(-42, -6, -19, -56, 0xb0586a);
        oval({-25, -5}, 7, 8, 0x6a5560);
        oval({-25, -4}, 4, 4.5, 0xf2c23e);
        door(-25, 13, 24);
    }

    void bank()
    {
        shadow(50);
        box({-38, -10, 76, 46}, 0xb9b2a2);
        door(0, 11, 26);
        for (const qreal x : {-36, -17, 9, 28})
            box({x, -10, 8, 46}, 0xfaf5e8);
        roof(-45, 45, -9, -36, 0xeee6d2);
        box({-45, 34, 90, 7}, 0xddd5c1);
        oval({0, -19}, 6, 6, 0xe0ac2c);
    }

    void cottage()
    {
        oval({0, 26}, 60, 26, 0xb9dc7c);
        paintProp(m_painter, {Prop::Kind::Tree, {-38, -6}, 24, 5});
        box({18, -30, 8, 20}, 0x9a8a7a);
        for (const qreal puff : {0, 1, 2})
            oval({23 + 4 * puff, -35 - 7 * puff}, 3 + puff, 2.5 + puff, QColor(255, 255, 255, 170));
        walls({-26, 4, 66, 36}, 0xfff3da);
        shape({{-33, 8}, {-20, -20}, {34, -20}, {47, 8}}, 0xd7a84e);
        box({-33, 6, 80, 4}, 0xb58636);
        windows({-18, 16, 48, 11}, 2, 1, 11);
        door(6, 12, 22);
        for (int post = 0; post < 13; ++post)
            box({-46 + 7.5 * post, 38, 2.6, 10}, 0xffffff);
        box({-46, 41, 92, 2}, 0xffffff);
    }

    void mansion()
    {
        oval({0, 28}, 61, 26, 0x8fd27a);
        walls({-50, -4, 100, 44}, 0xfbf4e4);
        shape({{-53, -3}, {-46, -17}, {46, -17}, {53, -3}}, 0x46608f);
        windows({-45, 3, 90, 30}, 8, 2, 6);
        oval({0, -24}, 15, 18, 0xe9b93c);
        oval({-4, -30}, 5, 8, 0xfbe08a);
        flag({0, -41});
        box({-20, -14, 40, 54}, 0xddd2ba);
        door(0, 10, 22);
        for (const qreal x : {-20, -11, 7, 16})
            box({x, -14, 4, 54}, 0xffffff);
        roof(-25, 25, -12, -27, 0xfffdf6);
        box({-5, 40, 10, 12}, 0xc23b46);
        for (const qreal x : {-44, -28, 28, 44})
            oval({x, 42}, 6, 6, 0x35855a);
    }

private:
    QColor pick(std::initializer_list<QRgb> colours) const
    {
        return std::data(colours)[std::size_t(m_variant) % colours.size()];
    }

    void box(const QRectF &rect, const QColor &colour)
    {
        m_painter.fillRect(rect, outdoors(colour));
    }

    void oval(QPointF centre, qreal width, qreal height, const QColor &colour)
    {
        m_painter.setBrush(outdoors(colour));
        m_painter.drawEllipse(centre, width, height);
    }

    void shape(const QList<QPointF> &corners, const QColor &colour)
    {
        m_painter.setBrush(outdoors(colour));
        m_painter.drawPolygon(QPolygonF(corners));
    }

    void shadow(qreal reach) { oval({5, 39}, reach, 9, QColor(20, 50, 20, 55)); }

    void dome(qreal x, qreal half, qreal top, const QColor &colour)
    {
        QPainterPath outline({x - half, 34});
        outline.cubicTo(x - half * 0.55, top + 6, x - half * 0.3, top, x, top);
        outline.cubicTo(x + half * 0.3, top, x + half * 0.55, top + 6, x + half, 34);
        QLinearGradient light(0, top, 0, 34);
        light.setColorAt(0, outdoors(colour.lighter(112)));
        light.setColorAt(0.65, outdoors(colour.darker(108)));
        light.setColorAt(1, withAlpha(outdoors(colour), 0));
        m_painter.fillPath(outline, light);
    }

    void walls(const QRectF &rect, const QColor &colour)
    {
        box(rect, colour);
        box(rect.adjusted(rect.width() - 5, 0, 0, 0), colour.darker(114));
        box(rect.adjusted(0, 0, 0, 5 - rect.height()), QColor(0, 0, 0, 30));
    }

    void roof(qreal left, qreal right, qreal foot, qreal top, const QColor &colour)
    {
        const qreal middle = (left + right) / 2;
        shape({{left, foot}, {middle, top}, {right, foot}}, colour);
        shape({{middle, foot}, {middle, top}, {right, foot}}, colour.darker(114));
    }

    void windows(const QRectF &wall, int columns, int rows, qreal width)
    {
        const qreal pitch = (wall.height() + 4) / rows;
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                m_painter.fillRect(
                    QRectF(wall.left() + (wall.width() - width) * column / (columns - 1),
                           wall.top() + pitch * row, width, pitch - 4),
                    QColor(theme().dark ? 0xffd873 : 0xa5d8f0));
    }

    void door(qreal x, qreal width, qreal height)
    {
        oval({x, 40 - height + width / 2}, width / 2, width / 2, 0x6e4630);
        box({x - width / 2, 40 - height + width / 2, width, height - width / 2}, 0x6e4630);
    }

    void flag(QPointF foot)
    {
        box({foot.x() - 0.6, foot.y() - 14, 1.2, 14}, 0x555555);
        shape({foot + QPointF(0, -14), foot + QPointF(12, -10), foot + QPointF(0, -6)}, 0xe5533d);
    }

    QPainter &m_painter;
    int m_variant;
};

} // namespace

QColor outdoors(const QColor &colour)
{
    if (!theme().dark)
        return colour;
    return QColor::fromRgbF(0.03F + colour.redF() * 0.36F, 0.05F + colour.greenF() * 0.39F,
                            0.14F + colour.blueF() * 0.46F, colour.alphaF());
}

void paintProp(QPainter &painter, const Prop &prop)
{
    // In the order of Prop::Kind.
    static constexpr std::array drawings{&Builder::tree,     &Builder::fir,    &Builder::flowers,
                                         &Builder::sheep,    &Builder::hill,   &Builder::pond,
                                         &Builder::windmill, &Builder::house,  &Builder::college,
                                         &Builder::office,   &Builder::chapel, &Builder::bank,
                                         &Builder::cottage,  &Builder::mansion};
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.translate(prop.centre);
    painter.scale(prop.radius / 50, prop.radius / 50);
    Builder builder(painter, prop.variant);
    (builder.*drawings.at(std::size_t(prop.kind)))();
    painter.restore();
}

} // namespace lan::life
