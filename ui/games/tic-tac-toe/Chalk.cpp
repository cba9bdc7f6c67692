#include "ui/games/tic-tac-toe/Chalk.h"

#include "ui/kit/scene/Painting.h"
#include "ui/kit/theme/Theme.h"

#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace lan::tictactoe {
namespace {

constexpr int strokeSteps = 48;

/// Makes strokes with small, repeatable errors.
class StrokeMaker
{
public:
    explicit StrokeMaker(int seed) : m_chance(std::uint64_t(seed)) {}

    qreal jitter(qreal most) { return most * (m_chance.below(2001) - 1000) / 1000; }

    QPolygonF line(QPointF from, QPointF to, qreal error)
    {
        from += QPointF{jitter(error), jitter(error)};
        to += QPointF{jitter(error), jitter(error)};
        const QLineF normal = QLineF(from, to).normalVector().unitVector();
        const qreal bow = jitter(error * 1.3);
        const qreal phase = jitter(std::numbers::pi);
        QPolygonF points;
        for (int step = 0; step <= strokeSteps; ++step) {
            const qreal t = qreal(step) / strokeSteps;
            const qreal aside =
                bow * qSin(std::numbers::pi * t) + error * 0.14 * qSin(9 * t + phase);
            points << from + (to - from) * t + QPointF(normal.dx(), normal.dy()) * aside;
        }
        return points;
    }

    /// Anticlockwise from the top. It spirals in a little, so that its ends pass each other.
    QPolygonF loop(QPointF centre, qreal reach)
    {
        const qreal start = -1.2 + jitter(0.4);
        const qreal sweep = 2 * std::numbers::pi + 0.55 + jitter(0.15);
        const qreal phase = jitter(std::numbers::pi);
        QPolygonF points;
        for (int step = 0; step <= strokeSteps; ++step) {
            const qreal t = qreal(step) / strokeSteps;
            const qreal angle = start - sweep * t;
            const qreal distance = reach * (1.08 - 0.17 * t + 0.03 * qSin(2 * angle + phase));
            points << centre + QPointF(0.95 * qCos(angle), qSin(angle)) * distance;
        }
        return points;
    }

private:
    SeededChance m_chance;
};

/// An alpha texture that makes chalk lines grainy.
const QImage &chalkTexture()
{
    static const QImage texture = [] {
        constexpr int side = 192;
        constexpr int clump = 3;
        SeededChance chance(11);
        Grid<int> coarse(side / clump, side / clump);
        for (const Cell cell : coarse.cells())
            coarse[cell] = chance.below(170);
        QImage image(side, side, QImage::Format_Alpha8);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const int row = (y + chance.below(2)) % side / clump;
                const int col = (x + chance.below(2)) % side / clump;
                const int grip = coarse[{row, col}] + chance.below(260) - 90;
                image.scanLine(y)[x] = uchar(qBound(0, grip * 3 / 2, 255));
            }
        }
        return image;
    }();
    return texture;
}

QBrush chalkBrush(const QColor &colour)
{
    QImage tinted(chalkTexture().size(), QImage::Format_ARGB32_Premultiplied);
    tinted.fill(colour);
    QPainter painter(&tinted);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, chalkTexture());
    painter.end();
    return {tinted};
}

/// The outline of a stroke up to point `last`. It narrows towards its end.
QPainterPath ribbon(const QPolygonF &stroke, int last, qreal width, qreal aside)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    QPolygonF outline;
    for (int step = 0; step <= last; ++step) {
        const qreal t = qreal(step) / strokeSteps;
        const qreal pressure = (1 - 0.5 * qPow(t, 5)) * (1 + 0.07 * qSin(13 * t + stroke[0].x()));
        const QLineF along =
            QLineF(stroke[qMax(0, step - 1)], stroke[qMin(strokeSteps, step + 1)]).unitVector();
        const QPointF forwards(along.dx(), along.dy());
        const QPointF sideways(-along.dy(), along.dx());
        const QPointF middle = stroke[step] + sideways * aside * pressure;
        const qreal half = width * pressure / 2;
        const auto addBothSides = [&](qreal ahead, qreal across) {
            outline.append(middle + (forwards * ahead + sideways * across) * half);
            outline.prepend(middle + (forwards * ahead - sideways * across) * half);
        };
        if (step == 0)
            addBothSides(-0.7, 0.5);
        addBothSides(0, 1);
        if (step == last)
            addBothSides(0.7, 0.5);
    }
    path.addPolygon(outline);
    return path;
}

/// How many of a stroke's steps are drawn, when this share of the sketch is.
int stepsDrawn(const Sketch &sketch, std::size_t stroke, qreal progress)
{
    const qreal share = progress * qreal(sketch.strokes.size()) - qreal(stroke);
    return qRound(qBound(0.0, share, 1.0) * strokeSteps);
}

qreal chalkWidth(qreal cellSide) { return 3 + cellSide * 0.068; }

} // namespace

QPointF Sketch::tipAt(qreal progress) const
{
    const auto stroke = qMin(strokes.size() - 1, std::size_t(progress * qreal(strokes.size())));
    return strokes[stroke][stepsDrawn(*this, stroke, progress)];
}

Sketch sketchToken(Token token, const QRectF &cell, int seed)
{
    StrokeMaker maker(seed);
    const qreal side = cell.width();
    if (token == Token::Nought)
        return {{maker.loop(cell.center(), side * 0.285)}, chalkWidth(side)};
    const QRectF box = cell.marginsRemoved(QMarginsF(0.26, 0.23, 0.26, 0.23) * side);
    return {{maker.line(box.topLeft(), box.bottomRight(), side * 0.03),
             maker.line(box.topRight(), box.bottomLeft(), side * 0.03)},
            chalkWidth(side)};
}

Sketch sketchGrid(const QRectF &area, int size)
{
    StrokeMaker maker(size);
    const qreal side = area.width() / size;
    const qreal error = 1 + side * 0.02;
    Sketch grid{.width = chalkWidth(side) * 0.52};
    for (int line = 1; line < size; ++line) {
        const QPointF right(line * side, 0);
        const QPointF down(0, line * side);
        grid.strokes.push_back(
            maker.line(area.topLeft() + right, area.bottomLeft() + right, error));
        grid.strokes.push_back(maker.line(area.topLeft() + down, area.topRight() + down, error));
    }
    return grid;
}

Sketch sketchStrike(QPointF from, QPointF to, qreal cellSide)
{
    const QPointF beyond = (to - from) * (0.44 * cellSide / qMax(1.0, QLineF(from, to).length()));
    return {{StrokeMaker(5).line(from - beyond, to + beyond, cellSide * 0.035)},
            chalkWidth(cellSide) * 0.85};
}

Sketch sketchCorners(const QRectF &cell)
{
    StrokeMaker maker(2);
    const qreal side = cell.width();
    Sketch corners{.width = chalkWidth(side) * 0.33};
    for (const qreal x : {-side, side}) {
        for (const qreal y : {-side, side}) {
            const QPointF corner = cell.center() + QPointF(x, y) * 0.4;
            corners.strokes.push_back(maker.line(corner, corner - QPointF(x * 0.13, 0), 0.8));
            corners.strokes.push_back(maker.line(corner, corner - QPointF(0, y * 0.13), 0.8));
        }
    }
    return corners;
}

Sketch sketchUnderline(const QRectF &cell)
{
    const qreal side = cell.width();
    const QPointF middle = cell.center() + QPointF(0, side * 0.395);
    const QPointF half(side * 0.17, -side * 0.008);
    return {{StrokeMaker(3).line(middle - half, middle + half, side * 0.006)},
            chalkWidth(side) * 0.42};
}

QColor chalkOf(const QColor &colour) { return mix(colour, Qt::white, 0.3); }
QColor whiteChalk() { return {0xeeeee4}; }
QColor yellowChalk() { return mix(theme().highlight, Qt::white, 0.3); }

void paintSketch(QPainter &painter, const Sketch &sketch, const QColor &colour, qreal progress)
{
    struct Pass {
        qreal width;
        qreal aside;
        qreal opacity;
    };
    // Dust, the body of the line, and the streaks that the stick's edges leave.
    constexpr std::array<Pass, 6> passes{{{2.1, 0, 0.04},
                                          {1.3, 0, 0.17},
                                          {1, 0, 0.6},
                                          {0.72, 0, 0.55},
                                          {0.2, -0.26, 0.7},
                                          {0.14, 0.18, 0.7}}};
    QBrush chalk = chalkBrush(colour);
    const qreal opacity = painter.opacity();
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (std::size_t stroke = 0; stroke < sketch.strokes.size(); ++stroke) {
        const int last = stepsDrawn(sketch, stroke, progress);
        if (last == 0)
            break;
        for (const Pass &pass : passes) {
            chalk.setTransform(QTransform().rotate(pass.width * 100).scale(0.85, 0.85));
            painter.setOpacity(opacity * pass.opacity);
            painter.fillPath(ribbon(sketch.strokes[stroke], last, sketch.width * pass.width,
                                    sketch.width * pass.aside),
                             chalk);
        }
    }
}

} // namespace lan::tictactoe
