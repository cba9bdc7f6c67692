#include "ui/games/chess/Look.h"

#include "ui/games/chess/ChessBoard.h"

#include <QPainter>

namespace lan::chess {
namespace {

QJsonObject withClock(int minutes, int incrementSeconds)
{
    return {{"clock",
             QJsonObject{{"baseSeconds", minutes * 60}, {"incrementSeconds", incrementSeconds}}}};
}

class Look final : public GameLook
{
    Q_DECLARE_TR_FUNCTIONS(ChessLook)

public:
    const GameModule &game() const override { return gameModule(); }
    int usualMinutes() const override { return 30; }
    QString chartTitle() const override { return tr("Material, in pawns"); }

    std::unique_ptr<Board> createBoard(Viewer viewer) const override
    {
        return std::make_unique<ChessBoard>(viewer);
    }

    std::vector<Preset> presets() const override
    {
        return {{tr("Official"), tr("The Laws of Chess, without a clock."), {}},
                {tr("Rapid"), tr("15 minutes each, and 10 seconds more for every move."),
                 withClock(15, 10)},
                {tr("Blitz"), tr("3 minutes each, and 2 seconds more for every move."),
                 withClock(3, 2)}};
    }

    std::vector<Setting> settings() const override { return {}; }

    void paintTile(QPainter &painter, const QRectF &rect) const override
    {
        // Black's side of the board, a move before the scholar's mate.
        Position position;
        for (const char *move : {"e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6"})
            position.play(std::get<Move>(readMove(position, move)));
        const QRectF seen(170, -60, 700, 470);
        const qreal scale = qMin(rect.width() / seen.width(), rect.height() / seen.height()) * 1.1;
        const chequer::Geometry geometry;

        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(rect, Qt::IntersectClip);
        paintFelt(painter, rect, boardStyle().felt);
        painter.translate(rect.center());
        painter.scale(scale, scale);
        painter.rotate(-6);
        painter.translate(-seen.center());
        chequer::paintBoard(painter, boardStyle(), geometry);
        for (const Cell cell : Grid<char>(chequer::side, chequer::side).cells())
            if (const auto piece = position.at(squareOf(cell)))
                paintPiece(painter, chequer::square.translated(geometry.centreOf(cell)), *piece);
        painter.restore();
    }
};

} // namespace

const GameLook &gameLook()
{
    static const Look look;
    return look;
}

} // namespace lan::chess
