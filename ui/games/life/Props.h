#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace lan::life {

/// Something that stands in the landscape.
struct Prop {
    enum class Kind {
        Tree,
        Fir,
        Flowers,
        Sheep,
        Peak,
        Pond,
        Field,
        Windmill,
        Boat,
        Lamp,
        House,
        Shop,
        Barn,
        College,
        Office,
        Chapel,
        Bank,
        Cottage,
        Mansion,
    };

    Kind kind = Kind::Tree;
    QPointF centre;
    qreal radius = 0; ///< The drawing keeps within half as much again.
    int variant = 0;
    qreal season = 0; ///< 0 is spring, and 1 is autumn.

    QColor pick(std::initializer_list<QRgb> colours) const
    {
        return std::data(colours)[std::size_t(variant) % colours.size()];
    }
};

/// What the dark theme lays over daylight: it is an evening.
QColor dusk();
/// A daylight colour as it looks now.
QColor outdoors(const QColor &colour);
QColor castShadow();
/// Whether small details would be seen.
bool isCloseUp(const QPainter &painter);
void paintProp(QPainter &painter, const Prop &prop);

} // namespace lan::life
