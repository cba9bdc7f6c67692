#include "ui/shell/review/DecisionTabs.h"

#include <QButtonGroup>

#include <algorithm>

namespace lan {

DecisionTabs::DecisionTabs(const ReviewSession &session)
    : m_session(session),
      m_points(new DecisionList(tr("Turning points"), session, DecisionList::Rows::TwoLines)),
      m_all(new DecisionList(tr("All decisions"), session, DecisionList::Rows::OneLine))
{
    setLayout(makeColumn(
        {m_tabs, m_pointsTitle, {m_points, 1}, {m_noPoints, 1}, m_allTitle, {m_all, 1}}, 2));
    for (QLabel *label : {m_pointsTitle, m_allTitle, m_noPoints})
        label->setContentsMargins(10, space::tiny, space::narrow, 2);
    m_noPoints->setAlignment(Qt::AlignTop);
    auto *tabs = new QButtonGroup(this);
    for (QPushButton *tab : {m_pointsTab, m_allTab}) {
        tab->setCheckable(true);
        tabs->addButton(tab);
    }
    m_pointsTab->setChecked(true);
    connect(m_allTab, &QPushButton::toggled, this, &DecisionTabs::arrange);
    for (const DecisionList *list : {m_points, m_all})
        connect(list, &DecisionList::chosen, this, &DecisionTabs::chosen);
}

void DecisionTabs::present(std::optional<Seat> seat)
{
    const Review &review = m_session.review();
    std::vector<Review::Decision> decisions;
    std::ranges::copy_if(
        review.decisions, std::back_inserter(decisions),
        [seat](const Review::Decision &decision) { return !seat || decision.seat == seat; });
    m_all->setDecisions(std::move(decisions));
    m_points->setDecisions(review.turningPoints(seat));
    m_noPoints->setText(textWithoutPoints(seat));
    arrange();
}

QString DecisionTabs::textWithoutPoints(std::optional<Seat> seat) const
{
    if (m_session.state() != ReviewSession::State::Done)
        return tr("None found so far.");
    if (m_all->isEmpty())
        return tr("There was no decision to judge.");
    if (m_session.review().method == ReviewMethod::Estimate)
        return tr("No clear mistake was found. Well played!");
    if (!seat)
        return tr("Nobody made a mistake. Well played!");
    return seat == m_session.source().ownSeat
               ? tr("You made no mistakes. Well played!")
               : tr("%1 made no mistakes.").arg(m_session.game()->players()[*seat].username);
}

void DecisionTabs::setPosition(int position)
{
    m_points->setPosition(position);
    m_all->setPosition(position);
}

void DecisionTabs::setShowsBoth(bool showsBoth)
{
    m_showsBoth = showsBoth;
    arrange();
}

void DecisionTabs::arrange()
{
    constexpr int threeRows = 3 * 40 + 4;
    const bool showsPoints = m_showsBoth || !m_allTab->isChecked();
    for (QWidget *points : std::initializer_list<QWidget *>{m_points, m_noPoints}) {
        points->setMinimumHeight(m_showsBoth ? threeRows : threeRows / 3);
        points->setMaximumHeight(m_showsBoth ? threeRows : QWIDGETSIZE_MAX);
    }
    m_tabs->setVisible(!m_showsBoth);
    m_pointsTitle->setVisible(m_showsBoth);
    m_allTitle->setVisible(m_showsBoth);
    m_points->setVisible(showsPoints && !m_points->isEmpty());
    m_noPoints->setVisible(showsPoints && m_points->isEmpty());
    m_all->setVisible(m_showsBoth || !showsPoints);
}

} // namespace lan
