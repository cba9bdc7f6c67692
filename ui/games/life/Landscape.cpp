#include "ui/games/life/Landscape.h"

#include "ui/games/life/Icons.h"
#include "ui/kit/Sprite.h"
#include "ui/kit/Theme.h"

#include <QPainter>
#include <QtMath>

#include <array>
#include <map>
#include <stdexcept>

namespace lan::life {
namespace {

constexpr qreal riverWidth = 84;

/// From 0 to 1, and the same for the same numbers.
qreal scatter(int x, int y, int salt)
{
    auto bits = quint32(x) * 374761393U + quint32(y) * 668265263U + quint32(salt) * 2246822519U;
    bits = (bits ^ (bits >> 13U)) * 1274126177U;
    return qreal((bits ^ (bits >> 16U)) & 0xffffU) / 0x10000;
}

std::optional<Prop> landmarkOf(const Square &square)
{
    const auto building = [](Prop::Kind kind, qreal radius) { return Prop{kind, {}, radius}; };
    static const std::map<SquareType, Prop> landmarks{
        {SquareType::DrawCareerDegree, building(Prop::Kind::College, 104)},
        {SquareType::DrawCareerNoDegree, building(Prop::Kind::Office, 84)},
        {SquareType::Marry, building(Prop::Kind::Chapel, 88)},
        {SquareType::BuyHouse, building(Prop::Kind::House, 58)},
        {SquareType::HaveTwins, building(Prop::Kind::House, 50)},
        {SquareType::PayLoans, building(Prop::Kind::Bank, 58)},
        {SquareType::PayTaxBySalary, building(Prop::Kind::Bank, 52)},
        {SquareType::Payday, building(Prop::Kind::Office, 52)},
        {SquareType::CountrysideRetirement, building(Prop::Kind::Cottage, 104)},
        {SquareType::MillionaireRetirement, building(Prop::Kind::Mansion, 116)}};
    const auto found = landmarks.find(square.type);
    return found == landmarks.end() ? std::nullopt : std::optional(found->second);
}

bool comesWithin(const QPolygonF &line, qreal reach, const QRectF &area)
{
    return line.boundingRect().adjusted(-reach, -reach, reach, reach).intersects(area);
}

} // namespace

Landscape::Landscape(std::vector<Square> board) : m_board(std::move(board))
{
    std::vector<std::vector<int>> next(m_board.size());
    for (std::size_t index = 0; index < m_board.size(); ++index)
        for (const Id &id : m_board[index].next)
            if (withId(m_board, id))
                next[index].push_back(indexOf(id));
    m_road = Road(next);
    m_country = m_road.bounds().adjusted(-900, -700, 900, 900);

    for (const Road::Link &link : m_road.links()) {
        QPolygonF span;
        for (const QPointF &point : link.line)
            if (qAbs(point.x() - riverAt(point.y())) < riverWidth)
                span << point;
        if (span.size() < 2)
            continue;
        // In one piece, or its railings would gape in a bend.
        const auto begun = std::ranges::find_if(m_bridges, [&](const QPolygonF &bridge) {
            return QLineF(bridge.back(), span.front()).length() < 1;
        });
        if (begun == m_bridges.end())
            m_bridges.push_back(span);
        else
            *begun << span.mid(1);
    }
    buildLandmarks();
    plant();
    sow();
    std::ranges::stable_sort(m_props, {},
                             [](const Prop &prop) { return prop.centre.y() + prop.radius * 0.8; });
}

int Landscape::indexOf(const Id &id) const
{
    const Square *found = withId(m_board, id);
    if (!found)
        throw std::out_of_range("no such square");
    return int(found - m_board.data());
}

qreal Landscape::riverAt(qreal y) const
{
    return m_road.bounds().center().x() + 140 + 95 * qSin(y / 210) + 150 * qSin(y / 640 + 2);
}

bool Landscape::isFree(QPointF centre, qreal radius) const
{
    const qreal kerb = radius + roadWidth / 2 + 6;
    return qAbs(centre.x() - riverAt(centre.y())) > radius * 1.2 + riverWidth * 0.7 &&
           std::ranges::none_of(m_props,
                                [&](const Prop &other) {
                                    const QPointF way = other.centre - centre;
                                    const qreal room = 0.95 * (radius + other.radius);
                                    return QPointF::dotProduct(way, way) < room * room;
                                }) &&
           m_road.distanceTo(centre, kerb + 1) > kerb;
}

void Landscape::buildNear(QPointF point, Prop prop)
{
    for (int ring = 0; ring < 7; ++ring) {
        const qreal distance = prop.radius + roadWidth / 2 + 12 + 22 * ring;
        // From the top down on both sides, as a building looks best behind its square.
        for (int turn = 0; turn < 24; ++turn) {
            const qreal angle = 90 + (turn % 2 == 0 ? 7.5 : -7.5) * (turn + turn % 2);
            prop.centre = point + QLineF::fromPolar(distance, angle).p2();
            if (isFree(prop.centre, prop.radius))
                return m_props.push_back(prop);
        }
    }
}

void Landscape::buildLandmarks()
{
    std::vector<Prop> wanted;
    for (int index = 0; index < m_road.size(); ++index)
        if (const auto landmark = landmarkOf(square(index)))
            for (int copy = 0; copy < (square(index).type == SquareType::BuyHouse ? 5 : 1); ++copy)
                wanted.push_back(
                    {landmark->kind, m_road.poseOf(index).point, landmark->radius, index + copy});
    std::ranges::stable_sort(wanted, std::greater(), &Prop::radius);
    for (const Prop &prop : wanted)
        buildNear(prop.centre, prop);
}

void Landscape::plant()
{
    struct Seed {
        Prop::Kind kind;
        qreal radius, spacing, share;
        bool inWoods = false;
    };
    using enum Prop::Kind;
    constexpr std::array<Seed, 9> seeds{{{Hill, 170, 400, 0.55},
                                         {Hill, 100, 380, 0.5},
                                         {Pond, 70, 620, 0.6},
                                         {Windmill, 68, 640, 0.6},
                                         {House, 42, 520, 0.4},
                                         {Fir, 36, 80, 0.4, true},
                                         {Tree, 35, 120, 0.3},
                                         {Sheep, 17, 210, 0.25},
                                         {Flowers, 12, 130, 0.4}}};
    // A very long board gets thinner planting, so that it takes no longer to set up.
    const qreal thinning = qMax(1.0, std::sqrt(m_country.width() * m_country.height() / 30e6));
    int salt = 0;
    for (const Seed &seed : seeds) {
        salt += 5;
        const qreal spacing = seed.spacing * thinning;
        for (int row = 0; row * spacing < m_country.height(); ++row) {
            for (int column = 0; column * spacing < m_country.width(); ++column) {
                const auto luck = [&](int draw) { return scatter(column, row, salt + draw); };
                const QPointF at =
                    m_country.topLeft() + QPointF(column + luck(0), row + luck(1)) * spacing;
                const bool suits = !seed.inWoods || qSin(at.x() / 290) * qSin(at.y() / 230) > 0.45;
                const qreal radius = seed.radius * (0.85 + 0.3 * luck(2));
                if (luck(3) < seed.share * (seed.inWoods ? 2 : 1) && suits && isFree(at, radius))
                    m_props.push_back({seed.kind, at, radius, int(luck(4) * 840)});
            }
        }
    }
}

void Landscape::sow()
{
    constexpr qreal side = 270;
    const auto corner = [&](int column, int row) {
        return m_country.topLeft() +
               QPointF(column + 0.5 * scatter(column, row, 1) + 0.1 * (row % 2),
                       row + 0.5 * scatter(column, row, 2)) *
                   side;
    };
    for (int row = 0; row * side < m_country.height(); ++row) {
        for (int column = 0; column * side < m_country.width(); ++column) {
            Field field{QPolygonF({corner(column, row), corner(column + 1, row),
                                   corner(column + 1, row + 1), corner(column, row + 1)}),
                        int(scatter(column, row, 3) * 9)};
            const bool isHilly = std::ranges::any_of(m_props, [&](const Prop &prop) {
                return prop.radius > 80 &&
                       comesWithin(field.corners, 0, around(prop.centre, prop.radius * 0.6));
            });
            if (!isHilly && field.crop < 6)
                m_fields.push_back(std::move(field));
        }
    }
}

void Landscape::paintGround(QPainter &painter, const QRectF &area) const
{
    constexpr std::array<QRgb, 6> crops{0xe9d477, 0xb7d96f, 0xc9de7d, 0x8fc968, 0xa9d873, 0x93cd74};
    painter.fillRect(area.adjusted(-20, -20, 20, 20), outdoors(0x9dd16f));
    for (const auto &[corners, crop] : m_fields) {
        if (!comesWithin(corners, 4, area))
            continue;
        const QColor colour = crops.at(std::size_t(crop));
        painter.setPen(crop < 3 ? QPen(outdoors(0x84bd5e), 5) : QPen(Qt::NoPen));
        painter.setBrush(outdoors(colour));
        painter.drawPolygon(corners);
        painter.setPen(QPen(outdoors(colour.darker(107)), 5, Qt::SolidLine, Qt::FlatCap));
        const QLineF one(corners[0], corners[crop == 1 ? 3 : 1]);
        const QLineF other(corners[crop == 1 ? 1 : 3], corners[2]);
        for (int furrow = 1; crop < 3 && furrow < 10; ++furrow) {
            const QLineF line(one.pointAt(furrow / 10.0), other.pointAt(furrow / 10.0));
            painter.drawLine(line.pointAt(0.05), line.pointAt(0.95));
        }
    }
}

void Landscape::paintRiver(QPainter &painter, const QRectF &area) const
{
    constexpr int step = 16;
    const int first = qFloor(area.top() / step) - 6;
    const int last = qCeil(area.bottom() / step) + 6;
    QPolygonF line;
    for (int index = first; index <= last; ++index)
        line << QPointF(riverAt(index * step), index * step);
    if (!comesWithin(line, riverWidth, area))
        return;
    for (const auto &[width, colour] :
         {std::pair(1.22, 0xe6d9a6), std::pair(1.0, 0x6cc4ea), std::pair(0.6, 0x58b5e4)}) {
        painter.setPen(QPen(outdoors(colour), riverWidth * width));
        painter.drawPolyline(line);
    }
    painter.setPen(QPen(outdoors(0xd2f0fb), 3, Qt::SolidLine, Qt::RoundCap));
    for (int index = first; index < last; ++index) {
        const QPointF aside(52 * (scatter(index, 0, 1) - 0.5), 0);
        if (scatter(index, 0, 2) < 0.4)
            painter.drawLine(line[index - first] + aside, line[index - first + 1] + aside);
    }
}

void Landscape::paintRoad(QPainter &painter, const QRectF &area) const
{
    std::vector<QPolygonF> lines;
    for (const Road::Link &link : m_road.links())
        if (comesWithin(link.line, roadWidth * 0.7, area))
            lines.push_back(link.line);
    const auto stroke = [&](const std::vector<QPolygonF> &all, const QColor &colour, qreal width,
                            Qt::PenCapStyle cap, qreal drop = 0) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, cap));
        for (const QPolygonF &line : all)
            if (comesWithin(line, width, area))
                painter.drawPolyline(line.translated(0, drop));
    };
    stroke(lines, outdoors(0xa89f78), roadWidth + 12, Qt::RoundCap, 5);
    stroke(lines, outdoors(0xfaf0d2), roadWidth + 12, Qt::RoundCap);
    stroke(m_bridges, outdoors(0x35688c), roadWidth + 34, Qt::FlatCap, 10);
    stroke(m_bridges, outdoors(0xc4503e), roadWidth + 34, Qt::FlatCap);
    stroke(m_bridges, outdoors(0xf08a6c), roadWidth + 20, Qt::FlatCap);
    stroke(lines, outdoors(0x6d7483), roadWidth, Qt::RoundCap);
    stroke(m_bridges, outdoors(0xb98f5e), roadWidth, Qt::FlatCap);
    stroke(lines, theme().dark ? 0xb9a873 : 0xfff6d8, 5, Qt::FlatCap);
}

void Landscape::paint(QPainter &painter, const QRectF &area) const
{
    paintGround(painter, area);
    paintRiver(painter, area);
    paintRoad(painter, area);
    painter.setPen(Qt::NoPen);
    for (const Prop &prop : m_props)
        if (around(prop.centre, prop.radius * 1.3).intersects(area))
            paintProp(painter, prop);
    for (int index = 0; index < m_road.size(); ++index)
        if (const QPointF centre = m_road.poseOf(index).point;
            around(centre, squareRadius * 1.4).intersects(area))
            paintSquare(painter, centre, squareRadius, square(index));
}

} // namespace lan::life
