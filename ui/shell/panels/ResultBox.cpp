#include "ui/shell/panels/ResultBox.h"

#include "ui/shell/panels/HighScores.h"
#include "ui/shell/panels/ResultText.h"

namespace lan {

ResultBox::ResultBox(const GameUi &ui, const PlayerStats &stats) : m_ui(ui), m_stats(stats)
{
    m_result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(makeColumn({m_result, m_details}, 2));
    layout()->setContentsMargins(space::narrow, space::tiny, space::narrow, space::tiny);
}

void ResultBox::present(const Board &board, const Update &shown, bool isShared)
{
    const TableInfo &table = shown.table;
    setVisible(table.status == Status::Finished);
    if (table.status != Status::Finished)
        return;
    const Viewer viewer = board.viewer();
    m_result->setText(resultText(board, shown, isShared ? Viewer() : viewer));
    if (std::exchange(m_detailedStep, table.seq) == table.seq)
        return;
    clearLayout(m_details);
    if (shown.isAbandoned)
        m_details->addWidget(makeParagraph(tr("This game counts for nobody."), Type::Caption));
    else if (table.players.size() == 1)
        addHighScores(table);
    else if (viewer.seat && shown.outcome.wonBy(*viewer.seat) && m_stats.hadHelp(table))
        m_details->addLayout(makeRow(
            {makeHelpMark(), {makeElidedLabel(tr("With help"), Type::Caption, Tone::Muted), 1}},
            space::tiny));
}

void ResultBox::addHighScores(const TableInfo &table)
{
    for (const auto &[rules, scores] : scoreListsOf(m_stats, m_ui)) {
        const auto own = std::ranges::find(scores, table.id, &PlayerStats::Score::tableId);
        if (own == scores.end())
            continue;
        m_details->addWidget(makeElidedLabel(
            own == scores.begin() ? tr("Your best so far!") : tr("High scores"), Type::Strong));
        m_details->addWidget(makeHighScores(scores, table.id));
    }
}

} // namespace lan
