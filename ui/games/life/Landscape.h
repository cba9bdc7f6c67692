#pragma once

#include "core/games/life/Options.h"
#include "ui/games/life/Island.h"
#include "ui/games/life/Paving.h"
#include "ui/games/life/Props.h"
#include "ui/games/life/Road.h"

namespace lan::life {

/// A board as a picture: its road and squares, and the country that grows around them. The same
/// board always gives the same picture.
class Landscape
{
public:
    explicit Landscape(std::vector<Square> board);
    Q_DISABLE_COPY_MOVE(Landscape)
    ~Landscape() = default;

    const Road &road() const { return m_road; }
    /// Throws std::out_of_range if the board has no such square.
    int indexOf(const Id &id) const;
    const Square &square(int index) const { return m_board.at(std::size_t(index)); }
    const std::vector<Prop> &props() const { return m_props; }

    /// Paints all of `area`, and little beyond it.
    void paint(QPainter &painter, const QRectF &area) const;

private:
    std::vector<std::vector<int>> successors() const;
    bool isFree(const Prop &prop) const;
    void buildNear(QPointF point, Prop prop);
    void buildLandmarks();
    void plant();
    void putUpLamps();

    std::vector<Square> m_board;
    Road m_road;
    Island m_island;
    Paving m_paving;
    std::vector<Prop> m_props; ///< From back to front.
};

} // namespace lan::life
