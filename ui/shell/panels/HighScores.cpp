#include "ui/shell/panels/HighScores.h"

#include "ui/kit/theme/Icons.h"
#include "ui/kit/theme/Widgets.h"
#include "ui/shell/setup/RulesSummary.h"

#include <QDateTime>
#include <QPainter>

namespace lan {
namespace {

struct HighScores {
    Q_DECLARE_TR_FUNCTIONS(HighScores)
};

qint64 lastPlayed(const ScoreList &list)
{
    return std::ranges::max(list.scores, {}, &PlayerStats::Score::time).time;
}

} // namespace

std::vector<ScoreList> scoreListsOf(const PlayerStats &stats, const GameUi &ui)
{
    std::vector<ScoreList> lists;
    for (const PlayerStats::Score &score : stats.scoresOf(ui.game().info().key)) {
        const QJsonObject rules = rulesOf(ui, score.settings);
        const auto list = std::ranges::find(lists, rules, &ScoreList::rules);
        if (list == lists.end())
            lists.push_back({rules, {score}});
        else
            list->scores.push_back(score);
    }
    std::ranges::sort(lists, std::greater(), lastPlayed);
    return lists;
}

QWidget *makeHighScores(const Scores &scores, const QString &tableId)
{
    constexpr int listed = 5;
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(space::narrow);
    grid->setColumnStretch(3, 1);
    int place = 0;
    for (const PlayerStats::Score &score : scores) {
        const bool isLit = score.tableId == tableId;
        if (++place > listed && !isLit)
            continue;
        const int row = qMin(place, listed + 1);
        const Tone tone = isLit ? Tone::Accent : Tone::Muted;
        const QDate day = QDateTime::fromMSecsSinceEpoch(score.time).date();
        grid->addWidget(makeLabel(QLocale().toString(place) + '.', Type::Body, tone), row, 0,
                        Qt::AlignRight);
        grid->addWidget(makeLabel(QLocale().toString(score.points), Type::Strong,
                                  isLit ? Tone::Accent : Tone::Normal),
                        row, 1, Qt::AlignRight);
        if (score.hadHelp)
            grid->addWidget(makeHelpMark(), row, 2);
        grid->addWidget(makeLabel(isLit ? HighScores::tr("This game")
                                        : QLocale().toString(day, QLocale::ShortFormat),
                                  Type::Caption, tone),
                        row, 3, Qt::AlignRight);
    }
    return makeContainer(grid);
}

QWidget *makeHelpMark()
{
    QWidget *mark = makePicture({14, 14}, [](QPainter &painter, const QRectF &rect) {
        lineIcon("bulb").paint(&painter, rect.toRect());
    });
    mark->setAccessibleName(HighScores::tr("With Hint or Undo"));
    setPlainToolTip(mark, mark->accessibleName());
    return mark;
}

} // namespace lan
