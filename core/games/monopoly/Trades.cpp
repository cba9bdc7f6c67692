#include "core/games/monopoly/Play.h"

#include <algorithm>
#include <utility>

namespace lan::monopoly {

void Play::perform(Seat seat, const OfferTrade &offer)
{
    // Ids begin again before they could overflow.
    constexpr int highestId = 1'000'000'000;
    m_state.lastTradeId = m_state.lastTradeId % highestId + 1;
    m_state.trade = Trade{seat, offer.to, offer.offered, offer.requested, m_state.lastTradeId};
    if (std::exchange(m_state.players[offer.to].wasOfferCancelled, false))
        m_state.trade->idRequiredMs = longestIdRequiredMs;
    m_state.turn.hasOffered |= seat == current();
    tell(TradeOffered{*m_state.trade});
}

void Play::perform(Seat, AcceptTrade)
{
    const Trade trade = *std::exchange(m_state.trade, std::nullopt);
    tell(TradeAccepted{trade});
    // A deed that is on its way out must not count towards a group.
    for (const int position : trade.requested.deeds)
        m_state.deeds.at(position).owner.reset();
    const auto deliver = [this](const Goods &goods, Seat from, Seat to) {
        for (int card = 0; card < goods.jailCards; ++card)
            passJailCard(from, to);
        handOver(goods.deeds, to);
        if (const int interest = transferInterest(m_state, goods.deeds); interest > 0)
            pay({to, {}, interest, Reason::Interest, goods.deeds.front()});
    };
    deliver(trade.offered, trade.from, trade.to);
    deliver(trade.requested, trade.to, trade.from);
}

void Play::perform(Seat, RejectTrade)
{
    const Trade trade = *std::exchange(m_state.trade, std::nullopt);
    noteRebuff(trade);
    tell(TradeRejected{trade});
}

void Play::perform(Seat, CancelTrade)
{
    m_state.players[m_state.trade->to].wasOfferCancelled = true;
    tell(TradeCancelled{*std::exchange(m_state.trade, std::nullopt)});
}

void Play::cancelOfferOf(int position)
{
    const auto lists = [position](const Goods &goods) {
        return std::ranges::count(goods.deeds, position) > 0;
    };
    if (m_state.trade && (lists(m_state.trade->offered) || lists(m_state.trade->requested)))
        perform(m_state.trade->from, CancelTrade{});
}

void Play::noteRebuff(const Trade &trade)
{
    if (trade.requested.deeds.empty())
        return;
    Rebuff rebuff{trade.to, trade.requested.deeds, m_state.turn.round, 1,
                  listWorth(m_state, trade.offered) - trade.requested.money};
    std::vector<Rebuff> &known = m_state.players[trade.from].rebuffs;
    const auto same = std::ranges::find_if(known, [&](const Rebuff &old) {
        return old.by == rebuff.by && old.wanted == rebuff.wanted;
    });
    if (same != known.end()) {
        rebuff.times += same->times;
        known.erase(same);
    } else if (std::ranges::count(known, rebuff.by, &Rebuff::by) >= rebuffsKeptPerPartner) {
        known.erase(std::ranges::find(known, rebuff.by, &Rebuff::by));
    }
    known.push_back(std::move(rebuff));
}

} // namespace lan::monopoly
