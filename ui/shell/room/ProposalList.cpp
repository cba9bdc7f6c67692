#include "ui/shell/room/ProposalList.h"

#include "core/client/table/RoomPeople.h"
#include "core/json/Encoder.h"
#include "core/match/Messages.h"
#include "ui/shell/setup/RulesSummary.h"
#include "ui/shell/widgets/AccessibleAnnouncer.h"
#include "ui/shell/widgets/KeptFocus.h"
#include "ui/shell/widgets/Tiles.h"

namespace lan {

constexpr int proposalRowHeight = 50;

ProposalList::ProposalList(NextGameController &controller, Frame frame) : m_controller(controller)
{
    setAccessibleName(tr("Proposed games"));
    setLayout(
        frame == Frame::Card
            ? makeColumn({makeCard(makeColumn({m_scrollArea}), space::narrow)})
            : makeColumn({makeLabel(accessibleName(), Type::Strong), m_scrollArea}, space::tiny));
    hide();
}

void ProposalList::present(const TableInfo &table)
{
    const std::vector<Proposal> &proposals = table.room.proposals;
    QByteArray content = encode(proposals);
    for (const Proposal &proposal : proposals)
        content += votesText(table, proposal).toUtf8();
    // Rebuilds only on a change, so that no click is lost.
    if (std::exchange(m_shown, content) == content)
        return;

    const KeptFocus focus(*this);
    const bool hasNew = std::ssize(proposals) > m_rows->count();
    clearLayout(m_rows);
    for (const Proposal &proposal : proposals)
        m_rows->addWidget(row(table, proposal));
    // Half a row shows that there are more.
    const double shownRows = qMin(double(proposals.size()), 2.5);
    m_scrollArea->setFixedHeight(
        qMax(0, qRound(shownRows * (proposalRowHeight + space::tiny)) - space::tiny));
    setVisible(!proposals.empty());
    if (hasNew)
        announce(this,
                 tr("%1 proposes: %2")
                     .arg(proposals.back().proposedBy, m_controller.nameOf(proposals.back())),
                 Pending::Replace);
}

QString ProposalList::votesText(const TableInfo &table, const Proposal &proposal) const
{
    const QStringList yes = namesOf(table, proposal.yes);
    const QStringList no = namesOf(table, proposal.no);
    QStringList parts{yes.isEmpty() ? tr("Proposed by %1").arg(proposal.proposedBy)
                                    : tr("Yes: %1").arg(CommonMessages::list(yes))};
    if (!no.isEmpty())
        parts << tr("Would rather watch: %1").arg(CommonMessages::list(no));
    return parts.join(" · ");
}

QWidget *ProposalList::row(const TableInfo &table, const Proposal &proposal)
{
    const QString name = m_controller.nameOf(proposal);
    const QString &me = m_controller.session().client()->userId();
    QHBoxLayout *line = makeRow({});
    QString rules;
    if (const GameUi *ui = findGameUi(m_controller.uis(), proposal.gameType)) {
        constexpr QSize artSize(64, 36);
        line->addWidget(makeRoundedPicture(gameArt(*ui, artSize, devicePixelRatio()), artSize,
                                           radius::control));
        rules = proposal.settings ? rulesSummary(*ui, *proposal.settings) : ui->game().info().name;
    }
    const QString votes = votesText(table, proposal);
    line->addLayout(makeColumn({makeRow({makeLabel(name, Type::Strong),
                                         {makeElidedLabel(rules, Type::Caption, Tone::Muted), 1}}),
                                makeElidedLabel(votes, Type::Caption)},
                               0),
                    1);

    const auto add = [&](QPushButton *button, const std::function<void()> &click) {
        button->setAccessibleDescription(name);
        button->setObjectName(proposal.id + QString::number(line->count()));
        connect(button, &QPushButton::clicked, this, click);
        line->addWidget(button);
    };
    for (const bool isFor : {true, false}) {
        const UserIds &voters = isFor ? proposal.yes : proposal.no;
        QPushButton *button =
            makeButton(QString("%1  %L2").arg(isFor ? tr("Yes") : tr("No")).arg(voters.size()));
        button->setAccessibleName(isFor ? tr("Yes") : tr("No"));
        button->setCheckable(true);
        button->setChecked(hasUser(voters, me));
        add(button, [=, this, id = proposal.id, isChecked = button->isChecked()] {
            // The host's answer shows the vote.
            button->setChecked(isChecked);
            m_controller.vote(id, isFor);
        });
    }
    if (m_controller.mayDecide())
        add(makeButton(tr("Play this"), Emphasis::Normal, "play"),
            [this, id = proposal.id] { m_controller.play(id); });

    QWidget *strip = makeCardRow(line);
    strip->layout()->setContentsMargins(space::narrow, space::tiny, space::narrow, space::tiny);
    strip->setFixedHeight(proposalRowHeight);
    setPlainToolTip(strip, QStringList{name, rules, votes}.join('\n'));
    return strip;
}

} // namespace lan
