#include "core/host/Table.h"
#include "core/match/Words.h"

namespace lan {

Result<> Table::recover()
{
    if (info().players.size() > info().maxPlayers)
        return CommonWords::impossibleState();
    refreshPresence();
    m_log.begin(Language::English);
    if (info().status == Status::Waiting)
        return {};
    const auto match = retell(Language::English);
    if (!match)
        return match.error();
    m_match = *match;
    return {};
}

Result<MatchPtr> Table::retell(Language language) const
{
    constexpr int stepsForLog = 60;
    const auto steps = m_store.steps(m_record.number, info().seq - stepsForLog, stepsForLog);
    if (!steps)
        return steps.error();
    if (steps->empty())
        m_store.noteDamage();
    Result<MatchPtr> match = CommonWords::impossibleState();
    for (const StepRecord &step : *steps) {
        match = m_rules.ruleset->restore(step.match, info().players.size());
        if (match)
            m_log.writeIn(language, {step.notices, true, step.time}, match->get(), info().players);
        else
            m_store.noteDamage();
    }
    return match;
}

TableMoment Table::moment() const
{
    // If the steps cannot be read, the log only starts later.
    if (m_log.begin(spokenLanguage()) && m_match)
        static_cast<void>(retell(spokenLanguage()));
    return {info(), m_config, m_match.get(), m_log.lines(spokenLanguage())};
}

Result<> Table::history(int after, int limit, int stride, const StepVisitor &visit) const
{
    const auto steps = m_store.steps(m_record.number, after, limit, stride);
    if (!steps)
        return steps.error();
    TableInfo then = info();
    then.deadline.reset();
    for (const StepRecord &step : *steps) {
        const auto match = m_rules.ruleset->restore(step.match, then.players.size());
        if (!match) {
            m_store.noteDamage();
            return match.error();
        }
        then.seq = step.seq;
        then.status = (*match)->outcome() ? Status::Finished : Status::Playing;
        visit({then, m_config, match->get()}, {step.notices, true, step.time});
    }
    return {};
}

} // namespace lan
