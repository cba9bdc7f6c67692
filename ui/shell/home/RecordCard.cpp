#include "ui/shell/home/RecordCard.h"

#include "ui/kit/theme/Widgets.h"
#include "ui/shell/home/AccuracyChart.h"
#include "ui/shell/panels/HighScores.h"
#include "ui/shell/setup/LevelText.h"

#include <QPainter>

namespace lan {
namespace {

/// A rising bar for each level, filled up to the one reached.
QWidget *makeLevelBars(int reached, int count)
{
    return makePicture({count * 12, 22}, [=](QPainter &painter, const QRectF &rect) {
        painter.setPen(Qt::NoPen);
        const qreal step = rect.width() / count;
        for (int rank = 1; rank <= count; ++rank) {
            const qreal height = 4 + (rect.height() - 4) * rank / count;
            painter.setBrush(rank <= reached ? theme().accent : theme().outline);
            painter.drawRoundedRect(
                QRectF((rank - 1) * step, rect.bottom() - height, step - 3, height), 2, 2);
        }
    });
}

} // namespace

RecordCard::RecordCard(const GameInfo &game, const PlayerStats &stats) : m_game(game)
{
    QWidget *level = makeContainer(levelColumn(stats.matchFor(game)));
    level->setFixedWidth(190);
    QWidget *accuracy = makeContainer(accuracyColumn(stats.accuraciesOf(game.key)));
    accuracy->setFixedWidth(270);
    setLayout(makeColumn({makeCard(
        makeRow({level, {winsColumn(stats.recordOf(game.key)), 1}, accuracy}, space::large))}));
}

QLayout *RecordCard::levelColumn(const LevelMatch &match) const
{
    QVBoxLayout *column = makeColumn({makeElidedLabel(m_game.name, Type::Heading)}, 2);
    if (match.games == 0) {
        column->addWidget(makeParagraph(
            tr("No level yet. Finish a solo game without Hint or Undo."), Type::Caption));
    } else {
        const LevelText text(m_game.levels);
        column->addWidget(makeLabel(tr("Level reached"), Type::Caption, Tone::Muted));
        column->addWidget(makeElidedLabel(text.name(match.level), Type::Strong));
        column->addLayout(
            makeRow({makeLevelBars(m_game.levels.rankOf(match.level), m_game.levels.count()),
                     layoutStretch}));
        if (const QString rating = text.rating(match.level); !rating.isEmpty())
            column->addWidget(makeLabel(rating, Type::Caption, Tone::Muted));
    }
    column->addStretch();
    return column;
}

QLayout *RecordCard::winsColumn(const PlayerStats::Record &record) const
{
    // Easy and its numbered strength are one opponent. The engine comes last.
    const BotLevels &levels = m_game.levels;
    std::map<int, PlayerStats::Tally> byRank;
    for (const auto &[level, tally] : record.againstBots)
        byRank[level == Level::Engine ? levels.count() + 1 : levels.rankOf(level)] += tally;
    std::vector<std::pair<QString, PlayerStats::Tally>> tallies{
        {tr("Wins in all"), record.all}, {tr("With people"), record.withPeople}};
    for (const auto &[rank, tally] : byRank)
        tallies.emplace_back(
            levelName(rank > levels.count() ? Level::Engine : levels.levelAt(rank)), tally);

    constexpr int columns = 4;
    auto *grid = new QGridLayout;
    grid->setSpacing(space::narrow);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    for (const auto &[opponents, tally] : tallies)
        if (const int place = grid->count(); tally.played() > 0)
            grid->addWidget(winsCell(opponents, tally), place / columns, place % columns);
    return makeColumn({grid, layoutStretch});
}

QWidget *RecordCard::winsCell(const QString &opponents, const PlayerStats::Tally &tally) const
{
    QHBoxLayout *figures =
        makeRow({makeLabel(tr("%L1 of %L2").arg(tally.won).arg(tally.played()))}, 2);
    QString whole = tr("%1: won %L2, drawn %L3, lost %L4")
                        .arg(m_game.name + ", " + opponents)
                        .arg(tally.won)
                        .arg(tally.drawn)
                        .arg(tally.lost);
    if (tally.wonWithHelp > 0) {
        figures->addWidget(makeHelpMark());
        figures->addWidget(
            makeLabel(QLocale().toString(tally.wonWithHelp), Type::Caption, Tone::Muted));
        whole += ". " + tr("Won with Hint or Undo: %L1").arg(tally.wonWithHelp);
    }
    figures->addStretch();
    QWidget *box = makeContainer(
        makeColumn({makeElidedLabel(opponents, Type::Caption, Tone::Muted), figures}, 0));
    box->setAccessibleName(whole);
    setPlainToolTip(box, whole);
    return box;
}

QLayout *RecordCard::accuracyColumn(const std::vector<PlayerStats::Accuracy> &accuracies)
{
    if (accuracies.empty())
        return makeColumn(
            {makeLabel(tr("No accuracy yet"), Type::Strong, Tone::Muted),
             makeParagraph(tr("It comes from reviewing a game: click Review when one has ended."),
                           Type::Caption),
             layoutStretch},
            2);
    const QString last = AccuracyChart::percentText(accuracies.back().percent);
    return makeColumn({makeElidedLabel(tr("Latest accuracy: %1").arg(last), Type::Strong),
                       new AccuracyChart(accuracies, AccuracyChart::Form::Full), layoutStretch},
                      2);
}

} // namespace lan
