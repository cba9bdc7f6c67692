#include "ui/games/monopoly/GameUi.h"

#include "ui/games/monopoly/MonopolyBoard.h"
#include "ui/games/monopoly/art/Art.h"
#include "ui/games/monopoly/art/Town.h"
#include "ui/games/monopoly/panels/PanelForm.h"
#include "ui/kit/scene/Painting.h"
#include "ui/kit/scene/Textures.h"

namespace lan::monopoly {
namespace {

class Ui final : public GameUi
{
    Q_DECLARE_TR_FUNCTIONS(MonopolyLook)

public:
    const GameModule &game() const override { return gameModule(); }
    int typicalMinutes() const override { return presets().front().minutes; }
    QString chartTitle() const override { return tr("Net worth"); }

    std::unique_ptr<Board> createBoard(Viewer viewer) const override
    {
        return std::make_unique<MonopolyBoard>(viewer);
    }

    std::vector<Preset> presets() const override
    {
        // Dealt deeds bring trades and houses within the limit.
        const QJsonObject limited{{"maxRounds", 23}, {"dealtDeeds", 2}};
        return {Preset{tr("Official"), tr("Play until all but one are bankrupt."), {}}.lasting(70),
                Preset{tr("Short game"),
                       tr("Two deeds each are dealt; after 23 rounds the richest wins."), limited}
                    .lasting(45)};
    }

    std::vector<Setting> settings() const override
    {
        using Number = Setting::Number;
        const Number cash{.min = 0, .max = 100'000, .step = 50};
        return {
            {"maxRounds", tr("Rounds, then the richest wins"), Number{0, 1000, 1, tr("No limit")}},
            {"startingMoney", tr("Starting cash"), cash},
            {"goSalary", tr("Salary for passing Go"), cash},
            {"doubleGo", tr("Double salary for landing on Go"), Setting::Toggle{}},
            {"rentInJail", tr("Collect rent while in jail"), Setting::Toggle{}},
            {"dealtDeeds", tr("Deeds dealt to each player"), Number{0, mostDealtDeeds}},
            {"freeParkingJackpot", tr("Jackpot on Free Parking"), Setting::Toggle{}},
            {"tradeEnabled", tr("Trading"), Setting::Toggle{}},
            {"auctionEnabled", tr("Auctions"), Setting::Toggle{}},
            {"auctionMinBid", tr("Lowest bid"), Number{1, 100'000}},
            {"auctionTimeoutSeconds", tr("Seconds to bid (0: no limit)"), Number{0, 600, 5}},
            {"incomeTaxAmount", tr("Income tax"), cash},
            {"incomeTaxChoice", tr("Pay a share of net worth if that is less"), Setting::Toggle{}},
            {"incomeTaxPercent", tr("That share, in per cent"), Number{0, 100}},
            {"luxuryTaxAmount", tr("Luxury tax"), cash},
            {"jailFine", tr("Fine to leave jail"), cash},
            {"jailMaxTurns", tr("Tries for doubles in jail"), Number{1, 10}},
            {"maxHousesInBank", tr("Houses in the bank"), Number{0, 88}},
            {"maxHotelsInBank", tr("Hotels in the bank"), Number{0, 22}}};
    }

    std::vector<KeyBinding> keys() const override
    {
        return {{keyNames({Qt::CTRL | Qt::Key_B, Qt::CTRL | Qt::Key_D}),
                 tr("Buy a deed, or decline it")},
                {"0–9", tr("Type a bid, or the cash of a trade")},
                {keyNames({Qt::CTRL | Qt::Key_B, Qt::CTRL | Qt::Key_P}),
                 tr("In an auction: bid, pass")},
                {"M", tr("Open your deeds")},
                {keyNames({Qt::CTRL | Qt::Key_B, Qt::CTRL | Qt::Key_E, Qt::CTRL | Qt::Key_G}),
                 tr("There: build, sell, mortgage or lift")},
                {"H", tr("See what each player holds")},
                {keyNames({Qt::Key_T, Qt::CTRL | Qt::Key_T, Qt::CTRL | withdrawKey}),
                 tr("Put a trade together, send it, withdraw it")},
                {keyNames({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::Key_K}),
                 tr("Accept, reject or counter an offer")},
                {keyNames({Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::Key_J}),
                 tr("In jail: pay, use a card")},
                {keyNames({Qt::Key_Escape}), tr("Close your deeds or the trade")}};
    }

    void paintTile(QPainter &painter, const QRectF &rect) const override
    {
        const qreal scale = qMin(rect.width() / 540, rect.height() / 310);
        const PainterScope scope(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(rect, Qt::IntersectClip);
        paintFelt(painter, rect, feltColour());
        painter.translate(rect.center());
        painter.scale(scale, scale);
        paintTown(painter, {-190, -150, 380, 298});
        paintToken(painter, {-256, 36, 88, 88}, MarkShape::Circle, 0xe5533d);
        paintToken(painter, {-176, 66, 82, 82}, MarkShape::Diamond, 0x3d8fe0);
        for (const int index : {0, 1}) {
            const PainterScope inner(painter, QPointF(136 + 80 * index, 112 - 24 * index));
            painter.rotate(index == 0 ? -14 : 18);
            paintShadow(painter, roundedPath(around({}, 34), 14), 8, {2, 5});
            paintDie(painter, around({}, 34), 5 - 2 * index, ivory);
        }
    }
};

} // namespace

const GameUi &gameUi()
{
    static const Ui look;
    return look;
}

} // namespace lan::monopoly
