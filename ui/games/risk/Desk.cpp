#include "core/games/risk/Odds.h"
#include "core/games/risk/Realm.h"
#include "ui/games/risk/Pieces.h"
#include "ui/games/risk/WarBoard.h"
#include "ui/kit/Theme.h"

namespace lan::risk {
namespace {

QRectF captionOf(const QRectF &area) { return {area.topLeft(), QSizeF(area.width(), 46)}; }

/// Never 0 or 100 for what is merely likely.
QString percentOf(double chance)
{
    const int percent = qRound(chance * 100);
    return WarBoard::tr("%1%").arg(chance > 0 && chance < 1 ? qBound(1, percent, 99) : percent);
}

} // namespace

void WarBoard::fillDesk()
{
    m_form.clear();
    m_form.draw([frame = m_deskFrame.adjusted(-1, 0, 1, 1)](QPainter &painter) {
        painter.fillRect(frame, theme().surface);
        painter.fillRect(QRectF(frame.topLeft(), QSizeF(frame.width(), 3)), QColor(0xb8924a));
    });
    const QRectF inner = m_deskFrame.adjusted(14, 9, -190, -9);
    const qreal handWidth = inner.width() * 0.4;
    addHand({inner.topLeft(), QSizeF(handWidth, inner.height())});
    addOrders(inner.adjusted(handWidth + 14, 0, -8, 0));
    addZoomButtons();
    m_desk->update();
}

void WarBoard::addHand(const QRectF &area)
{
    const std::optional<int> limit = shown().options->maxRounds;
    const int round = shown().turn.round + 1;
    QStringList lines{limit ? tr("Round %1 of %2").arg(qMin(round, *limit)).arg(*limit)
                            : tr("Round %1").arg(round)};
    if (viewer().seat && !shown().players[me()].eliminated)
        lines << tr("Income: %1").arg(incomeOf(shown(), me()));
    if (shown().options->cards)
        lines << tr("Next set: %1").arg(setBonus(shown().setsTraded));
    constexpr qreal textWidth = 122;
    m_form.text({area.topLeft(), QSizeF(textWidth, area.height())}, lines.join('\n'), 17,
                Tone::Muted, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
    if (!viewer().seat || !shown().players[me()].hand)
        return;

    const std::vector<Card> &hand = *shown().players[me()].hand;
    const std::optional<CardSet> set = chosenSet();
    const qreal room = area.width() - textWidth - cardSize.width();
    const qreal step = qMin(cardSize.width() + 6, room / qMax<qreal>(1, qreal(hand.size()) - 1));
    QPointF corner = area.topLeft() + QPointF(textWidth, 2);
    for (const Card card : hand) {
        const bool inSet = set && std::ranges::count(*set, card) > 0;
        const bool isOwn = troopOf(card) != Troop::Wild && isMine(Territory(card));
        const QColor tint = isOwn ? colourOf(me()) : QColor(0xa89a7c);
        m_form.add({.id = QString("card%1").arg(int(card)),
                    .rect = {corner, QSizeF(card == hand.back() ? cardSize.width() : step - 1,
                                            cardSize.height())},
                    .run = [this] { ++m_setIndex; },
                    .key = Qt::Key_C,
                    .repeats = true,
                    .face = [=](QPainter &on) { paintCard(on, corner, card, tint, inSet); }});
        corner.rx() += step;
    }
}

void WarBoard::addOrders(const QRectF &area)
{
    if (!isTakingPart() || shown().players[me()].eliminated)
        return;
    if (phase() == Phase::Setup || isAwaitedIn(Phase::Reinforce)) {
        addAmounts(area);
    } else if (isAwaitedIn(Phase::Attack)) {
        addAttackModes(area);
    } else if (isAwaitedIn(Phase::MoveIn) || (isAwaitedIn(Phase::Fortify) && m_to)) {
        addMoveCount(area);
    } else if (isAwaitedIn(Phase::Fortify)) {
        m_form.text(area, tr("Fortify: one move, through your own territories."), 18);
    } else if (shown().options->defence == Defence::Choose) {
        m_form.text(captionOf(area), tr("When you are attacked"), 18);
        const auto choice = [this](const QString &id, const QString &label, int key, bool always) {
            return SceneControl{.id = id,
                                .label = label,
                                .run = [this, always] { m_alwaysMostDice = always; },
                                .emphasis = m_alwaysMostDice == always ? Emphasis::Primary
                                                                       : Emphasis::Normal,
                                .key = key};
        };
        addRow(area, {choice("ask", tr("Ask me"), Qt::Key_Q, false),
                      choice("most", tr("Always the most dice"), Qt::Key_M, true)});
    }
}

SceneControl WarBoard::option(const QString &id, const QString &label, int key, int &setting,
                              int value)
{
    return {.id = id,
            .label = label,
            .run = [&setting, value] { setting = value; },
            .emphasis = setting == value ? Emphasis::Primary : Emphasis::Normal,
            .key = key};
}

void WarBoard::addRow(const QRectF &area, std::vector<SceneControl> controls)
{
    constexpr qreal gap = 6;
    const qreal step = (area.width() + gap) / qreal(controls.size());
    QRectF rect(area.left(), area.bottom() - 40, step - gap, 40);
    for (SceneControl &control : controls) {
        control.rect = rect;
        m_form.add(std::move(control));
        rect.translate(step, 0);
    }
}

void WarBoard::addAmounts(const QRectF &area)
{
    const bool setsUp = phase() == Phase::Setup;
    const int left = setsUp ? shown().players[me()].armiesToSetUp : shown().turn.armiesToPlace;
    const QString toPlace = tr("%1 to place").arg(armiesText(left));
    if (setsUp && hasEmptyLand(shown()))
        return m_form.heading(area, toPlace, 20);
    m_form.heading(captionOf(area), tr("%1. Each click places:").arg(toPlace), 19);
    int &setting = setsUp ? m_setupAmount : m_amount;
    addRow(area, {option("place1", "1", 0, setting, 1), option("place3", "3", 0, setting, 3),
                  option("place5", "5", 0, setting, 5),
                  option("placeAll", tr("All"), Qt::Key_A, setting, allArmies)});
}

QString WarBoard::shortOdds(Territory target) const
{
    const int defenders = shown().lands[target].armies;
    const double chance = conquestChance(shown().lands[*m_from].armies - 1, defenders);
    return percentOf(defenders > 0 ? qMin(chance, 0.99) : chance);
}

QString WarBoard::oddsText(Territory target) const
{
    const int defending = mostDefenceDice(shown(), target);
    if (m_attackDice == blitzing || defending == 0)
        return tr("%1 to take %2").arg(shortOdds(target), Module::nameOf(target));
    const int attacking = qMin(m_attackDice, mostAttackDice(shown(), *m_from));
    const auto odds = rollOdds(attacking, defending);
    if (qMin(attacking, defending) == 1)
        return tr("Win %1, lose %2").arg(percentOf(odds[0]), percentOf(odds[1]));
    return tr("Win both %1, one each %2, lose both %3")
        .arg(percentOf(odds[0]), percentOf(odds[1]), percentOf(odds[2]));
}

void WarBoard::addAttackModes(const QRectF &area)
{
    if (const std::optional<Territory> target = previewedAim())
        m_form.heading(captionOf(area), oddsText(*target), 19);
    else
        m_form.text(captionOf(area), tr("Blitz to the end, or roll once:"), 18);
    addRow(area, {option("blitz", tr("Blitz"), Qt::Key_B, m_attackDice, blitzing),
                  option("dice3", tr("3 dice"), 0, m_attackDice, 3),
                  option("dice2", tr("2 dice"), 0, m_attackDice, 2),
                  option("dice1", tr("1 die"), 0, m_attackDice, 1)});
}

void WarBoard::addMoveCount(const QRectF &area)
{
    const int least = movable().first;
    const int most = qMax(least, movable().second);
    m_form.heading(captionOf(area),
                   tr("Moving: %1. Staying: %2.").arg(m_moveCount).arg(most + 1 - m_moveCount), 19);
    const auto stepper = [&](const QString &id, const QString &label, int by) {
        return SceneControl{.id = id,
                            .label = label,
                            .run = [this, by] { changeMoveCount(m_moveCount + by); },
                            .repeats = true};
    };
    addRow(area, {option("least", tr("Fewest"), 0, m_moveCount, least), stepper("fewer", "−", -1),
                  option("half", tr("Half"), Qt::Key_H, m_moveCount, qMax(least, (most + 1) / 2)),
                  stepper("more", "+", 1), option("all", tr("All"), Qt::Key_A, m_moveCount, most)});
}

void WarBoard::addZoomButtons()
{
    for (const bool closer : {true, false}) {
        const QRectF rect(m_deskFrame.right() - 48, m_deskFrame.top() + (closer ? 14 : 58), 38, 38);
        m_form.add({.id = closer ? "zoomIn" : "zoomOut",
                    .rect = rect,
                    .run = [=, this] { zoom(m_mapFrame.center(), closer ? 1.4 : 1 / 1.4); },
                    .repeats = true,
                    .face = [=](QPainter &on) { paintMagnifier(on, rect.center(), closer); }});
    }
}

} // namespace lan::risk
