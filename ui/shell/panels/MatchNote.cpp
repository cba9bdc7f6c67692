#include "ui/shell/panels/MatchNote.h"

#include "core/table/Solo.h"
#include "ui/shell/setup/LevelText.h"

namespace lan {

MatchNote::MatchNote(GameInfo game, const PlayerStats &stats)
    : m_game(std::move(game)), m_stats(stats)
{
    setLayout(makeColumn({m_text}));
    layout()->setContentsMargins(space::narrow, 0, space::narrow, 0);
    hide();
}

void MatchNote::present(const TableInfo &table)
{
    m_text->setText(textFor(table));
    setHidden(m_text->text().isEmpty());
}

QString MatchNote::textFor(const TableInfo &table) const
{
    const auto picked = m_stats.matchAt(table);
    if (!picked || !isSolo(table.players))
        return {};
    const LevelText text(m_game.levels);
    if (table.status != Status::Finished || table.next)
        return tr("Match me picked: %1.").arg(text.nameAndRating(picked->level)) + ' ' +
               text.reason(*picked);
    const LevelMatch next = m_stats.matchFor(m_game, table.players.size() - 1);
    return tr("For a rematch, Match me picks: %1.").arg(text.nameAndRating(next.level)) + ' ' +
           text.reason(next);
}

} // namespace lan
