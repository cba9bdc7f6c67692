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
        Hill,
        Pond,
        Windmill,
        House,
        College,
        Office,
        Chapel,
        Bank,
        Cottage,
        Mansion,
    };

    Kind kind = Kind::Tree;
    QPointF centre;
    qreal radius = 0; ///< The drawing keeps within a quarter more than this.
    int variant = 0;
};

/// A daylight colour as it looks now: the dark theme is an evening.
QColor outdoors(const QColor &colour);
void paintProp(QPainter &painter, const Prop &prop);

} // namespace lan::life
