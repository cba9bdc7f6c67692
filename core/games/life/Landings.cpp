#include "core/games/life/Play.h"

namespace lan::life {
namespace {

/// The first `count` cards of a deck that are wanted, or as many as there are.
template <class Card>
std::vector<Card> topCards(const std::vector<Id> &deck, const std::vector<Card> &all, int count,
                           const auto &isWanted)
{
    std::vector<Card> cards;
    for (const Id &id : deck)
        if (const Card &card = *withId(all, id); std::ssize(cards) < count && isWanted(card))
            cards.push_back(card);
    return cards;
}

constexpr auto anyCard = [](const auto &) { return true; };

template <class Card>
void putBack(std::optional<Card> &card, std::vector<Id> &deck)
{
    if (card)
        deck.push_back(card->id);
    card.reset();
}

} // namespace

void Play::land(const Square &square)
{
    const std::optional<Salary> &salary = player().salary;
    switch (square.type) {
    case SquareType::CareerFork:
    case SquareType::Fork:
    case SquareType::RetirementFork:
        return offerBranches(mover(), square);
    case SquareType::Payday: {
        const int base = salary ? salary->amount : 0;
        return tell(Payday{mover(), player().pay(), base, player().pay() - base});
    }
    case SquareType::CollectBank:
        return tell(MoneyReceived{mover(), square.amount, square.label});
    case SquareType::PayBank:
        return tell(MoneyPaid{mover(), square.amount, square.label});
    case SquareType::PayLoans:
        return tell(LoanPaid{mover(), m_options.collegeLoanAmount, square.id});
    case SquareType::PayTaxBySalary:
        return tell(MoneyPaid{mover(), salary ? salary->taxDue : 0, square.label, true});
    case SquareType::CollectEachPlayer:
        collectFromEach(square.amount, square.label);
        return;
    case SquareType::PayEachPlayer:
        for (const Seat other : others())
            tell(MoneyTransferred{mover(), other, square.amount, square.label});
        return;
    case SquareType::DrawCareerNoDegree:
        return offerCareers(false);
    case SquareType::DrawCareerDegree:
        return offerCareers(true);
    case SquareType::Marry:
        return marry();
    case SquareType::BuyHouse:
        return offerHouses();
    case SquareType::HaveBaby:
        return welcome(Birth::Baby);
    case SquareType::HaveTwins:
        return welcome(Birth::Twins);
    case SquareType::AutoAccident:
        return suffer(Insurance::Auto, square);
    case SquareType::LifeAccident:
        return suffer(Insurance::Life, square);
    case SquareType::SpinAgain:
        player().spinAgain = true;
        return tell(SpinAgainGranted{mover()});
    case SquareType::LifeTile:
        drawTile();
        return tell(LifeTileDrawn{mover()});
    case SquareType::CountrysideRetirement:
    case SquareType::MillionaireRetirement:
        return retire(square);
    }
}

void Play::offerBranches(Seat seat, const Square &fork)
{
    const bool isLast = fork.type == SquareType::RetirementFork;
    const PendingType type = isLast ? PendingType::RetirementFork : PendingType::Fork;
    m_state.players[seat].pending = Pending{type, fork.next};
    std::vector<ForkOption> options;
    options.reserve(fork.branches.size());
    for (const Branch &branch : fork.branches)
        options.push_back({branch.id, branch.label});
    tell(ForkChoicePending{seat, fork.id, isLast ? std::optional(type) : std::nullopt,
                           std::move(options)});
}

template <class Card>
void Play::offerCards(PendingType type, std::vector<Card> cards)
{
    player().pending = Pending{type, {}};
    for (const Card &card : cards)
        player().pending->options.push_back(card.id);
    tell(DrawOptions<Card>{mover(), std::move(cards)});
}

void Play::offerCareers(bool withDegree)
{
    putBack(player().career, m_state.decks.careers);
    const auto suits = [&](const Career &career) { return career.degreeRequired == withDegree; };
    offerCards(PendingType::CareerDraw, topCards(m_state.decks.careers, m_options.careers,
                                                 m_options.careerOptionsCount, suits));
}

void Play::offerSalaries()
{
    putBack(player().salary, m_state.decks.salaries);
    offerCards(PendingType::SalaryDraw, topCards(m_state.decks.salaries, m_options.salaries,
                                                 m_options.salaryOptionsCount, anyCard));
}

void Play::offerHouses()
{
    std::vector<Id> &deck = m_state.decks.houses;
    auto houses = topCards(deck, m_options.houses, m_options.houseOptionsCount, anyCard);
    const auto isAffordable = [&](const House &house) { return house.cost <= player().cash; };
    if (!player().house && std::ranges::any_of(houses, isAffordable))
        return offerCards(PendingType::HouseDraw, std::move(houses));
    std::ranges::rotate(deck, deck.begin() + std::ssize(houses));
    tell(HouseDrawSkipped{mover()});
}

void Play::marry()
{
    if (std::exchange(player().spouse, true))
        return tell(PlayerMarriedNoEffect{mover()});
    const int gifts = collectFromEach(m_options.weddingGiftPerPlayer, weddingGift);
    tell(PlayerMarried{mover(), gifts, others()});
}

void Play::welcome(Birth kind)
{
    const bool areTwins = kind == Birth::Twins;
    const int count = areTwins ? 2 : 1;
    player().children += count;
    const int gifts = areTwins ? collectFromEach(m_options.twinsGiftPerPlayer, twinsGift)
                               : collectFromEach(m_options.babyGiftPerPlayer, babyGift);
    tell(PlayerHadBaby{mover(), count, player().children, gifts, others(), kind});
}

int Play::collectFromEach(int amount, const std::string &reason)
{
    const std::vector<Seat> givers = others();
    for (const Seat giver : givers)
        tell(MoneyTransferred{giver, mover(), amount, reason});
    return amount * int(givers.size());
}

void Play::suffer(Insurance kind, const Square &square)
{
    if (player().has(kind))
        tell(InsuranceCovered{mover(), kind, square.id, square.amount});
    else
        tell(MoneyPaid{mover(), square.amount, square.label});
}

void Play::drawTile()
{
    std::vector<Id> &pile = m_state.decks.lifeTiles;
    // The tiles of Countryside Acres are sure, even for the last of six, so a new set is opened.
    if (pile.empty())
        pile = shuffledIds(m_options.lifeTiles, m_chance);
    player().lifeTiles->push_back(*withId(m_options.lifeTiles, pile.front()));
    ++player().lifeTilesCount;
    pile.erase(pile.begin());
}

void Play::retire(const Square &square)
{
    if (square.type == SquareType::MillionaireRetirement) {
        player().retiredTo = Retirement::MillionaireEstates;
        return tell(RetiredToEstates{mover(), square.id, player().cash});
    }
    player().retiredTo = Retirement::CountrysideAcres;
    for (int drawn = 0; drawn < m_options.caTilesPerRetiree; ++drawn)
        drawTile();
    tell(RetiredToCountryside{mover(), square.id, m_options.caTilesPerRetiree});
}

} // namespace lan::life
