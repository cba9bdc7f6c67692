#include "core/games/life/Options.h"

namespace lan::life {

bool Square::isFork() const
{
    return type == SquareType::CareerFork || type == SquareType::Fork ||
           type == SquareType::RetirementFork;
}

bool Square::isRetirement() const
{
    return type == SquareType::CountrysideRetirement || type == SquareType::MillionaireRetirement;
}

bool Square::isStop() const
{
    return isFork() || isRetirement() || type == SquareType::DrawCareerNoDegree ||
           type == SquareType::DrawCareerDegree || type == SquareType::Marry ||
           type == SquareType::BuyHouse;
}

bool Square::actsInPassing() const
{
    return type == SquareType::Payday || type == SquareType::PayLoans;
}

bool Square::hasAmount() const
{
    return type == SquareType::CollectBank || type == SquareType::PayBank ||
           type == SquareType::CollectEachPlayer || type == SquareType::PayEachPlayer ||
           type == SquareType::AutoAccident || type == SquareType::LifeAccident;
}

} // namespace lan::life
