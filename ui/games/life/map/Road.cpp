#include "ui/games/life/map/Road.h"

#include <QLineF>
#include <QTransform>
#include <QtMath>

#include <algorithm>
#include <numbers>

namespace lan::life {
namespace {

constexpr qreal squareStep = 118;
constexpr qreal laneWidth = 172;
/// Added at both ends of a stretch, so that branches separate before their first squares.
constexpr qreal junctionRoom = 52;
constexpr qreal sampleStep = 12;

/// Squares in a row, from one fork, join or end to the next, both included.
struct Stretch {
    std::vector<int> squares;
    qreal lane = 0;
};

/// The line that the road follows: rows with a gentle wave, joined by half circles.
struct CentreLine {
    qreal rowLength = 0;
    qreal radius = 0;

    QPointF middleAt(qreal along) const
    {
        const qreal period = rowLength + std::numbers::pi * radius;
        const int row = qMax(0, qFloor(along / period));
        const qreal rest = along - row * period;
        QPointF point(rest, 0);
        if (rest > rowLength) {
            const qreal angle = (rest - rowLength) / radius;
            point = {rowLength + radius * qSin(angle), radius * (1 - qCos(angle))};
        } else {
            const qreal calm = qSin(std::numbers::pi * rest / rowLength);
            const qreal x = row % 2 == 0 ? rest : rowLength - rest;
            point.setY(qMin(1.0, rowLength / 1500) * 85 * calm * calm * (3 - 2 * qAbs(calm)) *
                       qSin(x / 230 + row * 0.7));
        }
        return {row % 2 == 0 ? point.x() : rowLength - point.x(), point.y() + 2 * radius * row};
    }

    QPointF at(qreal along, qreal lane) const
    {
        // A long chord, so that the lanes do not pinch in the waves.
        const QLineF chord(middleAt(along - 130), middleAt(along + 130));
        return middleAt(along) +
               QPointF(-chord.dy(), chord.dx()) / chord.length() * lane * laneWidth;
    }
};

qreal eased(qreal share)
{
    const qreal t = std::clamp(share, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

qreal lengthOfLine(const QPolygonF &line)
{
    qreal length = 0;
    for (qsizetype index = 1; index < line.size(); ++index)
        length += QLineF(line[index - 1], line[index]).length();
    return length;
}

/// Each comes after all that lead to its start.
std::vector<Stretch> stretchesOf(const std::vector<std::vector<int>> &next)
{
    std::vector<int> entries(next.size());
    for (const auto &targets : next)
        for (const int target : targets)
            ++entries.at(std::size_t(target));
    std::vector<int> waiting = entries;
    std::vector<std::size_t> ready;
    for (std::size_t square = 0; square < next.size(); ++square)
        if (entries[square] == 0)
            ready.push_back(square);

    std::vector<Stretch> stretches;
    for (std::size_t index = 0; index < ready.size(); ++index) {
        const std::size_t start = ready[index];
        for (const int first : next[start]) {
            Stretch stretch{{int(start), first}};
            auto last = std::size_t(first);
            while (entries[last] == 1 && next[last].size() == 1) {
                stretch.squares.push_back(next[last].front());
                last = std::size_t(stretch.squares.back());
            }
            stretches.push_back(std::move(stretch));
            if (--waiting[last] == 0)
                ready.push_back(last);
        }
    }
    return stretches;
}

/// Layout data of a square at which stretches meet.
struct Junction {
    qreal laneSum = 0;
    int entries = 0;
    int exitsTaken = 0;
    int depth = 0;
    qreal along = 0;

    qreal lane() const { return entries == 0 ? 0 : laneSum / entries; }
};

std::vector<Junction> assignLanes(std::vector<Stretch> &stretches,
                                  const std::vector<std::vector<int>> &next)
{
    std::vector<Junction> junctions(next.size());
    const auto depthOf = [&](int square) -> int & { return junctions[std::size_t(square)].depth; };
    for (const Stretch &stretch : stretches)
        depthOf(stretch.squares.back()) =
            qMax(depthOf(stretch.squares.back()),
                 depthOf(stretch.squares.front()) + int(stretch.squares.size()) - 1);
    for (auto stretch = stretches.begin(); stretch != stretches.end(); ++stretch) {
        const auto start = std::size_t(stretch->squares.front());
        stretch->lane = junctions[start].lane() + 2 * junctions[start].exitsTaken++ -
                        qreal(next[start].size() - 1);
        const auto isInTheWay = [&](const Stretch &other) {
            return qAbs(other.lane - stretch->lane) < 0.99 &&
                   depthOf(other.squares.front()) < depthOf(stretch->squares.back()) &&
                   depthOf(stretch->squares.front()) < depthOf(other.squares.back());
        };
        const qreal outwards = stretch->lane < 0 ? -1 : 1;
        while (std::any_of(stretches.begin(), stretch, isInTheWay))
            stretch->lane += outwards;
        Junction &end = junctions[std::size_t(stretch->squares.back())];
        end.laneSum += stretch->lane;
        ++end.entries;
    }
    return junctions;
}

/// The rows that make the whole about as wide as a window.
CentreLine centreLineFor(qreal length, qreal widestLane)
{
    const qreal radius = 235 + laneWidth * qMax(1.0, widestLane);
    const int rows = qMax(1, qRound(std::sqrt(length / (3.3 * radius))));
    return {qMax(500.0, (length - (rows - 1) * std::numbers::pi * radius) / rows), radius};
}

} // namespace

QPointF Pose::beside(qreal ahead, qreal right) const
{
    return point + QTransform().rotate(heading).map(QPointF(ahead, right));
}

Pose poseAlong(const QPolygonF &line, qreal share)
{
    qreal left = lengthOfLine(line) * share;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF piece(line[index - 1], line[index]);
        if (piece.length() > 0 && (left <= piece.length() || index == line.size() - 1))
            return {piece.pointAt(left / piece.length()), -piece.angle()};
        left -= piece.length();
    }
    return {line.back()};
}

Road::Road(const std::vector<std::vector<int>> &next) : m_poses(next.size()), m_courses(next.size())
{
    std::vector<Stretch> stretches = stretchesOf(next);
    std::vector<Junction> junctions = assignLanes(stretches, next);
    qreal widestLane = 0;
    for (const Stretch &stretch : stretches)
        widestLane = qMax(widestLane, qAbs(stretch.lane));

    // Inner lanes are shorter in the bends, so the length is found by iteration.
    CentreLine centreLine;
    qreal length = squareStep * qreal(next.size());
    for (int attempt = 0; attempt < 4; ++attempt) {
        centreLine = centreLineFor(length + 60, widestLane);
        length = 0;
        for (Junction &junction : junctions)
            junction.along = 0;
        for (const auto &[squares, lane] : stretches) {
            qreal along = junctions[std::size_t(squares.front())].along;
            for (qreal left = squareStep * qreal(squares.size() - 1) + 2 * junctionRoom; left > 0;
                 along += sampleStep)
                left -= qMax(
                    1.0, QLineF(centreLine.at(along, lane), centreLine.at(along + sampleStep, lane))
                             .length());
            qreal &end = junctions[std::size_t(squares.back())].along;
            end = qMax(end, along);
            length = qMax(length, end);
        }
    }

    for (const auto &[squares, lane] : stretches) {
        const Junction &from = junctions[std::size_t(squares.front())];
        const Junction &to = junctions[std::size_t(squares.back())];
        const qreal span = qMax(sampleStep, to.along - from.along);
        const qreal ramp = qMin(span / 2, 330.0);
        const int samples = qCeil(span / sampleStep);
        QPolygonF line;
        for (int sample = 0; sample <= samples; ++sample) {
            const qreal gone = span * sample / samples;
            line << centreLine.at(from.along + gone,
                                  lane + (from.lane() - lane) * (1 - eased(gone / ramp)) +
                                      (to.lane() - lane) * (1 - eased((span - gone) / ramp)));
        }
        pave(squares, line);
        m_bounds |= line.boundingRect();
    }
    for (std::size_t square = 0; square < next.size(); ++square)
        if (next[square].empty())
            addForecourt(int(square), 1);
    if (!stretches.empty())
        addForecourt(stretches.front().squares.front(), -1);
    m_bounds.adjust(-400, -400, 400, 400);
}

void Road::pave(const std::vector<int> &squares, const QPolygonF &line)
{
    constexpr int pieces = 8;
    const std::size_t last = squares.size() - 1;
    const qreal length = qMax(1.0, lengthOfLine(line));
    const qreal step = (length - 2 * junctionRoom) / qreal(last);
    const auto poseAt = [&](qreal distance) { return poseAlong(line, distance / length); };
    qreal before = 0;
    for (std::size_t index = 0; index <= last; ++index) {
        const bool isJunction = index == 0 || index == last;
        const qreal along =
            isJunction ? length * qreal(index) / qreal(last) : junctionRoom + step * qreal(index);
        const qreal slab = (isJunction ? squareStep : qMin(step, longestSlab)) - 11;
        const auto square = std::size_t(squares[index]);
        m_poses[square] = poseAt(along);
        m_courses[square].clear();
        for (const qreal share : {-0.5, -0.25, 0.0, 0.25, 0.5})
            m_courses[square].push_back(poseAt(along + slab * share));
        if (index == 0)
            continue;
        Link link{squares[index - 1], squares[index], {}};
        for (int piece = 0; piece <= pieces; ++piece)
            link.line << poseAt(std::lerp(before, along, qreal(piece) / pieces)).point;
        m_links.push_back(std::move(link));
        before = along;
    }
}

void Road::addForecourt(int square, qreal way)
{
    Forecourt forecourt{square, way, {}};
    for (int piece = 0; piece <= 8; ++piece)
        forecourt.line << poseOf(square).beside(way * forecourtLength * piece / 8, 0);
    m_bounds |= forecourt.line.boundingRect();
    m_forecourts.push_back(std::move(forecourt));
}

QPolygonF Road::lineThrough(const std::vector<int> &squares) const
{
    QPolygonF line;
    for (std::size_t index = 0; index < squares.size(); ++index) {
        const auto link = std::ranges::find_if(m_links, [&](const Link &candidate) {
            return index > 0 && candidate.from == squares[index - 1] &&
                   candidate.to == squares[index];
        });
        if (link == m_links.end())
            line << poseOf(squares[index]).point;
        else
            line << link->line.mid(1);
    }
    return line;
}

std::optional<int> Road::squareAt(QPointF point) const
{
    for (int square = 0; square < size(); ++square)
        if (QLineF(point, poseOf(square).point).length() < squareStep / 2)
            return square;
    return {};
}

qreal Road::distanceTo(QPointF point, qreal horizon) const
{
    qreal nearest = horizon * horizon;
    const auto approach = [&](const QPolygonF &line) {
        const qreal reach = (line.back() - line.front()).manhattanLength() + horizon;
        if ((line.front() - point).manhattanLength() > 1.5 * reach)
            return;
        for (const QPointF &other : line)
            nearest = qMin(nearest, QPointF::dotProduct(other - point, other - point));
    };
    for (const Link &link : m_links)
        approach(link.line);
    for (const Forecourt &forecourt : m_forecourts)
        approach(forecourt.line);
    return std::sqrt(nearest);
}

} // namespace lan::life
