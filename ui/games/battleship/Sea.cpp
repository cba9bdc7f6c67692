#include "ui/games/battleship/Sea.h"

#include "core/games/battleship/rules/Rules.h"
#include "ui/games/battleship/art/SeaArt.h"
#include "ui/games/battleship/art/ShipArt.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/Theme.h"

#include <QPainter>

#include <cmath>
#include <functional>

namespace lan::battleship {
namespace {

constexpr QRectF markBounds(-22, -22, 44, 44);

void setPose(Sprite *sprite, const Pose &pose)
{
    sprite->setPos(pose.centre);
    sprite->setRotation(pose.angle);
    sprite->setScale(pose.scale);
}

Motion fade(Sprite *sprite, qreal to, int ms)
{
    return Motion::tween(ms, QEasingCurve::InOutQuad, [=, from = sprite->opacity()](qreal t) {
        sprite->setOpacity(std::lerp(from, to, t));
    });
}

QRectF grown(const QRectF &rect, qreal by) { return rect.adjusted(-by, -by, by, by); }

/// Four strips that extend `reach` to each side of the rectangle's edge.
std::array<QRectF, 4> stripsAround(const QRectF &rect, qreal reach)
{
    const QRectF outer = grown(rect, reach);
    const QRectF inner = grown(rect, -reach);
    return {QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())),
            QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
            QRectF(QPointF(outer.left(), inner.top()), inner.bottomLeft()),
            QRectF(inner.topRight(), QPointF(outer.right(), inner.bottom()))};
}

} // namespace

Sea::Sea(QGraphicsScene &scene, SeaPainter seaPainter, QString name,
         std::optional<SeaLayout> harbour)
    : m_scene(scene),
      m_painter(std::move(seaPainter)),
      m_name(std::move(name)),
      m_harbour(std::move(harbour)),
      m_nameLabel(addSpriteTo(m_scene, layout().nameRect(), layer::Plate, {})),
      m_fleetList(addSpriteTo(m_scene, layout().fleetRect(), layer::Plate, {})),
      m_brackets(addSpriteTo(scene, markBounds, layer::Brackets,
                             [](QPainter &painter) { paintBrackets(painter, theme().highlight); }))
{
    addSpriteTo(m_scene, grown(layout().frame(), 16), layer::Water,
                [seaPainter = m_painter](QPainter &painter) { seaPainter.paintSea(painter); });
    // In strips, so that a change of turn does not draw both seas again.
    for (const QRectF &strip : stripsAround(layout().water(), 6)) {
        const auto paintEdge = [strip, water = layout().water()](QPainter &painter) {
            const QPainterPath edge = roundedPath(grown(water, 1), 2);
            painter.setClipRect(strip, Qt::IntersectClip);
            painter.strokePath(edge, QPen(withAlpha(theme().highlight, 0.22), 7));
            painter.strokePath(edge, QPen(theme().highlight, 2));
        };
        m_underFire.push_back(addSpriteTo(scene, strip, layer::Plate, paintEdge));
    }

    m_fleetList->setDrawing([this](QPainter &painter) { m_painter.paintFleet(painter, m_wrecks); });
    if (m_harbour) {
        const SeaPainter docks{*m_harbour, m_painter.owner, m_painter.colour};
        m_docks = addSpriteTo(m_scene, m_harbour->frame(), layer::Harbour,
                              [docks](QPainter &painter) { docks.paintHarbour(painter); });
    }
    for (const ShipClass &ship : layout().options().ships) {
        const ShipArt art = ShipArt::of(layout().options(), ship, m_painter.colour);
        const auto add = [&](auto paint) {
            return addSpriteTo(scene, art.bounds(), layer::Hull, std::bind_front(paint, art));
        };
        m_ships.push_back({add(&ShipArt::paintAfloat), add(&ShipArt::paintWreck)});
    }
}

void Sea::show(const View &view)
{
    const PlayerView &player = view.players[m_painter.owner];
    const bool playing = !Rules::outcome(view);
    m_nameLabel->setDrawing([seaPainter = m_painter, name = m_name, view](QPainter &painter) {
        seaPainter.paintName(painter, name, view);
    });
    if (!std::ranges::equal(std::exchange(m_wrecks, player.wrecks), player.wrecks, {}, &Ship::id,
                            &Ship::id))
        m_fleetList->update();
    for (Sprite *strip : m_underFire)
        strip->setVisible(playing && view.turn.current == m_painter.owner.opponent());
    if (m_docks)
        m_docks->setOpacity(playing && view.turn.phase == Phase::Setup ? 1 : 0);
    showShips(view);
    showShots(player.shotsReceived, player.wrecks);
}

void Sea::showShips(const View &view)
{
    for (std::size_t ship = 0; ship < m_ships.size(); ++ship) {
        const auto [afloat, wreck] = m_ships[ship];
        const auto pose = restingPose(view, ship);
        const bool sunk =
            findShip(view.players[m_painter.owner].wrecks, view.options->ships[ship].id) != nullptr;
        afloat->setOpacity(pose && !sunk ? 1 : 0);
        afloat->setZValue(layer::Hull);
        wreck->setOpacity(sunk ? 1 : 0);
        for (Sprite *sprite : {afloat, wreck})
            setPose(sprite, pose.value_or(Pose{layout().water().center()}));
    }
}

void Sea::showShots(const std::vector<Shot> &shots, const Fleet &wrecks)
{
    const auto lay = [this](Sprite *sprite, const Shot &shot) {
        setPose(sprite, {layout().centreOf(shot.square), 0, layout().artScale()});
    };
    while (m_marks.size() < shots.size())
        m_marks.push_back({addSpriteTo(m_scene, markBounds, layer::Mark, {})});
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        Mark &mark = m_marks[index];
        mark.sprite->setVisible(index < shots.size());
        if (index >= shots.size())
            continue;
        const Shot &shot = shots[index];
        const auto covers = [&](const Ship &ship) { return ship.placement.covers(shot.square); };
        const auto paint = shot.result == ShotResult::Miss       ? paintMiss
                           : std::ranges::any_of(wrecks, covers) ? paintSunkHit
                                                                 : paintHit;
        if (std::exchange(mark.paint, paint) != paint)
            mark.sprite->setDrawing(paint);
        lay(mark.sprite, shot);
    }
    m_brackets->setVisible(!shots.empty());
    if (!shots.empty())
        lay(m_brackets, shots.back());
}

void Sea::setCovered(bool covered)
{
    const qreal drop = layout().fleetRect().bottom() - 4 - layout().nameRect().bottom();
    m_nameLabel->setY(covered ? drop : 0);
    m_nameLabel->setZValue(covered ? layer::DropPreview : layer::Plate);
}

void Sea::hold(std::size_t ship, const Pose &pose)
{
    setPose(m_ships[ship].afloat, pose);
    m_ships[ship].afloat->setZValue(layer::HeldHull);
}

Motion Sea::moveShipsTo(const View &view)
{
    Motion motion;
    for (std::size_t ship = 0; ship < m_ships.size(); ++ship) {
        Sprite *sprite = m_ships[ship].afloat;
        const Pose from{sprite->pos(), sprite->rotation(), sprite->scale()};
        const Pose to = restingPose(view, ship).value_or(from);
        if (from == to)
            continue;
        const bool isFar = QLineF(from.centre, to.centre).length() > 2 * layout().squareSize();
        motion.with(Motion::tween(isFar ? 340 : 150, QEasingCurve::OutCubic, [=](qreal t) {
            setPose(sprite, t < 1 ? Pose{from.centre + (to.centre - from.centre) * t,
                                         std::lerp(from.angle, to.angle, t),
                                         std::lerp(from.scale, to.scale, t)}
                                  : to);
        }));
    }
    return motion;
}

Motion Sea::sink(const Ship &wreck)
{
    const ShipSprites sinking = spritesOf(wreck.id);
    for (Sprite *sprite : {sinking.afloat, sinking.wreck})
        setPose(sprite, layout().poseOf(wreck.placement));
    sinking.afloat->setOpacity(1);
    return fade(sinking.afloat, 0, 500).with(fade(sinking.wreck, 1, 400));
}

Motion Sea::reveal(const Fleet &fleet)
{
    Motion motion;
    for (const Ship &ship : fleet) {
        Sprite *sprite = spritesOf(ship.id).afloat;
        if (ship.isSunk() || sprite->opacity() > 0)
            continue;
        setPose(sprite, layout().poseOf(ship.placement));
        motion.with(fade(sprite, 1, 450));
    }
    return motion;
}

Motion Sea::leaveHarbour() { return m_docks ? fade(m_docks, 0, 350) : Motion(); }

const Sea::ShipSprites &Sea::spritesOf(const std::string &id) const
{
    const auto &ships = layout().options().ships;
    return m_ships.at(std::size_t(std::ranges::find(ships, id, &ShipClass::id) - ships.begin()));
}

std::optional<Pose> Sea::restingPose(const View &view, std::size_t ship) const
{
    const PlayerView &player = view.players[m_painter.owner];
    const Fleet &visible = player.ships ? *player.ships : player.wrecks;
    if (const Ship *placed = findShip(visible, view.options->ships[ship].id))
        return layout().poseOf(placed->placement);
    if (m_harbour && !Rules::outcome(view))
        return m_harbour->poseInDock(ship);
    return std::nullopt;
}

} // namespace lan::battleship
