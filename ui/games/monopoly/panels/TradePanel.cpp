#include "ui/games/monopoly/panels/TradePanel.h"

#include "core/games/monopoly/Module.h"
#include "core/games/monopoly/rules/Property.h"
#include "core/i18n/Money.h"
#include "ui/games/monopoly/art/Art.h"
#include "ui/kit/scene/Textures.h"
#include "ui/kit/theme/Theme.h"

#include <QPainter>

namespace lan::monopoly {
namespace {

/// The rectangle of one of `count` deeds, in as few columns as possible.
QRectF deedRowRect(const QRectF &room, int index, int count, int fewestColumns)
{
    const int mostRows = qMax(1, int(room.height() / 22));
    const int columns = qMax(fewestColumns, (count + mostRows - 1) / mostRows);
    const int rows = (count + columns - 1) / columns;
    const QSizeF cell((room.width() + 4) / columns, qMin(34.0, room.height() / rows));
    const int row = index / columns;
    return {room.topLeft() + QPointF(index % columns * cell.width(), row * cell.height()),
            cell - QSizeF(4, 4)};
}

} // namespace

void TradePanel::requestOnly(int position)
{
    m_draft.requested = {};
    toggleDeed(position);
}

void TradePanel::choosePartner(Seat partner)
{
    if (std::exchange(m_draft.to, partner) != partner)
        m_draft.requested = {};
}

void TradePanel::toggleDeed(int position)
{
    const auto owner = m_view.deeds.at(position).owner;
    if (!owner)
        return;
    if (owner != m_form.player())
        choosePartner(*owner);
    std::vector<int> &deeds =
        (owner == m_form.player() ? m_draft.offered : m_draft.requested).deeds;
    if (std::erase(deeds, position) == 0)
        deeds.push_back(position);
}

void TradePanel::pruneDraft()
{
    if (m_draft.to == m_form.player() || m_view.players[m_draft.to].isBankrupt) {
        auto others = solventSeats(m_view);
        std::erase(others, *m_form.player());
        if (!others.empty())
            choosePartner(others.front());
    }
    // If the offer has gone meanwhile, the counter becomes an ordinary offer.
    if (!m_view.trade || m_view.trade->id != m_draft.counterTo || m_view.trade->from != m_draft.to)
        m_draft.counterTo.reset();
    const auto hasReached = [this](const Goods &goods, Seat receiver) {
        return std::ranges::any_of(
            goods.deeds, [&](int position) { return m_view.deeds.at(position).owner == receiver; });
    };
    // A rejected offer stays as the draft, to be improved. An accepted one is cleared.
    if (hasReached(m_draft.offered, m_draft.to) || hasReached(m_draft.requested, *m_form.player()))
        m_draft = {m_draft.to};
    const auto prune = [this](Goods &goods, Seat owner) {
        std::erase_if(goods.deeds,
                      [&](int position) { return m_view.deeds.at(position).owner != owner; });
        goods.jailCards = qMin(goods.jailCards, m_view.players[owner].jailCards);
    };
    prune(m_draft.offered, *m_form.player());
    prune(m_draft.requested, m_draft.to);
}

QString TradePanel::priceOf(int position) const
{
    return moneyText(listValue(m_view, {0, {position}}));
}

void TradePanel::addTotal(const QRectF &row, int total)
{
    m_form.heading(row, tr("Total %1").arg(moneyText(total)), 19,
                   Qt::AlignRight | Qt::AlignVCenter);
}

void TradePanel::addPartners()
{
    constexpr int flags = Qt::AlignLeft | Qt::AlignVCenter;
    if (m_draft.counterTo)
        return m_form.heading({-358, -198, 650, 34},
                              tr("The offer from %1 stands until you send your counter.")
                                  .arg(m_form.nameOf(m_draft.to)),
                              19, flags);
    auto seats = solventSeats(m_view);
    std::erase(seats, *m_form.player());
    m_form.heading({-358, -196, 104, 34}, tr("Trade with"), 19, flags);
    m_form.addSeatTabs("partner", {-250, -196, 609, 34}, seats, m_draft.to,
                       [this](Seat seat) { choosePartner(seat); });
}

void TradePanel::addTradeSide(qreal left, Seat owner, Goods &goods)
{
    const auto row = [left](qreal top, qreal height) { return QRectF(left, top, 346, height); };
    const bool isOwn = owner == m_form.player();
    const QString side = isOwn ? "give" : "get";
    const Player &player = m_view.players[owner];
    m_form.heading(row(-154, 26), isOwn ? tr("You give") : tr("You get"), 20,
                   Qt::AlignLeft | Qt::AlignVCenter);
    const QString cash = moneyText(player.money);
    m_form.text(row(-154, 26).adjusted(isOwn ? 150 : 132, 0, 0, 0),
                isOwn ? tr("You have %1").arg(cash) : m_form.nameOf(owner) + " · " + cash, 16,
                Tone::Muted, Qt::AlignRight | Qt::AlignVCenter);

    std::vector<int> deeds;
    for (const std::vector<int> &group : allGroups())
        std::ranges::copy_if(group, std::back_inserter(deeds), [&](int position) {
            return m_view.deeds.at(position).owner == owner;
        });
    const QRectF room = row(-124, 162);
    if (deeds.empty())
        m_form.text(room, tr("No deeds"), 17, Tone::Muted);
    int index = 0;
    for (const int position : deeds) {
        const QRectF rect = deedRowRect(room, index++, int(deeds.size()), 2);
        const bool isChosen = std::ranges::count(goods.deeds, position) > 0;
        m_form.add({.id = "deed" + QString::number(position),
                    .rect = rect,
                    .run = m_form.change([=, this] { toggleDeed(position); }),
                    .refusalReason = isGroupBuilt(m_view, position) && !isChosen
                                         ? Module::explain(Refusal::GroupBuilt).message
                                         : QString(),
                    .face =
                        [=, this](QPainter &painter) {
                            m_form.cards().paintDeedRow(painter, rect, position, isChosen,
                                                        priceOf(position));
                        },
                    .description = isChosen
                                       ? tr("%1 In the trade.").arg(m_form.squareText(position))
                                       : m_form.squareText(position)});
    }
    m_form.addAmount(side, row(40, 34), goods.money,
                     [&goods](int amount) { goods.money = amount; });
    const int held = player.jailCards;
    if (held > 0)
        m_form.add({.id = side + "Cards",
                    .rect = {left, 79, 190, 30},
                    .label = tr("Jail cards: %1 of %2").arg(goods.jailCards).arg(held),
                    .run = m_form.change(
                        [&goods, held] { goods.jailCards = (goods.jailCards + 1) % (held + 1); }),
                    .repeats = true});
    const TradeSummary summary(m_form, goods, isOwn ? m_draft.to : *m_form.player(),
                               isOwn ? m_draft.requested : m_draft.offered);
    addTotal(row(79, 30).adjusted(196, 0, -4, 0), summary.total());
    m_form.text(row(108, 38), summary.note(), 16, summary.tone());
}

void TradePanel::fillDraft()
{
    pruneDraft();
    m_form.addFrame(pageRect);
    m_form.draw(
        [](QPainter &painter) { painter.fillRect(QRectF(-0.5, -150, 1, 286), theme().outline); });
    addPartners();
    addTradeSide(-358, *m_form.player(), m_draft.offered);
    addTradeSide(12, m_draft.to, m_draft.requested);

    SceneControl send = m_form.button("send", {178, 150, 180, 42},
                                      m_draft.counterTo ? tr("Send counter") : tr("Send offer"),
                                      m_draft, Qt::Key_T, Emphasis::Primary);
    send.run = [this, run = send.run] {
        m_setOpen(false);
        m_form.hooks().changed();
        run();
    };
    const auto summary = [this](const QString &text, Tone tone) {
        m_form.text({-358, 148, 424, 48}, text, 17, tone,
                    Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
    };
    const auto list = [this](const Goods &side) { return Module::describe(side, *m_view.options); };
    if (m_draft.offered.isEmpty() && m_draft.requested.isEmpty())
        summary(tr("Click deeds, here or on the board, and add cash."), Tone::Muted);
    else if (!send.refusalReason.isEmpty())
        summary(send.refusalReason, Tone::Danger);
    else
        summary(tr("You give %1 for %2.").arg(list(m_draft.offered), list(m_draft.requested)),
                Tone::Normal);
    m_form.addCommand("clear", {78, 150, 92, 42}, tr("Clear"),
                      m_form.change([this] { m_draft.offered = m_draft.requested = {}; }));
    m_form.add(std::move(send));
}

void TradePanel::addOfferSide(qreal left, const QString &title, const Goods &goods,
                              const TradeSummary &summary)
{
    const auto row = [left](qreal top, qreal height) { return QRectF(left, top, 220, height); };
    m_form.draw([=](QPainter &painter) {
        painter.fillPath(roundedPath(row(-160, 292).adjusted(-5, 0, 5, 0), 10), theme().sunken);
    });
    m_form.heading(row(-156, 28), title, 19);
    qreal top = -122;
    if (goods.money > 0) {
        m_form.draw([=, amount = moneyText(goods.money)](QPainter &painter) {
            paintBanknote(painter, row(top + 2, 40).adjusted(50, 0, -50, 0), amount);
        });
        top += 52;
    }
    if (goods.jailCards > 0) {
        m_form.text(row(top, 24), tr("Jail cards: %1").arg(goods.jailCards), 17);
        top += 28;
    }
    int index = 0;
    for (const int position : goods.deeds) {
        const QRectF rect = deedRowRect(row(top, 50 - top), index++, int(goods.deeds.size()), 1);
        m_form.draw([=, this](QPainter &painter) {
            m_form.cards().paintDeedRow(painter, rect, position, false, priceOf(position));
        });
    }
    if (goods.isEmpty())
        m_form.text(row(top, 40), tr("Nothing"), 17, Tone::Muted);
    m_form.draw([=](QPainter &painter) { painter.fillRect(row(50, 1), theme().outline); });
    addTotal(row(52, 24).adjusted(0, 0, -8, 0), summary.total());
    m_form.text(row(75, 56), summary.note(), 16, summary.tone());
}

void TradePanel::fillOffer()
{
    const Trade &trade = *m_view.trade;
    const bool isOwn = m_form.player() == trade.from;
    m_form.heading({-40, -203, 340, 42},
                   isOwn ? tr("Your offer to %1").arg(m_form.nameOf(trade.to))
                         : tr("An offer from %1").arg(m_form.nameOf(trade.from)),
                   23, Qt::AlignCenter | Qt::TextWordWrap);
    const auto gets = [this](Seat seat) {
        return seat == m_form.player() ? tr("You get")
               : m_form.isAsked()      ? tr("You give")
                                       : tr("%1 gets").arg(m_form.nameOf(seat));
    };
    addOfferSide(-97, gets(trade.to), trade.offered,
                 {m_form, trade.offered, trade.to, trade.requested});
    addOfferSide(137, gets(trade.from), trade.requested,
                 {m_form, trade.requested, trade.from, trade.offered});
    if (isOwn)
        m_form.addButton("withdraw", {20, 144, 220, 44}, tr("Withdraw offer"), CancelTrade{},
                         withdrawKey);
    if (!m_form.isAsked())
        return;
    const auto addAnswer = [&](SceneControl answer) {
        answer.subject = QString::number(trade.id);
        m_form.add(std::move(answer));
    };
    addAnswer(m_form.button("reject", {-102, 144, 140, 44}, tr("Reject"), RejectTrade{trade.id},
                            Qt::Key_N));
    addAnswer({.id = "counter",
               .rect = {46, 144, 168, 44},
               .label = tr("Counter"),
               .run = m_form.change([this, trade] {
                   if (m_draft.counterTo != trade.id)
                       m_draft = {trade.from, trade.requested, trade.offered, trade.id};
                   m_setOpen(true);
               }),
               .key = Qt::Key_K,
               .modifiers = Qt::ControlModifier});
    addAnswer(m_form.button("accept", {222, 144, 140, 44}, tr("Accept"), AcceptTrade{trade.id},
                            Qt::Key_Y));
}

} // namespace lan::monopoly
