// Paints an SVG as a square picture, in the format that the picture's name ends with.
#include <QCoreApplication>
#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QSvgRenderer drawing(arguments.value(1));
    const int side = arguments.value(2).toInt();
    if (arguments.size() != 4 || !drawing.isValid() || side <= 0) {
        qCritical("Usage: icon-generator SVG PIXELS PICTURE");
        return 2;
    }
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawing.render(&painter);
    painter.end();
    return picture.save(arguments[3]) ? 0 : 1;
}
